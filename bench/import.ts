import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { figure, printTable, timed } from "./measure.js";
import { scratchFolder, startServer } from "./server.js";

const SIZES = [10_000, 100_000];
const ROWS_A_SHOW = 50;

const netflixFile = (size: number): string => {
  const rows = Array.from({ length: size }, (_, row) => {
    const title = `Serial ${Math.floor(row / ROWS_A_SHOW)}: Season ${1 + (row % 5)}: The Case of Number ${row}`;
    const day = new Date(Date.UTC(2025, 0, 1) - row * 3_000_000).toISOString().slice(0, 10);
    return `"${title}","${day.split("-").reverse().join("/")}"`;
  });
  return ["Title,Date", ...rows].join("\n");
};

const filmsFile = (size: number): string => {
  const rows = Array.from({ length: size }, (_, row) => {
    const day = new Date(Date.UTC(2025, 0, 1) - row * 3_000_000).toISOString().slice(0, 10);
    return `Picture ${row},${1950 + (row % 70)},${day}`;
  });
  return ["title,year,date", ...rows].join("\n");
};

/** One import in a fresh process, as a person would run it. */
const importOnce = async (home: string, expectedAdded: number) => {
  const server = await startServer({ REELTIME_HOME: home });
  await server.call("get_history");
  const ms = await timed(async () => {
    const reply = await server.call("import_history", { path: join(home, "history.csv"), confirm: true });
    if (reply.data?.added !== expectedAdded)
      throw new Error(`Expected ${expectedAdded} plays: ${JSON.stringify(reply)}`);
  });
  const { peak } = await server.memory();
  await server.close();
  return { ms, peak };
};

const FILES = { "a Netflix file": netflixFile, "distinct films": filmsFile };

for (const [name, file] of Object.entries(FILES)) {
  const results = [];
  for (const size of SIZES) {
    const home = scratchFolder();
    writeFileSync(join(home, "history.csv"), file(size));
    results.push({ size, first: await importOnce(home, size), again: await importOnce(home, 0) });
  }
  printTable(
    `Import of ${name} into the local diary`,
    "Each run is one call in a fresh server. The second run finds every row there already.",
    ["Rows", "ms", "Ratio", "Peak MB", "Again: ms", "Again: peak MB"],
    results.map(({ size, first, again }) => [
      figure(size),
      figure(first.ms),
      `${figure(first.ms / results[0].first.ms)}×`,
      figure(first.peak),
      figure(again.ms),
      figure(again.peak),
    ]),
  );
}

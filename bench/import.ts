import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { workbookOf } from "../test/adapters/files/workbook-of.js";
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

const timeOf = (row: number): Date => new Date(Date.UTC(2025, 0, 1) - row * 3_000_000);
const stamp = (row: number): string => timeOf(row).toISOString().slice(0, 19).replace("T", " ");
const showOf = (row: number): number => 1 + Math.floor(row / ROWS_A_SHOW);
const numberOf = (row: number): number => 1 + (row % ROWS_A_SHOW);

const table =
  (header: string, rowAt: (row: number) => string) =>
  (size: number): string =>
    [header, ...Array.from({ length: size }, (_, row) => rowAt(row))].join("\n");

/** Every row is a play. A format with one row a title has as many titles as rows. */
const FORMATS = {
  "TV Time, in-app": table(
    "series_tvdb_id,title,season,episode,tvdb_id,is_watched,watched_at,rewatch_count,special",
    (row) => `${showOf(row)},Serial ${showOf(row)},1,${numberOf(row)},${row + 1},true,${stamp(row)},0,false`,
  ),
  "TV Time, data request": table(
    "created_at,key,s_id,runtime,s_no,ep_no,series_name",
    (row) => `${stamp(row)},watch-episode-${row},${showOf(row)},2700,1,${numberOf(row)},Serial ${showOf(row)}`,
  ),
  Simkl: table(
    "SIMKL_ID,Title,Type,Year,Watchlist,LastEpWatched,WatchedDate,Rating,Memo",
    (row) => `${row},Picture ${row},movie,2001,completed,,${stamp(row)},,`,
  ),
  Douban: table(
    "id,title,pubdate,rating,star,comment,star_time,card",
    (row) => `${row},电影${row},2001-05-01(中国大陆),7.5,${row % 10 === 0 ? 4 : ""},,${stamp(row)},2001 / 中国大陆`,
  ),
  "Prime Video, data request": table(
    "Title,Playback Start Datetime (UTC),Seconds Viewed,Material Type Description",
    (row) => `Case ${row}-Serial ${showOf(row)} - Season 1,${timeOf(row).toISOString()},2700,Full`,
  ),
  "Prime Video, exporter": table(
    "Date Watched,Type,Title,Episode Title",
    (row) => `${stamp(row)},Series,Serial ${showOf(row)} - Season 1,Episode ${numberOf(row)}: Case ${row}`,
  ),
  Yamtrack: table(
    "media_id,source,media_type,title,season_number,episode_number,status,end_date,watch_date",
    (row) => `${showOf(row)},tmdb,episode,Serial ${showOf(row)},1,${numberOf(row)},,,${stamp(row)}`,
  ),
  "Plain list": table("Films:", (row) => `Picture ${row} (2001)`),
  Workbook: (size: number): Uint8Array =>
    workbookOf({
      Diary: [
        ["Show", "Season", "Episode", "Date"],
        ...Array.from({ length: size }, (_, row) => [`Serial ${showOf(row)}`, 1, numberOf(row), timeOf(row)]),
      ],
    }),
};

const lines = [];
for (const [name, file] of Object.entries(FORMATS)) {
  const runs = [];
  for (const size of SIZES) {
    const home = scratchFolder();
    writeFileSync(join(home, "history.csv"), file(size));
    runs.push(await importOnce(home, size));
  }
  const [small, large] = runs;
  lines.push([name, figure(small.ms), figure(large.ms), `${figure(large.ms / small.ms)}×`, figure(large.peak)]);
}
printTable(
  "Import of the other formats into the local diary",
  "Each run is one call in a fresh server.",
  ["Format", "10,000 rows: ms", "100,000 rows: ms", "Ratio", "Peak MB"],
  lines,
);

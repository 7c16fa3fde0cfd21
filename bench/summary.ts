import { startTraktStandIn } from "../src/testing.js";
import { seedHistory } from "../test/support/long-history.js";
import { figure, printTable, race } from "./measure.js";
import { scratchFolder, startServer, traktSettings } from "./server.js";

const SIZES = [10_000, 100_000];

/** A fresh server on a diary that already holds a whole copy of `size` plays. */
const warmServer = async (size: number) => {
  const trakt = await startTraktStandIn({ switches: { autoApprove: true, pollInterval: 0 } });
  seedHistory(trakt, size);
  const env = { REELTIME_HOME: scratchFolder(), ...traktSettings(trakt) };
  const reader = await startServer(env);
  await reader.login();
  while (!(await reader.call("summarize_history")).data.complete);
  const coldPeak = (await reader.memory()).peak;
  await reader.close();

  const server = await startServer(env);
  const summarize = async () => {
    const { data } = await server.call("summarize_history");
    if (data.total_watched !== size || !data.complete)
      throw new Error(`Expected ${size} plays: ${JSON.stringify(data)}`);
  };
  await summarize();
  return { server, summarize, coldPeak, close: () => server.close().then(trakt.close) };
};

const [small, large] = await Promise.all(SIZES.map(warmServer));
const times = await race(7, small.summarize, large.summarize);
const rows = [];
for (const [index, { server, coldPeak, close }] of [small, large].entries()) {
  const { peak } = await server.memory();
  rows.push([
    figure(SIZES[index]),
    figure(times[index]),
    `${figure(times[index] / times[0])}×`,
    figure(peak),
    figure(coldPeak),
  ]);
  await close();
}
printTable(
  "All-time summary, warm",
  "Median of 7 calls over stdio, in a server started on a whole copy of the stand-in's history.",
  ["Plays", "ms", "Ratio", "Peak MB", "Peak MB of the first read"],
  rows,
);

import { startTraktStandIn } from "../src/testing.js";
import { seedHistory } from "../test/support/long-history.js";
import { figure, printTable, race } from "./measure.js";
import { scratchFolder, startServer, traktSettings } from "./server.js";

const SIZES = [10_000, 100_000];
// The first read spends 400 of the 500 requests that Trakt allows in five minutes, and each call here spends one.
const NOTED_PAGES = 4;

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

const asking = (tool: string, args: object, total: number) => async () => {
  const { data } = await large.server.call(tool, args);
  if (data.total !== total) throw new Error(`Expected ${total} rows of ${tool}: ${JSON.stringify(data)}`);
};
const memory = await Promise.all([small, large].map(({ server }) => server.memory()));
for (let page = 1; page <= NOTED_PAGES; page++) {
  const { data } = await large.server.call("get_history", { limit: 250, page });
  const playIds = data.plays.map(({ playId }) => playId);
  await large.server.call("edit_history", {
    action: "annotate",
    playIds,
    note: "Rain outside",
    with: ["Zoë"],
    brief: true,
  });
}
const questions = {
  get_titles: asking("get_titles", { sort: "minutes" }, 1_000),
  "get_titles, one by name": asking("get_titles", { title: "Serial 7" }, 1),
  "A search that finds 1,000 plays": asking("get_history", { search: "zoe rain" }, 250 * NOTED_PAGES),
};
const costs = [];
for (const [name, ask] of Object.entries(questions)) {
  const [ms, summaryMs] = await race(3, ask, large.summarize);
  costs.push([name, figure(ms), figure(summaryMs), `${figure(ms / summaryMs)}×`]);
}

const rows = [];
for (const [index, { coldPeak, close }] of [small, large].entries()) {
  const { peak } = memory[index];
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
printTable(
  "Questions on 100,000 plays",
  "Median of 3 calls, each taken in turn with a summary.",
  ["Question", "ms", "A summary, ms", "Ratio"],
  costs,
);

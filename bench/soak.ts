import { startTmdbStandIn, startTraktStandIn } from "../src/testing.js";
import { figure, printTable } from "./measure.js";
import { scratchFolder, startServer, traktSettings } from "./server.js";

const CALLS = 20_000;
const SAMPLE_EVERY = 4_000;
const MOST_HEAP_GROWTH = 1.05;
// At Trakt's rate limits this many calls take hours, so the date runs faster for the server and the stand-ins alike.
const SPEED = 400;

const start = Date.now();
const now = (): number => start + (Date.now() - start) * SPEED;
const trakt = await startTraktStandIn({ now, switches: { autoApprove: true, pollInterval: 0 } });
const tmdb = await startTmdbStandIn({ now, catalogue: trakt.catalogue });
const server = await startServer({
  REELTIME_HOME: scratchFolder(),
  ...traktSettings(trakt),
  TMDB_BASE_URL: tmdb.url,
  TMDB_API_KEY: tmdb.apiKey,
  BENCH_START: String(start),
  BENCH_SPEED: String(SPEED),
});
await server.login();

/** One round of calls, each with whether it should succeed. Queries differ every round, so that caches must evict. */
const round = (turn: number): readonly [name: string, args: object, succeeds: boolean][] => [
  ["log_text", { text: `watched Breaking Bad S1E${1 + (turn % 7)} ${1 + (turn % 300)} days ago` }, true],
  ["get_history", { limit: 20 }, true],
  ["TIME_CALCULATOR", { operation: "add", timezone: "America/New_York", days: [turn, turn + 1, turn + 2] }, true],
  ["tmdb-search", { keyword: `nothing ${turn}`, type: "movie" }, true],
  ["log_watch", { movieName: "Dune" }, false],
  ["summarize_history", { period: "last 30 days" }, true],
  ["search_show", { query: `Unheard${turn}`, type: "show" }, false],
  ["up_next", {}, true],
  ["log_watch", { movieName: "Alien", watchedAt: "yesteday" }, false],
  ["undo_log", {}, true],
];

const rows = [];
const heaps = [];
let surprises = 0;
for (let calls = 0, turn = 0; calls < CALLS; turn++) {
  for (const [name, args, succeeds] of round(turn)) {
    const reply = await server.call(name, args);
    if ((reply.success !== false && reply.data !== null) !== succeeds && surprises++ === 0) console.error(name, reply);
    calls++;
  }
  trakt.clearRequests();
  tmdb.clearRequests();
  if (calls % SAMPLE_EVERY !== 0) continue;
  const { heap, resident } = await server.memory();
  heaps.push(heap);
  rows.push([calls, heap, resident, server.strayLines.length, surprises].map(figure));
}
await server.close();
await Promise.all([trakt.close(), tmdb.close()]);

printTable(
  "A long mixed run",
  "One server over stdio against both stand-ins. Memory is read after a collection.",
  ["Calls", "Heap MB", "Resident MB", "Stray lines on stdout", "Unexpected results"],
  rows,
);
// The caches fill during the first half, so flatness is judged on the second.
const growth = heaps.at(-1) / heaps[heaps.length >> 1];
if (growth > MOST_HEAP_GROWTH || server.strayLines.length > 0 || surprises > 0) process.exitCode = 1;

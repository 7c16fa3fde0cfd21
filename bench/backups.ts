import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { figure, median, printTable, timed } from "./measure.js";
import { scratchFolder, startServer } from "./server.js";

const PLAYS = 100_000;
const ROUNDS = 7;

const home = scratchFolder();
const backups = join(home, "backups");
const path = join(home, "history.csv");
const rows = Array.from(
  { length: PLAYS },
  (_, row) => `Serial ${Math.floor(row / 100)},1,${(row % 100) + 1},2024-03-01`,
);
writeFileSync(path, ["show,season,episode,date", ...rows].join("\n"));
const importer = await startServer({ REELTIME_HOME: home });
const imported = await importer.call("import_history", { path, confirm: true });
if (imported.data?.added !== PLAYS) throw new Error(`The import failed: ${JSON.stringify(imported)}`);
await importer.close();

let films = 0;
/** A fresh server's first log, and its exit. With the backups deleted, one is due, as on a new day. */
const logAndExit = async (isDue: boolean) => {
  if (isDue) rmSync(backups, { recursive: true });
  const server = await startServer({ REELTIME_HOME: home });
  const log = async () => {
    const reply = await server.call("log_watch", { movieName: `Film ${++films}` });
    if (!reply.success) throw new Error(`The log failed: ${JSON.stringify(reply)}`);
  };
  const times = [await timed(log), await timed(log), await timed(server.close)];
  if (readdirSync(backups).length === 0) throw new Error("No backup was made.");
  return times;
};

const [ordinary, due] = [[], []];
await logAndExit(true);
for (let round = 0; round < ROUNDS; round++) {
  ordinary.push(await logAndExit(false));
  due.push(await logAndExit(true));
}
const medians = (runs: number[][]) => [0, 1, 2].map((step) => median(runs.map((times) => times[step])));
const megabytes = statSync(join(home, "diary.db")).size / 1e6;
printTable(
  "Backups",
  `Median ms of ${ROUNDS} fresh servers on a diary of ${figure(PLAYS)} plays (${figure(megabytes)} MB). A backup that is due is made before the exit.`,
  ["", "First log", "Second log", "Exit"],
  [
    ["No backup due", ...medians(ordinary).map(figure)],
    ["A backup due", ...medians(due).map(figure)],
    ["Ratio", ...medians(due).map((took, step) => `${figure(took / medians(ordinary)[step])}×`)],
  ],
);

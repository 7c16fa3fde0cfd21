import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { OPERATIONS } from "../../src/domain/calculator/request.js";
import { createClient } from "../../src/index.js";
import { bytesPerRow, figure, printTable, race, timed } from "../measure.js";
import { luxonRows, type Workload, workload } from "./workload.js";

const EXECUTABLE = process.env.REELTIME_BIN ?? fileURLToPath(new URL("../../dist/bin/reeltime.js", import.meta.url));
const READY_SERVER = fileURLToPath(new URL("ready-server.ts", import.meta.url));
const ZONES = ["UTC", "America/New_York"];
const STDIO_SIZES = [1, 100, 10_000];
const LARGEST = 100_000;
const LUXON_SAMPLE = 10_000;

const home = mkdtempSync(join(tmpdir(), "reeltime-bench-"));
const library = createClient({ home, language: "en", batchLimit: LARGEST });

const libraryReply = async (work: Workload, timezone: string) => {
  const reply = await library.timeCalculator({ ...work, timezone });
  if (!("summary" in reply) || reply.summary.successful !== work.base_time.length) throw new Error("Rows failed");
  return reply;
};

const luxonSamples = new Map<string, number>();

const againstLuxon = async (work: Workload, zone: string): Promise<string[]> => {
  const size = work.base_time.length;
  const ours = () => libraryReply(work, zone);
  for (let warmUp = 0; warmUp < (size === LARGEST ? 1 : 10); warmUp++) await ours();
  const theirs = size === LARGEST ? () => undefined : () => luxonRows(work, zone);
  const [took, theirsTook] = await race(size > 100 ? 3 : 31, ours, theirs);
  const sample = `${work.operation} ${zone}`;
  if (size === LUXON_SAMPLE) luxonSamples.set(sample, theirsTook);
  const luxonTook = size === LARGEST ? ((luxonSamples.get(sample) ?? Number.NaN) * size) / LUXON_SAMPLE : theirsTook;
  return [figure(took), figure(luxonTook), `${figure(luxonTook / took)}×`, figure((took * 1000) / size)];
};

const memoryHeld = async (work: Workload, zone: string): Promise<string[]> => [
  figure(await bytesPerRow(async () => (await libraryReply(work, zone)).results)),
];

const connect = async (args: string[]): Promise<Client> => {
  const client = new Client({ name: "bench", version: "1.0.0" });
  const env = {
    REELTIME_HOME: home,
    REELTIME_LANG: "en",
    REELTIME_OPEN_CATALOGUES: "false",
    REELTIME_BATCH_LIMIT: String(LARGEST),
  };
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
  return client;
};

const call = async (client: Client, name: string, args: object): Promise<void> => {
  const reply = await client.callTool({ name, arguments: { ...args } });
  if (reply.isError) throw new Error(JSON.stringify(reply.content));
};

const againstReadyRows = async (work: Workload, timezone: string, reeltime: Client, ready: Client) => {
  await call(ready, "load", await libraryReply(work, timezone));
  const ours = () => call(reeltime, "TIME_CALCULATOR", { ...work, timezone });
  const theirs = () => call(ready, "TIME_CALCULATOR", { ...work, timezone });
  const rounds = work.base_time.length > 100 ? 31 : 51;
  await race(Math.ceil(rounds / 3), ours, theirs);
  const [took, readyTook] = await race(rounds, ours, theirs);
  return [figure(took), figure(readyTook), `${figure(took / readyTook)}×`];
};

const everyCase = async (sizes: number[], measure: (work: Workload, zone: string) => Promise<string[]>) => {
  const rows: string[][] = [];
  for (const operation of OPERATIONS) {
    for (const zone of ZONES) {
      for (const size of sizes) {
        rows.push([operation, zone, figure(size), ...(await measure(workload(operation, size), zone))]);
      }
    }
  }
  return rows;
};

const reeltime = await connect([EXECUTABLE]);
const ready = await connect(["--import", import.meta.resolve("tsx"), READY_SERVER]);
try {
  const firstCall = { ...workload("add", 10_000), timezone: "America/New_York" };
  const cold = await timed(() => call(reeltime, "TIME_CALCULATOR", firstCall));
  printTable(
    "Time batches over stdio, against a server with the rows ready",
    `Warm medians; lower is better. A new server's first call, 10,000 New York additions, took ${figure(cold)} ms.`,
    ["Operation", "Zone", "Rows", "Reeltime, ms", "Ready rows, ms", "Time taken"],
    await everyCase(STDIO_SIZES, (work, zone) => againstReadyRows(work, zone, reeltime, ready)),
  );
  printTable(
    "Time batches in the library, against a plain Luxon loop",
    `Warm medians; higher is better. At ${figure(LARGEST)} rows Luxon's time is scaled up from ${figure(LUXON_SAMPLE)}.`,
    ["Operation", "Zone", "Rows", "Reeltime, ms", "Luxon, ms", "Speed", "µs a row"],
    await everyCase([...STDIO_SIZES, LARGEST], againstLuxon),
  );
  printTable(
    "Memory held by a batch's rows",
    "Heap in use after a full collection.",
    ["Operation", "Zone", "Rows", "Bytes a row"],
    await everyCase([10_000, LARGEST], memoryHeld),
  );
} finally {
  await Promise.all([reeltime.close(), ready.close(), library.close()]);
  rmSync(home, { recursive: true });
}

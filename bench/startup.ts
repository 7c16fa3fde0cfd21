// Spawn to tools/list and to the first call's reply, beside a Node process that does nothing but answer the same requests.
// Then the README's first command with no network, beside a Node process that only starts and exits.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { median, race } from "./measure.js";

const EXECUTABLE = process.env.REELTIME_BIN ?? fileURLToPath(new URL("../dist/bin/reeltime.js", import.meta.url));
const ROUNDS = 31;
const MOST_TIMES_BARE = 3;
const MOST_TIMES_BARE_TO_ANSWER = 6;
const MOST_MEGABYTES = 70;

const BARE_SERVER = `process.stdin.on("data", (chunk) => {
  for (const line of String(chunk).trim().split("\\n")) {
    const { id } = JSON.parse(line);
    if (id) process.stdout.write(JSON.stringify({ jsonrpc: "2.0", id, result: { tools: [] } }) + "\\n");
  }
});`;
const HELLO = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "bench", version: "1" } };
const FIRST_COMMAND = ["log", "watched Breaking Bad S1E1-3 last night"];

interface Sample {
  readonly listedMs: number;
  readonly megabytes: number;
  readonly answeredMs: number;
}

const scratch = mkdtempSync(join(tmpdir(), "reeltime-bench-"));

/** The peak on Linux; elsewhere, the size now. */
const megabytesOf = (pid?: number): number => {
  const kibibytes =
    process.platform === "linux"
      ? /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]
      : execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" });
  return (Number(kibibytes) * 1024) / 1e6;
};

const start = async (file: string): Promise<Sample> => {
  const env = { PATH: process.env.PATH, LANG: "C.UTF-8", REELTIME_HOME: scratch, REELTIME_OPEN_CATALOGUES: "false" };
  const began = performance.now();
  const child = spawn(process.execPath, [file], { env, stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message: object): boolean => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const ask = async (id: number, method: string, params?: object): Promise<number> => {
    send({ id, method, params });
    const { result } = JSON.parse((await replies.next()).value ?? "{}");
    if (!result || result.isError) throw new Error(`${file} did not answer ${method}.`);
    return performance.now() - began;
  };

  await ask(1, "initialize", HELLO);
  send({ method: "notifications/initialized" });
  const listedMs = await ask(2, "tools/list");
  const megabytes = megabytesOf(child.pid);
  const answeredMs = await ask(3, "tools/call", { name: "get_history", arguments: {} });
  child.stdin.end();
  await once(child, "exit");
  return { listedMs, megabytes, answeredMs };
};

const middle = (samples: readonly Sample[]): Sample => ({
  listedMs: median(samples.map(({ listedMs }) => listedMs)),
  megabytes: median(samples.map(({ megabytes }) => megabytes)),
  answeredMs: median(samples.map(({ answeredMs }) => answeredMs)),
});

/** An address that refuses connections: that of a server which has just stopped. */
const closedAddress = async (): Promise<string> => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  await once(server.close(), "close");
  if (typeof address !== "object" || address === null) throw new Error("No port was free.");
  return `http://127.0.0.1:${address.port}`;
};

const offline = await closedAddress();
const runOnNewDiary = (file: string): unknown => {
  const home = mkdtempSync(join(scratch, "home-"));
  const catalogues = { TVMAZE_BASE_URL: offline, WIKIDATA_BASE_URL: offline };
  const env = { PATH: process.env.PATH, LANG: "C.UTF-8", REELTIME_HOME: home, ...catalogues };
  return execFileSync(process.execPath, [file, ...FIRST_COMMAND], { env, input: "" });
};

const bareFile = join(scratch, "bare.mjs");
writeFileSync(bareFile, BARE_SERVER);
const [bareSamples, ownSamples]: [Sample[], Sample[]] = [[], []];
// Taken in turns, so that a busy moment slows both.
for (let round = 0; round < ROUNDS; round++) {
  bareSamples.push(await start(bareFile));
  ownSamples.push(await start(EXECUTABLE));
}
const [commandMs, bareCommandMs] = await race(
  ROUNDS,
  () => runOnNewDiary(EXECUTABLE),
  () => runOnNewDiary(bareFile),
);
rmSync(scratch, { recursive: true, force: true });

const [bare, own] = [middle(bareSamples), middle(ownSamples)];
const timing = (millis: number, bareMillis: number): string =>
  `${millis.toFixed(0)} ms | ${(millis / bareMillis).toFixed(1)}`;
const row = (name: string, { listedMs, megabytes, answeredMs }: Sample): string =>
  `| ${name} | ${timing(listedMs, bare.listedMs)} | ${megabytes.toFixed(0)} MB | ${timing(answeredMs, bare.answeredMs)} |`;

console.log(`| Median of ${ROUNDS} | Spawn to tools/list | Times bare Node | Memory | Spawn to first \`get_history\` | Times bare Node |
|---|--:|--:|--:|--:|--:|
${row("Bare Node", bare)}
${row("Reeltime", own)}
| Target | | at most ${MOST_TIMES_BARE} | under ${MOST_MEGABYTES} MB | | at most ${MOST_TIMES_BARE_TO_ANSWER} |

| Median of ${ROUNDS} | First \`reeltime log\`, new diary, no network | Times bare Node |
|---|--:|--:|
| Bare Node | ${timing(bareCommandMs, bareCommandMs)} |
| Reeltime | ${timing(commandMs, bareCommandMs)} |`);

const isSlow =
  own.listedMs > MOST_TIMES_BARE * bare.listedMs || own.answeredMs > MOST_TIMES_BARE_TO_ANSWER * bare.answeredMs;
if (isSlow || own.megabytes >= MOST_MEGABYTES) process.exitCode = 1;

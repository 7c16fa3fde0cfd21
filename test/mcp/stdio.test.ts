import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { openApp } from "../../src/app.js";
import { connectInMemory } from "../../src/harness/connection.js";
import { startTraktStandIn } from "../../src/testing.js";
import { cleanEnvironment, executable, scratchFolder } from "../support/built-server.js";

const scratch = scratchFolder();
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const HELLO = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "pipe", version: "1" } };
const LISTS = [["tools/list"], ["resources/list"], ["prompts/list"]];

/** Starts the executable and writes the requests to it, after `initialize`. */
const start = (requests, env = {}, file = executable()) => {
  const home = mkdtempSync(join(scratch, "home-"));
  const child = spawn(process.execPath, [file], { env: cleanEnvironment({ REELTIME_HOME: home, ...env }) });
  for (const [id, [method, params]] of [["initialize", HELLO], ...requests].entries()) {
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
  }
  const leave = async () => {
    child.stdin.end();
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
    const messages = stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    return { code, stderr, home, messages: messages.sort((a, b) => a.id - b.id) };
  };
  return { child, leave };
};

const call = (name, args) => ["tools/call", { name, arguments: args }];

describe("the listing built into the executable", () => {
  it.each([
    {},
    { REELTIME_LANG: "zh-CN" },
    { LANG: "ja_JP.UTF-8" },
    { REELTIME_LANG: "ja", REELTIME_READ_ONLY: "true" },
    { REELTIME_LANG: "zh", REELTIME_TOOLSETS: "Library, time" },
    { REELTIME_TOOLSETS: "diary,tmdb", REELTIME_READ_ONLY: "1" },
    { REELTIME_LANG: "fr", REELTIME_TOOLSETS: "dairy", REELTIME_READ_ONLY: "maybe" },
  ])("equals the live one with %j", async (env) => {
    const { messages } = await start(LISTS, env).leave();
    const app = openApp({ home: scratch }, { environment: cleanEnvironment(env) });
    const live = await connectInMemory(app);
    onTestFinished(() => live.close().then(app.close));

    const [hello, ...lists] = messages.map(({ result }) => result);
    expect(hello.instructions).toBe(live.getInstructions());
    expect(lists).toEqual([await live.listTools(), await live.listResources(), await live.listPrompts()]);
    expect(lists[0].tools.map(({ name }) => name)).toEqual(app.tools.map(({ name }) => name));
  });

  it("is served without Effect, and without touching the data folder", async () => {
    const copy = join(scratch, "copy");
    cpSync(dirname(dirname(executable())), copy, { recursive: true });
    const chunks = readdirSync(join(copy, "bin")).map((file) => join(copy, "bin", file));
    const heavy = chunks.filter((file) => /Symbol\.for\("effect\//.test(readFileSync(file, "utf8")));
    expect(heavy.length).toBeGreaterThan(0);
    for (const file of heavy) rmSync(file);

    const { code, messages, home } = await start(LISTS, {}, join(copy, "bin/reeltime.js")).leave();
    expect([code, readdirSync(home)]).toEqual([0, []]);
    expect(messages[1].result.tools.length).toBeGreaterThan(20);
  });
});

it("writes nothing but the protocol, and answers what was piped in before stdin closed", async () => {
  const server = start([
    call("log_text", { text: "watched Dune yesterday" }),
    call("log_text", { text: "watched" }),
    call("GET_TIME", {}),
    ["resources/read", { uri: "reeltime://history/recent" }],
    ["no/such/method"],
  ]);
  server.child.stdin.write("this is not JSON\n");
  const { code, stderr, messages } = await server.leave();
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(messages.map(({ jsonrpc, id }) => [jsonrpc, id])).toEqual([0, 1, 2, 3, 4, 5].map((id) => ["2.0", id]));
  expect(messages.slice(1)).toMatchObject([
    { result: { structuredContent: { data: { added: { movies: 1 } } } } },
    { result: { isError: true } },
    { result: { structuredContent: { utc: expect.any(String) } } },
    { result: { contents: [{ mimeType: "application/json" }] } },
    { error: { code: -32_601 } },
  ]);
});

it("exits when stdin closes, though a login is still being polled", async () => {
  const trakt = await startTraktStandIn();
  onTestFinished(trakt.close);
  const env = { TRAKT_CLIENT_ID: trakt.clientId, TRAKT_API_BASE_URL: trakt.url };
  const { code, messages } = await start([call("authenticate", {})], env).leave();
  expect(messages[1].result.structuredContent.data.status).toBe("pending");
  expect(code).toBe(0);
});

it("ends the connection after a message of over 10 MiB, so that the client does not wait", async () => {
  const { child } = start([call("log_text", { text: "a".repeat(10 * 1024 * 1024) })]);
  child.stdin.on("error", () => {});
  expect(await once(child, "exit")).toEqual([0, null]);
});

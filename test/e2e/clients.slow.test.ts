import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client as Client2, StreamableHTTPClientTransport as Http2 } from "@modelcontextprotocol/client";
import { StdioClientTransport as Stdio2 } from "@modelcontextprotocol/client/stdio";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as Stdio1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as Http1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { openApp } from "../../src/app.js";
import { startHttp } from "../../src/serve-http.js";
import { TOOLS } from "../../src/services/tools/registry.js";
import { sampleMovie, startTraktStandIn } from "../../src/testing.js";
import { cleanEnvironment, executable, scratchFolder } from "../support/built-server.js";

const OLD = {
  sdk: { Client: Client1, Stdio: Stdio1, Http: Http1, elicitation: ElicitRequestSchema },
  callTool: (client, request, options) => client.callTool(request, undefined, options),
};
const NEW = {
  sdk: { Client: Client2, Stdio: Stdio2, Http: Http2, elicitation: "elicitation/create" },
  callTool: (client, request, options) => client.callTool(request, options),
};
const PINNED = { ...NEW, pin: "2026-07-28" };

const CLIENTS = [
  { line: "1.x", over: "stdio", ...OLD },
  { line: "1.x", over: "HTTP", ...OLD },
  { line: "2.x", over: "HTTP", ...NEW },
  { line: "2026-07-28", over: "stdio", ...PINNED },
  { line: "2026-07-28", over: "HTTP", ...PINNED },
];

/** The built executable for stdio, and a server in this process for HTTP. */
const serve = async (over, { Stdio, Http }, env) => {
  if (over === "stdio") return { transport: new Stdio({ command: process.execPath, args: [executable()], env }) };
  const app = openApp({ httpToken: "secret" }, { environment: env });
  const calls = vi.spyOn(app, "call");
  const { url, close } = await startHttp(app, { port: 0 });
  const transport = new Http(new URL("/mcp", url), { requestInit: { headers: { authorization: "Bearer secret" } } });
  return { transport, lastSignal: () => calls.mock.lastCall[2].signal, close: () => close().then(app.close) };
};

describe.each(CLIENTS)("a $line client over $over", ({ over, sdk, callTool, pin }) => {
  const client = new sdk.Client(
    { name: "test", version: "1" },
    { capabilities: { elicitation: { form: {} } }, versionNegotiation: pin && { mode: { pin } } },
  );
  const person = vi.fn();
  const faults = [];
  let home: string;
  let server: Awaited<ReturnType<typeof serve>>;
  let trakt: Awaited<ReturnType<typeof startTraktStandIn>>;

  const call = async (name, args, options) =>
    JSON.parse((await callTool(client, { name, arguments: args }, options)).content[0].text);

  beforeAll(async () => {
    home = scratchFolder();
    trakt = await startTraktStandIn({ switches: { pollInterval: 0.05 } });
    client.setRequestHandler(sdk.elicitation, ({ params }) => person(params));
    client.onerror = (error) => faults.push(error.message);
    const env = cleanEnvironment({
      REELTIME_HOME: home,
      TRAKT_CLIENT_ID: trakt.clientId,
      TRAKT_API_BASE_URL: trakt.url,
    });
    server = await serve(over, sdk, env);
    await client.connect(server.transport);
    // From here on, the client checks each reply against the tool's output schema.
    await client.listTools();
    trakt.approve((await call("authenticate", {})).data.userCode);
    await vi.waitUntil(
      async () => (await call("authenticate", { action: "status" })).data.status === "logged_in",
      30_000,
    );
  });

  afterAll(async () => {
    await client.close();
    await server.close?.();
    await trakt.close();
    rmSync(home, { recursive: true, force: true });
  });

  it("lists the tools, reads a resource and gets a prompt", async () => {
    const offered = TOOLS.filter(({ usesPaths }) => over === "stdio" || !usesPaths);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(offered.map(({ name }) => name));
    const { contents } = await client.readResource({ uri: "reeltime://history/recent" });
    expect(JSON.parse(contents[0].text).success).toBe(true);
    const { messages } = await client.getPrompt({ name: "year_in_review", arguments: { year: "2024" } });
    expect(messages[0].content.text).toContain("The year is 2024.");
  });

  it("refuses an unknown tool or resource as its revision expects", async () => {
    const refusal = await callTool(client, { name: "log_wach", arguments: {} }).catch((error) => error);
    expect(refusal).toMatchObject(
      pin ? { code: -32_602, message: expect.stringContaining("log_wach") } : { isError: true },
    );
    await expect(client.readResource({ uri: "reeltime://none" })).rejects.toMatchObject({
      code: sdk === OLD.sdk ? -32_002 : -32_602,
    });
  });

  it.each([
    { action: "decline" },
    { action: "cancel" },
    { action: "accept", content: { choice: "Heat (1995), movie" } },
  ])("leaves the question in the reply when the answer is %j", async (answer) => {
    person.mockReset().mockReturnValue(answer);
    const before = trakt.plays();
    expect(await call("log_watch", { movieName: "Dune" })).toMatchObject({ needs_disambiguation: true });
    expect(person).toHaveBeenCalledOnce();
    expect(trakt.plays()).toEqual(before);
  });

  it("logs the title that the person picks", async () => {
    person.mockReturnValue({ action: "accept", content: { choice: "Dune (1984), movie" } });
    const { data } = await call("log_watch", { movieName: "Dune" });
    expect(person.mock.lastCall[0].message).toBe('Which "Dune" do you mean?');
    expect(data.logged).toMatchObject([{ title: "Dune", year: 1984, status: "synced" }]);
  });

  it("is asked about each film of a list before any is written, and hears of the progress", async () => {
    const namesakes = ["The Thing", "Solaris"].flatMap((title) => [1982, 2002].map((year) => ({ title, year })));
    trakt.addTitles({ movies: namesakes.map((film) => sampleMovie(film)) });
    const count = async () => (await call("get_history", {})).data.total;
    const [before, seen, heard] = [await count(), [], []];
    person.mockImplementation(async ({ message, requestedSchema }) => {
      seen.push(await count());
      const choice = requestedSchema.properties.choice.enum.find((label) => label.includes("1982"));
      return message.includes("Solaris") ? { action: "decline" } : { action: "accept", content: { choice } };
    });
    const list = { type: "movies", movieNames: ["Heat", "The Thing", "Solaris"], watchedAt: "2024-05-01" };
    const { data } = await call("bulk_log", list, { onprogress: ({ message }) => heard.push(message) });
    expect(seen).toEqual([before, before]);
    expect(data.logged.map(({ year }) => year)).toEqual([1995, 1982]);
    expect(data.unresolved).toHaveLength(1);
    expect(await count()).toBe(before + 2);
    expect(heard).toContainEqual(expect.stringMatching(/Sending/));
  });

  it.runIf(over === "stdio")("hears of an import's progress", async () => {
    const path = join(home, "films.csv");
    writeFileSync(
      path,
      "title,year,date\nDune,2021,2024-03-01\nFargo,1996,2024-03-02\nDune: Part Two,2024,2024-03-03\n",
    );
    const heard = [];
    const { data } = await call("import_history", { path, confirm: true }, { onprogress: (step) => heard.push(step) });
    expect(data.added).toBe(3);
    expect(heard.length).toBeGreaterThanOrEqual(3);
    for (const [index, { progress, total, message }] of heard.entries()) {
      expect(progress).toBeGreaterThan(heard[index - 1]?.progress ?? -1);
      expect(progress).toBeLessThanOrEqual(total);
      expect(message).toMatch(/ /);
    }
  });

  it("cancels a call, which then writes nothing and sends no reply", async () => {
    faults.length = 0;
    const search = trakt.hold({ path: "/search", applied: false });
    const caller = new AbortController();
    const logging = call("log_text", { text: "watched Breaking Bad S1E1" }, { signal: caller.signal });
    await search.arrived;
    caller.abort();
    await expect(logging).rejects.toThrow();
    // Stdio is read in order, so once the server answers this it has seen the cancellation.
    if (over === "stdio") await client.readResource({ uri: "reeltime://none" }).catch(() => {});
    else await vi.waitUntil(() => server.lastSignal().aborted);
    search.release();

    // The same log again is no duplicate, and by its end the first would have finished.
    expect((await call("log_text", { text: "watched Breaking Bad S1E1" })).data.added.episodes).toBe(1);
    expect((await call("get_history", { title: "Breaking Bad" })).data.total).toBe(1);
    expect(faults).toEqual([]);
  });
});

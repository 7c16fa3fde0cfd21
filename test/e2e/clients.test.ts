import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client as Client2 } from "@modelcontextprotocol/client";
import { StdioClientTransport as Stdio2 } from "@modelcontextprotocol/client/stdio";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as Stdio1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { TOOLS } from "../../src/services/tools/registry.js";
import { startTraktStandIn } from "../../src/testing.js";
import { cleanEnvironment, executable, scratchFolder } from "../support/built-server.js";

const SDKS = [
  {
    line: "1.x",
    Client: Client1,
    Transport: Stdio1,
    elicitation: ElicitRequestSchema,
    callTool: (client, request, options) => client.callTool(request, undefined, options),
  },
  {
    line: "2.x",
    Client: Client2,
    Transport: Stdio2,
    elicitation: "elicitation/create",
    callTool: (client, request, options) => client.callTool(request, options),
  },
];

describe.each(SDKS)("the $line client on the built server", ({ Client, Transport, elicitation, callTool }) => {
  const client = new Client({ name: "test", version: "1" }, { capabilities: { elicitation: { form: {} } } });
  const person = vi.fn();
  const faults = [];
  let home: string;
  let trakt: Awaited<ReturnType<typeof startTraktStandIn>>;

  const call = async (name, args, options) =>
    JSON.parse((await callTool(client, { name, arguments: args }, options)).content[0].text);

  beforeAll(async () => {
    home = scratchFolder();
    trakt = await startTraktStandIn({ switches: { pollInterval: 0.05 } });
    client.setRequestHandler(elicitation, ({ params }) => person(params));
    client.onerror = (error) => faults.push(error.message);
    const env = cleanEnvironment({
      REELTIME_HOME: home,
      TRAKT_CLIENT_ID: trakt.clientId,
      TRAKT_API_BASE_URL: trakt.url,
    });
    await client.connect(new Transport({ command: process.execPath, args: [executable()], env }));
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
    await trakt.close();
    rmSync(home, { recursive: true, force: true });
  });

  it("lists the tools, reads a resource and gets a prompt", async () => {
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(TOOLS.map(({ name }) => name));
    const { contents } = await client.readResource({ uri: "reeltime://history/recent" });
    expect(JSON.parse(contents[0].text).success).toBe(true);
    const { messages } = await client.getPrompt({ name: "year_in_review", arguments: { year: "2024" } });
    expect(messages[0].content.text).toContain("The year is 2024.");
  });

  it.each(["decline", "cancel"])("leaves the question in the reply when the person chooses to %s", async (action) => {
    person.mockReset().mockReturnValue({ action });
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

  it("hears of an import's progress", async () => {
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
    // The server reads in order, so once it answers this it has seen the cancellation.
    await client.ping();
    search.release();

    // The same log again is no duplicate, and by its end the first would have finished.
    expect((await call("log_text", { text: "watched Breaking Bad S1E1" })).data.added.episodes).toBe(1);
    expect((await call("get_history", { title: "Breaking Bad" })).data.total).toBe(1);
    expect(faults).toEqual([]);
  });
});

import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { serveHttp } from "../../src/adapters/http/server.js";
import { callOver, createSdkClient } from "../../src/harness/connection.js";
import { mcpRoute } from "../../src/mcp/http.js";
import { addLongShow } from "../support/tmdb.js";
import { AUTHORISED, httpServer, tmdbApp } from "../support/tmdb-app.js";

const connect = async (url, answer?) => {
  const client = createSdkClient(answer);
  await client.connect(
    new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit: { headers: AUTHORISED } }),
  );
  onTestFinished(() => client.close());
  return client;
};

const serve = async (app, limits = {}) => {
  const route = mcpRoute(app, limits);
  const server = await serveHttp({ port: 0, token: app.settings.httpToken, texts: app.texts, routes: [route] });
  onTestFinished(async () => void (await Promise.all([route.close(), server.close()])));
  return server.url;
};

describe("MCP over HTTP", () => {
  it("serves the tools, trimmed for a model", async () => {
    const { url, tmdb, app } = await httpServer();
    const client = await connect(url);
    const names = (tools) => tools.map(({ name }) => name);
    expect(names((await client.listTools()).tools)).toEqual(names(app.tools.filter((tool) => !tool.usesPaths)));
    const { body } = await callOver(client, "tmdb-get-tv-show", { id: addLongShow(tmdb) });
    expect(body.data.name).toBe("Long Runner");
    expect(body.data.omitted_seasons).toContain(36);
  });

  it("neither lists nor runs import_history and export_history", async () => {
    const { url, app } = await httpServer();
    const client = await connect(url);
    const { home } = app.settings;
    writeFileSync(join(home, "in.csv"), "Title,Year,Date\nHeat,1995,2024-01-02\n");
    const calls = Object.entries({
      import_history: { path: join(home, "in.csv"), confirm: true },
      export_history: { path: join(home, "out.csv"), format: "csv" },
    });
    const traces = async () => ({
      plays: (await callOver(client, "get_history", {})).body.data.total,
      exported: readdirSync(home).includes("out.csv"),
    });

    const { tools } = await client.listTools();
    expect(tools.filter(({ inputSchema }) => "path" in inputSchema.properties)).toEqual([]);
    for (const [name, args] of calls) {
      expect(tools.map((tool) => tool.name)).not.toContain(name);
      const { isError, body } = await callOver(client, name, args);
      expect([isError, body.error?.details.reason]).toEqual([true, "paths_not_offered"]);
    }
    expect(await traces()).toEqual({ plays: 0, exported: false });

    // The same calls work off HTTP, so it was the transport that stopped them.
    for (const [name, args] of calls) await app.call(name, args, { offerPaths: true });
    expect(await traces()).toEqual({ plays: 1, exported: true });
  });

  it("carries progress and a question to the client that called, and tells the tools to keep off paths", async () => {
    const { app } = await tmdbApp();
    const call = async (_name, _args, { onProgress, choose, offerPaths }) => {
      onProgress(1, 2, "Halfway");
      const chosen = await choose(
        "Which?",
        [1984, 2021].map((year) => ({ title: "Dune", year, type: "movie" })),
      );
      return { body: { year: chosen.year, offerPaths } };
    };
    const url = await serve({ ...app, call });
    const answering = async (index) => {
      const progress = [];
      const client = await connect(url, (_, choices) => choices[index]);
      const { body } = await callOver(client, "any", {}, { onprogress: ({ message }) => progress.push(message) });
      return { ...body, progress };
    };
    expect(await Promise.all([answering(0), answering(1)])).toEqual([
      { year: 1984, offerPaths: false, progress: ["Halfway"] },
      { year: 2021, offerPaths: false, progress: ["Halfway"] },
    ]);
  });
});

describe("sessions", () => {
  const clientInfo = { name: "test", version: "1" };
  const INITIALIZE = { method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } };

  const start = async (limits = {}) => {
    const { app, clock } = await tmdbApp();
    const url = await serve(app, { ...limits, now: clock.now });
    const send = (method, session, body?, accept = "application/json, text/event-stream") => {
      const headers = {
        ...AUTHORISED,
        accept,
        "content-type": "application/json",
        ...(session && { "mcp-session-id": session }),
      };
      return fetch(`${url}/mcp`, { method, headers, body });
    };
    const post = async (session, message, accept?) => {
      clock.advance(1);
      const response = await send("POST", session, JSON.stringify({ jsonrpc: "2.0", id: 1, ...message }), accept);
      await response.text();
      return response;
    };
    const open = async () => (await post(undefined, INITIALIZE)).headers.get("mcp-session-id");
    const ping = async (session) => (await post(session, { method: "ping" })).status;
    return { clock, send, post, open, ping };
  };

  it("are needed, and end on DELETE", async () => {
    const { send, open, ping } = await start();
    const session = await open();
    expect([await ping(undefined), await ping("unknown"), await ping(session)]).toEqual([400, 404, 200]);
    expect((await send("DELETE", session)).status).toBe(200);
    expect(await ping(session)).toBe(404);
  });

  it("survive a body that is not JSON", async () => {
    const { send, open, ping } = await start();
    const session = await open();
    expect(await (await send("POST", session, "{")).json()).toMatchObject({ error: { code: -32_700 } });
    expect(await ping(session)).toBe(200);
  });

  it("end after half an hour with no request or open stream", async () => {
    const { clock, send, open, ping } = await start();
    const [idle, used, listening] = [await open(), await open(), await open()];
    const stream = await send("GET", listening);
    clock.advance("20 minutes");
    await ping(used);
    clock.advance("20 minutes");
    expect([await ping(idle), await ping(used), await ping(listening)]).toEqual([404, 200, 200]);
    await stream.body.cancel();
  });

  it("make room by ending the one idle longest", async () => {
    const { open, ping } = await start({ maxSessions: 2 });
    const [first, second] = [await open(), await open()];
    await ping(first);
    const third = await open();
    expect([await ping(first), await ping(second), await ping(third)]).toEqual([200, 404, 200]);
  });

  it("are refused when all are busy", async () => {
    const { send, post, open } = await start({ maxSessions: 1 });
    const stream = await send("GET", await open());
    expect((await post(undefined, INITIALIZE)).status).toBe(503);
    await stream.body.cancel();
  });

  it("are not used up by a failed start", async () => {
    const { post, open, ping } = await start({ maxSessions: 2 });
    const first = await open();
    expect((await post(undefined, INITIALIZE, "text/html")).status).toBe(406);
    await open();
    expect(await ping(first)).toBe(200);
  });
});

import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import * as Effect from "effect/Effect";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { serveHttp } from "../../../src/adapters/http/server.js";
import { checkAddressing } from "../../../src/adapters/http/server-guards.js";
import { startHttp } from "../../../src/serve-http.js";
import { AUTHORISED, httpServer, TOKEN, tmdbApp } from "../../support/tmdb-app.js";

const SEARCH = "/api/tmdb/search?keyword=Dune&type=movie";

// `fetch` will not set Host. With no Content-Length among the headers, the body goes out in chunks.
const send = async (url, headers, chunks = []) => {
  const outgoing = request(url, { method: "POST", headers, setHost: !("host" in headers) });
  for (const chunk of chunks) outgoing.write(chunk);
  const [response] = await once(outgoing.end(), "response");
  return { status: response.statusCode, headers: response.headers, body: await json(response) };
};

describe("starting", () => {
  it("listens on loopback unless told otherwise", async () => {
    const { app } = await tmdbApp();
    for (const host of [undefined, " "]) {
      const server = await startHttp(app, { host, port: 0 });
      await server.close();
      expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    }
  });

  it("needs a token, and says how to make one", async () => {
    const { app } = await tmdbApp({ httpToken: "" });
    await expect(startHttp(app, { port: 0 })).rejects.toMatchObject({
      name: "ReeltimeError",
      code: "CONFIG_ERROR",
      message: expect.stringMatching(/REELTIME_HTTP_TOKEN.*randomBytes/),
    });
  });

  it("names a port that is taken or impossible", async () => {
    const { app, url } = await httpServer();
    for (const port of [Number(new URL(url).port), 70_000]) {
      await expect(startHttp(app, { port })).rejects.toMatchObject({
        code: "CONFIG_ERROR",
        message: expect.stringContaining(`port ${port}`),
      });
    }
  });
});

describe.each([SEARCH, "/mcp"])("the guards on %s", (path) => {
  it("want the whole token as a bearer", async () => {
    const { url, tmdb } = await httpServer();
    for (const authorization of [
      "",
      TOKEN,
      "Bearer ",
      `Bearer ${TOKEN}x`,
      `Bearer ${TOKEN.slice(0, -1)}`,
      `Basic ${TOKEN}`,
    ]) {
      const reply = await send(url + path, authorization ? { authorization } : {});
      expect(reply).toMatchObject({ status: 401, headers: { "www-authenticate": 'Bearer realm="reeltime"' } });
      expect(JSON.stringify(reply.body)).not.toContain(TOKEN);
    }
    expect(tmdb.requests).toEqual([]);
  });

  it("refuse another site's Host or Origin, even with the token", async () => {
    const { url, tmdb } = await httpServer();
    for (const [headers, reason] of [
      [{ host: "site.example" }, "http_host_refused"],
      [{ host: "localhost.site.example" }, "http_host_refused"],
      [{ host: "site.example@localhost" }, "http_host_refused"],
      [{ origin: "https://site.example" }, "http_origin_refused"],
      [{ origin: "null" }, "http_origin_refused"],
    ]) {
      expect(await send(url + path, { ...AUTHORISED, ...headers })).toMatchObject({
        status: 403,
        body: { details: { reason } },
      });
    }
    expect(tmdb.requests).toEqual([]);
  });

  it("refuse a body over 1 MB, declared or chunked, and go on serving", async () => {
    const { url, ask } = await httpServer();
    const chunks = [...Array(10).fill(" ".repeat(100_000)), " "];
    for (const framing of [{ "content-length": 1_000_001 }, { "transfer-encoding": "chunked" }]) {
      const reply = await send(url + path, { ...AUTHORISED, ...framing }, chunks);
      expect(reply).toMatchObject({ status: 413, body: { error: expect.stringContaining("1 MB") } });
    }
    expect((await ask(SEARCH)).status).toBe(200);
  });
});

it("lets in a local page with a body of exactly 1 MB", async () => {
  const { url } = await httpServer();
  const headers = { authorization: `bearer ${TOKEN}`, host: "LOCALHOST:8080", origin: "http://[::1]:5173" };
  expect((await send(url + SEARCH, headers, ["{}".padEnd(1_000_000)])).status).toBe(200);
});

it("reads the body of a request that offers an upgrade", async () => {
  const { url } = await httpServer();
  const headers = { ...AUTHORISED, connection: "Upgrade", upgrade: "h2c" };
  expect((await send(`${url}/api/tmdb/search`, headers, ['{"keyword":"Dune","type":"movie"}'])).status).toBe(200);
});

it("answers a defect with 500, and logs where it happened but not what it said", async () => {
  const { app } = await tmdbApp();
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const routes = [{ path: "/", methods: ["POST"], handle: () => Effect.die(new RangeError("hunter2")) }];
  const { url, close } = await serveHttp({ port: 0, token: app.settings.httpToken, texts: app.texts, routes });
  onTestFinished(() => close().then(() => logged.mockRestore()));
  expect(await send(url, AUTHORISED)).toMatchObject({ status: 500, body: { code: "INTERNAL_ERROR" } });
  expect(logged.mock.calls.join()).toMatch(/Unexpected RangeError.*server\.test\.ts/s);
  expect(logged.mock.calls.join()).not.toContain("hunter2");
});

it.each([
  ["127.0.0.1", { host: "192.0.2.7:30000" }, 403],
  ["192.0.2.7", { host: "192.0.2.7:30000" }, undefined],
  ["Media.example", { host: "media.example", origin: "https://media.example" }, undefined],
  ["0.0.0.0", { host: "192.0.2.7:30000" }, undefined],
  ["::", { host: "[2001:db8::7]:30000" }, undefined],
  ["0.0.0.0", { host: "site.example" }, 403],
  ["0.0.0.0", { host: "192.0.2.7", origin: "http://192.0.2.8" }, 403],
  ["0.0.0.0", {}, 403],
])("bound to %s, the headers %j get the refusal %s", (bound, headers, status) => {
  expect(checkAddressing(headers, bound)?.status).toBe(status);
});

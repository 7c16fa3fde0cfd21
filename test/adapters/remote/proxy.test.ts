import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { runCommand, scratchFolder } from "../../support/built-server.js";
import { harness } from "../../support/harness.js";

/** A SOCKS5 proxy (RFC 1928 and 1929) that reaches only loopback, and wants a login if the client offers one. */
const startSocks = async () => {
  const [ports, logins] = [new Set(), new Set()];
  const server = createServer(async (socket) => {
    socket.on("error", () => {});
    const next = async () => (await once(socket, "data"))[0];
    const hasLogin = (await next()).subarray(2).includes(2);
    socket.write(Buffer.of(5, hasLogin ? 2 : 0));
    if (hasLogin) {
      const login = await next();
      logins.add(`${login.subarray(2, 2 + login[1])} ${login.subarray(3 + login[1])}`);
      socket.write(Buffer.of(1, 0));
    }
    const request = await next();
    const port = request.readUInt16BE(request.length - 2);
    ports.add(port);
    const onward = connect(port, "127.0.0.1", () => socket.write(Buffer.of(5, 0, 0, 1, 127, 0, 0, 1, 0, 0)));
    socket.pipe(onward.on("error", () => {})).pipe(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { host: `127.0.0.1:${server.address().port}`, ports, logins };
};

/** An HTTP proxy that tunnels only to loopback. */
const startTunnel = async () => {
  const ports = new Set();
  const server = createHttpServer().on("connect", ({ url }, socket) => {
    const port = Number(url.split(":")[1]);
    ports.add(port);
    const onward = connect(port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    socket
      .on("error", () => {})
      .pipe(onward.on("error", () => {}))
      .pipe(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { host: `127.0.0.1:${server.address().port}`, ports };
};

// The bundle holds only a part of undici.
it.each([
  ["http", startTunnel],
  ["socks5", startSocks],
])("the executable reaches a catalogue through a proxy at %s://", async (scheme, startProxy) => {
  const [proxy, { tvmaze, wikidata }, home] = [await startProxy(), await harness({ trakt: false }), scratchFolder()];
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const { stdout } = await runCommand(["log", "watched Dark S1E1"], {
    REELTIME_HOME: home,
    REELTIME_OPEN_CATALOGUES: "true",
    TVMAZE_BASE_URL: tvmaze.url,
    WIKIDATA_BASE_URL: wikidata.url,
    HTTP_PROXY: `${scheme}://${proxy.host}`,
  });
  expect(stdout).toContain("Dark (2017)");
  expect(proxy.ports).toContain(Number(new URL(tvmaze.url).port));
});

it.each([
  ["socks5://", []],
  ["SOCKS5H://me:p%40ss@", ["me p@ss"]],
])("a proxy at %s carries the requests", async (start, logins) => {
  const socks = await startSocks();
  const h = await harness({ settings: { httpProxy: start + socks.host } });
  await h.data("log_watch", { movieName: "Heat" });
  expect(h.trakt.plays()).toHaveLength(1);
  expect([[...socks.ports], [...socks.logins]]).toEqual([[Number(new URL(h.trakt.url).port)], logins]);
});

describe.each(["ftp://127.0.0.1", "http://me:100%@127.0.0.1"])("the bad proxy %s", (httpsProxy) => {
  it("stops what needs the network, and nothing else", async () => {
    const h = await harness({ login: false, tmdb: true, settings: { httpsProxy } });
    expect((await h.data("log_watch", { movieName: "Heat" })).added.movies).toBe(1);
    expect((await h.data("get_history")).total).toBe(1);

    const expected = { code: "CONFIG_ERROR", details: { reason: "bad_proxy_setting" } };
    expect((await h.call("search_show", { query: "Heat" })).body.error).toMatchObject(expected);
    expect((await h.call("tmdb-search", { keyword: "Heat", type: "movie" })).body).toMatchObject(expected);
    expect([...h.trakt.requests, ...h.tmdb.requests]).toEqual([]);
  });
});

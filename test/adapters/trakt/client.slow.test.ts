import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { sampleMovie } from "../../../src/testing.js";
import { harness, writes } from "../../support/harness.js";

const ALWAYS = Number.POSITIVE_INFINITY;
const BROAD = /^\/search\/movie$/;
const heat = { movieName: "Heat" };
const search = async (h, options = undefined) =>
  (await h.call("search_show", { query: "Heat", type: "movie" }, options)).body;
const searches = (h) => h.trakt.requests.filter(({ path }) => BROAD.test(path));
const page = { headers: { "content-type": "text/html" }, body: "<html>Attention required</html>" };

describe.each([
  [{ status: 301, headers: { location: "/moved" } }, "trakt_redirected", false],
  [{ status: 400 }, "trakt_rejected", false],
  [{ status: 403, body: "Forbidden" }, "client_id_refused", false],
  [{ status: 403, ...page }, "trakt_blocked", false],
  [{ status: 404 }, "trakt_no_such_record", false],
  [{ status: 405 }, "trakt_rejected", false],
  [{ status: 409 }, "trakt_conflict", false],
  [{ status: 412 }, "trakt_rejected", false],
  [{ status: 420 }, "account_limit_reached", false],
  [{ status: 422 }, "trakt_rejected", false],
  [{ status: 423 }, "account_locked", false],
  [{ status: 426 }, "vip_only", false],
  [{ status: 429, headers: { "retry-after": "200" } }, "rate_limited", true],
  ...[500, 502, 503, 504, 520, 521, 522].map((status) => [{ status, ...page }, "trakt_unavailable", true]),
  [{ status: 200, ...page }, "trakt_bad_reply", true],
  ["drop", "trakt_unreachable", true],
])("the answer %j", (fault, reason, retryable) => {
  it(`is ${reason} with advice, on a read and on a write`, async () => {
    const h = await harness();
    const expected = { code: "TRAKT_API_ERROR", details: { reason, retryable } };
    h.trakt.failNext(fault, { method: "POST", times: ALWAYS });
    const { error: onWrite } = (await h.call("log_watch", heat)).body;
    expect(onWrite).toMatchObject(expected);
    if (!retryable) expect(writes(h.trakt)).toHaveLength(1);

    h.trakt.clearRequests();
    h.trakt.failNext(fault, { path: BROAD, times: ALWAYS });
    const { error: onRead } = (await h.call("search_show", { query: "Alien", type: "movie" })).body;
    expect(onRead).toMatchObject(expected);
    if (!retryable) expect(searches(h)).toHaveLength(1);
    for (const { message, suggestions } of [onWrite, onRead]) {
      expect(suggestions.length).toBeGreaterThan(0);
      expect([message, ...suggestions].join()).not.toMatch(/\{\{|errors\.|<html/);
    }
  });
});

it("a 401 that a refresh does not cure asks for a login, after one refresh", async () => {
  const h = await harness();
  h.trakt.failNext({ status: 401, body: "Unauthorized" }, { path: "/sync", times: ALWAYS });
  expect((await h.call("get_history")).body.error.details.reason).toBe("login_expired");
  expect(h.trakt.requests.filter(({ path }) => path === "/oauth/token")).toHaveLength(1);
});

it("a read outlasts a passing fault", async () => {
  const h = await harness();
  h.trakt.failNext({ status: 502 }, { path: BROAD });
  h.trakt.failNext("drop", { path: BROAD });
  expect((await search(h)).data.results).toMatchObject([{ title: "Heat" }]);
});

it("every request has the required headers, and only the account's have the token", async () => {
  const h = await harness({ login: false });
  await h.login();
  await h.data("log_text", { text: "watched Sherlock S1E1" });
  for (const { path, headers } of h.trakt.requests) {
    expect(headers).toMatchObject({
      "content-type": "application/json",
      "trakt-api-version": "2",
      "trakt-api-key": h.trakt.clientId,
      "user-agent": expect.stringMatching(/^reeltime\/\d/),
    });
    expect(/^Bearer \w+$/.test(headers.authorization), path).toBe(/^\/(sync|users)/.test(path));
  }
  expect(writes(h.trakt).map(({ body }) => body)).toEqual([
    { episodes: [{ ids: { trakt: expect.any(Number) }, watched_at: expect.any(String) }] },
  ]);
});

describe("rate limits", () => {
  it.each([
    ["seconds", { "retry-after": "7" }, 7],
    ["a date", { "retry-after": "Wed, 15 Jan 2025 12:00:10 GMT" }, 9],
    ["nothing", {}, 5],
    ["nonsense", { "retry-after": "-3" }, 5],
  ])("are waited out when Retry-After gives %s", async (_, headers, seconds) => {
    const h = await harness();
    h.trakt.failNext({ status: 429, headers }, { method: "POST" });
    await h.data("log_watch", heat);
    const [refused, resent] = writes(h.trakt);
    expect([resent.at - refused.at, h.trakt.plays().length]).toEqual([seconds * 1000, 1]);
  });

  it("are not met by writes made at once", async () => {
    const h = await harness();
    await Promise.all(["Heat", "Alien", "Saw"].map((movieName) => h.data("log_watch", { movieName, rating: 8 })));
    expect(new Set(writes(h.trakt).map(({ status }) => status))).toEqual(new Set([201]));
    expect([h.trakt.plays().length, h.trakt.ratings().length]).toEqual([3, 3]);
  });
});

describe("a request that hangs", () => {
  it("times out, and the failure is not remembered", async () => {
    const h = await harness();
    const held = h.trakt.hold({ path: BROAD, applied: false });
    const reply = search(h);
    await held.arrived;
    h.clock.advance("20 seconds");
    expect((await reply).error.details).toMatchObject({ reason: "trakt_timeout", retryable: true });
    expect((await search(h)).success).toBe(true);
  });

  it("as a write that was applied, ends in one play", async () => {
    const h = await harness();
    const held = h.trakt.hold({ method: "POST", applied: true });
    const reply = h.call("log_watch", heat);
    await held.arrived;
    h.clock.advance("20 seconds");
    await reply;
    await h.data("log_watch", heat);
    expect(h.trakt.plays()).toHaveLength(1);
  });

  it("can be cancelled, which logs nothing and spoils no call that shares it", async () => {
    const h = await harness();
    const held = h.trakt.hold({ path: BROAD, applied: false });
    const cancel = new AbortController();
    const cancelled = h.call("log_watch", heat, { signal: cancel.signal });
    await held.arrived;
    const other = search(h);
    await h.client.ping();
    cancel.abort();
    await expect(cancelled).rejects.toThrow();
    expect((await other).success).toBe(true);
    held.release();
    expect([(await h.data("get_history")).total, writes(h.trakt)]).toEqual([0, []]);
  });
});

describe("look-ups", () => {
  it("are shared in flight, kept for a while, then asked again", async () => {
    const h = await harness();
    const find = (episode) => h.data("search_episode", { showName: "Sherlock", season: 1, episode });
    await Promise.all([1, 2, 3].map(find));
    await find(1);
    expect(h.trakt.requests).toHaveLength(3);
    h.clock.advance("1 day");
    await find(1);
    expect(h.trakt.requests).toHaveLength(6);
  });

  it("read each season when the episode lists come empty", async () => {
    const h = await harness();
    h.trakt.switches.emptyEpisodeLists = true;
    await h.data("log_text", { text: "watched Harbour Lights episode 15" });
    expect(h.trakt.plays()).toMatchObject([{ season: 2, episode: 3 }]);
  });

  it.each([50, 250])("find a title that a search capped at %i buries", async (searchCap) => {
    const h = await harness();
    h.trakt.switches.searchCap = searchCap;
    h.trakt.addTitles({
      movies: Array.from({ length: 260 }, (_, index) => sampleMovie({ title: `Heat Wave ${index}` })),
    });
    await h.data("log_watch", heat);
    expect(h.trakt.plays()).toMatchObject([{ title: "Heat", year: 1995 }]);
  });
});

describe("a proxy", () => {
  it.each([
    ["carries the requests", undefined, true],
    ["is passed by for a host in NO_PROXY", "127.0.0.1", false],
  ])("%s", async (_, noProxy, isUsed) => {
    const tunnels = new Set();
    const proxy = createServer().on("connect", ({ url }, socket) => {
      tunnels.add(url);
      const onward = connect(Number(url.split(":")[1]), "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
      for (const end of [socket, onward]) end.on("error", () => {});
      socket.pipe(onward).pipe(socket);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void proxy.close());
    const h = await harness({ settings: { httpProxy: `http://127.0.0.1:${proxy.address().port}`, noProxy } });
    await h.data("log_watch", heat);
    expect([h.trakt.plays().length, [...tunnels]]).toEqual([1, isUsed ? [new URL(h.trakt.url).host] : []]);
  });
});

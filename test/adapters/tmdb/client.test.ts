import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { errorReply } from "../../../src/adapters/stand-ins/tmdb/routes.js";
import { idOf, NOW, standIn, tmdbHarness } from "../../support/tmdb.js";

const DUNE = { keyword: "Dune", type: "movie" };
const search = async ({ call }, more = {}) => (await call("tmdb-search", { ...DUNE, ...more })).body;
const waited = ({ clock }) => clock.now() - Date.parse(NOW);

describe("the key", () => {
  it("goes in the query when it is a v3 key", async () => {
    const h = await tmdbHarness();
    expect((await search(h)).data.total_results).toBe(3);
    expect(h.tmdb.requests[0].headers).not.toHaveProperty("authorization");
  });

  it.each(["", "Bearer "])("goes in a header when it is a v4 token, pasted after %j", async (prefix) => {
    const h = await tmdbHarness((tmdb) => ({ tmdbApiKey: prefix + tmdb.token }));
    expect((await search(h)).data.total_results).toBe(3);
    expect(h.tmdb.requests[0].query).not.toHaveProperty("api_key");
  });

  it("is reported as refused, in TMDB's words and with no retry", async () => {
    const h = await tmdbHarness(() => ({ tmdbApiKey: "0".repeat(32) }));
    const { code, error } = await search(h);
    expect(code).toBe("TMDB_API_ERROR");
    expect(error).toMatch(/Invalid API key: You must be granted a valid key\..*TMDB_API_KEY/);
    expect(h.tmdb.requests).toHaveLength(1);
  });

  it("is not needed by a mirror that has its own", async () => {
    const h = await tmdbHarness(() => ({ tmdbApiKey: "" }));
    expect((await search(h)).suggestions[0]).toContain("Set TMDB_API_KEY");
    h.tmdb.acceptAnyKey();
    expect((await search(h)).data.total_results).toBe(3);
  });

  it("is asked for by each TMDB tool, while the others work without it", async () => {
    const { call } = await tmdbHarness(() => ({ tmdbApiKey: "", tmdbBaseUrl: "" }));
    for (const [tool, args] of Object.entries({
      "tmdb-search": DUNE,
      "tmdb-get-movie": { id: 1 },
      "tmdb-get-tv-show": { id: 1 },
    })) {
      const { body } = await call(tool, args);
      expect(body.code).toBe("CONFIG_ERROR");
      expect(body.error).toMatch(/TMDB_API_KEY.*themoviedb\.org\/settings\/api/);
    }
    expect((await call("GET_TIME", {})).isError).toBe(false);
  });
});

describe.each(["apiKey", "token"])("the %s stays secret", (kind) => {
  const withKey = (more = {}) => tmdbHarness((tmdb) => ({ tmdbApiKey: tmdb[kind], ...more }));

  it("from an unlisted baseURL, which gets no request", async () => {
    const [h, other] = [await withKey(), await standIn()];
    const body = await search(h, { baseURL: other.url });
    expect(body).toMatchObject({ code: "INVALID_INPUT", error: expect.stringContaining("TMDB_ALLOWED_BASE_URLS") });
    expect([...other.requests, ...h.tmdb.requests]).toEqual([]);
  });

  it("from a listed baseURL, whose replies are cached apart", async () => {
    const other = await standIn();
    other.acceptAnyKey();
    other.addMovie({ title: "Dune Buggy" });
    const h = await withKey({ tmdbAllowedBaseUrls: [other.url] });
    expect((await search(h, { baseURL: `${other.url}/` })).data.total_results).toBe(4);
    expect(JSON.stringify(other.requests)).not.toContain(h.tmdb[kind]);
    expect((await search(h, { baseURL: h.tmdb.url })).data.total_results).toBe(3);
  });

  it("from the target of a redirect", async () => {
    const [h, other] = [await withKey(), await standIn()];
    h.tmdb.fail({
      outcome: { status: 302, headers: { location: `${other.url}/search/movie?api_key=${h.tmdb[kind]}` } },
    });
    const body = await search(h);
    expect(body.details.reason).toBe("tmdb_redirected");
    expect(JSON.stringify(body)).not.toContain(h.tmdb[kind]);
    expect(other.requests).toEqual([]);
  });

  it("when an error repeats it", async () => {
    const h = await withKey();
    h.tmdb.fail({ outcome: errorReply(422, 5, `Bad key ${h.tmdb[kind]}.`) });
    expect((await search(h)).error).toBe("TMDB API error (HTTP 422: Bad key [redacted].)");
  });
});

describe("trouble", () => {
  const tooMany = (seconds) => ({ ...errorReply(429, 25, "Over the limit."), headers: { "retry-after": seconds } });

  it("waits as long as a 429 asks", async () => {
    const h = await tmdbHarness();
    h.tmdb.fail({ outcome: tooMany("3") });
    expect((await search(h)).data.total_results).toBe(3);
    expect(waited(h)).toBe(3_000);
  });

  it("reports a wait that is too long to sit out", async () => {
    const h = await tmdbHarness();
    h.tmdb.fail({ outcome: tooMany("120") });
    expect((await search(h)).details).toMatchObject({ reason: "tmdb_rate_limited", retryAfter: 120, retryable: true });
    expect(h.tmdb.requests).toHaveLength(1);
  });

  it.each([
    ["a 429 that names no wait", errorReply(429, 25, "Over the limit."), "tmdb_rate_limited", "Over the limit."],
    ["an outage", errorReply(503, 9, "Service offline."), "tmdb_unavailable", "HTTP 503: Service offline."],
    ["a body that is not JSON", { status: 200, body: "<html>Sign in</html>" }, "tmdb_not_json", "not JSON"],
    ["broken gzip", { status: 200, body: "{}", headers: { "content-encoding": "gzip" } }, "tmdb_unreachable", "Z_DATA"],
    ["a cut connection", "drop", "tmdb_unreachable", "could not be reached"],
  ])("backs off from %s, reports it and does not cache it", async (_, outcome, reason, words) => {
    const h = await tmdbHarness();
    h.tmdb.fail({ outcome, times: Number.POSITIVE_INFINITY });
    const body = await search(h);
    expect(body).toMatchObject({ code: "TMDB_API_ERROR", details: { reason, retryable: true } });
    expect(body.error).toContain(words);
    expect([h.tmdb.requests.length, waited(h)]).toEqual([4, 500 + 1_000 + 2_000]);
    h.tmdb.clearFaults();
    expect((await search(h)).data.total_results).toBe(3);
  });

  it("names the field of a reply in another format", async () => {
    const h = await tmdbHarness();
    h.tmdb.fail({ outcome: { status: 200, body: { results: [{ id: "one" }] } } });
    expect((await search(h)).error).toContain("$.results.0.id");
  });

  it("does not take another server's 404 page for a missing film", async () => {
    const { call, tmdb } = await tmdbHarness();
    tmdb.fail({ outcome: { status: 404, body: "<html>Not here</html>" } });
    const { body } = await call("tmdb-get-movie", { id: idOf(tmdb, "Heat") });
    expect(body.code).toBe("TMDB_API_ERROR");
    expect(body.suggestions[0]).toContain("/3");
  });

  it("gives up on a silent server after 15 seconds", async () => {
    const h = await tmdbHarness();
    h.tmdb.fail({ outcome: "hang" });
    const reply = search(h);
    await vi.waitFor(() => expect(h.tmdb.requests).toHaveLength(1), { interval: 2, timeout: 20_000 });
    h.clock.advance("15 seconds");
    expect((await reply).details.reason).toBe("tmdb_timeout");
  });

  it("speaks the server's language", async () => {
    const h = await tmdbHarness(() => ({ language: "zh-CN" }));
    h.tmdb.fail({ outcome: errorReply(422, 5, "Bad parameters.") });
    expect((await search(h)).error).toBe("TMDB API 错误（HTTP 422: Bad parameters.）");
  });
});

it("shares equal look-ups, and keeps them for an hour", async () => {
  const h = await tmdbHarness();
  await Promise.all([search(h), search(h), search(h)]);
  h.clock.advance("59 minutes");
  await search(h);
  expect(h.tmdb.requests).toHaveLength(1);
  h.clock.advance("2 minutes");
  await search(h);
  expect(h.tmdb.requests).toHaveLength(2);
});

describe("a proxy", () => {
  const startProxy = async () => {
    const tunnels = [];
    const server = createServer().on("connect", ({ url }, socket) => {
      tunnels.push(url);
      const onward = connect(Number(url.split(":")[1]), "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
      for (const end of [socket, onward]) end.on("error", () => {});
      socket.pipe(onward).pipe(socket);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    return { url: `http://127.0.0.1:${server.address().port}`, tunnels };
  };

  it("carries the requests", async () => {
    const proxy = await startProxy();
    const h = await tmdbHarness(() => ({ httpProxy: proxy.url }));
    expect((await search(h)).data.total_results).toBe(3);
    expect(proxy.tunnels).toEqual([new URL(h.tmdb.url).host]);
  });

  it("is passed by for a host in NO_PROXY", async () => {
    const proxy = await startProxy();
    const h = await tmdbHarness(() => ({ httpProxy: proxy.url, noProxy: "127.0.0.1" }));
    expect((await search(h)).data.total_results).toBe(3);
    expect(proxy.tunnels).toEqual([]);
  });
});

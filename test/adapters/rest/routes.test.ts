import { describe, expect, it, vi } from "vitest";
import { errorReply } from "../../../src/adapters/stand-ins/tmdb/routes.js";
import { addLongShow, idOf } from "../../support/tmdb.js";
import { httpServer } from "../../support/tmdb-app.js";

const post = (body) => ({ method: "POST", body });

describe("the REST routes", () => {
  it("search alike by GET and by POST", async () => {
    const { ask } = await httpServer();
    const got = await ask(
      `/api/tmdb/search?keyword=${encodeURIComponent("盗梦")}&type=movie&language=zh-CN&year=2010&page=`,
    );
    const posted = await ask(
      "/api/tmdb/search",
      post('{"keyword":"盗梦","type":"movie","language":"zh-CN","year":2010}'),
    );
    expect(got).toMatchObject({ status: 200, body: { data: { results: [{ title: "盗梦空间" }] } } });
    expect(posted.body).toEqual(got.body);
  });

  it("give a film", async () => {
    const { ask, tmdb } = await httpServer();
    const { body } = await ask(`/api/tmdb/movie/${idOf(tmdb, "Heat")}?region=US`);
    expect(body.data).toMatchObject({ title: "Heat", watch_providers: { source: "JustWatch" } });
  });

  it("give the whole of a long show", async () => {
    const { ask, tmdb } = await httpServer();
    const { data } = (await ask(`/api/tmdb/tv/${addLongShow(tmdb)}`)).body;
    expect(data.seasons.map((season) => season.episodes.length)).toEqual([30, ...Array(36).fill(22)]);
    expect(data.seasons[36].episodes[21].overview).toContain("S36E22");
    expect(data).not.toHaveProperty("omitted_seasons");
    expect(tmdb.requests).toHaveLength(3);
  });

  it("answer a bad request with its status and its cause", async () => {
    const { ask } = await httpServer();
    for (const [path, init, status, reason] of [
      ["/api/tmdb/movie/12abc", {}, 400, "wrong_argument_type"],
      ["/api/tmdb/tv/0", {}, 400, "number_out_of_range"],
      ["/api/tmdb/movie/5?langauge=ja", {}, 400, "unknown_argument"],
      ["/api/tmdb/movie/5?language=ja&language=de", {}, 400, "wrong_argument_type"],
      ["/api/tmdb/search?type=tv", {}, 400, "missing_argument"],
      ["/api/tmdb/search", post("{keyword"), 400, "http_body_not_json"],
      ["/api/tmdb/search", post("[]"), 400, "arguments_not_an_object"],
      ["/api/tmdb/movie/5", {}, 404, "tmdb_movie_not_found"],
      ["/api/tmdb/person/5", {}, 404, "http_no_such_route"],
      ["/api/tmdb/movie/5", { method: "DELETE" }, 405, "http_wrong_method"],
    ]) {
      expect(await ask(path, init)).toMatchObject({ status, body: { data: null, details: { reason } } });
    }
  });

  it("answer TMDB's troubles as a gateway", async () => {
    const { ask, tmdb, clock } = await httpServer();
    tmdb.fail({ outcome: errorReply(401, 7, "Invalid API key.") });
    expect(await ask("/api/tmdb/movie/5")).toMatchObject({ status: 502, body: { code: "TMDB_API_ERROR" } });

    tmdb.fail({ outcome: { ...errorReply(429, 25, "Slow down."), headers: { "retry-after": "60" } } });
    const limited = await ask("/api/tmdb/movie/5");
    expect([limited.status, limited.headers.get("retry-after")]).toEqual([429, "60"]);

    tmdb.fail({ outcome: "hang" });
    const late = ask("/api/tmdb/movie/5");
    await vi.waitFor(() => expect(tmdb.requests).toHaveLength(3), { interval: 2, timeout: 20_000 });
    clock.advance("15 seconds");
    expect((await late).status).toBe(504);
  });

  it.each([
    [{ tmdbApiKey: "", tmdbBaseUrl: "" }, "TMDB_API_KEY"],
    [{ toolsets: ["time"] }, "tmdb toolset"],
  ])("name the setting that stops them: %j", async (settings, words) => {
    const { ask } = await httpServer(settings);
    expect(await ask("/api/tmdb/movie/5")).toMatchObject({
      status: 503,
      body: { error: expect.stringContaining(words) },
    });
  });
});

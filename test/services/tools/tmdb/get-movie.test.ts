import { describe, expect, it } from "vitest";
import { idOf, tmdbHarness } from "../../../support/tmdb.js";

describe("tmdb-get-movie", () => {
  it("gives details, the leading cast and the director in one request", async () => {
    const { call, tmdb } = await tmdbHarness();
    const { data } = (await call("tmdb-get-movie", { id: String(idOf(tmdb, "Inception")) })).body;
    expect(data).toMatchObject({ title: "Inception", year: 2010, runtime: 148, director: "Sample Director" });
    expect(data.backdrop_url).toBe("https://image.tmdb.org/t/p/w1280/inception-2010-backdrop.jpg");
    expect(data.cast).toHaveLength(10);
    expect(data.cast[0].profile_url).toBe("https://image.tmdb.org/t/p/w185/actor-1.jpg");
    expect(data.cast[1]).toEqual({ id: 2, name: "Sample Actor 2", character: "Role 2" });
    for (const field of ["credits", "watch_providers", "budget", "homepage"]) expect(data).not.toHaveProperty(field);
    expect(tmdb.requests).toHaveLength(1);
  });

  it("says where to watch in one region, and credits JustWatch", async () => {
    const { call, tmdb } = await tmdbHarness();
    const where = async (region) =>
      (await call("tmdb-get-movie", { id: idOf(tmdb, "Heat"), region })).body.data.watch_providers;
    expect(await where("us")).toMatchObject({
      region: "US",
      link: expect.stringContaining("locale=US"),
      flatrate: [{ provider_name: "Sample Stream", logo_url: "https://image.tmdb.org/t/p/w92/provider-1.jpg" }],
      source: "JustWatch",
    });
    expect(Object.keys(await where("JP"))).toEqual(["region", "link", "rent", "buy", "source"]);
    expect(await where("FR")).toEqual({ region: "FR", source: "JustWatch" });
  });

  it("gives the Chinese name, the English overview and no year when overview and date are blank", async () => {
    const { call, tmdb } = await tmdbHarness();
    const spec = { title: "Not Yet", year: null, overview: "In English.", translations: { zh: "未完待续" } };
    for (const [tool, { ids }, name] of [
      ["tmdb-get-movie", tmdb.addMovie(spec), "title"],
      ["tmdb-get-tv-show", tmdb.addShow(spec), "name"],
    ]) {
      const { data } = (await call(tool, { id: ids.tmdb, language: "zh-CN" })).body;
      expect(data).toMatchObject({ [name]: "未完待续", overview: "In English." });
      for (const field of ["year", "release_date", "first_air_date", "poster_url"])
        expect(data).not.toHaveProperty(field);
    }
  });

  it("asks for English only when something is missing", async () => {
    const { call, tmdb } = await tmdbHarness();
    tmdb.translateEverything("ja");
    for (const language of ["ja", "zh"]) await call("tmdb-get-movie", { id: idOf(tmdb, "Inception"), language });
    expect(tmdb.requests.map(({ query }) => query.language)).toEqual(["ja-JP", "zh-CN", "en-US"]);
  });

  it("passes on TMDB's message for an unknown id", async () => {
    const { call } = await tmdbHarness();
    const { body } = await call("tmdb-get-movie", { id: 5 });
    expect(body).toMatchObject({
      data: null,
      code: "NOT_FOUND",
      suggestions: [expect.stringContaining("tmdb-search")],
    });
    expect(body.error).toBe("TMDB has no movie with id 5 (HTTP 404: The resource you requested could not be found.)");
  });

  it("refuses bad ids and regions before any request", async () => {
    const { call, tmdb } = await tmdbHarness();
    for (const args of [{ id: 0 }, { id: -1 }, { id: 1.5 }, { id: 1e21 }, { region: "USA" }, { region: "QQ" }]) {
      expect((await call("tmdb-get-movie", { id: 1, ...args })).body.code).toBe("INVALID_INPUT");
    }
    expect((await call("tmdb-get-movie", { id: "1/../../tv/2" })).body.code).toBe("VALIDATION_ERROR");
    expect((await call("tmdb-get-movie", { id: 1, region: "uk" })).body.suggestions[0]).toBe("GB");
    expect(tmdb.requests).toEqual([]);
  });
});

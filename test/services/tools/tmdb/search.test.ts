import { describe, expect, it } from "vitest";
import { idOf, tmdbHarness } from "../../../support/tmdb.js";

describe("tmdb-search", () => {
  it("finds films, with years and whole image addresses", async () => {
    const { call, tmdb } = await tmdbHarness();
    const { body } = await call("tmdb-search", { keyword: "Inception", type: "movie" });
    expect(body.data).toMatchObject({ page: 1, total_pages: 1, total_results: 1 });
    expect(body.data.results[0]).toMatchObject({
      id: idOf(tmdb, "Inception"),
      title: "Inception",
      release_date: "2010-07-16",
      year: 2010,
      poster_url: "https://image.tmdb.org/t/p/w500/inception-2010-poster.jpg",
    });
    expect(body.data.results[0]).not.toHaveProperty("adult");
  });

  it.each([
    ["movie", "Dune", 1984],
    ["tv", "Doctor Who", 2005],
  ])("narrows a %s by year", async (type, keyword, year) => {
    const { call } = await tmdbHarness();
    const { body } = await call("tmdb-search", { keyword, type, year });
    expect(body.data.results.map((row) => row.year)).toEqual([year]);
  });

  it("pages, and takes no result for a success", async () => {
    const { call, tmdb } = await tmdbHarness();
    for (let part = 1; part <= 25; part++) tmdb.addMovie({ title: `Saga ${part}` });
    const second = await call("tmdb-search", { keyword: "saga", type: "movie", page: 2 });
    expect(second.body.data).toMatchObject({ page: 2, total_pages: 2, total_results: 25, results: { length: 5 } });
    expect(await call("tmdb-search", { keyword: "zzzz", type: "tv" })).toMatchObject({
      isError: false,
      body: { data: { results: [], total_results: 0 } },
    });
  });

  it("shortens overviews that would make a page too long", async () => {
    const { call, tmdb } = await tmdbHarness();
    for (let part = 1; part <= 20; part++) tmdb.addMovie({ title: `Saga ${part}`, overview: "Words. ".repeat(400) });
    const { body } = await call("tmdb-search", { keyword: "saga", type: "movie" });
    expect(JSON.stringify(body).length).toBeLessThan(50_000);
    expect(body.data.results.map(({ overview }) => overview.at(-1))).toEqual(Array(20).fill("…"));
  });

  it("keeps a keyword as text in the query", async () => {
    const { call, tmdb } = await tmdbHarness();
    const keyword = "Law & Order?page=9#/../100% 盗";
    await call("tmdb-search", { keyword, type: "tv" });
    expect(tmdb.requests).toMatchObject([{ path: "/3/search/tv", query: { query: keyword, page: "1" } }]);
  });

  it("gives the translated title with the English overview", async () => {
    const { call } = await tmdbHarness();
    const { body } = await call("tmdb-search", { keyword: "盗梦空间", type: "movie", language: "zh" });
    expect(body.data.results).toMatchObject([{ title: "盗梦空间", overview: "A sample movie called Inception." }]);
  });

  it("sends each language as TMDB spells it, and the server's by default", async () => {
    const { call, tmdb } = await tmdbHarness(() => ({ language: "ja" }));
    const sent = { en: "en-US", zh: "zh-CN", "zh-Hant": "zh-TW", "zh-Hant-HK": "zh-HK", pt_br: "pt-BR", DE: "de" };
    for (const language of [undefined, ...Object.keys(sent)])
      await call("tmdb-search", { keyword: "zzzz", type: "tv", language });
    expect(tmdb.requests.map(({ query }) => query.language)).toEqual(["ja-JP", ...Object.values(sent)]);
  });

  it("refuses bad arguments before any request", async () => {
    const { call, tmdb } = await tmdbHarness();
    for (const [change, code, named] of [
      [{ keyword: "  " }, "INVALID_INPUT", "keyword"],
      [{ keyword: "x".repeat(501) }, "VALIDATION_ERROR", "500"],
      [{ type: "person" }, "VALIDATION_ERROR", "type"],
      [{ page: 0 }, "INVALID_INPUT", "page"],
      [{ page: 501 }, "INVALID_INPUT", "500"],
      [{ year: 99 }, "INVALID_INPUT", "year"],
      [{ language: "Chinese" }, "INVALID_INPUT", "Chinese"],
      [{ language: "jp" }, "INVALID_INPUT", "jp"],
      [{ language: "en&page=2" }, "INVALID_INPUT", "language tag"],
    ]) {
      const reply = await call("tmdb-search", { keyword: "Dune", type: "movie", ...change });
      expect(reply).toMatchObject({ isError: true, body: { data: null, code, error: expect.stringContaining(named) } });
    }
    const { body } = await call("tmdb-search", { keyword: "Dune", type: "movie", language: "CN" });
    expect(body.suggestions[0]).toBe("zh-CN");
    expect(tmdb.requests).toEqual([]);
  });
});

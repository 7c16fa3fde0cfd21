import { describe, expect, it } from "vitest";
import { addLongShow, idOf, sample, tmdbHarness } from "../../../support/tmdb.js";

const numbers = ({ seasons }) => seasons.map((season) => season.season_number);
const appended = (tmdb) => tmdb.requests.map(({ query }) => `${query.language} ${query.append_to_response}`);

describe("tmdb-get-tv-show", () => {
  it("gives every season with its episodes, specials included", async () => {
    const { call, tmdb } = await tmdbHarness();
    const { ids } = sample(tmdb, "Breaking Bad");
    const { data } = (await call("tmdb-get-tv-show", { id: ids.tmdb, region: "US" })).body;
    expect(data).toMatchObject({ name: "Breaking Bad", year: 2008, imdb_id: ids.imdb, number_of_seasons: 5 });
    expect(data.watch_providers).toMatchObject({ source: "JustWatch", flatrate: { length: 1 } });
    expect(data.seasons.map((season) => season.episodes.length)).toEqual([5, 7, 13, 13, 13, 16]);
    const [pilot] = data.seasons[1].episodes;
    expect(pilot).toMatchObject({ episode_number: 1, name: "Pilot", air_date: "2008-01-20", runtime: 58 });
    expect(pilot.overview).toContain("S1E1");
    expect(pilot.still_url).toMatch(/^https:\/\/image\.tmdb\.org\/t\/p\/w300\/\d+-still\.jpg$/);
    expect(pilot).not.toHaveProperty("guest_stars");
  });

  it("reads 36 seasons and specials in 3 requests, and names the seasons that do not fit", async () => {
    const { call, client, tmdb } = await tmdbHarness();
    const id = addLongShow(tmdb);
    const [{ text }] = (await client.callTool({ name: "tmdb-get-tv-show", arguments: { id, region: "US" } })).content;
    const { data } = JSON.parse(text);
    expect(tmdb.requests.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(text.length).toBeLessThan(50_000);
    expect(text.length).toBeGreaterThan(45_000);
    expect([...numbers(data), ...data.omitted_seasons].sort((a, b) => a - b)).toEqual([...Array(37).keys()]);
    expect(data.seasons[0].episodes[0]).not.toHaveProperty("overview");

    const last = (await call("tmdb-get-tv-show", { id, seasons: 36 })).body.data;
    expect(last.seasons).toMatchObject([{ season_number: 36, episodes: { length: 22 } }]);
    expect(last).not.toHaveProperty("omitted_seasons");

    const more = (await call("tmdb-get-tv-show", { id, seasons: data.omitted_seasons })).body.data;
    expect([...numbers(more), ...more.omitted_seasons].sort((a, b) => a - b)).toEqual(data.omitted_seasons);
  });

  it("takes seasons as a model words them", async () => {
    const { call, tmdb } = await tmdbHarness();
    const id = idOf(tmdb, "Breaking Bad");
    const read = async (seasons) => numbers((await call("tmdb-get-tv-show", { id, seasons })).body.data).join("");
    const asked = ["Season 2", "seasons 1 to 3", "specials, 5", "all", "[1,4]"];
    expect(await Promise.all(asked.map(read))).toEqual(["2", "123", "05", "012345", "14"]);
  });

  it("fetches only the listed seasons in a range", async () => {
    const { call, tmdb } = await tmdbHarness();
    const id = idOf(tmdb, "One Piece");
    const get = async (seasons) => (await call("tmdb-get-tv-show", { id, seasons })).body;
    const { data } = await get("2-30");
    expect(numbers(data)).toEqual([2, 23]);
    expect(data.seasons[1].episodes[0].episode_number).toBe(1156);
    expect(appended(tmdb)).toEqual(["en-US external_ids", "en-US season/2,season/23"]);
    for (const range of ["1, 23", "１，２０～２３", "S0 to S1、23"])
      expect(numbers((await get(range)).data)).toEqual([1, 23]);
    expect(await get("3-22")).toMatchObject({ code: "NOT_FOUND", suggestions: ["Its seasons are: 1, 2, 23"] });
    for (const range of ["3-1", "-1", "1.5", "1,,2", "first"]) expect((await get(range)).code).toBe("VALIDATION_ERROR");
  });

  it("fills untranslated episodes from English, field by field", async () => {
    const { call, tmdb } = await tmdbHarness();
    const episodes = [{ title: "First", translations: { ja: "はじまり" } }, "Second"];
    const { ids } = tmdb.addShow({ title: "Half Done", translations: { ja: "途中" }, seasons: [{ episodes }] });
    const { data } = (await call("tmdb-get-tv-show", { id: ids.tmdb, language: "ja" })).body;
    expect(data).toMatchObject({ name: "途中", overview: "A sample show called Half Done." });
    expect(data.seasons[0]).toMatchObject({
      overview: "What happens in Season 1.",
      episodes: [{ name: "はじまり", overview: "What happens in S1E1 of Half Done." }, { name: "Second" }],
    });
  });

  it("asks for English only for the seasons with a gap", async () => {
    const { call, tmdb } = await tmdbHarness();
    tmdb.translateEverything("ja");
    const gap = { episodes: [{ title: "Late", translations: { ja: "第1話" } }] };
    const { ids } = tmdb.addShow({ title: "Nearly Done", seasons: [2, gap, 2] });
    const { data } = (await call("tmdb-get-tv-show", { id: ids.tmdb, language: "ja" })).body;
    expect(data.seasons[1].episodes[0].name).toBe("Late");
    expect(appended(tmdb)).toEqual(["ja-JP external_ids", "ja-JP season/1,season/2,season/3", "en-US season/2"]);
  });

  it("fetches a season by itself when it was not appended", async () => {
    const { call, tmdb } = await tmdbHarness();
    const id = idOf(tmdb, "Severance");
    await call("tmdb-get-tv-show", { id, seasons: "1" });
    tmdb.fail({ outcome: { status: 200, body: { id } } });
    const { data } = (await call("tmdb-get-tv-show", { id, seasons: "2" })).body;
    expect(data.seasons[0].episodes).toHaveLength(10);
    expect(data.next_episode_to_air).toMatchObject({ season_number: 2, air_date: "2025-01-17" });
    expect(tmdb.requests.at(-1).path).toBe(`/3/tv/${id}/season/2`);
  });

  it("does not take a film's id for a show's", async () => {
    const { call, tmdb } = await tmdbHarness();
    const { body } = await call("tmdb-get-tv-show", { id: idOf(tmdb, "Heat") });
    expect(body).toMatchObject({ code: "NOT_FOUND", error: expect.stringContaining("no TV show") });
  });
});

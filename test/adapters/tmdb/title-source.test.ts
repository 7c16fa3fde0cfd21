import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { errorReply } from "../../../src/adapters/stand-ins/tmdb/routes.js";
import { Tmdb } from "../../../src/services/ports/tmdb.js";
import { sample } from "../../support/tmdb.js";
import { tmdbApp } from "../../support/tmdb-app.js";

const catalogue = async (settings = {}) => {
  const { app, tmdb } = await tmdbApp(settings);
  const { titles } = await app.run(Tmdb);
  const first = async (name, kind) => (await app.run(titles.search(name, kind)))[0];
  return { titles, tmdb, run: app.run, first };
};

describe("TMDB as the diary's catalogue", () => {
  it("exists with a key or a mirror, and not with neither", async () => {
    expect((await catalogue({ tmdbApiKey: "" })).titles.name).toBe("tmdb");
    expect((await catalogue({ tmdbApiKey: "", tmdbBaseUrl: "" })).titles).toBeUndefined();
  });

  it("searches both kinds, or the one asked for", async () => {
    const { titles, run, tmdb } = await catalogue();
    expect(await run(titles.search("Fargo"))).toMatchObject([
      {
        kind: "movie",
        year: 1996,
        released: "1996-03-08",
        votes: 20_000,
        genres: ["crime", "thriller"],
        ids: { tmdb: sample(tmdb, "Fargo").ids.tmdb },
      },
      { kind: "show", name: "Fargo", year: 2014 },
    ]);
    expect(await run(titles.search("Fargo", "show"))).toMatchObject([{ kind: "show" }]);
  });

  it("names titles in English on a Japanese server, and knows their other names", async () => {
    const { titles, run, first } = await catalogue({ language: "ja" });
    const show = await first("鬼灭之刃");
    expect(show).toMatchObject({ name: "Demon Slayer: Kimetsu no Yaiba", originalName: "鬼滅の刃" });
    expect(await run(titles.otherNames(show))).toEqual(["鬼滅の刃", "Kimetsu no Yaiba", show.name, "鬼灭之刃"]);
    expect(await run(titles.otherNames(await first("Dune: Part One")))).toEqual(["Dune", "Dune: Part One"]);
  });

  it("adds runtimes and ids, and keeps the ids that a title came with", async () => {
    const { titles, run, first, tmdb } = await catalogue();
    const { imdb, tmdb: id } = sample(tmdb, "Heat").ids;
    const heat = await run(titles.details({ kind: "movie", name: "Heat", ids: { trakt: 7, imdb } }));
    expect([heat.runtime, heat.ids]).toEqual([170, { trakt: 7, imdb, tmdb: id }]);
    expect((await run(titles.details(await first("The Unfinished Reel")))).runtime).toBeUndefined();
  });

  it("takes a show's runtime from its usual episode, not its pilot, finale or specials", async () => {
    const { titles, run, first, tmdb } = await catalogue();
    const lasting = (...minutes) => minutes.map((runtime) => ({ runtime }));
    const seasons = [{ number: 0, episodes: lasting(3, 3, 3, 3, 3) }, { episodes: lasting(44, 22, null, 22, 23, 48) }];
    const { ids } = tmdb.addShow({ title: "Odd Lengths", genres: ["science-fiction"], seasons });
    const show = await run(titles.details(await first("Odd Lengths", "show")));
    expect(show).toMatchObject({ runtime: 23, status: "ended", genres: ["science-fiction", "fantasy"] });
    expect(show.ids).toEqual({ tmdb: ids.tmdb, imdb: ids.imdb, tvdb: ids.tvdb });
    expect(await run(titles.episodes(show))).toHaveLength(11);
    expect(tmdb.requests).toHaveLength(3);
  });

  it("lists episodes in order, airing at the user's noon", async () => {
    const { titles, run, first } = await catalogue({ timezone: "Pacific/Auckland" });
    const episodes = await run(titles.episodes(await first("Breaking Bad")));
    expect(episodes).toHaveLength(67);
    expect(episodes[0].season).toBe(0);
    expect(episodes[5]).toEqual({
      season: 1,
      number: 1,
      title: "Pilot",
      runtime: 58,
      airsAt: Date.parse("2008-01-20T12:00+13:00"),
    });
    const undated = await run(titles.episodes(await first("Winter Signal")));
    expect(undated.map((episode) => episode.airsAt)).toEqual([undefined, undefined, undefined]);
  });

  it("finds films, shows and episodes by id", async () => {
    const { titles, run, tmdb } = await catalogue();
    const [movie, show] = [sample(tmdb, "Alien").ids, sample(tmdb, "Breaking Bad").ids];
    const pilot = sample(tmdb, "Breaking Bad").seasons[1].episodes[0].ids;
    for (const [kind, ids, name, episode] of [
      ["movie", { tmdb: movie.tmdb }, "Alien"],
      ["movie", { tmdb: 5, imdb: movie.imdb }, "Alien"],
      ["show", { tvdb: show.tvdb }, "Breaking Bad"],
      ["movie", { imdb: show.imdb }, "Breaking Bad"],
      ["episode", { tvdb: pilot.tvdb }, "Breaking Bad", "Pilot"],
      ["movie", { imdb: pilot.imdb }, "Breaking Bad", "Pilot"],
      ["show", { tvdb: pilot.tvdb }],
      ["episode", { tmdb: show.tmdb }],
      ["show", { tmdb: movie.tmdb, imdb: "tt1" }],
    ]) {
      const found = await run(titles.find(kind, ids));
      expect([found?.title.name, found?.episode?.title]).toEqual([name, episode]);
    }
  });

  it("sends nothing for an id that is not one", async () => {
    const { titles, run, tmdb } = await catalogue();
    expect(await run(titles.find("movie", { imdb: "../movie/1", trakt: 1 }))).toBeUndefined();
    expect(tmdb.requests).toEqual([]);
  });

  it("knows episode names in English, the server's language and the show's own", async () => {
    const { titles, run, first } = await catalogue({ language: "zh-CN" });
    const namesOf = async (name, season) => run(titles.episodeNames(await first(name, "show"), season));
    expect((await namesOf("Breaking Bad", 1)).get(1).toSorted()).toEqual(["Pilot", "试播集"]);
    expect((await namesOf("Dark", 1)).get(1)).toEqual(expect.arrayContaining(["Secrets", "Geheimnisse"]));
    expect((await namesOf("Dark", 9)).size).toBe(0);
  });

  it("tells an outage from an unknown id", async () => {
    const { titles, run, tmdb } = await catalogue();
    tmdb.fail({ outcome: errorReply(503, 9, "Offline."), times: Number.POSITIVE_INFINITY });
    expect(await run(Effect.flip(titles.find("movie", { tmdb: 5 })))).toMatchObject({
      _tag: "TmdbError",
      retryable: true,
    });
  });
});

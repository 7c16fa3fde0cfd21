import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { describe, expect, it } from "vitest";
import { TmdbError } from "../../src/domain/errors.js";
import { OpenCatalogues } from "../../src/services/ports/catalogues.js";
import { harness } from "../support/harness.js";

describe("an id", () => {
  it("answers a question, whichever catalogue's it is", async () => {
    const h = await harness();
    const { trakt, tmdb, imdb } = h.trakt.movie("Dune", 1984).ids;
    const { options } = (await h.call("log_watch", { movieName: "Dune" })).body;
    expect(options.find(({ year }) => year === 1984).id).toBe(`trakt:${trakt}`);

    for (const id of [`trakt:${trakt}`, `tmdb:${tmdb}`, `imdb:${imdb}`]) {
      const { logged } = await h.data("log_text", { text: "watched Dune", id, preview: true });
      expect(logged, id).toMatchObject([{ year: 1984, traktId: trakt }]);
      expect(await h.data("rate", { title: "Dune", id, rating: 7 }), id).toMatchObject({ year: 1984 });
    }
  });

  it("that the catalogue cannot look up is kept with the title, and then names it", async () => {
    const h = await harness();
    await h.data("log_watch", { movieName: "Dune", year: 1984, id: "wikidata:Q114819", watchedAt: "2024-01-01" });
    const { logged } = await h.data("log_watch", { movieName: "Dune", id: "wikidata:Q114819" });
    expect(logged).toMatchObject([{ year: 1984, status: "synced" }]);
  });

  it("tells titles apart, and together, with no catalogue", async () => {
    const h = await harness({ trakt: false });
    await h.data("log_watch", { movieName: "Dune", id: "imdb:tt0087182" });
    expect((await h.data("log_watch", { movieName: "Dune", id: "imdb:tt1160419" })).added.movies).toBe(1);
    expect((await h.data("log_watch", { movieName: "Der Wüstenplanet", id: "tt0087182" })).skipped).toHaveLength(1);
  });

  it("is refused when it is malformed, unknown or at odds with another argument", async () => {
    const h = await harness();
    for (const [tool, args, reason] of [
      ["log_watch", { movieName: "Dune", id: "dune" }, "bad_id"],
      ["log_watch", { movieName: "Dune", id: "imdb:tt0000001" }, "id_not_found"],
      ["log_watch", { movieName: "Dune", id: "trakt:1", traktId: 2 }, "conflicting_arguments"],
      ["bulk_log", { type: "movies", movieNames: ["Dune", "Heat"], id: "trakt:1" }, "id_for_many_movies"],
      ["up_next", { id: "trakt:1" }, "missing_argument"],
      ["sync_diary", { id: "trakt:1" }, "missing_argument"],
    ]) {
      expect((await h.call(tool, args)).body.error.details.reason).toBe(reason);
    }
  });
});

describe("incomplete catalogues, one for each kind", () => {
  const LOST = { kind: "show", name: "Lost", year: 2004, ids: { tvmaze: 123 } };
  const HEAT = { kind: "movie", name: "Heat", year: 1995, ids: { wikidata: "Q42198" } };

  const start = async () => {
    const down = new Set();
    const catalogueOf = (title, scheme) => {
      const answer = (value) =>
        down.has(scheme)
          ? Effect.fail(new TmdbError({ reason: "tmdb_unavailable", retryable: true }))
          : Effect.succeed(value);
      return {
        name: scheme,
        isTracker: false,
        isComplete: false,
        kinds: [title.kind],
        scheme,
        findsBy: [scheme],
        readsBy: [scheme],
        hasAirTimes: true,
        search: () => answer([title]),
        find: (_, ids) => answer(ids[scheme] === title.ids[scheme] ? { title } : undefined),
        details: answer,
        otherNames: () => answer([]),
        episodes: () => answer([{ season: 1, number: 1, title: "Pilot", airsAt: Date.UTC(2004, 8, 23) }]),
        episodeNames: () => answer(new Map()),
      };
    };
    const catalogues = [catalogueOf(LOST, "tvmaze"), catalogueOf(HEAT, "wikidata")];
    const h = await harness({ trakt: false, replacements: Layer.succeed(OpenCatalogues, catalogues) });
    return { h, down, log: async (text) => (await h.data("log_text", { text })).logged[0] };
  };

  it("check what they have, and leave the rest as typed", async () => {
    const { h, log } = await start();
    expect(await log("watched Heat")).toMatchObject({ type: "movie", year: 1995 });
    expect(await log("watched Lost S1E1")).toMatchObject({ year: 2004, episodeTitle: "Pilot" });
    expect(await log("watched Lost S4E5")).toMatchObject({ year: 2004, season: 4, episode: 5 });
    expect(await log("watched Ronin")).toMatchObject({ title: "Ronin" });

    const path = join(h.home, "films.csv");
    await writeFile(path, "title,date\nHeat,2024-03-01\nThief,2024-03-02\n");
    expect(await h.data("import_history", { path, confirm: true })).toMatchObject({ added: 2, waitingTotal: 0 });
    expect(await h.data("summarize_history")).toMatchObject({ unique_movies: 3, unique_shows: 1 });
  });

  it("fail no call in an outage, serve apart, and check later", async () => {
    const { h, down, log } = await start();
    down.add("wikidata");
    expect(await log("watched Heat")).not.toHaveProperty("year");
    expect(await log("watched Lost S1E1")).toMatchObject({ episodeTitle: "Pilot" });
    await h.data("update_watchlist", { action: "add", titles: ["Thief"] });
    await h.data("sync_diary");

    down.clear();
    await h.data("sync_diary");
    expect((await h.data("get_history", { type: "movie" })).plays).toMatchObject([{ title: "Heat", year: 1995 }]);
  });
});

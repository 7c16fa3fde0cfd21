import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import { MAX_PAGE, type Movie, type SearchPage, type TvSeason, type TvShow } from "../../domain/tmdb/records.js";
import type { SearchQuery } from "../../services/ports/tmdb.js";
import type { Endpoints, Target } from "./endpoints.js";
import { isMissing, type TmdbFailure } from "./failures.js";
import type { SeasonReply } from "./replies.js";
import { trimEpisodes, trimListing, trimMovie, trimShow } from "./trim.js";

/** TMDB at one address, in one language, with no fallback. */
export interface Reader {
  readonly search: (query: Omit<SearchQuery, "language">) => Effect.Effect<SearchPage, TmdbFailure>;
  readonly movie: (id: number, extras?: MovieExtras) => Effect.Effect<Movie, TmdbFailure>;
  /** Its seasons have no episodes yet. */
  readonly show: (id: number, region?: string) => Effect.Effect<TvShow, TmdbFailure>;
  readonly withEpisodes: (id: number, seasons: readonly TvSeason[]) => Effect.Effect<readonly TvSeason[], TmdbFailure>;
}

interface MovieExtras {
  readonly credits?: boolean;
  readonly region?: string;
}

const MAX_APPENDED = 20;

const appending = (...parts: readonly (string | false | undefined)[]) => ({
  append_to_response: parts.filter(Boolean).join(",") || undefined,
});

export const makeReader = (get: Endpoints, target: Target, language: string): Reader => {
  const seasonAlone = (id: number, season: number): Effect.Effect<SeasonReply, TmdbFailure> =>
    get
      .season(target, `/tv/${id}/season/${season}`, { language })
      .pipe(Effect.catchIf(isMissing, () => Effect.succeed({})));

  const batchWithEpisodes = Effect.fnUntraced(function* (id: number, batch: readonly TvSeason[]) {
    const parts = batch.map((season) => `season/${season.season_number}`);
    const reply = yield* get.appendedSeasons(target, `/tv/${id}`, { language, ...appending(...parts) });
    const complete = (season: TvSeason) => {
      const appended = reply[`season/${season.season_number}`];
      // TMDB may drop an appended part without a word, and a mirror may not support them at all.
      const found = appended?.episodes ? Effect.succeed(appended) : seasonAlone(id, season.season_number);
      return Effect.map(found, (episodes): TvSeason => ({ ...season, episodes: trimEpisodes(episodes) }));
    };
    return yield* Effect.forEach(batch, complete, { concurrency: "unbounded" });
  });

  return {
    search: ({ type, keyword, year, page = 1 }) => {
      // TMDB's plain `year` also matches re-releases and later episodes.
      const ofYear = type === "movie" ? { primary_release_year: year } : { first_air_date_year: year };
      return Effect.map(
        get.search(target, `/search/${type}`, { query: keyword, language, page, ...ofYear }),
        (found) => ({
          ...found,
          results: found.results.map(trimListing),
          total_pages: Math.min(found.total_pages, MAX_PAGE),
        }),
      );
    },
    movie: (id, { credits, region } = {}) =>
      get
        .movie(target, `/movie/${id}`, { language, ...appending(credits && "credits", region && "watch/providers") })
        .pipe(Effect.map((reply) => trimMovie(reply, region))),
    show: (id, region) =>
      get
        .show(target, `/tv/${id}`, { language, ...appending("external_ids", region && "watch/providers") })
        .pipe(Effect.map((reply) => trimShow(reply, region))),
    withEpisodes: (id, seasons) =>
      Effect.forEach(Arr.chunksOf(seasons, MAX_APPENDED), (batch) => batchWithEpisodes(id, batch), {
        concurrency: "unbounded",
      }).pipe(Effect.map((batches) => batches.flat())),
  };
};

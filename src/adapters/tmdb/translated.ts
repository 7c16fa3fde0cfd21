import * as Effect from "effect/Effect";
import { NotFound } from "../../domain/errors.js";
import {
  detailsHaveGaps,
  episodesHaveGaps,
  fillListing,
  fillSeason,
  listingHasGaps,
} from "../../domain/tmdb/english-fallback.js";
import type { Movie, SearchPage, TvSeason, TvShow } from "../../domain/tmdb/records.js";
import type { DetailsQuery, SearchQuery, ShowQuery } from "../../services/ports/tmdb.js";
import { isMissing, type TmdbFailure } from "./failures.js";
import type { Reader } from "./reader.js";

// The three look-ups in the caller's language. English is asked for only where that language has a gap.

export interface Readers {
  readonly local: Reader;
  /** Left out when the caller's language is English. */
  readonly english?: Reader;
}

export const translatedSearch = (
  { local, english }: Readers,
  query: SearchQuery,
): Effect.Effect<SearchPage, TmdbFailure> =>
  Effect.gen(function* () {
    const page = yield* local.search(query);
    if (!english || !page.results.some(listingHasGaps)) return page;
    const byId = new Map((yield* english.search(query)).results.map((item) => [item.id, item]));
    return { ...page, results: page.results.map((item) => fillListing(item, byId.get(item.id), query.language)) };
  });

export const translatedMovie = (
  { local, english }: Readers,
  { id, region, language }: DetailsQuery,
): Effect.Effect<Movie, TmdbFailure | NotFound> =>
  Effect.gen(function* () {
    const movie = yield* local.movie(id, { credits: true, region });
    return english && detailsHaveGaps(movie) ? fillListing(movie, yield* english.movie(id), language) : movie;
  }).pipe(
    Effect.catchIf(
      (error): boolean => isMissing(error),
      ({ params, details }) => new NotFound({ reason: "tmdb_movie_not_found", params: { ...params, id }, details }),
    ),
  );

const seasonsAskedFor = (show: TvShow, { seasons: range }: ShowQuery): Effect.Effect<readonly TvSeason[], NotFound> => {
  const all = show.seasons ?? [];
  const wanted = all.filter((season) => range?.includes(season.season_number) ?? true);
  if (range === undefined || wanted.length > 0) return Effect.succeed(wanted);
  const numbers = all.map((season) => season.season_number);
  return Effect.fail(
    new NotFound({
      reason: "tmdb_seasons_not_found",
      params: { name: show.name ?? show.id, range: range.text, seasons: numbers.join(", ") || "-" },
      details: { seasons: numbers },
    }),
  );
};

const numbered = (seasons: readonly TvSeason[] | undefined, { season_number }: TvSeason): TvSeason | undefined =>
  seasons?.find((season) => season.season_number === season_number);

export const translatedShow = (
  { local, english }: Readers,
  query: ShowQuery,
): Effect.Effect<TvShow, TmdbFailure | NotFound> =>
  Effect.gen(function* () {
    const { id, region, language } = query;
    const show = yield* local.show(id, region);
    const seasons = yield* local.withEpisodes(id, yield* seasonsAskedFor(show, query));
    if (!english) return { ...show, seasons };

    const outlineHasGaps = detailsHaveGaps(show) || seasons.some((season) => season.overview === undefined);
    const unfinished = seasons.filter((season) => episodesHaveGaps(season.episodes ?? []));
    const [outline, episodes] = yield* Effect.all(
      [outlineHasGaps ? english.show(id) : Effect.succeed(undefined), english.withEpisodes(id, unfinished)],
      { concurrency: "unbounded" },
    );
    return {
      ...fillListing(show, outline, language),
      seasons: seasons.map((season) =>
        fillSeason(fillSeason(season, numbered(outline?.seasons, season)), numbered(episodes, season)),
      ),
    };
  }).pipe(
    Effect.catchIf(
      (error): boolean => isMissing(error),
      ({ params, details }) =>
        new NotFound({ reason: "tmdb_show_not_found", params: { ...params, id: query.id }, details }),
    ),
  );

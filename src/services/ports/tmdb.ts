import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import type { ConfigError, InvalidInput, NotFound, TmdbError } from "../../domain/errors.js";
import type { Movie, SearchPage, TvShow } from "../../domain/tmdb/records.js";
import type { SeasonRange } from "../../domain/tmdb/season-range.js";
import type { CatalogueTraits, ServiceTitles } from "./catalogues.js";

export interface TmdbQuery {
  /** A tag as TMDB takes it, such as `zh-CN`. Text that is missing in this language comes in English. */
  readonly language: string;
  /** Another address than the configured one. It is refused unless it is official or on the allowed list. */
  readonly baseUrl?: string;
}

export interface SearchQuery extends TmdbQuery {
  readonly keyword: string;
  readonly type: "movie" | "tv";
  readonly year?: number;
  readonly page?: number;
}

export interface DetailsQuery extends TmdbQuery {
  readonly id: number;
  /** The country, such as `US`, for which to say where the title can be watched. */
  readonly region?: string;
}

export interface ShowQuery extends DetailsQuery {
  /** Every season when left out. */
  readonly seasons?: SeasonRange;
}

export type TmdbFailure = TmdbError | ConfigError | InvalidInput | NotFound;

export interface TmdbService {
  readonly search: (query: SearchQuery) => Effect.Effect<SearchPage, TmdbFailure>;
  readonly movie: (query: DetailsQuery) => Effect.Effect<Movie, TmdbFailure>;
  readonly show: (query: ShowQuery) => Effect.Effect<TvShow, TmdbFailure>;
  /** TMDB as the diary's catalogue. There is one when a key or a mirror is configured. */
  readonly titles: ServiceTitles | undefined;
}

export const TMDB_CATALOGUE: CatalogueTraits = {
  name: "tmdb",
  isTracker: false,
  isComplete: true,
  kinds: ["movie", "show"],
  scheme: "tmdb",
  findsBy: ["tmdb", "imdb", "tvdb"],
  readsBy: ["tmdb", "imdb", "tvdb"],
  hasAirTimes: false,
};

export class Tmdb extends Context.Tag("reeltime/Tmdb")<Tmdb, TmdbService>() {}

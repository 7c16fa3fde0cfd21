import type * as Effect from "effect/Effect";
import type { Episode } from "../../domain/episodes/episode.js";
import type { ConfigError, TmdbError, TraktError } from "../../domain/errors.js";
import type { Title, TitleIds, TitleKind } from "../../domain/titles/title.js";

export type SourceError = TraktError | TmdbError | ConfigError;

export interface FoundItem {
  readonly title: Title;
  readonly episode?: Episode;
}

/** A catalogue of films and shows: Trakt's or TMDB's. Look-ups are cached, and equal ones in flight are shared. */
export interface TitleSource {
  readonly name: "trakt" | "tmdb";
  /** Candidates in no trusted order. With no kind, both kinds. */
  readonly search: (query: string, kind?: TitleKind) => Effect.Effect<readonly Title[], SourceError>;
  /** What the ids name. An IMDb id is unique across kinds, so it may give another kind than the one asked for. */
  readonly find: (kind: TitleKind | "episode", ids: TitleIds) => Effect.Effect<FoundItem | undefined, SourceError>;
  /** The title with what a search result lacks, such as its runtime. */
  readonly details: (title: Title) => Effect.Effect<Title, SourceError>;
  /** Its aliases and translated names. */
  readonly otherNames: (title: Title) => Effect.Effect<readonly string[], SourceError>;
  /** Every episode in airing order, specials and unaired ones included. */
  readonly episodes: (show: Title) => Effect.Effect<readonly Episode[], SourceError>;
  /** The translated names of a season's episodes, by episode number. */
  readonly episodeNames: (
    show: Title,
    season: number,
  ) => Effect.Effect<ReadonlyMap<number, readonly string[]>, SourceError>;
}

import * as Data from "effect/Data";
import type { Params, Reason } from "./phrase.js";
import type { TitleOption } from "./titles/title.js";

/** What every error carries. It holds no prose: the edge looks up `errors.<reason>` in the user's language. */
export interface Fault {
  /** The stable snake_case name of the cause. */
  readonly reason: Reason;
  /** Whose texts to use, where one reason has several ways to come about. */
  readonly wording?: Reason;
  /** Values for the placeholders in the message and the advice. */
  readonly params?: Params;
  /** Values that the caller could send instead. They are listed before the advice. */
  readonly offers?: readonly string[];
  /** Further facts for programs, copied into the reply's `details`. */
  readonly details?: Readonly<Record<string, unknown>>;
  /** Whether the same call may succeed later. */
  readonly retryable?: boolean;
}

/** An argument is missing, unknown, of the wrong shape or past a limit. */
export class ValidationError extends Data.TaggedError("ValidationError")<Fault> {}

/** An argument has the right shape and an impossible value. */
export class InvalidInput extends Data.TaggedError("InvalidInput")<Fault> {}

/** A date phrase is unparseable, ambiguous or too far back. */
export class UnreadableDate extends Data.TaggedError("UnreadableDate")<Fault> {}

export class NotFound extends Data.TaggedError("NotFound")<Fault> {}

/** Several titles fit, and only the person can say which. */
export class AmbiguousTitle extends Data.TaggedError("AmbiguousTitle")<
  Fault & { readonly options: readonly TitleOption[] }
> {}

export class TraktError extends Data.TaggedError("TraktError")<Fault> {}

export class TmdbError extends Data.TaggedError("TmdbError")<Fault> {}

/** TVmaze or Wikidata failed. */
export class CatalogueError extends Data.TaggedError("CatalogueError")<Fault> {}

/** Jellyfin or Plex failed. */
export class MediaServerError extends Data.TaggedError("MediaServerError")<Fault> {}

/** A setting is missing or bad. */
export class ConfigError extends Data.TaggedError("ConfigError")<Fault> {}

/** The diary file cannot be read or written. */
export class StorageError extends Data.TaggedError("StorageError")<Fault> {}

/** A defect in Reeltime. */
export class InternalError extends Data.TaggedError("InternalError")<Fault> {}

export type Failure =
  | ValidationError
  | InvalidInput
  | UnreadableDate
  | NotFound
  | AmbiguousTitle
  | TraktError
  | TmdbError
  | CatalogueError
  | MediaServerError
  | ConfigError
  | StorageError
  | InternalError;

export type ErrorCode =
  | "VALIDATION_ERROR"
  | "INVALID_INPUT"
  | "NOT_FOUND"
  | "NEEDS_DISAMBIGUATION"
  | "TRAKT_API_ERROR"
  | "TMDB_API_ERROR"
  | "CATALOGUE_ERROR"
  | "MEDIA_SERVER_ERROR"
  | "CONFIG_ERROR"
  | "INTERNAL_ERROR";

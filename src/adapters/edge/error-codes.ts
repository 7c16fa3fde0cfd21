import type { ErrorCode, Failure } from "../../domain/errors.js";

/** The one table from typed errors to documented codes. An error with no row does not compile. */
export const ERROR_CODES: Readonly<Record<Failure["_tag"], ErrorCode>> = {
  ValidationError: "VALIDATION_ERROR",
  InvalidInput: "INVALID_INPUT",
  // Documented under Trakt's code, so `details.reason` is what tells a mistyped date from an outage.
  UnreadableDate: "TRAKT_API_ERROR",
  NotFound: "NOT_FOUND",
  AmbiguousTitle: "NEEDS_DISAMBIGUATION",
  TraktError: "TRAKT_API_ERROR",
  TmdbError: "TMDB_API_ERROR",
  CatalogueError: "CATALOGUE_ERROR",
  MediaServerError: "MEDIA_SERVER_ERROR",
  ConfigError: "CONFIG_ERROR",
  // A full disk or a damaged file is the user's to mend, like a bad setting, and no defect.
  StorageError: "CONFIG_ERROR",
  InternalError: "INTERNAL_ERROR",
};

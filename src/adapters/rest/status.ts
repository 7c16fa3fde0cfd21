import type { ErrorCode } from "../../domain/errors.js";
import type { ErrorReport } from "../../services/ports/texts.js";

// TMDB's refusal of the server's key is a 502, not a 401: the caller's own token was fine.
const BY_CODE: Readonly<Record<ErrorCode, number>> = {
  VALIDATION_ERROR: 400,
  INVALID_INPUT: 400,
  NOT_FOUND: 404,
  NEEDS_DISAMBIGUATION: 409,
  INTERNAL_ERROR: 500,
  TRAKT_API_ERROR: 502,
  TMDB_API_ERROR: 502,
  CONFIG_ERROR: 503,
};

const BY_REASON: Readonly<Record<string, number>> = { tmdb_rate_limited: 429, tmdb_timeout: 504 };

export const statusOf = ({ code, details }: ErrorReport): number => BY_REASON[details.reason] ?? BY_CODE[code];

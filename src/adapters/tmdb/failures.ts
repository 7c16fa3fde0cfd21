import * as Either from "effect/Either";
import { TmdbError } from "../../domain/errors.js";
import type { HttpReply, NoReply } from "../remote/transport.js";
import { ErrorReply, readReply, type Unreadable } from "./replies.js";

// An error names the host and never the whole address, whose query may hold the key.

const MAX_MESSAGE_LENGTH = 300;

export const noReplyFailure = ({ timedOut, code }: NoReply, host: string): TmdbError =>
  timedOut
    ? new TmdbError({ reason: "tmdb_timeout", params: { host }, retryable: true })
    : new TmdbError({ reason: "tmdb_unreachable", params: { host, code }, retryable: true });

export const unreadableFailure = (problem: Unreadable, host: string): TmdbError =>
  problem.isJson
    ? new TmdbError({ reason: "tmdb_unexpected_reply", params: { host, field: problem.field } })
    : new TmdbError({ reason: "tmdb_not_json", params: { host }, retryable: true });

/** The failure for a status other than 200, with TMDB's own message if the body has one. */
export const statusFailure = (reply: HttpReply, host: string, key: string | undefined): TmdbError => {
  const { status } = reply;
  const body = Either.getOrUndefined(readReply(ErrorReply, reply.text));
  const said = key === undefined ? body?.status_message : body?.status_message.replaceAll(key, "[redacted]");
  const message = said?.slice(0, MAX_MESSAGE_LENGTH);
  const params = { host, status, answer: message === undefined ? `HTTP ${status}` : `HTTP ${status}: ${message}` };
  const details = { status, tmdbCode: body?.status_code };

  if (status >= 300 && status < 400) return new TmdbError({ reason: "tmdb_redirected", params, details });
  if (status === 429) {
    const retryAfter = Number(reply.header("retry-after")?.match(/^\d+$/)?.[0]);
    const wait = Number.isNaN(retryAfter) ? {} : { retryAfter };
    return new TmdbError({ reason: "tmdb_rate_limited", params, details: { ...details, ...wait }, retryable: true });
  }
  if (status >= 500 && status !== 501) {
    return new TmdbError({ reason: "tmdb_unavailable", params, details, retryable: true });
  }
  if (status === 401) {
    return key === undefined
      ? new TmdbError({ reason: "tmdb_key_wanted", params, details })
      : new TmdbError({ reason: "tmdb_key_refused", params, details });
  }
  // A page that is not in TMDB's format comes from something in between, and says nothing about the title.
  if (body === undefined) return new TmdbError({ reason: "tmdb_not_the_api", params, details });
  if (status === 404) return new TmdbError({ reason: "tmdb_no_such_resource", params, details });
  return new TmdbError({ reason: "tmdb_refused", params, details });
};

export const isMissing = (error: { readonly reason: string }): boolean => error.reason === "tmdb_no_such_resource";

import * as Either from "effect/Either";
import { type ConfigError, TmdbError } from "../../domain/errors.js";
import { decodeJson, withoutBlanks } from "../remote/decode.js";
import type { HttpReply, HttpRequest, RemoteFailure } from "../remote/exchange.js";
import { ErrorReply } from "./replies.js";

export type TmdbFailure = TmdbError | ConfigError;

// An error names the host and never the whole address, whose query may hold the key.

const MAX_MESSAGE_LENGTH = 300;

/** With TMDB's own message if the body has one. */
const statusFailure = (reply: HttpReply, { url, headers }: HttpRequest, retryAfter?: number): TmdbError => {
  const { host } = url;
  const key = url.searchParams.get("api_key") ?? headers?.authorization?.replace("Bearer ", "");
  const { status } = reply;
  const body = Either.getOrUndefined(decodeJson(ErrorReply, reply.text, withoutBlanks));
  const said = key === undefined ? body?.status_message : body?.status_message.replaceAll(key, "[redacted]");
  const message = said?.slice(0, MAX_MESSAGE_LENGTH);
  const params = { host, status, answer: message === undefined ? `HTTP ${status}` : `HTTP ${status}: ${message}` };
  const details = { status, tmdbCode: body?.status_code };

  if (status >= 300 && status < 400) return new TmdbError({ reason: "tmdb_redirected", params, details });
  if (status === 429) {
    return new TmdbError({ reason: "tmdb_rate_limited", params, details: { ...details, retryAfter }, retryable: true });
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

export const toTmdbError = (failure: RemoteFailure, request: HttpRequest): TmdbError => {
  const { host } = request.url;
  switch (failure._tag) {
    case "BadStatus":
      return statusFailure(failure.reply, request);
    case "BadBody":
      return failure.field === undefined
        ? new TmdbError({ reason: "tmdb_not_json", params: { host }, retryable: true })
        : new TmdbError({ reason: "tmdb_unexpected_reply", params: { host, field: failure.field } });
    case "NoReply":
      return failure.timedOut
        ? new TmdbError({ reason: "tmdb_timeout", params: { host }, retryable: true })
        : new TmdbError({ reason: "tmdb_unreachable", params: { host, code: failure.code }, retryable: true });
    case "Throttled":
      return failure.reply
        ? statusFailure(failure.reply, request, failure.seconds)
        : new TmdbError({ reason: "read_budget_spent", params: { seconds: failure.seconds }, retryable: true });
  }
};

export const isMissing = (error: { readonly reason: string }): boolean => error.reason === "tmdb_no_such_resource";

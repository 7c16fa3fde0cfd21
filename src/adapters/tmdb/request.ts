import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Redacted from "effect/Redacted";
import type * as Schema from "effect/Schema";
import type { TmdbError } from "../../domain/errors.js";
import type { HttpRequest, Send } from "../remote/transport.js";
import { noReplyFailure, statusFailure, unreadableFailure } from "./failures.js";
import { readReply } from "./replies.js";

export type Query = Readonly<Record<string, string | number | undefined>>;

/** An address, and the key if this address is trusted with it. */
export interface Target {
  readonly address: string;
  readonly key?: Redacted.Redacted;
}

const BACKOFF_MS = [500, 1_000, 2_000];
/** A longer Retry-After is reported instead of waited for, as a client would give up on the call first. */
const MAX_WAIT_MS = 10_000;
const V4_TOKEN = /^eyJ[\w-]*\.[\w-]+\.[\w-]+$/;

export const urlOf = (target: Target, path: string, query: Query): URL => {
  const url = new URL(target.address + path);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
};

/** A v4 token works only as a bearer, and a v3 key only in the query. */
const authorised = (url: URL, key: string | undefined): HttpRequest => {
  const request = { method: "GET", url: new URL(url), headers: { accept: "application/json" } } as const;
  if (key === undefined) return request;
  if (V4_TOKEN.test(key)) return { ...request, headers: { ...request.headers, authorization: `Bearer ${key}` } };
  request.url.searchParams.set("api_key", key);
  return request;
};

const pauseAfter = (error: TmdbError, retries: number): number | undefined => {
  const backoff = BACKOFF_MS[retries];
  // A timeout has used up the caller's patience already.
  if (backoff === undefined || !error.retryable || error.reason === "tmdb_timeout") return undefined;
  const asked = error.details?.retryAfter;
  const pause = typeof asked === "number" ? asked * 1_000 : backoff;
  return pause <= MAX_WAIT_MS ? pause : undefined;
};

const withRetries = <Reply>(attempt: Effect.Effect<Reply, TmdbError>, retries = 0): Effect.Effect<Reply, TmdbError> =>
  Effect.catchAll(attempt, (error) => {
    const pause = pauseAfter(error, retries);
    return pause === undefined ? Effect.fail(error) : Effect.delay(withRetries(attempt, retries + 1), pause);
  });

/** One GET, decoded, and tried again while that may help. */
export const fetchReply = <Reply>(
  send: Send,
  url: URL,
  secret: Redacted.Redacted | undefined,
  schema: Schema.Schema<Reply>,
): Effect.Effect<Reply, TmdbError> =>
  Effect.suspend(() => {
    const key =
      secret &&
      Redacted.value(secret)
        .trim()
        .replace(/^Bearer\s+/i, "");
    return send(authorised(url, key)).pipe(
      Effect.mapError((noReply) => noReplyFailure(noReply, url.host)),
      Effect.flatMap((reply) =>
        reply.status === 200
          ? Either.mapLeft(readReply(schema, reply.text), (problem) => unreadableFailure(problem, url.host))
          : Either.left(statusFailure(reply, url.host, key)),
      ),
      withRetries,
    );
  });

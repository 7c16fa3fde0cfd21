import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { ConfigError, MediaServerError } from "../../domain/errors.js";
import { readId } from "../../domain/identity/ids.js";
import { LIMITS } from "../../domain/limits.js";
import { MINUTE_MS } from "../../domain/milliseconds.js";
import { phrase } from "../../domain/phrase.js";
import type { TitleIds, TitleKind } from "../../domain/titles/title.js";
import { Caller } from "../../services/ports/caller.js";
import { type Configuration, MEDIA_SERVER_NAMES, type MediaSource } from "../../services/ports/configuration.js";
import type { ServerAnswer } from "../../services/ports/media-servers.js";
import { makeClient, type RemoteClient } from "./client.js";
import type { RemoteFailure } from "./exchange.js";
import type { Transport } from "./transport.js";

// What the clients of Jellyfin and Plex have in common.

export type ServerClient = RemoteClient<MediaServerError | ConfigError>;

export const PAGE_SIZE = 500;
/** So many keys keep an address under the 8 kB that servers and their proxies take. */
const KEYS_A_REQUEST = 100;

const paramsOf = (source: MediaSource): { readonly server: string; readonly prefix: string } => ({
  server: MEDIA_SERVER_NAMES[source],
  prefix: source.toUpperCase(),
});

const toError = (source: MediaSource, failure: RemoteFailure): MediaServerError | ConfigError => {
  const status = "reply" in failure ? (failure.reply?.status ?? 0) : 0;
  const cause = failure._tag === "NoReply" ? failure.code : `HTTP ${status}`;
  const facts = { params: { ...paramsOf(source), cause }, details: { source } };
  if (status === 401 || status === 403) return new ConfigError({ reason: "server_token_refused", ...facts });
  if (status >= 300 && status < 400) return new ConfigError({ reason: "server_redirects", ...facts });
  if (failure._tag === "BadBody") {
    return new MediaServerError({ reason: "server_bad_reply", ...facts, details: { source, field: failure.field } });
  }
  const retryable = failure._tag !== "BadStatus" || status === 429 || status >= 500;
  return new MediaServerError({ reason: retryable ? "server_unavailable" : "server_turned_down", retryable, ...facts });
};

export const serverClient = (source: MediaSource): Effect.Effect<ServerClient, never, Configuration | Transport> =>
  makeClient({
    toError: (failure) => toError(source, failure),
    backoffMs: [500, 2_000],
    budgetOf: () => undefined,
    maxWaitMs: (timeLeft) => Math.min(30_000, timeLeft),
  });

export interface Person {
  readonly id: string;
  readonly name?: string;
}

export const userNeeded = (source: MediaSource, people: readonly Person[]): ConfigError =>
  new ConfigError({
    reason: "server_user_needed",
    params: { ...paramsOf(source), users: people.map(({ id, name = id }) => name).join(", ") || "–" },
  });

/** The person of that name or id, in any case. With none wanted, the only one there is. */
export const choosePerson = (
  source: MediaSource,
  people: readonly Person[],
  wanted: string | undefined,
): Either.Either<Person, ConfigError> => {
  if (wanted === undefined) {
    return Either.fromNullable(people.length === 1 ? people[0] : undefined, () => userNeeded(source, people));
  }
  const isWanted = (text = ""): boolean => text.localeCompare(wanted, "en", { sensitivity: "accent" }) === 0;
  const found =
    people.find(({ name }) => name === wanted) ??
    people.find(({ id, name }) => isWanted(name) || id === wanted.replaceAll("-", "").toLowerCase());
  // The setting is not quoted back, as it may be a token in the wrong place.
  const { params } = userNeeded(source, people);
  return Either.fromNullable(found, () => new ConfigError({ reason: "server_user_unknown", params }));
};

export interface Page<A> {
  readonly items: readonly A[];
  readonly total?: number;
}

/** Reads a list that comes newest first, until it ends or reaches an item that is too old. */
export const readPages = Effect.fnUntraced(function* <A>(
  source: MediaSource,
  pageAt: (start: number) => ServerAnswer<Page<A>>,
  isTooOld: (item: A) => boolean,
): Effect.fn.Return<readonly A[], MediaServerError | ConfigError> {
  const { progress } = yield* Caller;
  const all: A[] = [];
  for (;;) {
    // A server may send fewer than were asked for, so only its total says that the list has ended.
    const { items, total } = yield* pageAt(all.length);
    for (const item of items) all.push(item);
    const hasEnded = total === undefined ? items.length !== PAGE_SIZE : all.length >= total;
    const last = items.at(-1);
    if (hasEnded || (last !== undefined && isTooOld(last))) return all;
    // To take this for the end would move the cursor past the plays that were never listed.
    if (last === undefined) {
      const params = { ...paramsOf(source), total: total ?? 0, read: all.length };
      return yield* new MediaServerError({ reason: "server_cut_short", retryable: true, params });
    }
    if (all.length >= LIMITS.importRows) {
      const params = { ...paramsOf(source), limit: LIMITS.importRows };
      return yield* new MediaServerError({ reason: "server_history_too_long", params });
    }
    yield* progress(all.length, total ?? all.length + PAGE_SIZE, phrase("progress.reading_server", paramsOf(source)));
  }
});

/** Looks many keys up, a batch to a request. */
export const readByKeys = <A>(
  keys: readonly string[],
  read: (batch: readonly string[]) => ServerAnswer<readonly (readonly [string, A])[]>,
): ServerAnswer<ReadonlyMap<string, A>> =>
  Effect.map(Effect.forEach(Arr.chunksOf(new Set(keys), KEYS_A_REQUEST), read), (found) => new Map(found.flat()));

/** Takes `scheme:value` pairs, and drops those of other schemes. No catalogue knows a film by TheTVDB's id. */
export const titleIds = (kind: TitleKind, pairs: readonly string[]): TitleIds => {
  const wanted = kind === "show" ? /^(imdb|tmdb|tvdb|tvmaze):/i : /^(imdb|tmdb):/i;
  return Object.assign({}, ...Arr.getRights(pairs.filter((pair) => wanted.test(pair)).map(readId)));
};

export const toMinutes = (millis = 0): number | undefined => Math.round(millis / MINUTE_MS) || undefined;

/** A time with no zone is UTC. Servers write the year 1, or the epoch, for a date that they do not have. */
export const toInstant = (text = ""): number | undefined => {
  const instant = Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
  return instant !== 0 && instant > Date.UTC(1800, 0) ? instant : undefined;
};

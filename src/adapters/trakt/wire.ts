import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Redacted from "effect/Redacted";
import * as Schedule from "effect/Schedule";
import * as Schema from "effect/Schema";
import { ConfigError, type TraktError } from "../../domain/errors.js";
import type { TraktApp } from "../../services/ports/configuration.js";
import type { HttpReply, Send } from "../remote/transport.js";
import { badReply, noReplyFailure, retryAfterSeconds, statusFailure } from "./failures.js";
import { readLimiter, waitOut } from "./patience.js";

export type Query = Readonly<Record<string, string | number | undefined>>;
export type WireError = TraktError | ConfigError;
type Exchange = Effect.Effect<HttpReply, WireError>;

/** Requests to Trakt's two hosts. Each gives the reply whatever its status, but a read retries a 5xx and then fails. */
export interface Wire {
  readonly app: Effect.Effect<TraktApp, ConfigError>;
  /** This and `post` wait out rate limits. */
  readonly get: (path: string, query?: Query, token?: Redacted.Redacted) => Exchange;
  readonly post: (path: string, body: unknown, token: Redacted.Redacted) => Exchange;
  /** One try, with the app's credentials added to the body. Asking for a device code takes no secret. */
  readonly oauth: (path: string, body: Readonly<Record<string, string>>) => Exchange;
}

/** A request that was answered with 429 was not applied, so even a write may be repeated. */
export const pastRateLimits = (exchange: Exchange, waitedMs = 0): Exchange =>
  Effect.gen(function* () {
    const reply = yield* exchange;
    if (reply.status !== 429) return reply;
    const millis = retryAfterSeconds(reply, yield* Clock.currentTimeMillis) * 1000;
    yield* waitOut(millis, waitedMs);
    return yield* pastRateLimits(exchange, waitedMs + millis);
  });

const READ_RETRIES = Schedule.intersect(Schedule.exponential("200 millis", 3), Schedule.recurs(2));
const isPassing = ({ reason }: WireError): boolean => reason === "trakt_unreachable" || reason === "trakt_unavailable";

export const createWire = (configured: TraktApp | undefined, send: Send): Wire => {
  const app = configured
    ? Effect.succeed(configured)
    : Effect.suspend(() => Effect.fail(new ConfigError({ reason: "trakt_not_configured" })));
  // Trakt counts reads with a token and reads without one apart.
  const [ownTurn, publicTurn] = [readLimiter(), readLimiter()];

  const request = (address: (app: TraktApp) => string, body: unknown, token?: Redacted.Redacted): Exchange =>
    Effect.flatMap(app, (settings) =>
      send({
        method: body === undefined ? "GET" : "POST",
        url: new URL(address(settings)),
        headers: {
          "content-type": "application/json",
          "trakt-api-version": "2",
          "trakt-api-key": Redacted.value(settings.clientId),
          ...(token && { authorization: `Bearer ${Redacted.value(token)}` }),
        },
        body: body === undefined ? undefined : JSON.stringify(body),
      }).pipe(Effect.mapError(noReplyFailure)),
    );

  return {
    app,
    get: (path, query = {}, token) => {
      const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
        value === undefined ? [] : [[name, String(value)]],
      );
      const search = given.length > 0 ? `?${new URLSearchParams(given)}` : "";
      const once = Effect.zipRight(
        token ? ownTurn : publicTurn,
        request(({ apiBaseUrl }) => apiBaseUrl + path + search, undefined, token),
      );
      return pastRateLimits(once).pipe(
        Effect.filterOrFail((reply) => reply.status < 500, statusFailure),
        Effect.retry({ schedule: READ_RETRIES, while: isPassing }),
      );
    },
    post: (path, body, token) => pastRateLimits(request(({ apiBaseUrl }) => apiBaseUrl + path, body, token)),
    oauth: (path, body) =>
      Effect.flatMap(app, ({ clientId, clientSecret }) =>
        request(({ authBaseUrl }) => authBaseUrl + path, {
          ...body,
          client_id: Redacted.value(clientId),
          client_secret: clientSecret && path !== "/oauth/device/code" ? Redacted.value(clientSecret) : undefined,
        }),
      ),
  };
};

export const isSuccess = ({ status }: HttpReply): boolean => status >= 200 && status < 300;

/** The body of a successful reply. */
export const bodyOf =
  <A, I>(schema: Schema.Schema<A, I>) =>
  (reply: HttpReply): Effect.Effect<A, TraktError> =>
    isSuccess(reply)
      ? Effect.mapError(Schema.decodeUnknown(Schema.parseJson(schema))(reply.text), badReply)
      : Effect.fail(statusFailure(reply));

/** As `bodyOf`, where 404 and 204 mean that there is nothing. */
export const bodyIfAny =
  <A, I>(schema: Schema.Schema<A, I>) =>
  (reply: HttpReply): Effect.Effect<A | undefined, TraktError> =>
    reply.status === 404 || reply.status === 204 ? Effect.succeed(undefined) : bodyOf(schema)(reply);

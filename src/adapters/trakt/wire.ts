import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Option from "effect/Option";
import * as Redacted from "effect/Redacted";
import type * as Schema from "effect/Schema";
import { ConfigError, type TraktError } from "../../domain/errors.js";
import { Configuration, type TraktApp } from "../../services/ports/configuration.js";
import { processBudget } from "../remote/budget.js";
import { makeClient, type Policy, processPause, sharedPause } from "../remote/client.js";
import { type Decode, jsonBody } from "../remote/decode.js";
import { type HttpReply, type HttpRequest, type Query, urlOf } from "../remote/exchange.js";
import { RemoteStore, type SharedStore } from "../remote/store.js";
import type { Transport } from "../remote/transport.js";
import { toTraktError } from "./failures.js";

export type { Query };
export type WireError = TraktError | ConfigError;
type Exchange = Effect.Effect<HttpReply, WireError>;
type Form = Readonly<Record<string, string | undefined>>;

/** Requests to Trakt's two hosts. Each gives the reply whatever its status, but a read retries a 5xx and then fails. */
export interface Wire {
  readonly app: Effect.Effect<TraktApp, ConfigError>;
  readonly get: (path: string, query?: Query, token?: Redacted.Redacted) => Exchange;
  readonly post: (path: string, body: unknown, token: Redacted.Redacted) => Exchange;
  /** Adds the app's credentials to the body. Asking for a device code takes no secret. */
  readonly oauth: (path: string, body: Form) => Exchange;
  /** As `oauth`, but a 429 is an answer and is not waited out. */
  readonly oauthOnce: (path: string, body: Form) => Exchange;
}

// Trakt allows 500 reads with a token, and 500 without. The rest is for the user's other processes.
const READ_RATE = { requests: 480, windowMs: 300_000 };

// What Trakt's own importer waits after a 429 that names no time.
const PAUSE_SECONDS = 5;

const traktPolicy = (store: SharedStore | undefined): Policy<TraktError> => {
  const [signed, unsigned] = [processBudget(READ_RATE), processBudget(READ_RATE)];
  return {
    toError: toTraktError,
    backoffMs: [200, 600],
    overloadWaitMs: 30_000,
    budgetOf: ({ method, headers }) => (method === "POST" ? undefined : headers?.authorization ? signed : unsigned),
    // A caller with no deadline, such as an import at the command line, sits out a whole window.
    maxWaitMs: (timeLeft) =>
      Number.isFinite(timeLeft) ? Math.min(30_000, Math.max(1_000, timeLeft + 10_000)) : 330_000,
    pause: store ? sharedPause(store, "trakt", PAUSE_SECONDS) : processPause(PAUSE_SECONDS),
  };
};

const requestTo = (url: URL, { clientId }: TraktApp, token?: Redacted.Redacted, body?: unknown): HttpRequest => ({
  method: body === undefined ? "GET" : "POST",
  url,
  headers: {
    "content-type": "application/json",
    "trakt-api-version": "2",
    "trakt-api-key": Redacted.value(clientId),
    ...(token && { authorization: `Bearer ${Redacted.value(token)}` }),
  },
  body: body === undefined ? undefined : JSON.stringify(body),
});

const oauthRequest = (app: TraktApp, path: string, body: Form): HttpRequest =>
  requestTo(urlOf(app.authBaseUrl + path), app, undefined, {
    ...body,
    client_id: Redacted.value(app.clientId),
    client_secret: app.clientSecret && path !== "/oauth/device/code" ? Redacted.value(app.clientSecret) : undefined,
  });

const unlessDown: Decode<HttpReply> = (reply) =>
  reply.status < 500 ? Either.right(reply) : Either.left({ _tag: "BadStatus", reply });

export const makeWire: Effect.Effect<Wire, never, Configuration | Transport> = Effect.gen(function* () {
  const store = Option.getOrUndefined(yield* Effect.serviceOption(RemoteStore));
  const [{ trakt }, client] = [yield* Configuration, yield* makeClient(traktPolicy(store))];
  const app = trakt
    ? Effect.succeed(trakt)
    : Effect.suspend(() => Effect.fail(new ConfigError({ reason: "trakt_not_configured" })));
  const send = (build: (app: TraktApp) => HttpRequest, decode: Decode<HttpReply> = Either.right): Exchange =>
    Effect.flatMap(app, (settings) => client.request(build(settings), decode));

  return {
    app,
    get: (path, query, token) => send((it) => requestTo(urlOf(it.apiBaseUrl + path, query), it, token), unlessDown),
    post: (path, body, token) => send((it) => requestTo(urlOf(it.apiBaseUrl + path), it, token, body)),
    oauth: (path, body) => send((it) => oauthRequest(it, path, body)),
    oauthOnce: (path, body) => Effect.flatMap(app, (it) => client.once(oauthRequest(it, path, body))),
  };
});

/** The body of a successful reply. */
export const bodyOf =
  <A, I>(schema: Schema.Schema<A, I>) =>
  (reply: HttpReply): Effect.Effect<A, TraktError> =>
    Either.mapLeft(jsonBody(schema)(reply), toTraktError);

/** As `bodyOf`, where 404 and 204 mean that there is nothing. */
export const bodyIfAny =
  <A, I>(schema: Schema.Schema<A, I>) =>
  (reply: HttpReply): Effect.Effect<A | undefined, TraktError> =>
    reply.status === 404 || reply.status === 204 ? Effect.succeed(undefined) : bodyOf(schema)(reply);

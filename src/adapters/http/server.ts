import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import * as HttpRouter from "@effect/platform/HttpRouter";
import { HttpServerRequest } from "@effect/platform/HttpServerRequest";
import * as HttpServerResponse from "@effect/platform/HttpServerResponse";
import * as NodeHttpServer from "@effect/platform-node/NodeHttpServer";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Logger from "effect/Logger";
import type * as Redacted from "effect/Redacted";
import * as Scope from "effect/Scope";
import { ConfigError, ValidationError } from "../../domain/errors.js";
import type { Translator } from "../../services/ports/texts.js";
import { errorCode } from "../../services/thrown.js";
import { reportDefect } from "../edge/call.js";
import { ENVELOPES } from "../edge/envelope.js";
import { ReeltimeError } from "../edge/reeltime-error.js";
import { bearerToken, checkAddressing, isFixedToken, type Refusal, readBody, WRONG_TOKEN } from "./server-guards.js";

type Response = HttpServerResponse.HttpServerResponse;
type Handling = Effect.Effect<Response, Refusal, HttpServerRequest | HttpRouter.RouteContext>;

export interface Route {
  readonly path: HttpRouter.PathInput;
  readonly methods: readonly string[];
  /** Needs no token. */
  readonly isPublic?: boolean;
  /** Answers a request that has passed the guards. It is interrupted if the caller hangs up. */
  readonly handle: (body: string) => Handling;
}

export interface OAuthGuard {
  readonly publicUrl: string;
  /** Decides on every request that lacks the fixed token. */
  readonly admit: (token: string | undefined) => Effect.Effect<void, Refusal>;
}

export interface HttpOptions {
  /** Default: loopback only. */
  readonly host?: string;
  /** 0 takes any free port. */
  readonly port?: number;
  readonly token?: Redacted.Redacted;
  readonly oauth?: OAuthGuard;
  readonly routes: readonly Route[];
  readonly texts: Translator;
}

export interface HttpServer {
  readonly url: string;
  /** Stops listening and drops every open connection. */
  close(): Promise<void>;
}

const DEFAULT_HOST = "127.0.0.1";
const DEFAULT_PORT = 30_000;
/** How long a client may take to send a request. It puts no limit on the reply. */
const REQUEST_TIMEOUT_MS = 30_000;

export const jsonResponse = (status: number, json: unknown, headers?: Refusal["headers"]): Response =>
  HttpServerResponse.text(JSON.stringify(json), {
    status,
    contentType: "application/json; charset=utf-8",
    headers: { "x-content-type-options": "nosniff", "cache-control": "no-store", ...headers },
  });

const handlerOf = ({ methods, handle }: Route): Handling =>
  Effect.flatMap(HttpServerRequest, ({ method }) => {
    if (methods.includes(method)) return Effect.flatMap(readBody, handle);
    const allow = methods.join(", ");
    const failure = new ValidationError({ reason: "http_wrong_method", params: { method, allow } });
    return Effect.fail({ status: 405, failure, headers: { allow } });
  });

const guardedRouter = (
  { token, oauth, routes, texts }: HttpOptions,
  host: string,
): Effect.Effect<Response, never, HttpServerRequest> => {
  const admitted = Effect.flatMap(HttpServerRequest, ({ headers }) => {
    const sent = bearerToken(headers);
    return isFixedToken(sent, token) ? Effect.void : (oauth?.admit(sent) ?? Effect.fail(WRONG_TOKEN));
  });
  const router = HttpRouter.fromIterable(
    routes.map((route) =>
      HttpRouter.makeRoute("*", route.path, Effect.zipRight(route.isPublic ? Effect.void : admitted, handlerOf(route))),
    ),
  );
  const notFound: Refusal = { status: 404, failure: new ValidationError({ reason: "http_no_such_route" }) };
  const routed = Effect.catchTag(router, "RouteNotFound", () => Effect.zipRight(admitted, Effect.fail(notFound)));
  return Effect.flatMap(HttpServerRequest, ({ headers }) => {
    const refusal = checkAddressing(headers, host, oauth?.publicUrl);
    return refusal ? Effect.fail(refusal) : routed;
  }).pipe(
    Effect.catchAllDefect((defect) =>
      Effect.mapError(reportDefect(defect), (failure): Refusal => ({ status: 500, failure })),
    ),
    Effect.catchAll(({ status, failure, headers }) =>
      Effect.succeed(
        jsonResponse(status, ENVELOPES.tmdb.failure(new ReeltimeError(failure, texts), undefined), headers),
      ),
    ),
  );
};

/** Listens, and lets through only requests that name this server and carry a token. Rejects with a `ReeltimeError`. */
export const serveHttp = async (options: HttpOptions): Promise<HttpServer> => {
  const { port = DEFAULT_PORT, texts } = options;
  // Node reads an empty host as every interface.
  const host = options.host?.trim().replace(/^\[|\]$/g, "") || DEFAULT_HOST;
  const node = createServer({ requestTimeout: REQUEST_TIMEOUT_MS, headersTimeout: REQUEST_TIMEOUT_MS });
  const scope = Effect.runSync(Scope.make());
  const close = (): Promise<void> => Effect.runPromise(Scope.close(scope, Exit.void));

  const started = await Effect.gen(function* () {
    const server = yield* Effect.mapError(
      NodeHttpServer.make(() => node, { host, port }),
      ({ cause }) => cause,
    );
    yield* server.serve(guardedRouter(options, host));
    // A request that offers an upgrade, as Java's client does by default, would otherwise lose its body.
    node.removeAllListeners("upgrade");
    yield* Effect.addFinalizer(() => Effect.sync(() => node.close().closeAllConnections()));
    return server.address._tag === "TcpAddress" ? server.address.port : port;
  }).pipe(
    HttpRouter.withRouterConfig({ caseSensitive: true, ignoreDuplicateSlashes: false }),
    Effect.provide(Logger.replace(Logger.defaultLogger, Logger.withConsoleError(Logger.logfmtLogger))),
    Scope.extend(scope),
    Effect.runPromiseExit,
  );
  if (Exit.isSuccess(started)) return { url: `http://${isIPv6(host) ? `[${host}]` : host}:${started.value}`, close };
  await close();
  const code = errorCode(Cause.squash(started.cause)) ?? "UNKNOWN";
  throw new ReeltimeError(new ConfigError({ reason: "http_cannot_listen", params: { host, port, code } }), texts);
};

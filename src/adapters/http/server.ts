import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { isIPv6 } from "node:net";
import * as Either from "effect/Either";
import type * as Redacted from "effect/Redacted";
import { ConfigError, InternalError, ValidationError } from "../../domain/errors.js";
import type { Translator } from "../../services/ports/texts.js";
import { errorCode } from "../../services/thrown.js";
import { ENVELOPES } from "../edge/envelope.js";
import { ReeltimeError } from "../edge/reeltime-error.js";
import { checkHeaders, type Refusal, readBody } from "./server-guards.js";

/** A request that has passed the guards, and the ways to answer it. */
export interface Exchange {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly url: URL;
  readonly body: string;
  readonly reply: (status: number, json: unknown, headers?: Refusal["headers"]) => void;
  readonly refuse: (refusal: Refusal) => void;
}

export interface Route {
  readonly path: RegExp;
  readonly methods: readonly string[];
  readonly handle: (exchange: Exchange) => Promise<void>;
}

export interface HttpOptions {
  /** Default: loopback only. */
  readonly host?: string;
  /** 0 takes any free port. */
  readonly port?: number;
  readonly token: Redacted.Redacted;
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

const answersFor = (response: ServerResponse, texts: Translator): Pick<Exchange, "reply" | "refuse"> => {
  const reply: Exchange["reply"] = (status, json, headers) => {
    response.writeHead(status, {
      "content-type": "application/json; charset=utf-8",
      "x-content-type-options": "nosniff",
      "cache-control": "no-store",
      ...headers,
    });
    response.end(JSON.stringify(json));
  };
  return {
    reply,
    refuse: ({ status, failure, headers }) =>
      reply(status, ENVELOPES.tmdb.failure(new ReeltimeError(failure, texts), undefined), headers),
  };
};

const findRoute = (
  routes: readonly Route[],
  { method = "", url: target = "" }: IncomingMessage,
): Either.Either<{ route: Route; url: URL }, Refusal> => {
  const url = new URL(`http://localhost${target.startsWith("/") ? target : "/"}`);
  const route = routes.find(({ path }) => path.test(url.pathname));
  if (!route) return Either.left({ status: 404, failure: new ValidationError({ reason: "http_no_such_route" }) });
  if (route.methods.includes(method)) return Either.right({ route, url });
  const allow = route.methods.join(", ");
  const failure = new ValidationError({ reason: "http_wrong_method", params: { method, allow } });
  return Either.left({ status: 405, failure, headers: { allow } });
};

/** Listens, and lets through only requests that name this server and carry the token. Rejects with a `ReeltimeError`. */
export const serveHttp = async (options: HttpOptions): Promise<HttpServer> => {
  const { port = DEFAULT_PORT, token, routes, texts } = options;
  // Node reads an empty host as every interface.
  const host = options.host?.trim().replace(/^\[|\]$/g, "") || DEFAULT_HOST;

  const serve = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const answers = answersFor(response, texts);
    try {
      const refusal = checkHeaders(request.headers, host, token);
      const found = refusal ? Either.left(refusal) : findRoute(routes, request);
      if (Either.isLeft(found)) return answers.refuse(found.left);
      const body = await readBody(request);
      if (Either.isLeft(body)) return answers.refuse(body.left);
      await found.right.route.handle({ request, response, url: found.right.url, body: body.right, ...answers });
    } catch {
      // Usually the caller has hung up. One request's failure must not end the server.
      if (response.headersSent) response.destroy();
      else answers.refuse({ status: 500, failure: new InternalError({ reason: "internal_error" }) });
    }
  };

  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS, headersTimeout: REQUEST_TIMEOUT_MS }, serve);
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const code = errorCode(cause) ?? "UNKNOWN";
    throw new ReeltimeError(new ConfigError({ reason: "http_cannot_listen", params: { host, port, code } }), texts);
  }
  const address = server.address();
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${typeof address === "object" ? address?.port : port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
};

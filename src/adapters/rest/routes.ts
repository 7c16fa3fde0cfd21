import * as HttpRouter from "@effect/platform/HttpRouter";
import { HttpServerRequest } from "@effect/platform/HttpServerRequest";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Predicate from "effect/Predicate";
import { type ErrorCode, ValidationError } from "../../domain/errors.js";
import type { ErrorReport } from "../../services/ports/texts.js";
import type { App } from "../edge/app.js";
import { jsonResponse, type Route } from "../http/server.js";

// TMDB's refusal of the server's key is a 502, not a 401: the caller's own token was fine.
const BY_CODE: Readonly<Record<ErrorCode, number>> = {
  VALIDATION_ERROR: 400,
  INVALID_INPUT: 400,
  NOT_FOUND: 404,
  NEEDS_DISAMBIGUATION: 409,
  INTERNAL_ERROR: 500,
  TRAKT_API_ERROR: 502,
  TMDB_API_ERROR: 502,
  CATALOGUE_ERROR: 502,
  MEDIA_SERVER_ERROR: 502,
  CONFIG_ERROR: 503,
};

const BY_REASON: Readonly<Record<string, number>> = { tmdb_rate_limited: 429, tmdb_timeout: 504 };

const statusOf = ({ code, details }: ErrorReport): number => BY_REASON[details.reason] ?? BY_CODE[code];

type Arguments = Readonly<Record<string, unknown>>;

/** An empty parameter is not given. A repeated one becomes a list, so no value is picked silently. */
const queryArguments = ({ searchParams }: URL): Arguments =>
  Object.fromEntries(
    [...new Set(searchParams.keys())].map((name) => {
      const values = searchParams.getAll(name);
      return [name, values.length > 1 ? values : values[0] || undefined];
    }),
  );

const bodyArguments = (body: string): Either.Either<Arguments, ValidationError> =>
  Either.try({
    try: (): unknown => JSON.parse(body.trim() || "{}"),
    catch: () => new ValidationError({ reason: "http_body_not_json" }),
  }).pipe(Either.filterOrLeft(Predicate.isRecord, () => new ValidationError({ reason: "arguments_not_an_object" })));

const toolRoute = (app: App, tool: string, methods: readonly string[], path: Route["path"]): Route => ({
  path,
  methods,
  handle: Effect.fnUntraced(function* (body) {
    const sent = yield* Either.mapLeft(bodyArguments(body), (failure) => ({ status: 400, failure }));
    const url = new URL((yield* HttpServerRequest).url, "http://localhost");
    const args = { ...queryArguments(url), ...sent, ...(yield* HttpRouter.params) };
    const { body: envelope, error } = yield* Effect.promise((signal) =>
      app.call(tool, args, { signal, offerPaths: false }),
    );
    const wait = error?.details.retryAfter;
    return jsonResponse(
      error ? statusOf(error) : 200,
      envelope,
      typeof wait === "number" ? { "retry-after": String(wait) } : {},
    );
  }),
});

/** The TMDB tools as REST routes: the same arguments and envelope, and no limit on a reply's size. */
export const restRoutes = (app: App): readonly Route[] => [
  toolRoute(app, "tmdb-search", ["GET", "POST"], "/api/tmdb/search"),
  toolRoute(app, "tmdb-get-movie", ["GET"], "/api/tmdb/movie/:id"),
  toolRoute(app, "tmdb-get-tv-show", ["GET"], "/api/tmdb/tv/:id"),
];

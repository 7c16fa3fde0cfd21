import * as Either from "effect/Either";
import * as Predicate from "effect/Predicate";
import { ValidationError } from "../../domain/errors.js";
import type { App } from "../edge/app.js";
import type { Exchange, Route } from "../http/server.js";
import { statusOf } from "./status.js";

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

const toolRoute = (app: App, tool: string, methods: readonly string[], path: RegExp): Route => ({
  path,
  methods,
  handle: async ({ url, body, response, reply, refuse }: Exchange) => {
    const sent = bodyArguments(body);
    if (Either.isLeft(sent)) return refuse({ status: 400, failure: sent.left });
    const hungUp = new AbortController();
    response.once("close", () => hungUp.abort());

    const args = { ...queryArguments(url), ...sent.right, ...path.exec(url.pathname)?.groups };
    const { body: envelope, error } = await app.call(tool, args, { signal: hungUp.signal, offerPaths: false });
    const wait = error?.details.retryAfter;
    reply(error ? statusOf(error) : 200, envelope, typeof wait === "number" ? { "retry-after": String(wait) } : {});
  },
});

/** The TMDB tools as REST routes: the same arguments and envelope, and no limit on a reply's size. */
export const restRoutes = (app: App): readonly Route[] => [
  toolRoute(app, "tmdb-search", ["GET", "POST"], /^\/api\/tmdb\/search\/?$/),
  toolRoute(app, "tmdb-get-movie", ["GET"], /^\/api\/tmdb\/movie\/(?<id>[^/]+)\/?$/),
  toolRoute(app, "tmdb-get-tv-show", ["GET"], /^\/api\/tmdb\/tv\/(?<id>[^/]+)\/?$/),
];

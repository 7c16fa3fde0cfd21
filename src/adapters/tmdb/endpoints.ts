import * as Effect from "effect/Effect";
import * as Redacted from "effect/Redacted";
import type * as Schema from "effect/Schema";
import { SearchPage } from "../../domain/tmdb/records.js";
import type { Configuration } from "../../services/ports/configuration.js";
import { processBudget } from "../remote/budget.js";
import { makeClient } from "../remote/client.js";
import { jsonBody, withoutBlanks } from "../remote/decode.js";
import { type HttpRequest, type Query, urlOf } from "../remote/exchange.js";
import type { Transport } from "../remote/transport.js";
import { type TmdbFailure, toTmdbError } from "./failures.js";
import { AppendedSeasons, FindReply, MovieReply, NamesReply, SeasonReply, ShowReply } from "./replies.js";

/** An address, and the key if this address is trusted with it. */
export interface Target {
  readonly address: string;
  readonly key?: Redacted.Redacted;
}

type Get<Reply> = (target: Target, path: string, query: Query) => Effect.Effect<Reply, TmdbFailure>;

/** A cached GET for each shape of reply. */
export interface Endpoints {
  readonly search: Get<SearchPage>;
  readonly movie: Get<MovieReply>;
  readonly show: Get<ShowReply>;
  readonly appendedSeasons: Get<AppendedSeasons>;
  readonly season: Get<SeasonReply>;
  readonly find: Get<FindReply>;
  readonly names: Get<NamesReply>;
}

const V4_TOKEN = /^eyJ[\w-]*\.[\w-]+\.[\w-]+$/;

/** A v4 token works only as a bearer, and a v3 key only in the query. */
const requestTo = ({ address, key: secret }: Target, path: string, query: Query): HttpRequest => {
  const key = secret && Redacted.value(secret).replace(/^Bearer\s+/i, "");
  const isToken = V4_TOKEN.test(key ?? "");
  return {
    method: "GET",
    url: urlOf(address + path, { ...query, api_key: isToken ? undefined : key }),
    headers: { accept: "application/json", ...(isToken && { authorization: `Bearer ${key}` }) },
  };
};

export const makeEndpoints: Effect.Effect<Endpoints, never, Configuration | Transport> = Effect.gen(function* () {
  const budget = processBudget({ requests: 40, windowMs: 1_000 });
  const client = yield* makeClient({
    toError: toTmdbError,
    backoffMs: [500, 1_000, 2_000],
    budgetOf: () => budget,
    maxInFlight: 8,
    maxWaitMs: () => 10_000,
  });
  const cached = <Reply>(schema: Schema.Schema<Reply>, capacity: number): Effect.Effect<Get<Reply>> =>
    Effect.map(
      client.cached(jsonBody(schema, withoutBlanks), capacity),
      (get) => (target, path, query) => get(requestTo(target, path, query)),
    );
  return yield* Effect.all({
    search: cached(SearchPage, 500),
    movie: cached(MovieReply, 200),
    show: cached(ShowReply, 200),
    appendedSeasons: cached(AppendedSeasons, 100),
    season: cached(SeasonReply, 200),
    find: cached(FindReply, 500),
    names: cached(NamesReply, 500),
  });
});

import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { CatalogueError, ConfigError } from "../../domain/errors.js";
import { VERSION } from "../../services/version.js";
import { type Decode, jsonBody } from "../remote/decode.js";
import { type HttpRequest, type Query, urlOf } from "../remote/exchange.js";
import { type KeylessNeeds, keylessClient } from "../remote/keyless.js";
import { LANGUAGES } from "./entity.js";
import { ApiError, Entities, type Entity, Hits } from "./replies.js";

export type Lookup<A> = Effect.Effect<A, CatalogueError | ConfigError>;

/** Wikidata's Action API. */
export interface WikidataApi {
  /** The ids of the items that have every word and any of the statements, best first. */
  readonly search: (words: string, statements: readonly string[], language?: string) => Lookup<readonly string[]>;
  readonly entities: (ids: readonly string[], parts: "names" | "everything") => Lookup<readonly Entity[]>;
  /** The items of these articles in the English Wikipedia, with only their descriptions and article titles. */
  readonly articles: (titles: readonly string[]) => Lookup<readonly Entity[]>;
}

/** The most ids, titles or hits in one request. */
export const BATCH_SIZE: number = 50;

const PROPS = { names: "labels|aliases", everything: "labels|aliases|descriptions|claims" };

export const decodeHits: Decode<readonly string[]> = (reply) =>
  Either.map(jsonBody(Hits)(reply), ({ query }) => query.search.map(({ title }) => title));

export const decodeEntities: Decode<readonly Entity[]> = (reply) =>
  Either.flatMap(jsonBody(Schema.Union(Entities, ApiError))(reply), (body) => {
    if ("entities" in body) return Either.right(Object.values(body.entities));
    return body.error.code === "no-such-entity" ? Either.right([]) : Either.left({ _tag: "BadBody", field: "$.error" });
  });

export const makeApi = (address: string, contact?: string): Effect.Effect<WikidataApi, never, KeylessNeeds> =>
  Effect.gen(function* () {
    const client = yield* keylessClient("Wikidata", { requests: contact ? 200 : 10, windowMs: 61_000 }, 3);
    const headers = contact ? { "user-agent": `reeltime/${VERSION} (${contact}) undici/7` } : undefined;
    const ask = (query: Query): HttpRequest => ({
      method: "GET",
      url: urlOf(`${address}/w/api.php`, { format: "json", formatversion: 2, ...query }),
      headers,
    });
    const [hits, entities] = [yield* client.cached(decodeHits, 500), yield* client.cached(decodeEntities, 200)];
    const inBatches = (keys: readonly string[], query: (joined: string) => Query): Lookup<readonly Entity[]> =>
      Effect.forEach(Arr.chunksOf(new Set(keys), BATCH_SIZE), (batch) =>
        entities(ask({ action: "wbgetentities", ...query(batch.join("|")) })),
      ).pipe(Effect.map((batches) => batches.flat()));

    return {
      search: (words, statements, uselang) => {
        const srsearch = `${words} haswbstatement:${statements.join("|")}`.trim();
        return hits(ask({ action: "query", list: "search", srlimit: BATCH_SIZE, srsearch, uselang }));
      },
      entities: (wanted, parts) =>
        inBatches(
          // One malformed id would fail the whole request.
          wanted.filter((id) => /^Q[1-9]\d*$/.test(id)),
          (ids) => ({ ids, props: PROPS[parts], languages: LANGUAGES.join("|") }),
        ),
      articles: (wanted) =>
        inBatches(wanted, (titles) => ({
          sites: "enwiki",
          titles,
          props: "descriptions|sitelinks",
          sitefilter: "enwiki",
          languages: "en",
        })),
    };
  });

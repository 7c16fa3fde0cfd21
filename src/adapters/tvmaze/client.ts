import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type * as Schema from "effect/Schema";
import type { Episode } from "../../domain/episodes/episode.js";
import type { CatalogueError, ConfigError } from "../../domain/errors.js";
import type { Title, TitleIds } from "../../domain/titles/title.js";
import { type Decode, jsonBody, withoutBlanks } from "../remote/decode.js";
import { type HttpRequest, type Query, urlOf } from "../remote/exchange.js";
import { type KeylessNeeds, keylessClient } from "../remote/keyless.js";
import { Akas, Episodes, Hits, Show, toEpisodes, toTitle } from "./replies.js";

type Lookup<A> = Effect.Effect<A, CatalogueError | ConfigError>;

export interface Tvmaze {
  /** At most ten, those with the most recent interest first. */
  readonly search: (name: string) => Lookup<readonly Title[]>;
  /** By its TVmaze, IMDb or TheTVDB id. */
  readonly find: (ids: TitleIds) => Lookup<Title | undefined>;
  readonly episodes: (id: number) => Lookup<readonly Episode[]>;
  readonly otherNames: (id: number) => Lookup<readonly string[]>;
}

const unlessMissing =
  <A, I, B>(schema: Schema.Schema<A, I>, convert: (body: A) => B, none: B): Decode<B> =>
  (reply) =>
    reply.status === 404 ? Either.right(none) : Either.map(jsonBody(schema, withoutBlanks)(reply), convert);

const decodeShow = unlessMissing<Show, typeof Show.Encoded, Title | undefined>(Show, toTitle, undefined);

// A look-up answers with a redirect. Only the id is taken from it, so that no reply can choose the host.
const decodeLookUp: Decode<Title | number | undefined> = (reply) => {
  const id = /\/shows\/(\d+)/.exec(reply.header("location") ?? "")?.[1];
  return id === undefined ? decodeShow(reply) : Either.right(Number(id));
};

const decodeHits: Decode<readonly Title[]> = (reply) =>
  Either.map(jsonBody(Hits, withoutBlanks)(reply), (hits) =>
    hits.toSorted((a, b) => (b.show.weight ?? 0) - (a.show.weight ?? 0)).map(({ show }) => toTitle(show)),
  );

export const makeTvmaze = (address: string): Effect.Effect<Tvmaze, never, KeylessNeeds> =>
  Effect.gen(function* () {
    // TVmaze allows 20 requests in 10 seconds, and may block an address that leaves several connections idle.
    const client = yield* keylessClient("TVmaze", { requests: 20, windowMs: 10_500 }, 1);
    const at = (path: string, query?: Query): HttpRequest => ({ method: "GET", url: urlOf(address + path, query) });
    const namesOf = (akas: typeof Akas.Type): readonly string[] => akas.flatMap(({ name }) => name ?? []);
    const get = yield* Effect.all({
      hits: client.cached(decodeHits, 200),
      show: client.cached(decodeShow, 200),
      lookUp: client.cached(decodeLookUp, 200),
      episodes: client.cached(unlessMissing(Episodes, toEpisodes, []), 200),
      akas: client.cached(unlessMissing(Akas, namesOf, []), 200),
    });

    return {
      search: (name) => get.hits(at("/search/shows", { q: name })),
      find: Effect.fnUntraced(function* ({ tvmaze, imdb, tvdb }) {
        let found: Title | number | undefined = tvmaze;
        if (imdb !== undefined) found ??= yield* get.lookUp(at("/lookup/shows", { imdb }));
        if (tvdb !== undefined) found ??= yield* get.lookUp(at("/lookup/shows", { thetvdb: tvdb }));
        return typeof found === "number" ? yield* get.show(at(`/shows/${found}`)) : found;
      }),
      episodes: (id) => get.episodes(at(`/shows/${id}/episodes`, { specials: 1 })),
      otherNames: (id) => get.akas(at(`/shows/${id}/akas`)),
    };
  });

import * as Effect from "effect/Effect";
import type * as Schema from "effect/Schema";
import type { TmdbError } from "../../domain/errors.js";
import { SearchPage } from "../../domain/tmdb/records.js";
import { sharedLookup } from "../remote/shared-lookup.js";
import type { Send } from "../remote/transport.js";
import { AppendedSeasons, FindReply, MovieReply, NamesReply, SeasonReply, ShowReply } from "./replies.js";
import { fetchReply, type Query, type Target, urlOf } from "./request.js";

type Get<Reply> = (target: Target, path: string, query: Query) => Effect.Effect<Reply, TmdbError>;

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

/** TMDB allows about 40 requests a second. */
const MAX_IN_FLIGHT = 8;

export const makeEndpoints = (transport: Send): Effect.Effect<Endpoints> =>
  Effect.gen(function* () {
    const inFlight = yield* Effect.makeSemaphore(MAX_IN_FLIGHT);
    const send: Send = (request) => inFlight.withPermits(1)(transport(request));
    const cached = <Reply>(schema: Schema.Schema<Reply>, capacity: number): Effect.Effect<Get<Reply>> =>
      Effect.map(
        sharedLookup<Reply, TmdbError>({ capacity, timeToLive: "1 hour" }),
        (lookup): Get<Reply> =>
          (target, path, query) => {
            const url = urlOf(target, path, query);
            return lookup(url.href, fetchReply(send, url, target.key, schema));
          },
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

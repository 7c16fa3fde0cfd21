import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Layer from "effect/Layer";
import { destinationOf } from "../../domain/tmdb/addresses.js";
import { bareLanguage, ENGLISH, readLanguage } from "../../domain/tmdb/language.js";
import { Configuration } from "../../services/ports/configuration.js";
import { Tmdb, type TmdbQuery } from "../../services/ports/tmdb.js";
import type { Transport } from "../remote/transport.js";
import { tmdbCatalogue } from "./catalogue.js";
import { makeEndpoints, type Target } from "./endpoints.js";
import { makeReader } from "./reader.js";
import { type Readers, translatedMovie, translatedSearch, translatedShow } from "./translated.js";

export const TmdbLive: Layer.Layer<Tmdb, never, Configuration | Transport> = Layer.effect(
  Tmdb,
  Effect.gen(function* () {
    const settings = yield* Configuration;
    const get = yield* makeEndpoints;
    const { apiKey, baseUrl, allowedBaseUrls } = settings.tmdb;

    const targetOf = (asked?: string) =>
      Either.map(
        destinationOf({ hasKey: apiKey !== undefined, baseUrl, allowedBaseUrls }, asked),
        ({ address, sendsKey }): Target => ({ address, key: sendsKey ? apiKey : undefined }),
      );
    const readersFor = (query: TmdbQuery) =>
      Either.map(
        targetOf(query.baseUrl),
        (target): Readers => ({
          local: makeReader(get, target, query.language),
          english: bareLanguage(query.language) === "en" ? undefined : makeReader(get, target, ENGLISH),
        }),
      );

    const usualTarget = Either.getOrUndefined(targetOf());
    const user = {
      language: Either.getOrElse(readLanguage(settings.language), () => ENGLISH),
      // Reading the host's zone loads the zone database, so it waits until a date needs it.
      zone: () => settings.timezone ?? settings.hostTimezone,
    };
    return {
      search: (query) => Effect.flatMap(readersFor(query), (readers) => translatedSearch(readers, query)),
      movie: (query) => Effect.flatMap(readersFor(query), (readers) => translatedMovie(readers, query)),
      show: (query) => Effect.flatMap(readersFor(query), (readers) => translatedShow(readers, query)),
      titles: usualTarget && tmdbCatalogue(get, usualTarget, user),
    };
  }),
);

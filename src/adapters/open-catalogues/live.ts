import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type { Failure } from "../../domain/errors.js";
import { writeIds } from "../../domain/identity/ids.js";
import { DAY_MS, HOUR_MS } from "../../domain/milliseconds.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import { nameKey } from "../../domain/titles/name-key.js";
import { hasAnyId, type Title, type TitleIds, type TitleKind } from "../../domain/titles/title.js";
import { type Catalogue, type Lookups, OpenCatalogues } from "../../services/ports/catalogues.js";
import { Configuration } from "../../services/ports/configuration.js";
import type { KeylessNeeds } from "../remote/keyless.js";
import { RemoteStore } from "../remote/store.js";
import { makeTvmaze, type Tvmaze } from "../tvmaze/client.js";
import { makeApi, type WikidataApi } from "../wikidata/api.js";
import { filmsByArticle, filmsById } from "../wikidata/films.js";
import { languageOf, searchFilms, searchShows } from "../wikidata/search.js";
import { type Memory, memoryIn } from "./remembered.js";

type Titles = Effect.Effect<readonly Title[], Failure>;

// A namesake is listed long before it can be watched, so who bears a name changes slowly.
const NAMES_LAST_MS = 30 * DAY_MS;

const idKey = (kind: TitleKind, ids: TitleIds): string => `${kind} ${writeIds(ids).join()}`;

/** What the two have in common: one kind of title each, and answers that are remembered. */
const remembering = (
  memory: Memory,
  kind: TitleKind,
  ask: { readonly search: (name: string) => Titles; readonly find: (ids: TitleIds) => Titles },
): Omit<Lookups<Failure>, "episodes" | "otherNames"> => ({
  search: Effect.fnUntraced(function* (name, wanted = kind) {
    const key = `${kind} named ${name.toLowerCase()}`;
    const known = wanted === kind ? yield* memory.recall(key) : [];
    if (known) return known;
    const titles = yield* ask.search(name);
    const namesakes = titles.filter((title) => nameKey(title.originalName ?? title.name) === nameKey(name));
    yield* memory.keep(key, titles, namesakes.length > 0 ? NAMES_LAST_MS : HOUR_MS);
    // So that answering a question about them takes no request.
    for (const title of namesakes.length > 1 ? titles : []) {
      for (const key of [idKey(kind, title.ids), `${kind} ${writeIds(title.ids)[0]}`])
        yield* memory.keep(key, [title], DAY_MS);
    }
    return titles;
  }),
  find: Effect.fnUntraced(function* (wanted, ids) {
    const known = wanted === kind ? yield* memory.recall(idKey(kind, ids)) : [];
    const titles = known ?? (yield* Effect.tap(ask.find(ids), (found) => memory.keep(idKey(kind, ids), found, DAY_MS)));
    return titles[0] && { title: titles[0] };
  }),
  details: Effect.succeed,
  episodeNames: () => Effect.succeed(new Map()),
});

const shows = (memory: Memory, tvmaze: Tvmaze, wikidata: WikidataApi): Catalogue => {
  const find = (ids: TitleIds): Titles => Effect.map(tvmaze.find(ids), (show) => (show ? [show] : []));
  // TVmaze gives foreign shows English names, and Wikidata knows which show a Chinese or Japanese name means.
  const search = Effect.fnUntraced(function* (name: string) {
    const named = languageOf(name) === "en" ? [] : yield* searchShows(wikidata, name);
    const found = (yield* Effect.forEach(named, find)).flat();
    if (found.length === 0) return yield* tvmaze.search(name);
    return distinctTitles(found.map((show) => ({ title: { ...show, originalName: name } })));
  });
  const lookups = remembering(memory, "show", { search, find });
  const byId = <A>(read: (id: number) => Effect.Effect<readonly A[], Failure>) =>
    Effect.fnUntraced(function* ({ ids }: Title) {
      const id = ids.tvmaze ?? (yield* lookups.find("show", ids))?.title.ids.tvmaze;
      return id === undefined ? [] : yield* read(id);
    });
  const schemes = ["tvmaze", "imdb", "tvdb"] as const;
  return {
    name: "tvmaze",
    isTracker: false,
    isComplete: false,
    kinds: ["show"],
    scheme: "tvmaze",
    findsBy: schemes,
    readsBy: schemes,
    hasAirTimes: true,
    credit: "notes.tvmaze_credit",
    ...lookups,
    episodes: byId(tvmaze.episodes),
    otherNames: byId(tvmaze.otherNames),
    ping: tvmaze.otherNames(1),
  };
};

const films = (memory: Memory, wikidata: WikidataApi): Catalogue => {
  const find = (ids: TitleIds): Titles =>
    Effect.map(filmsById(wikidata, [ids]), (found) => found.flatMap((film) => film ?? []));
  const keyOf = ({ name, year, ids }: Title): string =>
    hasAnyId(ids) ? idKey("movie", ids) : `movie of ${year} ${name}`;
  const schemes = ["wikidata", "imdb", "tmdb"] as const;
  return {
    name: "wikidata",
    isTracker: false,
    isComplete: false,
    kinds: ["movie"],
    scheme: "wikidata",
    findsBy: schemes,
    readsBy: schemes,
    hasAirTimes: false,
    ...remembering(memory, "movie", { search: (name) => searchFilms(wikidata, name), find }),
    // A search has compared every name of each film already.
    otherNames: () => Effect.succeed([]),
    episodes: () => Effect.succeed([]),
    ping: wikidata.entities(["Q1"], "names"),
    findFilms: Effect.fnUntraced(function* (wanted) {
      const known = yield* Effect.forEach(wanted, (film) => memory.recall(keyOf(film)));
      const unknown = wanted.filter((_, index) => known[index] === undefined);
      const [withIds, named] = [
        unknown.filter(({ ids }) => hasAnyId(ids)),
        unknown.filter(({ ids }) => !hasAnyId(ids)),
      ];
      const answers = [
        ...(yield* filmsById(
          wikidata,
          withIds.map(({ ids }) => ids),
        )),
        ...(yield* filmsByArticle(wikidata, named)),
      ];
      const found = new Map([...withIds, ...named].map((film, index) => [film, answers[index]]));
      for (const [film, title] of found) yield* memory.keep(keyOf(film), title ? [title] : [], DAY_MS);
      return wanted.map((film, index) => known[index]?.[0] ?? found.get(film));
    }),
  };
};

/** TVmaze for shows and Wikidata for films, when the settings put them in force. */
export const OpenCataloguesLive: Layer.Layer<never, never, KeylessNeeds> = Layer.effect(
  OpenCatalogues,
  Effect.gen(function* () {
    const { openCatalogues: settings } = yield* Configuration;
    if (!settings) return yield* OpenCatalogues;
    const memory = memoryIn(yield* RemoteStore);
    const wikidata = yield* makeApi(settings.wikidataBaseUrl, settings.contact);
    return [shows(memory, yield* makeTvmaze(settings.tvmazeBaseUrl), wikidata), films(memory, wikidata)];
  }),
);

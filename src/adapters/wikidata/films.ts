import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import { nameKey } from "../../domain/titles/name-key.js";
import { type Title, type TitleIds, yearsOf } from "../../domain/titles/title.js";
import { BATCH_SIZE, type Lookup, type WikidataApi } from "./api.js";
import { toFilm } from "./entity.js";
import type { Entity } from "./replies.js";

// Many films in a few requests, where a search for each would take two or three.

type Wanted = Pick<Title, "name" | "year" | "ids">;

/** What cannot be in an article's title, and one of which would split the request's list. */
const NO_ARTICLE = /[|#<>[\]{}\p{Cc}]|^.{120}/u;

const filmsAmong = (api: WikidataApi, ids: readonly string[]): Lookup<readonly Title[]> =>
  Effect.map(api.entities(ids, "everything"), (entities) => entities.flatMap((entity) => toFilm(entity) ?? []));

const sole = <A>(candidates: readonly A[]): A | undefined => (candidates.length === 1 ? candidates[0] : undefined);

const statementOf = ({ imdb, tmdb }: TitleIds): string | undefined => {
  if (imdb !== undefined && /^tt\d+$/.test(imdb)) return `P345=${imdb}`;
  return tmdb === undefined ? undefined : `P4947=${tmdb}`;
};

/** For each, the one film that has its Wikidata id, else its IMDb id, else its TMDB id. */
export const filmsById = Effect.fnUntraced(function* (api: WikidataApi, wanted: readonly TitleIds[]) {
  const statements = wanted.flatMap((ids) => (ids.wikidata ? [] : (statementOf(ids) ?? [])));
  const hits = yield* Effect.forEach(Arr.chunksOf(statements, BATCH_SIZE), (batch) => api.search("", batch));
  const films = yield* filmsAmong(api, [...wanted.flatMap(({ wikidata }) => wikidata ?? []), ...hits.flat()]);
  return wanted.map(({ wikidata, imdb, tmdb }): Title | undefined => {
    // An item that was merged into another answers under that one's id.
    if (wikidata) return wanted.length === 1 ? films[0] : films.find(({ ids }) => ids.wikidata === wikidata);
    return sole(films.filter(({ ids }) => (imdb ? ids.imdb === imdb : tmdb !== undefined && ids.tmdb === tmdb)));
  });
});

/** A film that opened at a festival is filed under the year before its release. */
const articleTitles = ({ name, year }: Wanted): readonly string[] =>
  year === undefined || NO_ARTICLE.test(name)
    ? []
    : [`${name} (${year} film)`, `${name} (${year - 1} film)`, `${name} (film)`, name];

/** Spares the claims of the planet, the novel and the film of another decade. */
const mayBeFilmOf = (year: number, { descriptions }: Entity): boolean => {
  const description = descriptions?.en?.value ?? "film";
  const stated = Number(/^\d{4}\b/.exec(description)?.[0] ?? year);
  return /film|movie|documentary/i.test(description) && Math.abs(stated - year) <= 1;
};

/** For each, the one film of its year among the English articles that such a film could have. */
export const filmsByArticle = Effect.fnUntraced(function* (api: WikidataApi, wanted: readonly Wanted[]) {
  const articles = yield* api.articles(wanted.flatMap(articleTitles));
  const byTitle = new Map(articles.map((entity) => [entity.sitelinks?.enwiki?.title, entity]));
  const candidates = wanted.map((film) =>
    articleTitles(film)
      .flatMap((title) => byTitle.get(title) ?? [])
      .flatMap((entity) => (entity.id && mayBeFilmOf(film.year ?? 0, entity) ? entity.id : [])),
  );
  const films = yield* filmsAmong(api, candidates.flat());
  return wanted.map(({ name, year }, index): Title | undefined => {
    const own = films.filter(({ ids }) => candidates[index]?.includes(ids.wikidata ?? ""));
    const found = sole(own.filter((film) => yearsOf(film).includes(year ?? 0)));
    return found && nameKey(found.name) === nameKey(name) ? found : undefined;
  });
});

import * as Effect from "effect/Effect";
import { nameKey } from "../../domain/titles/name-key.js";
import type { Title, TitleIds } from "../../domain/titles/title.js";
import type { Lookup, WikidataApi } from "./api.js";
import { FILM_CLASSES, namesOf, SHOW_CLASSES, showIdsOf, toFilm } from "./entity.js";
import type { Entity } from "./replies.js";

const MAX_TEXT_LENGTH = 300;
/** Up to this many hits are read whole at once. More are first narrowed by name, as claims are large. */
const FEW_HITS = 8;
const MOST_SHOWS = 4;

/** Only the words of a name, in lower case, so that none of it is search syntax such as `-`, `AND` or `insource:`. */
const plainWords = (name: string): string =>
  [
    ...(
      name
        .normalize("NFKC")
        .toLowerCase()
        .replace(/[’‘ʼ]/g, "'")
        .match(/[\p{L}\p{N}\p{M}]+(?:['.][\p{L}\p{N}]+)*/gu) ?? []
    ).join(" "),
  ]
    .slice(0, MAX_TEXT_LENGTH)
    .join("");

/** Exact labels rank highest in the language that is asked for. */
export const languageOf = (name: string): "en" | "ja" | "zh" => {
  if (/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(name)) return "ja";
  return /\p{Script=Han}/u.test(name) ? "zh" : "en";
};

const nameLike = (name: string, entity: Entity): string | undefined =>
  namesOf(entity).find((other) => nameKey(other) === nameKey(name));

const isSubtitled = (name: string, entity: Entity): boolean =>
  namesOf(entity).some((other) => nameKey(other.replace(/(: |：| [-–—] ).*/, "")) === nameKey(name));

const search = Effect.fnUntraced(function* (api: WikidataApi, name: string, classes: readonly string[]) {
  const words = plainWords(name);
  const statements = classes.map((each) => `P31=${each}`);
  const hits = words === "" ? [] : yield* api.search(words, statements, languageOf(name));
  const named = hits.length > FEW_HITS ? yield* api.entities(hits, "names") : [];
  const namesakes = named.filter((entity) => nameLike(name, entity) !== undefined);
  const subtitled = named.filter((entity) => isSubtitled(name, entity)).slice(0, FEW_HITS);
  const fitting = [...namesakes, ...subtitled].flatMap(({ id }) => id ?? []);
  const entities = yield* api.entities(fitting.length > 0 ? fitting : hits.slice(0, FEW_HITS), "everything");
  return entities.toSorted((a, b) => hits.indexOf(a.id ?? "") - hits.indexOf(b.id ?? ""));
});

/** Each film carries, as its `originalName`, the name by which it fits, in whatever language. */
export const searchFilms = (api: WikidataApi, name: string): Lookup<readonly Title[]> =>
  Effect.map(search(api, name, FILM_CLASSES), (entities) =>
    entities.flatMap((entity) => {
      const film = toFilm(entity);
      return film ? { ...film, originalName: nameLike(name, entity) } : [];
    }),
  );

/** The ids of the shows that go by exactly this name. */
export const searchShows = (api: WikidataApi, name: string): Lookup<readonly TitleIds[]> =>
  Effect.map(search(api, name, SHOW_CLASSES), (entities) =>
    entities
      .filter((entity) => nameLike(name, entity) !== undefined)
      .slice(0, MOST_SHOWS)
      .map(showIdsOf),
  );

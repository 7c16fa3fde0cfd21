import { titleKey } from "../diary/watch.js";
import { type Phrase, phrase, type TextKey } from "../phrase.js";
import { answersTo } from "./by-id.js";
import { matchTitle, type TitleMatch } from "./match.js";
import { nameKey, spellingKey } from "./name-key.js";
import type { TitleRequest } from "./query.js";
import { hasAnyId, ownNames, type Title, titleLabel } from "./title.js";

const MOST_NAMES_IN_A_NOTE = 5;

export const distinctTitles = (items: readonly { readonly title: Title }[]): readonly Title[] => [
  ...new Map(items.map(({ title }) => [titleKey(title), title])).values(),
];

/** A note that names the first few titles and counts the rest. There is none for no titles. */
export const naming = (key: TextKey, titles: readonly Title[]): readonly Phrase[] => {
  const names = titles.slice(0, MOST_NAMES_IN_A_NOTE).map(titleLabel).join(", ");
  const more = titles.length - MOST_NAMES_IN_A_NOTE;
  return titles.length === 0 ? [] : [phrase(key, { titles: more > 0 ? `${names} (+${more})` : names })];
};

const idKeys = ({ kind, ids }: Title): readonly string[] =>
  Object.entries(ids).flatMap(([scheme, id]) => (id === undefined ? [] : `${kind} ${scheme} ${id}`));

const typedKey = ({ kind, name }: Title, year: number | undefined): string => `${kind} "${nameKey(name)}" ${year}`;

/** Tells whether a catalogue's title is one of these: by any id or, for one that was only typed, by its name. */
export const isAmong = (titles: readonly Title[]): ((candidate: Title) => boolean) => {
  const keys = new Set(
    titles.flatMap((title) => (idKeys(title).length > 0 ? idKeys(title) : typedKey(title, title.year))),
  );
  return (candidate) =>
    [...idKeys(candidate), typedKey(candidate, candidate.year), typedKey(candidate, undefined)].some((key) =>
      keys.has(key),
    );
};

/**
 * Which title on a list is meant. A list is a small part of the catalogue, so a name must be the title's own, give or
 * take its article: "Dune" is not taken for "Dune: Part Two", nor "The Room" for "Room".
 */
export const matchListed = ({ query, ids }: TitleRequest, listed: readonly Title[], now: number): TitleMatch => {
  const context = { now, watchedShows: [] };
  if (hasAnyId(ids)) {
    const withId = listed.filter((title) => answersTo(title.ids, ids));
    return matchTitle({ name: query.name, kind: query.kind }, withId, context);
  }
  const spelling = spellingKey(query.name);
  const namesakes = listed.filter((title) => ownNames(title).some((name) => spellingKey(name).endsWith(spelling)));
  return matchTitle(query, namesakes, context);
};

import { distance } from "fastest-levenshtein";
import { nameKey } from "./name-key.js";
import { allNames, type Title } from "./title.js";

const MOST_NEAR_TITLES = 5;
/** The share of letters that may differ between a name and one that was probably meant. */
const TOLERANCE = 0.4;

const difference = (a: string, b: string): number => {
  const share = distance(a, b) / Math.max(a.length, b.length);
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  return shorter.length >= 4 && longer.includes(shorter) ? Math.min(share, TOLERANCE) : share;
};

/** The titles that the name may have been meant for, nearest first. Equally near ones keep their order. */
export const nearTitles = (name: string, titles: readonly Title[]): readonly Title[] => {
  const key = nameKey(name);
  return titles
    .map((title) => ({
      title,
      gap: Math.min(...allNames(title).map((own) => difference(key, nameKey(own)))),
    }))
    .filter(({ gap }) => gap <= TOLERANCE)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MOST_NEAR_TITLES)
    .map(({ title }) => title);
};

const MOST_SLIPS = 2;
/** What sets a sequel apart. A key spells 0 as "o". */
const SEQUEL_MARK = /(?:s|\d[\do]*|[ivx]+)$/;

/** A slip of a letter or two. "Alien" is no misspelling of "Aliens", nor "Rocky II" of "Rocky IV". */
export const isMisspelling = (typed: string, name: string): boolean => {
  const [a, b] = [nameKey(typed), nameKey(name)];
  return distance(a, b) <= MOST_SLIPS && a.replace(SEQUEL_MARK, "") !== b.replace(SEQUEL_MARK, "");
};

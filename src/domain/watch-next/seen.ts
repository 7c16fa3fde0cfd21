import { nameKey } from "../titles/name-key.js";
import type { Title } from "../titles/title.js";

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

import { titleKey } from "../diary/watch.js";
import { groupBy } from "../group-by.js";
import { spellingKey } from "../titles/name-key.js";
import { hasAnyId, type Title } from "../titles/title.js";
import { SCHEMES, type Scheme } from "./ids.js";

/** A title that the diary holds. */
export interface TitleRecord {
  readonly id: number;
  readonly title: Title;
}

/** These catalogues number episodes their own way, so two of their records stay two whatever else they share. */
const DECISIVE: readonly Scheme[] = ["trakt", "tvmaze"];

const disagree = (a: Title, b: Title, schemes: readonly Scheme[]): boolean =>
  schemes.some((scheme) => (a.ids[scheme] ?? b.ids[scheme]) !== (b.ids[scheme] ?? a.ids[scheme]));

/**
 * Which records are this very title: none if it is new, one, or several that it proves to be one.
 * The candidates share an id with it, the most trusted id first. For a title with no id they share its name.
 */
export const recordsOf = (title: Title, candidates: readonly TitleRecord[]): readonly TitleRecord[] => {
  if (!hasAnyId(title.ids)) return candidates.filter((record) => titleKey(record.title) === titleKey(title));
  const same: TitleRecord[] = [];
  for (const record of candidates) {
    const isSameOnTrakt = title.ids.trakt !== undefined && title.ids.trakt === record.title.ids.trakt;
    const isRival = [{ title }, ...same].some((other) => disagree(other.title, record.title, DECISIVE));
    if (isSameOnTrakt || !isRival) same.push(record);
  }
  return same;
};

const couldBeOne = (records: readonly TitleRecord[]): boolean =>
  SCHEMES.every((scheme) => new Set(records.flatMap(({ title }) => title.ids[scheme] ?? [])).size <= 1);

/**
 * The groups of records that are one title by name, for want of a catalogue to ask. Namesakes of one year are one
 * unless their ids differ, and a name with no year is the only title of that name.
 */
export const sameByName = (records: readonly TitleRecord[]): readonly (readonly TitleRecord[])[] =>
  // By spelling, since only a catalogue can say that "The Office (US)" is "The Office (UK)", or "Room" is "The Room".
  [...groupBy(records, ({ title }) => `${title.kind} ${spellingKey(title.name)}`).values()]
    .flatMap((namesakes) => {
      const byYear = groupBy(namesakes, ({ title }) => title.year);
      const years = byYear.size - Number(byYear.has(undefined));
      return years <= 1 && couldBeOne(namesakes) ? [namesakes] : [...byYear.values()].filter(couldBeOne);
    })
    .filter((group) => group.length > 1);

const defined = <A extends object>(facts: A): Partial<A> => {
  const known: Partial<A> = {};
  for (const name in facts) if (facts[name] !== undefined) known[name] = facts[name];
  return known;
};

/** Everything that is known of a title from two accounts of it. Where they differ, `trusted` is believed. */
export const withFactsOf = (trusted: Title, other: Title): Title => ({
  ...other,
  ...defined(trusted),
  ids: { ...other.ids, ...defined(trusted.ids) },
});

// A row that had only an id is named by that id, and has no year.
const trustIn = ({ ids, year, name }: Title): number =>
  4 * Number(ids.trakt !== undefined) +
  2 * Number(year !== undefined) +
  Number(!Object.values(ids).some((id) => id !== undefined && name.endsWith(String(id))));

/** One title from several accounts of it: the best informed is believed, and among equals the earlier. */
export const mergeTitles = (first: Title, others: readonly Title[]): Title =>
  others.reduce((a, b) => (trustIn(b) > trustIn(a) ? withFactsOf(b, a) : withFactsOf(a, b)), first);

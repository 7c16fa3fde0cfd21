import { titleKey } from "../diary/watch.js";
import { append, groupBy } from "../group-by.js";
import { spellingKey } from "../titles/name-key.js";
import { hasAnyId, ownNames, type Title } from "../titles/title.js";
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

/** By spelling, since only a catalogue can say that "The Office (US)" is "The Office (UK)", or "Room" is "The Room". */
export const bySpelling = <A>(items: readonly A[], titleOf: (item: A) => Title): ReadonlyMap<string, readonly A[]> => {
  const groups = new Map<string, A[]>();
  for (const item of items) {
    const title = titleOf(item);
    for (const name of ownNames(title)) append(groups, `${title.kind} ${spellingKey(name)}`, item);
  }
  return groups;
};

/**
 * The groups of records that are one title by name, for want of a catalogue to ask. Namesakes of one year are one
 * unless their ids differ, and a name with no year is the only title of that name. One with several names may be in
 * several groups.
 */
export const sameByName = (records: readonly TitleRecord[]): readonly (readonly TitleRecord[])[] =>
  [...bySpelling(records, ({ title }) => title).values()]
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

/** A row that had only an id is named by that id, and has no year. */
const isOnlyAnId = (name: string, { ids }: Title): boolean =>
  Object.values(ids).some((id) => id !== undefined && name.endsWith(String(id)));

/** Enough for every translation that one person meets, and a bound on a file that gives all its rows one id. */
const MOST_OTHER_NAMES = 20;

const otherNamesOf = (trusted: Title, other: Title): Title["otherNames"] => {
  if (trusted.name === other.name && !other.otherNames) return trusted.otherNames;
  // Years far apart say that the id was mistyped, and the name is another title's.
  if (Math.abs((trusted.year ?? Number.NaN) - (other.year ?? Number.NaN)) > 1 && trusted.name !== other.name)
    return trusted.otherNames;
  const names = [...ownNames(trusted), ...ownNames(other).filter((name) => !isOnlyAnId(name, other))];
  const [, ...others] = [...groupBy(names, spellingKey).values()].flatMap(([first]) => first ?? []);
  return others.length > 0 ? others.slice(0, MOST_OTHER_NAMES) : undefined;
};

/** Everything that is known of a title from two accounts of it. Where they differ, `trusted` is believed. */
export const withFactsOf = (trusted: Title, other: Title): Title => ({
  ...other,
  ...defined(trusted),
  otherNames: otherNamesOf(trusted, other),
  ids: { ...other.ids, ...defined(trusted.ids) },
});

const trustIn = (title: Title): number =>
  4 * Number(title.ids.trakt !== undefined) +
  2 * Number(title.year !== undefined) +
  Number(!isOnlyAnId(title.name, title));

/** One title from several accounts of it: the best informed is believed, and among equals the earlier. */
export const mergeTitles = (first: Title, others: readonly Title[]): Title =>
  others.reduce((a, b) => (trustIn(b) > trustIn(a) ? withFactsOf(b, a) : withFactsOf(a, b)), first);

import { titleKey } from "../diary/watch.js";
import type { TextKey } from "../phrase.js";
import { type Phrase, phrase } from "../phrase.js";
import { countryName, splitPossibleCountry } from "./country.js";
import { farBestKnown, type Namesake, onlyOneInDiary } from "./favourite.js";
import { countryOf, nameKey } from "./name-key.js";
import { nearTitles } from "./near.js";
import type { TitleQuery } from "./query.js";
import { allNames, type Title, titleLabel, yearsOf } from "./title.js";

export type TitleMatch =
  | { readonly kind: "found"; readonly title: Title; readonly notes: readonly Phrase[] }
  | { readonly kind: "ambiguous"; readonly titles: readonly Title[] }
  | {
      readonly kind: "none";
      readonly near: readonly Title[];
      /** Worth another try once their aliases are in `otherNames`. */
      readonly mayHaveOtherName: readonly Title[];
    };

export interface MatchContext {
  readonly now: number;
  readonly watchedShows: readonly Title[];
  /** Aliases and translations, by `titleKey`. */
  readonly otherNames?: ReadonlyMap<string, readonly string[]>;
}

const MOST_OPTIONS = 10;
const MOST_ALIAS_LOOKUPS = 3;
const SUBTITLE_MARK = /: |：| [-–—] /g;

const bestKnownFirst = (titles: readonly Title[]): readonly Title[] =>
  titles
    .filter((title, index) => titles.findIndex((other) => titleKey(other) === titleKey(title)) === index)
    .sort((a, b) => (b.votes ?? 0) - (a.votes ?? 0));

const beforeSubtitle = ({ name }: Title): readonly string[] =>
  [...name.matchAll(SUBTITLE_MARK)].map((mark) => name.slice(0, mark.index));

const aliasesOf = (title: Title, { otherNames }: MatchContext): readonly string[] => [
  ...allNames(title).slice(1),
  ...(otherNames?.get(titleKey(title)) ?? []),
];

const yearsOff = ({ year }: TitleQuery, title: Title): number =>
  year === undefined ? 0 : Math.min(...yearsOf(title).map((other) => Math.abs(year - other)));

/** The candidates that fit the name and the year: those of that very name, else those also known by it. */
const namesakesOf = (query: TitleQuery, titles: readonly Title[], context: MatchContext): readonly Namesake[] => {
  const key = nameKey(query.name);
  const fitting = (namesOf: (title: Title) => readonly string[], off: number) =>
    titles
      .filter((title) => yearsOff(query, title) === off)
      .map((title) => ({ title, names: namesOf(title).filter((name) => nameKey(name) === key) }))
      .filter(({ names }) => names.length > 0);
  const ownName = (title: Title) => [title.name];
  const otherNames = (title: Title) => [...aliasesOf(title, context), ...beforeSubtitle(title)];

  const exact = fitting(ownName, 0);
  if (exact.length > 0) return exact;
  const likely = [...fitting(ownName, 1), ...fitting(otherNames, 0)];
  return likely.length > 0 ? likely : fitting(otherNames, 1);
};

const found = (query: TitleQuery, title: Title, ...why: readonly Phrase[]): TitleMatch => {
  const params = { name: query.name, title: titleLabel(title) };
  const notes = [
    ...(nameKey(title.name) === nameKey(query.name) ? [] : [phrase("notes.title_by_other_name", params)]),
    ...(yearsOff(query, title) === 0 ? [] : [phrase("notes.title_year_off", { ...params, year: query.year ?? "" })]),
    ...why,
  ];
  return { kind: "found", title, notes };
};

const ask = (query: TitleQuery, namesakes: readonly Namesake[], titles: readonly Title[]): TitleMatch => {
  const key = nameKey(query.name);
  const subtitled = titles.filter(
    (title) => yearsOff(query, title) === 0 && beforeSubtitle(title).some((name) => nameKey(name) === key),
  );
  const options = new Set([...namesakes.map(({ title }) => title), ...subtitled]);
  return { kind: "ambiguous", titles: [...options].slice(0, MOST_OPTIONS) };
};

const choose = (query: TitleQuery, namesakes: readonly Namesake[], context: MatchContext): TitleMatch | undefined => {
  const [first, second] = namesakes;
  if (first !== undefined && second === undefined) return found(query, first.title);
  if (namesakes.some(({ title }) => yearsOff(query, title) > 0)) return undefined;
  const pick = ({ title }: Namesake, key: TextKey) =>
    found(query, title, phrase(key, { name: query.name, title: titleLabel(title) }));
  const watched = onlyOneInDiary(query, namesakes, context.watchedShows);
  if (watched !== undefined) return pick(watched, "notes.title_from_diary");
  const famous = farBestKnown(query.name, namesakes, context.now);
  return famous === undefined ? undefined : pick(famous, "notes.title_by_votes");
};

/** "The Office UK" is the one spelt with that suffix, else the one made there. Failing both, it takes an exact year. */
const chooseByCountry = (
  query: TitleQuery,
  country: string,
  namesakes: readonly Namesake[],
  context: MatchContext,
): TitleMatch | undefined => {
  const spelt = namesakes.filter(({ title }) =>
    [title.name, ...aliasesOf(title, context)].some((name) => countryOf(name) === country),
  );
  const fitting =
    spelt.length > 0 ? spelt : namesakes.filter(({ title }) => countryName(title.country ?? "") === country);
  if (fitting.length > 0) return choose(query, fitting, context);
  const [only, another] = namesakes.map(({ title }) => title);
  if (only === undefined || another !== undefined || query.year === undefined) return undefined;
  if (only.year !== query.year || countryOf(only.name) !== undefined) return undefined;
  return found(query, only, phrase("notes.title_country_unchecked", { title: titleLabel(only), country }));
};

const matchAmong = (query: TitleQuery, titles: readonly Title[], context: MatchContext): TitleMatch | undefined => {
  const namesakes = namesakesOf(query, titles, context);
  if (namesakes.length === 0) return undefined;
  const country = countryOf(query.name);
  const chosen =
    country === undefined ? choose(query, namesakes, context) : chooseByCountry(query, country, namesakes, context);
  return chosen ?? ask(query, namesakes, titles);
};

/** Decides which candidate was meant, or that only the person can say. The order of the candidates is not trusted. */
export const matchTitle = (query: TitleQuery, candidates: readonly Title[], context: MatchContext): TitleMatch => {
  const titles = bestKnownFirst(candidates.filter(({ kind }) => query.kind === undefined || kind === query.kind));
  const { name, country } = splitPossibleCountry(query.name);
  const match =
    matchAmong(query, titles, context) ??
    (country === undefined ? undefined : matchAmong({ ...query, name: `${name} (${country})` }, titles, context));
  if (match !== undefined) return match;
  const unexplored = titles.filter((title) => yearsOff(query, title) <= 1 && !context.otherNames?.has(titleKey(title)));
  return {
    kind: "none",
    near: nearTitles(query.name, titles),
    mayHaveOtherName: unexplored.slice(0, MOST_ALIAS_LOOKUPS),
  };
};

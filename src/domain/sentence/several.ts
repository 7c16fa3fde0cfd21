import type { Failure } from "../errors.js";
import { PAST_DAY } from "./date-words.js";
import { doubtAbout } from "./doubt.js";
import { listedTitles } from "./lists.js";
import { namingsOf } from "./naming.js";
import { says } from "./parts.js";
import { isQuotation } from "./quotes.js";
import type { Reading, Readings } from "./reading.js";
import type { ReadWatch, Telling } from "./watch.js";
import { fold } from "./words.js";

/** "Heat and Alien" as two watches, for when the sentence says that it is a list or no catalogue knows the whole. */
export const listedWatches = (
  { doubt: _, year, ...reading }: Reading,
  titles: readonly string[],
): readonly Readings[] =>
  titles.map((typed, index) => {
    const [named = { title: typed }] = namingsOf(typed);
    // A year after the list is the last title's.
    return [{ ...reading, title: named.title, year: named.year ?? (index === titles.length - 1 ? year : undefined) }];
  });

/** The watches of a list that is sure to be one: its titles are quoted, or the sentence calls it one. */
export const sureList = (
  { split, readings }: ReadWatch,
  { language, masked }: Telling,
  isRatedApart: boolean,
): readonly Readings[] | undefined => {
  const [titles] = listedTitles(split.title);
  if (!titles || !(isRatedApart || says(split.parts, "several") || titles.every(isQuotation))) return undefined;
  const named = titles.map((title) => masked.inside(title) ?? masked.restore(title));
  return listedWatches(readings[0], named).map(([reading], index) => {
    const title = titles[index] ?? "";
    const candidate = { ...split, title, language, when: reading.when, isListed: true, unsure: undefined };
    const doubt = isQuotation(title) ? undefined : doubtAbout({ ...candidate, titleParts: undefined });
    return [doubt ? { ...reading, doubt } : reading];
  });
};

/** After "Heat yesterday morning", "Alien in the evening" is yesterday's too. */
const TIME_ONLY =
  /^(?:(?:in the|at|(?:later )?that) (?:morning|afternoon|evening|night|noon|midnight|\d.*)|[早晚]上|[上中下]午|傍晚|夜里|半夜|朝|昼|夕方|夜|深夜|午[前後])(?:\d.*)?$/i;

const namesDay = ({ when }: Reading): boolean => when !== undefined && !TIME_ONLY.test(when);

/** Why an undated watch cannot be put on today: its neighbour's doubtful title may hold the day of both. */
export const unreadDay = (watches: readonly Readings[]): Failure | undefined => {
  const likeliest = watches.map(([first]) => first);
  if (likeliest.length === 1 || likeliest.some(namesDay)) return undefined;
  return likeliest.find(({ title, doubt }) => doubt && PAST_DAY.test(fold(title, { simplify: true })))?.doubt;
};

/** A watch with no date shares that of the one before it, or else after it, and with it the company and the place. */
export const withSharedDetails = (watches: readonly Readings[]): readonly Readings[] =>
  watches.map((readings, index) => {
    const others = [...watches.slice(0, index).reverse(), ...watches.slice(index + 1)].map(([first]) => first);
    const source = others.find(namesDay) ?? others[0];
    if (namesDay(readings[0]) || source === undefined || (readings[0].when && !namesDay(source))) return readings;
    const shared = (reading: Reading): Reading => ({
      ...reading,
      ...(namesDay(reading) ? {} : { when: source.when, until: source.until }),
      with: reading.with ?? source.with,
      where: reading.where ?? source.where,
    });
    return [shared(readings[0]), ...readings.slice(1).map(shared)];
  });

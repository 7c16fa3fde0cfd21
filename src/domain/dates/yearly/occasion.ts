import { addDays, spellDay, weekdayOf } from "../calendar-day.js";
import { addUnits, nthWeekday, type Span, spanAround } from "../calendar-units.js";
import { isIn, type Region } from "./regions.js";

/** `day` is missing when no one day stands for the whole, as with a season. */
export interface Occurrence extends Span {
  readonly day?: string;
}

/** The days of something that comes round every year, by the year in which it starts. */
export type Schedule = (year: number) => Occurrence;

/** The schedules that a name may mean in a zone. With more than one, the name is ambiguous there. */
export type Occasion = (zone: string) => readonly Schedule[];

export const onDay = (day: string): Occurrence => ({ day, firstDay: day, lastDay: day });

export const fixed =
  (month: number, dayOfMonth: number): Schedule =>
  (year) =>
    onDay(spellDay(year, month, dayOfMonth));

/** The second Sunday of May is `nth(2, 7, 5)`, and -1 is the last. */
export const nth =
  (place: number, weekday: number, month: number): Schedule =>
  (year) =>
    onDay(nthWeekday(spanAround(spellDay(year, month, 1), "month"), weekday, place));

export const daysAfter =
  (schedule: Schedule, days: number): Schedule =>
  (year) =>
    onDay(addDays(schedule(year).firstDay, days));

/** A run of days, counted from a holiday. */
export const run =
  (schedule: Schedule, first: number, last: number): Schedule =>
  (year) => {
    const { firstDay } = schedule(year);
    return { firstDay: addDays(firstDay, first), lastDay: addDays(firstDay, last) };
  };

/** A name that is one day as a date, and the days off around it as a period. */
export const withDaysOff =
  (schedule: Schedule, first: number, last: number): Schedule =>
  (year) => ({ ...schedule(year), ...run(schedule, first, last)(year) });

export const months =
  (first: number, length: number): Schedule =>
  (year) => {
    const firstDay = spellDay(year, first, 1);
    return { firstDay, lastDay: addDays(addUnits(firstDay, length, "month"), -1) };
  };

/** Western Easter: the Sunday after the church's spring full moon, which follows a cycle of 19 years. */
export const easter: Schedule = (year) => {
  const cycle = year % 19;
  const century = Math.floor(year / 100);
  const age = (19 * cycle + 15 + century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25)) % 30;
  const fullMoon = addDays(spellDay(year, 3, 21), age === 29 || (age === 28 && cycle > 10) ? age - 1 : age);
  return onDay(addDays(fullMoon, 7 - (weekdayOf(fullMoon) % 7)));
};

export const everywhere =
  (schedule: Schedule): Occasion =>
  () => [schedule];

/** Outside the regions listed it is `elsewhere`, or else any of them. */
export const regional =
  (schedules: readonly (readonly [Schedule, ...Region[]])[], elsewhere?: Schedule): Occasion =>
  (zone) => {
    const local = schedules.filter(([, ...regions]) => isIn(zone, ...regions));
    if (local.length === 0 && elsewhere) return [elsewhere];
    return (local.length > 0 ? local : schedules).map(([schedule]) => schedule);
  };

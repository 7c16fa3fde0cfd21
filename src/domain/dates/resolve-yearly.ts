import { daysBetween } from "./calendar-day.js";
import { yearOf } from "./calendar-units.js";
import type { Yearly } from "./expression.js";
import type { Utterance } from "./utterance.js";
import type { Occurrence, Schedule } from "./yearly/occasion.js";

/** Early in January, "this Christmas" is still the one just gone. */
const DAYS_STILL_THIS = 31;

const crossesYears = ({ firstDay, lastDay }: Occurrence): boolean => yearOf(firstDay) !== yearOf(lastDay);

/** The year of the latest occurrence that passes the test. */
const latestYear = (schedule: Schedule, today: string, test: (occurrence: Occurrence) => boolean): number =>
  [1, 0, -1].map((ahead) => yearOf(today) + ahead).find((year) => test(schedule(year))) ?? yearOf(today) - 2;

/** This year's, but of the two winters that touch this year, the nearer. */
const current = (schedule: Schedule, today: string): Occurrence => {
  const [before, after] = [schedule(yearOf(today) - 1), schedule(yearOf(today))];
  const since = daysBetween(before.lastDay, today);
  const isNear = crossesYears(before) || since <= DAYS_STILL_THIS;
  return isNear && since < daysBetween(today, after.firstDay) ? before : after;
};

const occurrencesOf = (
  schedule: Schedule,
  which: Yearly["which"],
  { today, tense }: Utterance,
): readonly Occurrence[] => {
  const begun = (): number => latestYear(schedule, today, ({ firstDay }) => firstDay <= today);
  const ended = (): number => latestYear(schedule, today, ({ lastDay }) => lastDay < today);
  if (which === "nearest") return [schedule(tense === "past" ? begun() : ended() + 1)];
  if (which === "this") return [current(schedule, today)];
  if (which === "next") return [schedule(begun() + 1)];
  if ("back" in which) return [schedule(ended() + 1 - which.back)];
  if ("startYear" in which) return [schedule(which.startYear)];
  if ("yearsAhead" in which) {
    const year = yearOf(today) + which.yearsAhead;
    // This year's winter may have begun in December, and last year's is never the one still going on.
    if (which.yearsAhead === 0 && schedule(year).day === undefined && crossesYears(schedule(year)))
      return [current(schedule, today)];
    const isUnderWay = which.yearsAhead < 0 && schedule(yearOf(today) - 1).lastDay >= today;
    return [schedule(isUnderWay ? year - 1 : year)];
  }
  // "Winter 2024" may end in that year or start in it, unless the second is still to come.
  const starting = schedule(which.year);
  if (yearOf(starting.day ?? starting.lastDay) === which.year) return [starting];
  const ending = schedule(which.year - 1);
  return tense === "past" && starting.firstDay > today ? [ending] : [ending, starting];
};

/** Every stretch of days that a holiday, a season or a quarter may mean. */
export const yearlyReadings = ({ occasion, which }: Yearly, said: Utterance): readonly Occurrence[] =>
  occasion(said.zone).flatMap((schedule) => occurrencesOf(schedule, which, said));

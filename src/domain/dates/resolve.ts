import * as Either from "effect/Either";
import { InvalidInput, UnreadableDate } from "../errors.js";
import { HOUR_MS, MINUTE_MS } from "../milliseconds.js";
import { addDays, localDay, weekdayOf } from "./calendar-day.js";
import { addUnits, type CalendarUnit, type Span, spanAround } from "./calendar-units.js";
import type { Count, Days, Weekday } from "./expression.js";
import type { DateFailure } from "./failure.js";
import { resolveClock } from "./resolve-clock.js";
import { periodLength, signedAmount } from "./resolve-count.js";
import { resolveMonth, resolveNumericDate, resolveWrittenDate } from "./resolve-date.js";
import type { Utterance } from "./utterance.js";

/** "Last month" is the whole of it as a period, and 30 days ago as a date, so a phrase resolves to both. */
export interface Resolved extends Span {
  /** Missing when the phrase cannot stand for one day, as with "2024". */
  readonly day?: string;
  /** Only when a time is stated. */
  readonly instant?: number;
}

type Resolution = Either.Either<Resolved, DateFailure>;

const SATURDAY = 6;

const within = (day: string, unit: CalendarUnit): Resolved => ({ ...spanAround(day, unit), day });
const oneDay = (day: string): Resolved => within(day, "day");
const atInstant = (instant: number, zone: string): Resolved => ({ ...oneDay(localDay(instant, zone)), instant });

const findWeekday = (weekday: number, which: Weekday["which"], { today, tense }: Utterance): string => {
  const ahead = weekday - weekdayOf(today);
  if (typeof which === "object") return addDays(today, ahead + 7 * which.weeksAhead);
  const untilNext = (ahead + 7) % 7;
  const sinceLast = (7 - ahead) % 7;
  if (which === "before") return addDays(today, -(sinceLast || 7));
  if (which === "after") return addDays(today, untilNext || 7);
  return addDays(today, tense === "past" ? -sinceLast : untilNext);
};

const resolveCount = (count: Count, { text, now, zone, today }: Utterance): Resolution =>
  Either.map(signedAmount(count, text), (amount) => {
    const { unit } = count;
    if (unit === "hour") return atInstant(now + amount * HOUR_MS, zone);
    if (unit === "minute") return atInstant(now + amount * MINUTE_MS, zone);
    return within(addUnits(today, amount, unit), unit);
  });

const resolveCalendar = (unit: CalendarUnit, ahead: number, today: string): Resolved => {
  const span = spanAround(addUnits(today, ahead, unit), unit);
  if (unit === "month") return { ...span, day: ahead === 0 ? span.firstDay : addDays(today, 30 * ahead) };
  return unit === "week" && ahead !== 0 ? { ...span, day: addDays(today, 7 * ahead) } : span;
};

const checkWeekday = (resolved: Resolved, weekday: number, text: string): Resolution => {
  const day = resolved.firstDay;
  return weekdayOf(day) === weekday
    ? Either.right(resolved)
    : Either.left(new UnreadableDate({ reason: "date_weekday_disagrees", params: { text, day }, offers: [day] }));
};

const resolveDays = (days: Days, said: Utterance): Resolution => {
  const { text, today } = said;
  switch (days.kind) {
    case "now":
      return Either.right(atInstant(said.now, said.zone));
    case "near":
      return Either.right(oneDay(addDays(today, days.daysAhead)));
    case "count":
      return resolveCount(days, said);
    case "weekday":
      return Either.right(oneDay(findWeekday(days.weekday, days.which, said)));
    case "weekend": {
      const day = findWeekday(SATURDAY, days.which, said);
      return Either.right({ day, firstDay: day, lastDay: addDays(day, 1) });
    }
    case "date":
      return Either.map(resolveWrittenDate(days, said), oneDay);
    case "numeric":
      return Either.map(resolveNumericDate(days, said), oneDay);
    case "checked":
      return Either.flatMap(resolveDays(days.date, said), (date) => checkWeekday(date, days.weekday, text));
    case "month":
      return Either.map(resolveMonth(days, said), (first) => within(first, "month"));
    case "year":
      return Either.map(resolveMonth({ kind: "month", month: 1, year: days.year }, said), (first) =>
        spanAround(first, "year"),
      );
    case "calendar":
      return Either.right(resolveCalendar(days.unit, days.ahead, today));
    case "trailing":
      return Either.map(periodLength(days.amount, days.unit, text), (amount) => ({
        firstDay: addDays(addUnits(today, -amount, days.unit), 1),
        lastDay: today,
      }));
    case "end":
      return Either.map(resolveDays(days.of, said), ({ lastDay }) => oneDay(lastDay));
    case "vague":
      return Either.left(new UnreadableDate({ reason: "date_vague", params: { text } }));
    case "all_time":
      return Either.left(new InvalidInput({ reason: "date_only_as_period", params: { text } }));
    case "released":
    case "unknown":
      return Either.left(new InvalidInput({ reason: "date_only_for_logging", params: { text } }));
  }
};

/** Sets what a phrase says against the calendar. Every date, range and period passes through here. */
export const resolve = (said: Utterance): Resolution => {
  const { days, clock } = said.expression;
  const resolved = days ? resolveDays(days, said) : Either.right(oneDay(said.today));
  if (!clock) return resolved;
  return Either.flatMap(resolved, ({ day, firstDay }) =>
    Either.map(resolveClock(day ?? firstDay, clock, said), (instant) => atInstant(instant, said.zone)),
  );
};

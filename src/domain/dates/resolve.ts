import * as Either from "effect/Either";
import { InvalidInput, UnreadableDate } from "../errors.js";
import { HOUR_MS, MINUTE_MS } from "../milliseconds.js";
import { addDays, localDay, weekdayOf } from "./calendar-day.js";
import { addUnits, type CalendarUnit, monthOf, spanAround } from "./calendar-units.js";
import type { Count, Days, Unit, Weekday } from "./expression.js";
import { cycleOf, resolveBetween, resolveBound } from "./resolve-between.js";
import { resolveClock } from "./resolve-clock.js";
import { periodLength, signedAmount } from "./resolve-count.js";
import { resolveMonth, resolveNumericDate, resolveWrittenDate } from "./resolve-date.js";
import { portionOf } from "./resolve-portion.js";
import { resolveHolding, resolveOneDay, resolveSaidOn, resolveShifted } from "./resolve-relative.js";
import { yearlyReadings } from "./resolve-yearly.js";
import type { Resolution, Resolved } from "./resolved.js";
import type { Utterance } from "./utterance.js";
import { languageOf } from "./yearly/regions.js";

const SATURDAY = 6;
const FOUR_DIGIT_YEAR = /^[1-9]\d{3}-/;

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

const resolveCount = (count: Count, said: Utterance): Resolution =>
  Either.map(signedAmount(count, said), (amount) => {
    const { now, zone, today } = said;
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

const resolveQuarter = (ahead: number, today: string): Resolved => {
  const firstDay = addUnits(spanAround(today, "month").firstDay, 3 * ahead - ((monthOf(today) - 1) % 3), "month");
  return { firstDay, lastDay: addDays(addUnits(firstDay, 3, "month"), -1) };
};

/** A range is whole days, so "the last 24 hours" is every day that they touch. */
const trailingStart = (amount: number, unit: Unit, { now, zone, today }: Utterance): string =>
  unit === "hour" || unit === "minute"
    ? localDay(now - amount * (unit === "hour" ? HOUR_MS : MINUTE_MS), zone)
    : addDays(addUnits(today, -amount, unit), 1);

const notInCalendar = (text: string): UnreadableDate =>
  new UnreadableDate({ reason: "date_not_in_calendar", params: { text } });

const spelt = ({ firstDay, lastDay, hasNoStart }: Resolved): string => {
  if (hasNoStart) return `until ${lastDay}`;
  return firstDay === lastDay ? firstDay : `${firstDay} ~ ${lastDay}`;
};

/** Refused, with each as an offer, unless the readings agree. */
const onlyReading = (readings: readonly Resolved[], text: string): Resolution => {
  const offers = [...new Set(readings.map(spelt))];
  return readings[0] && offers.length === 1
    ? Either.right(readings[0])
    : Either.left(
        new UnreadableDate({ reason: "date_readings_differ", params: { text, readings: offers.join(", ") }, offers }),
      );
};

const resolveEither = (readings: readonly Days[], said: Utterance): Resolution =>
  Either.flatMap(Either.all(readings.map((days) => resolveDays(days, said))), (all) => onlyReading(all, said.text));

const resolvePortion = ({ of, portion }: Extract<Days, { kind: "portion" }>, said: Utterance): Resolution =>
  Either.flatMap(resolveDays(of, said), (period) => {
    const part = portionOf(period, portion);
    if (part === undefined) return Either.left(notInCalendar(said.text));
    // On 5 October, "late October" and 月底 are the last ones. As an endDate, "the end of October" stays this one.
    const looksBack = said.tense === "past" && (said.wanted === "period" || portion !== "end");
    return cycleOf(of) !== "once" && looksBack && part.firstDay > said.today
      ? resolvePortion({ kind: "portion", of, portion }, { ...said, today: addDays(period.firstDay, -1) })
      : Either.right(part);
  });

const weekendOf = (saturday: string): Resolved => ({
  day: saturday,
  firstDay: saturday,
  lastDay: addDays(saturday, 1),
});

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
    case "weekend":
      return Either.right(weekendOf(findWeekday(SATURDAY, days.which, said)));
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
        firstDay: trailingStart(amount, days.unit, said),
        lastDay: today,
      }));
    case "quarter":
      return Either.right(resolveQuarter(days.ahead, today));
    case "yearly":
      return onlyReading(yearlyReadings(days, said), text);
    case "portion":
      return resolvePortion(days, said);
    case "shifted":
      return resolveShifted(days, said, resolveDays);
    case "day":
      return resolveOneDay(days, said, resolveDays);
    case "saidOn":
      return resolveSaidOn(days, said, resolveDays);
    case "holding":
      return resolveHolding(days, said, resolveDays);
    case "between":
      return resolveBetween(days, said, resolveDays);
    case "bound":
      return resolveBound(days, said, resolveDays);
    case "either":
      return resolveEither(days.readings, said);
    case "homograph": {
      const language = languageOf(text, said.zone);
      return resolveEither(language ? [days[language]] : [days.chinese, days.japanese], said);
    }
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
  const { days = { kind: "near", daysAhead: 0 }, part, clock } = said.expression;
  const resolved = Either.filterOrLeft(
    resolveDays(part || clock ? { kind: "day", of: days } : days, said),
    ({ firstDay, lastDay }) => FOUR_DIGIT_YEAR.test(firstDay) && FOUR_DIGIT_YEAR.test(lastDay),
    () => notInCalendar(said.text),
  );
  if (!clock) return resolved;
  return Either.flatMap(resolved, ({ firstDay }) =>
    Either.map(resolveClock(firstDay, clock, said), (instant) => atInstant(instant, said.zone)),
  );
};

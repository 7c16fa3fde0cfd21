import * as Either from "effect/Either";
import { UnreadableDate } from "../errors.js";
import { addUnits, existingDay, monthOf, yearOf } from "./calendar-units.js";
import type { Month, NumericDate, Tense, WrittenDate } from "./expression.js";
import type { Utterance } from "./utterance.js";

/** February 29 can be eight years from the next. */
const MONTHS_TO_SEARCH = 8 * 12;

const nearest = (month: number | undefined, dayOfMonth: number, from: string, tense: Tense): string | undefined => {
  for (let months = 0; months <= MONTHS_TO_SEARCH; months++) {
    const probe = addUnits(from, tense === "past" ? -months : months, "month");
    if (month !== undefined && monthOf(probe) !== month) continue;
    const day = existingDay(yearOf(probe), monthOf(probe), dayOfMonth);
    if (day !== undefined && (tense === "past" ? day <= from : day >= from)) return day;
  }
  return undefined;
};

const findDay = (date: Omit<WrittenDate, "kind">, from: string, tense: Tense): string | undefined => {
  if (date.monthsAhead !== undefined) {
    const inMonth = addUnits(from, date.monthsAhead, "month");
    return existingDay(yearOf(inMonth), monthOf(inMonth), date.dayOfMonth);
  }
  const year = date.yearsAhead === undefined ? date.year : yearOf(from) + date.yearsAhead;
  return year === undefined || date.month === undefined
    ? nearest(date.month, date.dayOfMonth, from, tense)
    : existingDay(year, date.month, date.dayOfMonth);
};

const orNoSuchDay = (day: string | undefined, text: string): Either.Either<string, UnreadableDate> =>
  Either.fromNullable(day, () => new UnreadableDate({ reason: "date_not_in_calendar", params: { text } }));

export const resolveWrittenDate = (
  date: WrittenDate,
  { text, today, tense }: Utterance,
): Either.Either<string, UnreadableDate> => orNoSuchDay(findDay(date, today, tense), text);

/** The first day of the month. The current month counts as both past and coming. */
export const resolveMonth = (
  month: Month,
  { text, today, tense }: Utterance,
): Either.Either<string, UnreadableDate> => {
  const thisMonth = `${today.slice(0, 7)}-01`;
  const first = { ...month, dayOfMonth: 1 };
  return orNoSuchDay(
    month.beforeThisMonth ? findDay(first, addUnits(thisMonth, -1, "month"), "past") : findDay(first, thisMonth, tense),
    text,
  );
};

/** A year-first reading counts if it has come. With dots, the usual way to write one, any day of this year does. */
const yearFirstDay = ({ yearFirst, isDotted }: NumericDate, { today, tense }: Utterance): string | undefined => {
  const day = yearFirst && findDay(yearFirst, today, tense);
  if (day === undefined || tense === "future") return day;
  return day <= today || (isDotted && yearOf(day) === yearOf(today)) ? day : undefined;
};

export const resolveNumericDate = (date: NumericDate, said: Utterance): Either.Either<string, UnreadableDate> => {
  const { first, second, year } = date;
  const { text, today, tense } = said;
  const dayFirst = findDay({ year, month: second, dayOfMonth: first }, today, tense);
  const monthFirst = findDay({ year, month: first, dayOfMonth: second }, today, tense);
  const yearFirst = yearFirstDay(date, said);
  const offers = [...new Set([dayFirst, monthFirst, yearFirst])].filter((day) => day !== undefined);
  if (offers.length < 2) return orNoSuchDay(offers[0], text);
  return Either.left(
    dayFirst !== undefined && monthFirst !== undefined && yearFirst === undefined
      ? new UnreadableDate({ reason: "date_order_ambiguous", params: { text, dayFirst, monthFirst }, offers })
      : new UnreadableDate({ reason: "date_year_ambiguous", params: { text, readings: offers.join(", ") }, offers }),
  );
};

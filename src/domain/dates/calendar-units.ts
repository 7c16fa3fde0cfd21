import { addDays, spellDay, weekdayOf } from "./calendar-day.js";

export type CalendarUnit = "day" | "week" | "month" | "year";

/** Whole days, both ends included. */
export interface Span {
  readonly firstDay: string;
  readonly lastDay: string;
}

export const yearOf = (day: string): number => Number(day.slice(0, 4));
export const monthOf = (day: string): number => Number(day.slice(5, 7));

/** A year written with two digits lies between 1970 and 2069. */
export const fullYear = (digits: string = ""): number => {
  const year = Number(digits);
  if (digits.length > 2) return year;
  return year + (year < 70 ? 2000 : 1900);
};

const daysInMonth = (year: number, month: number): number => new Date(Date.UTC(year, month, 0)).getUTCDate();

/** Undefined when the calendar has no such day, or its year is not one of four digits. */
export const existingDay = (year: number, month: number, dayOfMonth: number): string | undefined =>
  year >= 1000 && month >= 1 && month <= 12 && dayOfMonth >= 1 && dayOfMonth <= daysInMonth(year, month)
    ? spellDay(year, month, dayOfMonth)
    : undefined;

const addMonths = (day: string, months: number): string => {
  const index = yearOf(day) * 12 + monthOf(day) - 1 + months;
  const year = Math.floor(index / 12);
  const month = (index % 12) + 1;
  return spellDay(year, month, Math.min(Number(day.slice(8)), daysInMonth(year, month)));
};

/** A day that the target month lacks becomes its last. */
export const addUnits = (day: string, amount: number, unit: CalendarUnit): string => {
  switch (unit) {
    case "day":
      return addDays(day, amount);
    case "week":
      return addDays(day, amount * 7);
    case "month":
      return addMonths(day, amount);
    case "year":
      return addMonths(day, amount * 12);
  }
};

/** The week (Monday to Sunday), month or year that holds the day. */
export const spanAround = (day: string, unit: CalendarUnit): Span => {
  const year = yearOf(day);
  const month = monthOf(day);
  switch (unit) {
    case "day":
      return { firstDay: day, lastDay: day };
    case "week":
      return { firstDay: addDays(day, 1 - weekdayOf(day)), lastDay: addDays(day, 7 - weekdayOf(day)) };
    case "month":
      return { firstDay: spellDay(year, month, 1), lastDay: spellDay(year, month, daysInMonth(year, month)) };
    case "year":
      return { firstDay: spellDay(year, 1, 1), lastDay: spellDay(year, 12, 31) };
  }
};

/** The second Sunday of the days, say, or with -1 the last. It may lie past their end. */
export const nthWeekday = ({ firstDay, lastDay }: Span, weekday: number, place: number): string =>
  place < 0
    ? addDays(lastDay, -((weekdayOf(lastDay) - weekday + 7) % 7))
    : addDays(firstDay, ((weekday - weekdayOf(firstDay) + 7) % 7) + 7 * (place - 1));

import { addDays, daysBetween } from "../../domain/dates/calendar-day.js";
import type { Wording } from "./wording.js";

/** Local days, both included. An end that is left out is open. */
export interface ReportRange {
  readonly firstDay?: string;
  readonly lastDay?: string;
}

export interface Span {
  readonly from: string;
  readonly to: string;
}

const monthNumber = (day: string): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;

/** Each month that the span touches, as YYYY-MM. */
export const monthsOf = ({ from, to }: Span): readonly string[] =>
  Array.from({ length: monthNumber(to) - monthNumber(from) + 1 }, (_, offset) => {
    const month = monthNumber(from) + offset;
    return `${String(Math.floor(month / 12)).padStart(4, "0")}-${String((month % 12) + 1).padStart(2, "0")}`;
  });

export const daysOf = ({ from, to }: Span): readonly string[] =>
  Array.from({ length: daysBetween(from, to) + 1 }, (_, offset) => addDays(from, offset));

export const wholeMonth = (month: string): Span => {
  const from = `${month}-01`;
  const length = new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)), 0)).getUTCDate();
  return { from, to: `${month}-${length}` };
};

/** Short enough to draw as one wall calendar, and too short to compare months. */
export const isShort = ({ from, to }: Span): boolean => daysBetween(from, to) < 45;

export const periodName = ({ firstDay, lastDay }: ReportRange, words: Wording): string => {
  if (firstDay === undefined) {
    return lastDay === undefined ? words.say("allTime") : words.say("until", { date: words.date(lastDay) });
  }
  if (lastDay === undefined) return words.say("since", { date: words.date(firstDay) });
  const year = firstDay.slice(0, 4);
  if (firstDay === `${year}-01-01` && lastDay === `${year}-12-31`) return words.say("year", { year });
  const month = wholeMonth(firstDay.slice(0, 7));
  if (firstDay === month.from && lastDay === month.to) return words.monthAndYear(firstDay);
  return words.dateRange(firstDay, lastDay);
};

import { addDays, daysBetween } from "./calendar-day.js";
import { addUnits, monthOf, nthWeekday, type Span, spanAround, yearOf } from "./calendar-units.js";
import type { Portion, Share } from "./expression.js";
import { type Occurrence, onDay } from "./yearly/occasion.js";

/** From and before, in sixths of the period. */
const SIXTHS: Readonly<Record<Share, readonly [number, number]>> = {
  start: [0, 2],
  early: [0, 2],
  middle: [2, 4],
  late: [4, 6],
  end: [4, 6],
  firstHalf: [0, 3],
  secondHalf: [3, 6],
};

/** The start and the end of a year are shorter than its early and late months. */
const SIXTHS_OF_A_YEAR: typeof SIXTHS = { ...SIXTHS, start: [0, 1], end: [5, 6] };

const SATURDAY = 6;

const wholeMonthsIn = ({ firstDay, lastDay }: Span): number =>
  firstDay.endsWith("-01") && lastDay === spanAround(lastDay, "month").lastDay
    ? (yearOf(lastDay) - yearOf(firstDay)) * 12 + monthOf(lastDay) - monthOf(firstDay) + 1
    : 0;

/** A month is cut after its 10th, 15th and 20th, and longer periods between months or years where they can be. */
const cutAt = (span: Span, sixths: number): string => {
  const months = wholeMonthsIn(span);
  if (sixths === 6) return addDays(span.lastDay, 1);
  if (months === 1) return addDays(span.firstDay, sixths * 5);
  if (months > 12) return addUnits(span.firstDay, Math.round((months * sixths) / 72), "year");
  if (months > 0 && (months * sixths) % 6 === 0) return addUnits(span.firstDay, (months * sixths) / 6, "month");
  return addDays(span.firstDay, Math.floor(((daysBetween(span.firstDay, span.lastDay) + 1) * sixths) / 6));
};

const shareOf = (span: Span, share: Share): Occurrence => {
  const [from, before] = (wholeMonthsIn(span) >= 12 ? SIXTHS_OF_A_YEAR : SIXTHS)[share];
  const days = { firstDay: cutAt(span, from), lastDay: addDays(cutAt(span, before), -1) };
  // As a deadline, "the end of March" is its last day.
  return share === "end" ? { ...days, day: span.lastDay } : days;
};

const cutOut = (span: Span, portion: Portion): Occurrence => {
  if (typeof portion === "string") return shareOf(span, portion);
  if ("weekday" in portion) return onDay(nthWeekday(span, portion.weekday, portion.place));
  const { unit, place, amount = 1 } = portion;
  if (unit === "weekend") {
    const day = nthWeekday(span, SATURDAY, place);
    return { day, firstDay: day, lastDay: addDays(day, 1) };
  }
  const firstDay =
    place < 0 ? addUnits(addDays(span.lastDay, 1), -amount, unit) : addUnits(span.firstDay, place - 1, unit);
  const lastDay = addDays(addUnits(firstDay, amount, unit), -1);
  if (firstDay === lastDay) return onDay(firstDay);
  return lastDay < span.lastDay ? { firstDay, lastDay } : { firstDay, lastDay: span.lastDay };
};

/** Undefined when the period has no such part, as most months have no fifth Monday. */
export const portionOf = (span: Span, portion: Portion): Occurrence | undefined => {
  const part = cutOut(span, portion);
  const isInside = span.firstDay <= part.firstDay && part.firstDay <= span.lastDay && part.firstDay <= part.lastDay;
  return isInside ? part : undefined;
};

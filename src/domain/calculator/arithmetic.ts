import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../milliseconds.js";
import { fromWallClock, toWallClock } from "../zones/wall-clock.js";
import { clampedDay, dateOf } from "./calendar.js";

/** A duration as it acts: months and then days move the calendar, and the rest is elapsed time. */
export interface Shift {
  readonly months: number;
  readonly days: number;
  readonly milliseconds: number;
}

/** One length of time, stated whole in each unit. */
export interface Totals {
  readonly milliseconds: number;
  readonly seconds: number;
  readonly minutes: number;
  readonly hours: number;
  readonly days: number;
}

/** One length of time, split across the units. Every part has the same sign. */
export interface Breakdown extends Totals {
  readonly years: number;
  readonly months: number;
}

// Adding zero turns -0 into 0.
const wholeUnits = (amount: number, unit: number): number => Math.trunc(amount / unit) + 0;
const remainder = (amount: number, unit: number): number => (amount % unit) + 0;

const monthsAfter = (day: number, months: number): number => {
  if (months === 0) return day;
  const { monthCount, dayOfMonth } = dateOf(day);
  return clampedDay(monthCount + months, dayOfMonth);
};

export const shiftInstant = (instant: number, { months, days, milliseconds }: Shift, zone: string): number => {
  // Going through the wall clock would turn the second pass of a repeated hour into the first.
  if (months === 0 && days === 0) return instant + milliseconds;
  const wall = toWallClock(instant, zone);
  const day = Math.floor(wall / DAY_MS);
  return fromWallClock(wall + (monthsAfter(day, months) + days - day) * DAY_MS, zone) + milliseconds;
};

export const totalsBetween = (base: number, target: number): Totals => ({
  milliseconds: target - base,
  seconds: wholeUnits(target - base, SECOND_MS),
  minutes: wholeUnits(target - base, MINUTE_MS),
  hours: wholeUnits(target - base, HOUR_MS),
  days: wholeUnits(target - base, DAY_MS),
});

/** A month counts once its day of the month is reached, so 31 January to 28 February is not yet one. */
const wholeMonthsBetween = (startDay: number, endDay: number): number => {
  const start = dateOf(startDay);
  const end = dateOf(endDay);
  const months = end.monthCount - start.monthCount;
  const direction = Math.sign(months);
  return (end.dayOfMonth - start.dayOfMonth) * direction < 0 ? months - direction : months;
};

/** The most calendar days that the base can move toward the target without passing it, and the time then left. */
const wholeDaysBetween = (base: number, target: number, zone: string): { days: number; rest: number } => {
  const direction = Math.sign(target - base);
  const wall = toWallClock(base, zone);
  for (let days = wholeUnits(toWallClock(target, zone) - wall, DAY_MS); days * direction > 0; days -= direction) {
    const rest = target - fromWallClock(wall + days * DAY_MS, zone);
    if (rest * direction >= 0) return { days, rest };
  }
  return { days: 0, rest: target - base };
};

/** The duration that, added to the base on the zone's calendar, gives the target. */
export const breakdownBetween = (base: number, target: number, zone: string): Breakdown => {
  const { days, rest } = wholeDaysBetween(base, target, zone);
  const startDay = Math.floor(toWallClock(base, zone) / DAY_MS);
  const months = wholeMonthsBetween(startDay, startDay + days);
  return {
    years: wholeUnits(months, 12),
    months: remainder(months, 12),
    days: startDay + days - monthsAfter(startDay, months),
    hours: wholeUnits(rest, HOUR_MS),
    minutes: wholeUnits(rest % HOUR_MS, MINUTE_MS),
    seconds: wholeUnits(rest % MINUTE_MS, SECOND_MS),
    milliseconds: remainder(rest, SECOND_MS),
  };
};

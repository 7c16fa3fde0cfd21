import { DAY_MS, HOUR_MS } from "../milliseconds.js";
import { fromWallClock, toWallClock } from "../zones/wall-clock.js";
import { isUtcZone } from "../zones/zone.js";
import type { Viewpoint } from "./viewpoint.js";

// A day is a "YYYY-MM-DD" string, so days compare and sort as text.

const padded = (value: number, width: number): string => String(value).padStart(width, "0");

export const spellDay = (year: number, month: number, dayOfMonth: number): string =>
  `${padded(year, 4)}-${padded(month, 2)}-${padded(dayOfMonth, 2)}`;

const dayOfWallClock = (wall: number): string => {
  const date = new Date(wall);
  return spellDay(date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate());
};

/** The day's first moment in UTC, which is also its wall-clock reading in any zone. */
export const utcMidnight = (day: string): number => Date.parse(day);

export const localDay = (instant: number, zone: string): string => dayOfWallClock(toWallClock(instant, zone));

export const addDays = (day: string, days: number): string => dayOfWallClock(utcMidnight(day) + days * DAY_MS);

export const daysBetween = (from: string, to: string): number => (utcMidnight(to) - utcMidnight(from)) / DAY_MS;

/** 1 is Monday and 7 is Sunday. */
export const weekdayOf = (day: string): number => new Date(utcMidnight(day)).getUTCDay() || 7;

export const startOfDay = (day: string, zone: string): number => fromWallClock(utcMidnight(day), zone);

export const noonOn = (day: string, zone: string): number => fromWallClock(utcMidnight(day) + 12 * HOUR_MS, zone);

/** The day's last millisecond. */
export const endOfDay = (day: string, zone: string): number => fromWallClock(utcMidnight(day) + DAY_MS, zone) - 1;

/** When to store a watch that has a day and no time. Outside UTC it is noon, which no clock change moves off its day. */
export const watchInstantOn = (day: string, { now, zone }: Viewpoint): number => {
  if (isUtcZone(zone)) return utcMidnight(day);
  const noon = noonOn(day, zone);
  return day === localDay(now, zone) ? Math.min(noon, now) : noon;
};

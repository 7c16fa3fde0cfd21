import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../milliseconds.js";
import type { Shift } from "./arithmetic.js";

export const UNITS = ["years", "months", "weeks", "days", "hours", "minutes", "seconds"] as const;
export type Unit = (typeof UNITS)[number];

/** What one of each unit does to a time. */
export const UNIT_SHIFTS: Readonly<Record<Unit, Shift>> = {
  years: { months: 12, days: 0, milliseconds: 0 },
  months: { months: 1, days: 0, milliseconds: 0 },
  weeks: { months: 0, days: 7, milliseconds: 0 },
  days: { months: 0, days: 1, milliseconds: 0 },
  hours: { months: 0, days: 0, milliseconds: HOUR_MS },
  minutes: { months: 0, days: 0, milliseconds: MINUTE_MS },
  seconds: { months: 0, days: 0, milliseconds: SECOND_MS },
};

export const shortestLengthOf = ({ months, days, milliseconds }: Shift): number =>
  (months * 28 + days) * DAY_MS + milliseconds;

import { DateTime } from "luxon";
import type { Operation } from "../../src/domain/calculator/request.js";

export interface Workload {
  readonly operation: Operation;
  readonly base_time: readonly string[];
  readonly target_time?: readonly string[];
  readonly days?: number;
  readonly hours?: number;
}

const START = Date.UTC(2020, 0, 1);
const TEN_YEARS_SECONDS = 10 * 365 * 86_400;

/** Distinct times in no order over ten years, so that no row can reuse its neighbour's work. */
const scatteredTimes = (size: number, step: number): string[] =>
  Array.from({ length: size }, (_, row) => {
    const instant = START + (((row + 1) * step) % TEN_YEARS_SECONDS) * 1000;
    return new Date(instant).toISOString().replace(".000", "");
  });

export const workload = (operation: Operation, size: number): Workload => {
  const base_time = scatteredTimes(size, 194_903_197);
  return operation === "add" || operation === "subtract"
    ? { operation, base_time, days: 5, hours: 3 }
    : { operation, base_time, target_time: scatteredTimes(size, 130_626_389) };
};

const CALENDAR_UNITS = ["years", "months", "days", "hours", "minutes", "seconds", "milliseconds"] as const;

const luxonSpan = (operation: Operation, base: DateTime, target: DateTime): object => {
  const milliseconds = target.toMillis() - base.toMillis();
  if (operation === "diff") {
    const [seconds, minutes, hours, days] = [1e3, 6e4, 36e5, 864e5].map((unit) => Math.trunc(milliseconds / unit));
    return { milliseconds, seconds, minutes, hours, days };
  }
  const parts = target.diff(base, [...CALENDAR_UNITS]);
  return { ...parts.toObject(), total_milliseconds: milliseconds, human_readable: parts.toHuman() };
};

/** The same rows from a plain Luxon loop. */
export const luxonRows = ({ operation, base_time, target_time, days, hours }: Workload, zone: string): object[] =>
  base_time.map((text, input_index) => {
    const base = DateTime.fromISO(text, { zone });
    const targetText = target_time?.[input_index];
    if (targetText === undefined) {
      const result = operation === "add" ? base.plus({ days, hours }) : base.minus({ days, hours });
      return { input_index, base_time: base.toISO(), duration_applied: { days, hours }, result: result.toISO() };
    }
    const target = DateTime.fromISO(targetText, { zone });
    const result = luxonSpan(operation, base, target);
    return { input_index, base_time: base.toISO(), target_time: target.toISO(), result };
  });

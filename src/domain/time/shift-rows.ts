import * as Either from "effect/Either";
import type { InvalidInput } from "../errors.js";
import { shiftInstant } from "./arithmetic.js";
import type { Columns } from "./columns.js";
import { zonedTime } from "./read-time.js";
import { type Duration, UNIT_SHIFTS } from "./units.js";

export interface ShiftRow {
  readonly input_index: number;
  readonly base_time: string;
  readonly duration_applied: Duration;
  readonly result: string;
  /** Present when the zone is a list. */
  result_timezone?: string;
}

/** The rows of `add` (direction 1) and `subtract` (direction -1). */
export const shiftRows =
  (columns: Columns, direction: 1 | -1) =>
  (row: number): Either.Either<ShiftRow, InvalidInput> => {
    const base = columns.base(row);
    if (Either.isLeft(base)) return Either.left(base.left);

    const duration: Duration = {};
    const shift = { months: 0, days: 0, milliseconds: 0 };
    for (const { unit, amountAt } of columns.amounts) {
      const amount = amountAt(row);
      if (Either.isLeft(amount)) return Either.left(amount.left);
      duration[unit] = amount.right;
      const step = UNIT_SHIFTS[unit];
      const sign = direction * Math.sign(amount.right);
      const size = Math.abs(amount.right);
      shift.months += sign * size * step.months;
      shift.days += sign * size * step.days;
      shift.milliseconds += sign * Math.round(size * step.milliseconds);
    }

    const { instant, zone, iso } = base.right;
    const result = zonedTime("result", shiftInstant(instant, shift, zone), zone);
    if (Either.isLeft(result)) return Either.left(result.left);
    const answer: ShiftRow = {
      input_index: row,
      base_time: iso,
      duration_applied: duration,
      result: result.right.iso,
    };
    if (columns.sharedZone === undefined) answer.result_timezone = zone;
    return Either.right(answer);
  };

import * as Either from "effect/Either";
import type { Plan } from "../batch/plan.js";
import type { InvalidInput } from "../errors.js";
import type { Shift } from "./arithmetic.js";
import { amountReader } from "./read-items.js";
import type { Argument, TimeRequest } from "./request.js";
import { UNIT_SHIFTS, UNITS, type Unit } from "./units.js";

export type Amounts = Partial<Record<Unit, number>>;

export interface Duration extends Shift {
  /** As the caller gave them, so not negated for `subtract`. */
  readonly amounts: Amounts;
}

export const durationColumn = (
  request: TimeRequest,
  plan: Plan<Argument>,
): ((row: number) => Either.Either<Duration, InvalidInput>) => {
  const direction = request.operation === "subtract" ? -1 : 1;
  const given = UNITS.filter((unit) => request[unit] !== undefined);
  const parts = given.map((unit) => ({
    unit,
    step: UNIT_SHIFTS[unit],
    amountAt: plan.column(unit, amountReader(unit)),
  }));

  const durationAt = (row: number): Either.Either<Duration, InvalidInput> => {
    const amounts: Amounts = {};
    let months = 0;
    let days = 0;
    let milliseconds = 0;
    for (const { unit, step, amountAt } of parts) {
      const amount = amountAt(row);
      if (Either.isLeft(amount)) return Either.left(amount.left);
      amounts[unit] = amount.right;
      const signed = direction * amount.right;
      months += signed * step.months;
      days += signed * step.days;
      // Rounding the size, not the signed value, makes subtracting undo adding.
      milliseconds += Math.sign(signed) * Math.round(Math.abs(signed) * step.milliseconds);
    }
    return Either.right({ amounts, months, days, milliseconds });
  };

  if (given.some((unit) => Array.isArray(request[unit]))) return durationAt;
  const shared = durationAt(0);
  return () => shared;
};

import * as Either from "effect/Either";
import { InvalidInput, UnreadableDate } from "../errors.js";
import type { Count, Unit } from "./expression.js";
import type { DateFailure } from "./failure.js";
import type { Utterance } from "./utterance.js";

/** Counting back to one day stops at a year: past that, a slip is likelier than an exact count. */
const IN_A_YEAR: Readonly<Record<Unit, number>> = {
  minute: 525_600,
  hour: 8_760,
  day: 365,
  week: 52,
  month: 12,
  year: 1,
};

const MOST_YEARS_AHEAD = 10;
const MOST_YEARS_IN_A_PERIOD = 100;

/** The count with its sign: negative for the past. */
export const signedAmount = (
  { amount, unit, direction }: Count,
  { text, wanted }: Utterance,
): Either.Either<number, DateFailure> => {
  const limit = IN_A_YEAR[unit];
  if (direction === "future") {
    return amount <= limit * MOST_YEARS_AHEAD
      ? Either.right(amount)
      : Either.left(new InvalidInput({ reason: "date_too_far_ahead", params: { text, years: MOST_YEARS_AHEAD } }));
  }
  if (amount === 0) {
    return Either.left(
      new UnreadableDate({ reason: "date_zero_ago", params: { text }, offers: ["today", "yesterday"] }),
    );
  }
  if (amount > limit * (wanted === "period" ? MOST_YEARS_IN_A_PERIOD : 1)) {
    const maximum = `${limit} ${unit}${limit === 1 ? "" : "s"} ago`;
    return Either.left(new UnreadableDate({ reason: "date_too_far_back", params: { text, maximum } }));
  }
  return Either.right(-amount);
};

/** The N of "last N days". */
export const periodLength = (amount: number, unit: Unit, text: string): Either.Either<number, DateFailure> =>
  amount >= 1 && amount <= IN_A_YEAR[unit] * MOST_YEARS_IN_A_PERIOD
    ? Either.right(amount)
    : Either.left(
        new InvalidInput({ reason: "period_length_invalid", params: { text, years: MOST_YEARS_IN_A_PERIOD } }),
      );

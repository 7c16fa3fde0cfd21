import * as Either from "effect/Either";
import type { InvalidInput } from "../errors.js";
import { shiftInstant } from "./arithmetic.js";
import type { Columns } from "./columns.js";
import type { Amounts } from "./duration.js";
import { zonedTime } from "./read-time.js";

export interface ShiftRow {
  readonly input_index: number;
  readonly base_time: string;
  readonly duration_applied: Readonly<Amounts>;
  readonly result: string;
  /** Present when the zone is a list. */
  result_timezone?: string;
}

/** The rows of `add` and `subtract`. */
export const shiftRows =
  (columns: Columns): ((row: number) => Either.Either<ShiftRow, InvalidInput>) =>
  (row) => {
    const base = columns.base(row);
    if (Either.isLeft(base)) return Either.left(base.left);
    const duration = columns.duration(row);
    if (Either.isLeft(duration)) return Either.left(duration.left);
    const { instant, zone, iso } = base.right;
    const result = zonedTime("result", shiftInstant(instant, duration.right, zone), zone);
    if (Either.isLeft(result)) return Either.left(result.left);

    const answer: ShiftRow = {
      input_index: row,
      base_time: iso,
      duration_applied: duration.right.amounts,
      result: result.right.iso,
    };
    if (columns.sharedZone === undefined) answer.result_timezone = zone;
    return Either.right(answer);
  };

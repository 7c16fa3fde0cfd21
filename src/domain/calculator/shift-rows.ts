import * as Either from "effect/Either";
import type { InvalidInput } from "../errors.js";
import { shiftInstant } from "./arithmetic.js";
import type { Columns } from "./columns.js";
import type { Amounts } from "./duration.js";
import { outOfRange } from "./read-time.js";
import { writeIso } from "./write-iso.js";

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
    const result = writeIso(shiftInstant(instant, duration.right, zone), zone);
    if (result === undefined) return Either.left(outOfRange("result"));

    const answer: ShiftRow = {
      input_index: row,
      base_time: iso,
      duration_applied: duration.right.amounts,
      result,
    };
    if (columns.sharedZone === undefined) answer.result_timezone = zone;
    return Either.right(answer);
  };

import * as Either from "effect/Either";
import type { InvalidInput, ValidationError } from "../errors.js";
import { type Columns, openColumns } from "./columns.js";
import { type Operation, planRequest, type TimeRequest, usualLimit } from "./request.js";
import { type ShiftRow, shiftRows } from "./shift-rows.js";
import { diffRows, durationRows, type SpanRow } from "./span-rows.js";

export type AnsweredRow = ShiftRow | SpanRow;

interface Surroundings {
  readonly now: number;
  /** For a request that names none. */
  readonly zone: string;
  readonly language: string;
  /** Replaces the operation's own limit on rows. */
  readonly batchLimit?: number;
}

/** A request that is ready to run. A single call is its row 0, so it cannot disagree with a batch. */
export interface Calculation {
  readonly isBatch: boolean;
  readonly size: number;
  /** The zone of every row, unless it varies. */
  readonly sharedZone: string | undefined;
  readonly rowAt: (index: number) => Either.Either<AnsweredRow, InvalidInput>;
}

const ROWS: Readonly<Record<Operation, (columns: Columns, language: string) => Calculation["rowAt"]>> = {
  add: shiftRows,
  subtract: shiftRows,
  diff: diffRows,
  duration_between: durationRows,
};

export const prepareCalculation = (
  request: TimeRequest,
  { now, zone, language, batchLimit }: Surroundings,
): Either.Either<Calculation, ValidationError | InvalidInput> =>
  Either.gen(function* () {
    const filled = {
      ...request,
      base_time: request.base_time ?? new Date(now).toISOString(),
      timezone: request.timezone ?? zone,
    };
    const plan = yield* planRequest(filled, batchLimit ?? usualLimit(request));
    const columns = yield* openColumns(filled, plan, now);
    const rowAt = ROWS[request.operation](columns, language);
    return { isBatch: plan.isBatch, size: plan.size, sharedZone: columns.sharedZone, rowAt };
  });

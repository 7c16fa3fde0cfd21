import * as Either from "effect/Either";
import type { InvalidInput } from "../errors.js";
import { type Breakdown, breakdownBetween, type Totals, totalsBetween } from "./arithmetic.js";
import type { Columns } from "./columns.js";
import { wordDuration } from "./human-duration.js";

interface DurationBetween extends Breakdown {
  readonly total_milliseconds: number;
  readonly human_readable: string;
}

export interface SpanRow {
  readonly input_index: number;
  readonly base_time: string;
  readonly target_time: string;
  readonly result: Totals | DurationBetween;
  /** Each is present when that zone is a list. */
  result_timezone?: string;
  target_time_timezone?: string;
}

type Measure = (base: number, target: number, zone: string) => SpanRow["result"];
type SpanRows = (row: number) => Either.Either<SpanRow, InvalidInput>;

const spanRows =
  (columns: Columns, measure: Measure): SpanRows =>
  (row) => {
    const base = columns.base(row);
    if (Either.isLeft(base)) return Either.left(base.left);
    const target = columns.target(row);
    if (Either.isLeft(target)) return Either.left(target.left);

    const answer: SpanRow = {
      input_index: row,
      base_time: base.right.iso,
      target_time: target.right.iso,
      result: measure(base.right.instant, target.right.instant, base.right.zone),
    };
    if (columns.sharedZone === undefined) answer.result_timezone = base.right.zone;
    if (columns.targetZoneVaries) answer.target_time_timezone = target.right.zone;
    return Either.right(answer);
  };

export const diffRows = (columns: Columns): SpanRows => spanRows(columns, totalsBetween);

export const durationRows = (columns: Columns, language: string): SpanRows =>
  spanRows(columns, (base, target, zone) => {
    const parts = breakdownBetween(base, target, zone);
    return Object.assign(parts, { total_milliseconds: target - base, human_readable: wordDuration(parts, language) });
  });

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { AnsweredRow, Calculation } from "../../domain/calculator/calculation.js";
import type { Amounts } from "../../domain/calculator/duration.js";
import type { Operation, TimeRequest } from "../../domain/calculator/request.js";
import { UNITS, type Unit } from "../../domain/calculator/units.js";
import type { Failure } from "../../domain/errors.js";
import type { Configuration } from "../ports/configuration.js";
import { Texts } from "../ports/texts.js";
import { giveWay, prepare, rowChunks, type TimeRow } from "./run.js";

export interface SingleReply {
  readonly operation: Operation;
  readonly input: { readonly base_time: string; readonly duration?: Amounts; readonly target_time?: string };
  readonly result: AnsweredRow["result"];
  readonly result_timezone?: string;
}

interface InputSummary {
  readonly base_time_count: number;
  readonly target_time_count?: number;
  readonly timezone_count?: number;
  readonly target_time_timezone_count?: number;
  readonly duration_variations?: Partial<Record<Unit, readonly unknown[]>>;
  readonly total_combinations: number;
}

export interface BatchReply {
  readonly operation: Operation;
  readonly batch_mode: true;
  readonly input_summary: InputSummary;
  readonly results: readonly TimeRow[];
  /** Left out when each row names its own. */
  readonly result_timezone?: string;
  readonly metadata: {
    readonly calculation_time: string;
    readonly processing_time_ms: number;
    readonly batch_size: number;
  };
  readonly summary: { readonly total: number; readonly successful: number; readonly failed: number };
}

const singleReply = (operation: Operation, row: AnsweredRow, zone: string | undefined): SingleReply => ({
  operation,
  input:
    "duration_applied" in row
      ? { base_time: row.base_time, duration: row.duration_applied }
      : { base_time: row.base_time, target_time: row.target_time },
  result: row.result,
  result_timezone: zone,
});

const hasFailed = (row: TimeRow): boolean => "error" in row;

const countOf = (value: unknown): number => (Array.isArray(value) ? value.length : 1);

const summarizeInput = (request: TimeRequest, size: number): InputSummary => {
  const { base_time, target_time, timezone, target_time_timezone } = request;
  const variations = UNITS.flatMap((unit) => (Array.isArray(request[unit]) ? [[unit, request[unit]] as const] : []));
  return {
    base_time_count: countOf(base_time),
    ...(target_time === undefined
      ? { duration_variations: Object.fromEntries(variations) }
      : { target_time_count: countOf(target_time) }),
    ...(Array.isArray(timezone) && { timezone_count: timezone.length }),
    ...(Array.isArray(target_time_timezone) && { target_time_timezone_count: target_time_timezone.length }),
    total_combinations: size,
  };
};

const batchReply = (request: TimeRequest, calculation: Calculation): Effect.Effect<BatchReply, never, Texts> =>
  Effect.gen(function* () {
    const { size, sharedZone } = calculation;
    const started = yield* Clock.currentTimeMillis;
    const results: TimeRow[] = [];
    let failed = 0;
    for (const chunk of rowChunks(calculation, yield* Texts)) {
      results.push(...chunk);
      failed += chunk.filter(hasFailed).length;
      if (results.length < size) yield* giveWay;
    }
    return {
      operation: request.operation,
      batch_mode: true,
      input_summary: summarizeInput(request, size),
      results,
      ...(sharedZone !== undefined && { result_timezone: sharedZone }),
      metadata: {
        calculation_time: new Date(started).toISOString(),
        processing_time_ms: (yield* Clock.currentTimeMillis) - started,
        batch_size: size,
      },
      summary: { total: size, successful: size - failed, failed },
    };
  });

export const calculate = (
  request: TimeRequest,
): Effect.Effect<SingleReply | BatchReply, Failure, Configuration | Texts> =>
  Effect.gen(function* () {
    const calculation = yield* prepare(request);
    if (calculation.isBatch) return yield* batchReply(request, calculation);
    return singleReply(request.operation, yield* calculation.rowAt(0), calculation.sharedZone);
  });

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { chunksOf } from "../../domain/batch/chunks.js";
import { type AnsweredRow, type Calculation, prepareCalculation } from "../../domain/calculator/calculation.js";
import type { TimeRequest } from "../../domain/calculator/request.js";
import type { Failure } from "../../domain/errors.js";
import { Configuration } from "../ports/configuration.js";
import { Texts, type Translator } from "../ports/texts.js";

interface FailedRow {
  readonly input_index: number;
  readonly error: string;
}

export type TimeRow = AnsweredRow | FailedRow;

/** A few milliseconds of ordinary work, and under a second when every row is an error. Smaller chunks cost speed. */
const CHUNK_SIZE = 2_000;

export const prepare = (request: TimeRequest): Effect.Effect<Calculation, Failure, Configuration | Texts> =>
  Effect.gen(function* () {
    const { timezone, hostTimezone, batchLimit } = yield* Configuration;
    const { language } = yield* Texts;
    const now = yield* Clock.currentTimeMillis;
    return yield* prepareCalculation(request, { now, zone: timezone ?? hostTimezone, language, batchLimit });
  });

export const rowChunks = ({ size, rowAt }: Calculation, texts: Translator): IterableIterator<readonly TimeRow[]> => {
  // In a cross product many rows share one bad item.
  const messages = new WeakMap<Failure, string>();
  return chunksOf(size, CHUNK_SIZE, (index): TimeRow => {
    const row = rowAt(index);
    if (Either.isRight(row)) return row.right;
    const error = messages.get(row.left) ?? texts.report(row.left).message;
    messages.set(row.left, error);
    return { input_index: index, error };
  });
};

/** Lets other calls and cancellations in. Effect's own yield is a microtask, which waiting input never gets ahead of. */
export const giveWay: Effect.Effect<void> = Effect.async((resume) => {
  const turn = setImmediate(() => resume(Effect.void));
  return Effect.sync(() => clearImmediate(turn));
});

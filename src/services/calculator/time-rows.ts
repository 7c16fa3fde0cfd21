import * as Chunk from "effect/Chunk";
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import type { TimeRequest } from "../../domain/calculator/request.js";
import type { Failure } from "../../domain/errors.js";
import type { Configuration } from "../ports/configuration.js";
import { Texts } from "../ports/texts.js";
import { giveWay, prepare, rowChunks, type TimeRow } from "./run.js";

/** The rows of a calculation, worked out only as they are pulled. A request with no list is a batch of one. */
export const timeRows = (request: TimeRequest): Stream.Stream<TimeRow, Failure, Configuration | Texts> =>
  Stream.unwrap(
    Effect.map(Effect.all([prepare(request), Texts]), ([calculation, texts]) =>
      Stream.fromIteratorSucceed(rowChunks(calculation, texts), 1).pipe(
        Stream.tap(() => giveWay),
        Stream.mapConcatChunk(Chunk.unsafeFromArray),
      ),
    ),
  );

import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import type { Failure } from "../../domain/errors.js";
import type { HistoryFile } from "../../domain/imports/restore.js";
import type { ReadOptions } from "../../domain/imports/row.js";

export interface WrittenFile {
  /** Absolute. */
  readonly path: string;
  readonly bytes: number;
}

/** The user's own files. A path may start with `~`. */
export interface FileAccess {
  /** Reads a watch history, in whichever known format its content shows. */
  readonly readHistory: (path: string, options: ReadOptions) => Effect.Effect<HistoryFile, Failure>;
  /** Writes a file that only its owner can read. It never overwrites, and a failure leaves nothing behind. */
  readonly writeNew: (path: string, chunks: Iterable<string>) => Effect.Effect<WrittenFile, Failure>;
}

export class Files extends Context.Tag("reeltime/Files")<Files, FileAccess>() {}

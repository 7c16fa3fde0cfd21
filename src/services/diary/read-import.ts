import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Entry } from "../../domain/diary/play.js";
import type { Failure } from "../../domain/errors.js";
import { draftsOfFile, type FileDrafts } from "../../domain/imports/drafts.js";
import type { ReadOptions, SkippedRow } from "../../domain/imports/row.js";
import type { Phrase } from "../../domain/phrase.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import type { Title } from "../../domain/titles/title.js";
import type { Work } from "../call/call.js";
import { cataloguesFor } from "../call/catalogue.js";
import { Caller } from "../ports/caller.js";
import { Files } from "../ports/files.js";
import { identify, isKnownTo } from "../titles/mentions.js";

export interface ReadImport extends FileDrafts {
  readonly format: string;
  readonly listsEachPlayOnce: boolean;
  readonly rows: number;
  readonly skipped: readonly SkippedRow[];
  readonly warnings: readonly Phrase[];
  /** The titles that the catalogue found. */
  readonly checkedTitles: readonly Title[];
  /** How many rows there was no time to look up. */
  readonly unchecked: number;
}

/** Reads a file and looks its titles up, for half of the call's time at most. */

export const readImport: (path: string, options: ReadOptions) => Work<ReadImport, Failure, Files> = Effect.fn(
  "readImport",
)(function* (path, options) {
  // Only what is needed is kept of the file, as its rows are a third of an import's memory.
  const read = yield* Effect.map((yield* Files).readHistory(path, options), (file) => ({
    ...draftsOfFile(file, options.view),
    format: file.format,
    listsEachPlayOnce: file.listsEachPlayOnce,
    rows: file.rows.length + file.skipped.length,
    skipped: file.skipped,
    warnings: file.warnings ?? [],
  }));
  const now = yield* Clock.currentTimeMillis;
  const deadline = now + ((yield* Caller).deadline - now) / 2;

  // The open catalogues are asked once the import is saved, so that it never waits on their limits.
  const catalogues = (yield* cataloguesFor()).filter(({ isComplete }) => isComplete);
  const checked: Entry[] = [];
  let unchecked = 0;

  const lookUp = Effect.fnUntraced(function* <E extends Entry>(entries: E[], isPlay: boolean) {
    const unknown = entries.filter((entry) => !isKnownTo(catalogues, entry, isPlay));
    if (unknown.length === 0) return entries;
    const reached = yield* identify(unknown, { isPlay, deadline });
    unchecked += unknown.length - reached.size;
    for (const entry of reached.values()) if (!entry.problem) checked.push(entry);
    return entries.map((entry) => reached.get(entry) ?? entry);
  });

  const [drafts, ratings] = [yield* lookUp(read.drafts, true), yield* lookUp(read.ratings, false)];
  return { ...read, drafts, ratings, checkedTitles: distinctTitles(checked), unchecked };
});

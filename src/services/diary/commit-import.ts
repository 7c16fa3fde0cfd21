import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import * as Hash from "effect/Hash";
import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import { type Entry, isVisible } from "../../domain/diary/play.js";
import { type Item, itemKey, itemOf } from "../../domain/diary/watch.js";
import type { StorageError } from "../../domain/errors.js";
import { groupBy } from "../../domain/group-by.js";
import type { RowDraft, RowRating } from "../../domain/imports/drafts.js";
import type { RowPlace, SkippedRow } from "../../domain/imports/row.js";
import { phrase } from "../../domain/phrase.js";
import { nameKey } from "../../domain/titles/name-key.js";
import { Caller } from "../ports/caller.js";
import type { Receipt, Transaction } from "../ports/diary-store.js";
import { commit } from "./commit.js";
import type { ReadImport } from "./read-import.js";

export interface CommittedImport {
  receipt?: Receipt;
  readonly skipped: SkippedRow[];
  /** The new entries that have a problem. */
  readonly waiting: Entry[];
  /** Rows that added a rating and no play. */
  ratingRows: number;
  loggingDates: number;
  /** Ratings that took the place of a different one. */
  replacedRatings: number;
  /** Seen marks that gave way to a real date. */
  replacedMarks: number;
}

const ROWS_A_PART = 500;

/** All the titles of one name share a part, so that their plays are read once and each namesake is known of. */
const inParts = <E extends Entry>(entries: readonly E[]): Iterable<readonly E[]> => {
  const parts = Math.ceil(entries.length / ROWS_A_PART);
  return groupBy(entries, ({ title }) => Math.abs(Hash.string(nameKey(title.name))) % parts).values();
};

const placeOf = ({ line, file }: RowPlace): string => `${file}:${line}`;
const countLoggingDates = (drafts: readonly RowDraft[]): number =>
  drafts.filter(({ isLoggingDate }) => isLoggingDate).length;

/** Commits a file in parts, one a step, keeping only the counts of each so that memory stays low. */
export const commitImport = Effect.fnUntraced(function* (
  step: Transaction,
  file: ReadImport,
  rules: Viewpoint & { readonly trustsNames: boolean },
): Effect.fn.Return<CommittedImport, StorageError> {
  const total: CommittedImport = {
    skipped: [],
    waiting: [],
    ratingRows: 0,
    loggingDates: 0,
    replacedRatings: 0,
    replacedMarks: 0,
  };
  for (const titles of Arr.chunksOf(file.checkedTitles, ROWS_A_PART)) {
    yield* step((tables) => tables.titles.keepAll(titles, { refresh: true }));
  }
  const { format, listsEachPlayOnce } = file;
  const { progress } = yield* Caller;
  let done = 0;
  const commitPart = (drafts: readonly RowDraft[], ratings: readonly RowRating[]) =>
    step((tables) => {
      const request = {
        ...rules,
        format,
        listsEachPlayOnce,
        drafts,
        ratings,
        checkedTitles: [],
        receipt: total.receipt,
      };
      const result = commit(tables, { origin: "import", ...request });
      total.receipt = result.receipt;
      total.replacedMarks += result.replacedMarks;
      for (const entry of [...result.plan.plays, ...result.rated]) if (entry.problem) total.waiting.push(entry);
      done += drafts.length + ratings.length;
      return result;
    }).pipe(
      Effect.tap(() => progress(done, file.drafts.length + file.ratings.length, phrase("progress.reading_rows"))),
    );

  // What a person has answered for a row holds for its rating too, when the file is imported again.
  const answers = new Map<string, Item>();
  const withAnswer = (rating: RowRating): RowRating => {
    const answer = answers.get(itemKey(rating));
    return answer ? { ...rating, ...itemOf(answer), mentions: undefined, problem: undefined } : rating;
  };

  for (const drafts of inParts(file.drafts)) {
    const { skipped } = (yield* commitPart(drafts, [])).plan;
    for (const { draft, reason, kept } of skipped) {
      const isSameRow = kept.sourceKey === draft.sourceKey;
      const isNeedlessMark = draft.dating === "seen" && !(isSameRow && isVisible(kept));
      total.skipped.push({ line: draft.line, file: draft.file, reason: isNeedlessMark ? "in_diary" : reason });
      if (draft.problem && !kept.problem && isSameRow) answers.set(itemKey(draft), kept);
    }
    total.loggingDates += countLoggingDates(drafts) - countLoggingDates(skipped.map(({ draft }) => draft));
  }
  for (const ratings of inParts(answers.size > 0 ? file.ratings.map(withAnswer) : file.ratings)) {
    const { rated } = yield* commitPart([], ratings);
    total.replacedRatings += rated.filter((rating) => "previous" in rating && rating.previous !== undefined).length;
    const changed = new Set(rated.map(placeOf));
    for (const rating of ratings.filter(({ hasPlay }) => !hasPlay)) {
      if (changed.has(placeOf(rating))) total.ratingRows++;
      else total.skipped.push({ line: rating.line, file: rating.file, reason: "duplicate" });
    }
  }
  return total;
});

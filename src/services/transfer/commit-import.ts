import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import type { Entry } from "../../domain/diary/play.js";
import { titleKey } from "../../domain/diary/watch.js";
import { groupBy } from "../../domain/group-by.js";
import type { RowPlace, SkippedRow } from "../../domain/imports/row.js";
import type { RowRating, RowWish } from "../../domain/imports/wishes.js";
import type { Receipt, Tables } from "../diary-store.js";
import { type Committed, commit } from "../logging/commit.js";
import type { ReadImport } from "./read-import.js";

export interface CommittedImport {
  receipt?: Receipt;
  readonly skipped: SkippedRow[];
  /** The new entries that have a problem. */
  readonly waiting: Entry[];
  /** Rows that added a rating and no play. */
  ratingRows: number;
  loggingDates: number;
}

const ROWS_A_PART = 1_000;

/** Whole titles at a time, so that each title's plays are read from the diary once. */
function* inParts<E extends Entry>(entries: readonly E[]): Iterable<readonly E[]> {
  let part: E[] = [];
  for (const group of groupBy(entries, ({ title }) => titleKey(title)).values()) {
    part = part.concat(group);
    if (part.length < ROWS_A_PART) continue;
    yield part;
    part = [];
  }
  if (part.length > 0) yield part;
}

const placeOf = ({ line, file }: RowPlace): string => `${file}:${line}`;
const countLoggingDates = (wishes: readonly RowWish[]): number =>
  wishes.filter(({ isLoggingDate }) => isLoggingDate).length;

/** Commits a file in one transaction but in parts, keeping only the counts of each, so that memory stays low. */
export const commitImport = (tables: Tables, file: ReadImport, view: Viewpoint): CommittedImport => {
  const total: CommittedImport = { skipped: [], waiting: [], ratingRows: 0, loggingDates: 0 };
  for (const title of file.checkedTitles) tables.titles.refresh(title);

  const commitPart = (wishes: readonly RowWish[], ratings: readonly RowRating[]): Committed<RowWish, RowRating> => {
    const result = commit(tables, {
      origin: "import",
      wishes,
      ratings,
      checkedTitles: [],
      receipt: total.receipt,
      ...view,
    });
    total.receipt = result.receipt;
    for (const entry of [...result.plan.plays, ...result.rated]) if (entry.problem) total.waiting.push(entry);
    return result;
  };

  for (const wishes of inParts(file.wishes)) {
    const { skipped } = commitPart(wishes, []).plan;
    for (const { wish, reason } of skipped) total.skipped.push({ line: wish.line, file: wish.file, reason });
    total.loggingDates += countLoggingDates(wishes) - countLoggingDates(skipped.map(({ wish }) => wish));
  }
  for (const ratings of inParts(file.ratings)) {
    const changed = new Set(commitPart([], ratings).rated.map(placeOf));
    for (const rating of ratings.filter(({ hasPlay }) => !hasPlay)) {
      if (changed.has(placeOf(rating))) total.ratingRows++;
      else total.skipped.push({ line: rating.line, file: rating.file, reason: "duplicate" });
    }
  }
  return total;
};

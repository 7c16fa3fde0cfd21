import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import type { Entry } from "../../domain/diary/play.js";
import { type Item, itemKey, titleKey } from "../../domain/diary/watch.js";
import { groupBy } from "../../domain/group-by.js";
import type { RowDraft, RowRating } from "../../domain/imports/drafts.js";
import type { RowPlace, SkippedRow } from "../../domain/imports/row.js";
import type { Receipt, Tables } from "../ports/diary-store.js";
import { type Committed, commit, receiptName } from "./commit.js";
import type { ReadImport } from "./read-import.js";
import { overlapOf } from "./seen-marks.js";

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
  /** The films that gained a dated play beside one made from a mark, each with that mark's receipt. */
  readonly markedBefore: Map<string, string>;
}

const ROWS_A_PART = 200;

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
const countLoggingDates = (drafts: readonly RowDraft[]): number =>
  drafts.filter(({ isLoggingDate }) => isLoggingDate).length;

/** Commits a file in one transaction but in parts, keeping only the counts of each, so that memory stays low. */
export const commitImport = (tables: Tables, file: ReadImport, view: Viewpoint): CommittedImport => {
  const total: CommittedImport = {
    skipped: [],
    waiting: [],
    ratingRows: 0,
    loggingDates: 0,
    replacedRatings: 0,
    markedBefore: new Map(),
  };
  for (const title of file.checkedTitles) tables.titles.refresh(title);

  const commitPart = (drafts: readonly RowDraft[], ratings: readonly RowRating[]): Committed<RowDraft, RowRating> => {
    const result = commit(tables, {
      origin: "import",
      drafts,
      ratings,
      checkedTitles: [],
      receipt: total.receipt,
      ...view,
    });
    total.receipt = result.receipt;
    for (const entry of [...result.plan.plays, ...result.rated]) if (entry.problem) total.waiting.push(entry);
    return result;
  };

  // What a person has answered for a row holds for its rating too, when the file is imported again.
  const answers = new Map<string, Item>();
  const withAnswer = (rating: RowRating): RowRating => {
    const answer = answers.get(itemKey(rating));
    if (!answer) return rating;
    const { title, season, episode, episodeTitle, episodeTraktId } = answer;
    return { ...rating, title, season, episode, episodeTitle, episodeTraktId, mentions: undefined, problem: undefined };
  };

  for (const part of inParts(file.drafts)) {
    const overlap = file.format.startsWith("letterboxd") ? overlapOf(tables, part) : undefined;
    for (const { line, file } of overlap?.needless ?? []) total.skipped.push({ line, file, reason: "in_diary" });
    const drafts = overlap ? part.filter((draft) => !overlap.needless.has(draft)) : part;
    const { skipped } = commitPart(drafts, []).plan;
    for (const { draft, reason, kept } of skipped) {
      total.skipped.push({ line: draft.line, file: draft.file, reason });
      if (draft.problem && !kept.problem && kept.sourceKey === draft.sourceKey) answers.set(itemKey(draft), kept);
    }
    total.loggingDates += countLoggingDates(drafts) - countLoggingDates(skipped.map(({ draft }) => draft));
    if (!overlap) continue;
    const left = new Set(skipped.map(({ draft }) => draft.sourceKey));
    for (const [draft, receipt] of overlap.afterMark) {
      if (!left.has(draft.sourceKey)) total.markedBefore.set(titleKey(draft.title), receiptName(receipt));
    }
  }
  for (const ratings of inParts(answers.size > 0 ? file.ratings.map(withAnswer) : file.ratings)) {
    const { rated } = commitPart([], ratings);
    total.replacedRatings += rated.filter((rating) => "previous" in rating && rating.previous !== undefined).length;
    const changed = new Set(rated.map(placeOf));
    for (const rating of ratings.filter(({ hasPlay }) => !hasPlay)) {
      if (changed.has(placeOf(rating))) total.ratingRows++;
      else total.skipped.push({ line: rating.line, file: rating.file, reason: "duplicate" });
    }
  }
  return total;
};

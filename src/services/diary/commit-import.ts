import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import * as Hash from "effect/Hash";
import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import type { List } from "../../domain/diary/mark.js";
import { type Entry, isVisible, type NewPlay } from "../../domain/diary/play.js";
import { type Item, itemKey, itemOf, titleKey } from "../../domain/diary/watch.js";
import type { StorageError } from "../../domain/errors.js";
import { groupBy } from "../../domain/group-by.js";
import type { RowDraft, RowRating } from "../../domain/imports/drafts.js";
import type { RowPlace, SkippedRow } from "../../domain/imports/row.js";
import { standsForMore } from "../../domain/imports/runs.js";
import { placeOf } from "../../domain/imports/tally.js";
import { keepingViewed } from "../../domain/imports/viewed.js";
import { phrase } from "../../domain/phrase.js";
import { isPlainAscii } from "../../domain/text.js";
import { nameKey } from "../../domain/titles/name-key.js";
import type { Title } from "../../domain/titles/title.js";
import { Caller } from "../ports/caller.js";
import type { Receipt, Transaction } from "../ports/diary-store.js";
import { commit } from "./commit.js";
import type { ReadImport } from "./prepare-import.js";

export interface CommittedImport {
  receipt?: Receipt;
  /** The plays, and the ratings with no play, that added nothing. */
  readonly repeated: SkippedRow[];
  readonly repeatedRatings: SkippedRow[];
  /** The new entries that have a problem. */
  readonly waiting: Entry[];
  /** The ratings with no play that changed something. */
  readonly rated: RowPlace[];
  /** A few of the new plays. */
  samples: readonly NewPlay[];
  undated: number;
  /** Every rating that is new or different, with a play or without. */
  newRatings: number;
  /** Rows whose other episodes are to be added when the catalogue lists them. */
  awaitingLists: number;
  /** Such rows whose one sure episode the diary had already, so that nothing is left to add the others by. */
  lackingLists: number;
  /** Titles that are new on the watchlist. */
  listed: number;
  loggingDates: number;
  /** Ratings that took the place of a different one. */
  replacedRatings: number;
  /** Seen marks that gave way to a real date. */
  replacedMarks: number;
  /** Earlier plays that proved to repeat others, as the file showed two titles or two episodes to be one. */
  folded: number;
}

const ROWS_A_PART = 500;

/**
 * All the titles of one name share a part, so that their plays are read once and each namesake is known of. Names keep
 * their order, since rows of about one date touch few pages of the diary's indexes.
 */
const inParts = <E extends Entry>(entries: readonly E[]): Iterable<readonly E[]> => {
  // A hash takes less memory than the key, and two names that share one only share a part.
  let last = { name: "", hash: 0 };
  const byName = groupBy(entries, ({ title: { name } }) => {
    if (name !== last.name) last = { name, hash: Hash.string(nameKey(name)) };
    return last.hash;
  });
  const parts: E[][] = [];
  for (const ofName of byName.values()) {
    const last = parts.at(-1);
    if (last && last.length + ofName.length <= ROWS_A_PART) last.push(...ofName);
    else parts.push([...ofName]);
  }
  return parts;
};

const SAMPLES = 5;

/** One play a title, and first those with letters that a wrong encoding would spoil. */
const samplesOf = (plays: readonly NewPlay[]): readonly NewPlay[] => {
  const [others, plain] = Arr.partition(
    [...new Map(plays.map((play) => [play.title.name, play])).values()],
    ({ title }) => isPlainAscii(title.name),
  );
  return [...others, ...plain].slice(0, SAMPLES);
};

const countLoggingDates = (drafts: readonly RowDraft[]): number =>
  drafts.filter(({ isLoggingDate }) => isLoggingDate).length;

/** Commits a file in parts, one a step, keeping only the counts of each so that memory stays low. */
export const commitImport = Effect.fnUntraced(function* (
  step: Transaction,
  file: ReadImport,
  rules: Viewpoint & { readonly trustsNames: boolean },
): Effect.fn.Return<CommittedImport, StorageError> {
  const total: CommittedImport = {
    repeated: [],
    repeatedRatings: [],
    waiting: [],
    rated: [],
    samples: [],
    undated: 0,
    newRatings: 0,
    awaitingLists: 0,
    lackingLists: 0,
    listed: 0,
    loggingDates: 0,
    replacedRatings: 0,
    replacedMarks: 0,
    folded: 0,
  };
  const countSources = (receiptId?: number) =>
    step(({ plays }) => plays.count({ deliveries: ["duplicate"], receiptId }));
  const sourcesBefore = yield* countSources();
  for (const titles of Arr.chunksOf(file.checkedTitles, ROWS_A_PART)) {
    yield* step((tables) => tables.titles.keepAll(titles, { refresh: true }));
  }
  const { format, listsEachPlayOnce } = file;
  const { progress } = yield* Caller;
  const size = file.drafts.length + file.ratings.length + file.listed.length;
  let done = 0;
  const commitPart = (drafts: readonly RowDraft[], ratings: readonly RowRating[], list?: List) =>
    step((tables) => {
      const request = {
        ...rules,
        format,
        listsEachPlayOnce,
        drafts,
        ratings,
        list,
        checkedTitles: [],
        receipt: total.receipt,
      };
      const result = commit(tables, { origin: "import", ...request });
      total.receipt = result.receipt;
      total.replacedMarks += result.replacedMarks;
      for (const entry of [...result.plan.plays, ...result.rated]) if (entry.problem) total.waiting.push(entry);
      done += drafts.length + ratings.length;
      return result;
    }).pipe(Effect.tap(() => progress(done, size, phrase("progress.reading_rows"))));

  // When a file is imported again, what its plays have been found to be since holds for their ratings too.
  const [foundItems, foundTitles] = [new Map<string, Item>(), new Map<string, Title>()];
  const noteFound = (draft: RowDraft, kept: Item): void => {
    if (!draft.problem && titleKey(kept.title) === titleKey(draft.title)) return;
    foundItems.set(itemKey(draft), itemOf(kept));
    foundTitles.set(titleKey(draft.title), kept.title);
  };
  const asFound = (rating: RowRating): RowRating => {
    // The rating of a season or a show has no play of its own item.
    const title = rating.hasPlay ? undefined : foundTitles.get(titleKey(rating.title));
    const found = foundItems.get(itemKey(rating)) ?? (title && { title });
    return found ? { ...rating, ...found, mentions: undefined, problem: undefined } : rating;
  };

  for (const drafts of inParts(file.drafts)) {
    const { plays, skipped } = (yield* commitPart(drafts.map(keepingViewed), [])).plan;
    total.samples = samplesOf([...total.samples, ...plays]);
    total.undated += plays.filter(({ watchedAt }) => watchedAt === undefined).length;
    total.awaitingLists += plays.filter(standsForMore).length;
    for (const { draft, reason, kept } of skipped) {
      const isSameRow = kept.sourceKey === draft.sourceKey;
      const isNeedlessMark = draft.dating === "seen" && !(isSameRow && isVisible(kept));
      total.repeated.push({ line: draft.line, file: draft.file, reason: isNeedlessMark ? "in_diary" : reason });
      if (standsForMore(draft) && !isSameRow) total.lackingLists++;
      if (isSameRow && !kept.problem) noteFound(draft, kept);
    }
    total.loggingDates += countLoggingDates(drafts) - countLoggingDates(skipped.map(({ draft }) => draft));
  }
  for (const ratings of inParts(foundItems.size > 0 ? file.ratings.map(asFound) : file.ratings)) {
    const { rated } = yield* commitPart([], ratings);
    total.newRatings += rated.length;
    total.replacedRatings += rated.filter((rating) => "previous" in rating && rating.previous !== undefined).length;
    const changed = new Set(rated.map(placeOf));
    for (const rating of ratings.filter(({ hasPlay }) => !hasPlay)) {
      if (changed.has(placeOf(rating))) total.rated.push(rating);
      else total.repeatedRatings.push({ line: rating.line, file: rating.file, reason: "duplicate" });
    }
  }
  // Last, because a play takes its title off the watchlist.
  for (const listed of inParts(file.listed)) total.listed += (yield* commitPart([], listed, "watchlist")).rated.length;
  const ownSources = total.receipt ? yield* countSources(total.receipt.id) : 0;
  total.folded = (yield* countSources()) - sourcesBefore - ownSources - total.replacedMarks;
  return total;
});

import * as Effect from "effect/Effect";
import { localDay } from "../../domain/dates/calendar-day.js";
import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import type { Failure } from "../../domain/errors.js";
import type { RowDraft } from "../../domain/imports/drafts.js";
import type { HistoryFile } from "../../domain/imports/restore.js";
import type { SkippedRow } from "../../domain/imports/row.js";
import { placeOf, tallyRows } from "../../domain/imports/tally.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import { userViewpoint } from "../account/viewpoint.js";
import type { DiaryServices, Outcome, PerCall } from "../call/call.js";
import { tryTrakt } from "../call/session.js";
import { DiaryStore, type Tables } from "../ports/diary-store.js";
import { Texts } from "../ports/texts.js";
import { checkStamps } from "../sync/copy.js";
import { pullList } from "../sync/lists.js";
import { BACKLOG_LOOKUP_MS, checkingNotes, identifyBacklog } from "../titles/backlog.js";
import { restoreBackup } from "./backup.js";
import { type CommittedImport, commitImport } from "./commit-import.js";
import { type ImportData, importReply, reportLayout, reportSkips } from "./import-reply.js";
import { viewPlay } from "./play-view.js";
import { prepareImport, type ReadImport } from "./prepare-import.js";
import { record } from "./record.js";

export interface ImportRequest {
  readonly confirm?: boolean;
  /** Whether the source's watchlist comes in too. */
  readonly watchlist?: boolean;
  readonly timezone?: string;
}

const UNREAD_NAMED = 5;

/** The rows that proved to be duplicates only as they were sent. */
const lateDuplicates = (
  { plays }: Tables,
  { drafts }: ReadImport,
  { receipt, repeated }: CommittedImport,
): readonly SkippedRow[] => {
  const late = new Set(
    plays.select({ receiptId: receipt?.id ?? 0, deliveries: ["duplicate"] }).map(({ sourceKey }) => sourceKey),
  );
  if (late.size === 0) return [];
  const counted = new Set(repeated.map(placeOf));
  return drafts
    .filter((draft) => !counted.has(placeOf(draft)) && late.delete(draft.sourceKey))
    .map(({ line, file }) => ({ line, file, reason: "duplicate" }));
};

const notesOn = (file: ReadImport, result: CommittedImport, preview: boolean): readonly Phrase[] => {
  const { awaitingLists, lackingLists, undated, loggingDates, replacedRatings, replacedMarks, folded } = result;
  const unread = file.layout?.unread ?? [];
  const files = [...unread.slice(0, UNREAD_NAMED), ...(unread.length > UNREAD_NAMED ? ["…"] : [])].join(", ");
  return [
    ...file.warnings,
    ...(awaitingLists > 0 ? [phrase("notes.episodes_awaited", { rows: awaitingLists })] : []),
    ...(lackingLists > 0 ? [phrase("notes.episodes_not_listed", { rows: lackingLists })] : []),
    ...(preview && files ? [phrase("notes.members_unread", { files })] : []),
    ...(undated > 0 ? [phrase("notes.import_undated", { plays: undated })] : []),
    ...(loggingDates > 0 ? [phrase("notes.logging_dates", { plays: loggingDates })] : []),
    ...(replacedMarks > 0 ? [phrase("notes.marks_replaced", { marks: replacedMarks })] : []),
    ...(folded > 0 ? [phrase("notes.plays_folded", { plays: folded })] : []),
    ...(replacedRatings > 0 ? [phrase("notes.ratings_replaced", { ratings: replacedRatings })] : []),
    ...(preview && file.unchecked > 0 ? [phrase("notes.import_unchecked", { rows: file.unchecked })] : []),
  ];
};

/** Leaves the watchlist out unless it was asked for, and then says that the source has one. */
const asRequested = (source: HistoryFile, { watchlist }: ImportRequest): HistoryFile => {
  const titles = source.listed?.length ?? 0;
  if (watchlist || titles === 0) return source;
  return {
    ...source,
    listed: [],
    warnings: [...(source.warnings ?? []), phrase("notes.watchlist_left_out", { titles })],
  };
};

/** Imports the rows of any source, a file or a server, by the path of any log. `read` is given the user's zone. */
export const importRows = Effect.fn("importRows")(function* <R>(
  request: ImportRequest,
  read: (view: Viewpoint) => Effect.Effect<HistoryFile, Failure, R>,
): Effect.fn.Return<Outcome<ImportData>, Failure, R | Texts | DiaryServices | PerCall> {
  const [preview, diary, texts] = [request.confirm !== true, yield* DiaryStore, yield* Texts];
  yield* tryTrakt(checkStamps);
  const view = yield* userViewpoint(request.timezone);
  const file = yield* prepareImport(
    Effect.map(read(view), (source) => asRequested(source, request)),
    view,
  );
  if (file.backup) return yield* restoreBackup(file.backup, { format: file.format, preview, view });
  if (file.listed.length > 0) yield* tryTrakt(pullList("watchlist", { distrust: true }));
  // A long write begins with a backup, and a scheduler's empty pulls would push out the backups worth having.
  const isEmpty = file.drafts.length + file.ratings.length + file.listed.length === 0;
  const inSteps: typeof diary.inSteps = isEmpty ? (mode, work) => work(diary[mode]) : diary.inSteps;

  const {
    committed,
    stored: late,
    receipt,
    sent,
    settled,
  } = yield* record({
    preview,
    titles: distinctTitles(file.drafts),
    hasRatings: file.ratings.length > 0,
    needsProfile: true,
    commit: (mode, trustsNames) => inSteps(mode, (step) => commitImport(step, file, { ...view, trustsNames })),
    // An earlier run of the same file may have left rows that it never reached.
    afterCommit: file.unchecked === 0 ? identifyBacklog({ budgetMs: BACKLOG_LOOKUP_MS }) : undefined,
    readBack: (tables, result, receipt) => ({
      duplicates: receipt ? lateDuplicates(tables, file, result) : [],
      // Looking the new plays up may already have added some episodes, or removed some abandoned views.
      gained: receipt ? (tables.receipts.get(receipt.id) ?? receipt).added - receipt.added : 0,
    }),
  });

  const { plays, ratings, skipped, newPlays } = tallyRows({
    plays: file.drafts,
    repeated: [...committed.repeated, ...late.duplicates],
    rated: committed.rated,
    skipped: [...file.skipped, ...committed.repeatedRatings],
  });
  const dayOf = (draft: RowDraft | undefined): string | undefined =>
    draft?.watchedAt === undefined ? undefined : localDay(draft.watchedAt, view.zone);
  const counts = {
    format: file.format,
    rows: file.rows,
    plays,
    ratings,
    newPlays: newPlays + late.gained,
    ...reportSkips(skipped, texts),
    listed: committed.listed,
    ...reportLayout(file.layout),
    samples: preview ? committed.samples.map((play) => viewPlay(play, view.zone)) : undefined,
    undated: committed.undated,
    firstDate: dayOf(file.drafts.find(({ watchedAt }) => watchedAt !== undefined)),
    lastDate: dayOf(file.drafts.findLast(({ watchedAt }) => watchedAt !== undefined)),
    loggingDates: committed.loggingDates,
  };
  const rowNotes = newPlays > plays ? [phrase("notes.plays_from_rows", { rows: plays })] : [];
  const notes = [
    ...rowNotes,
    ...notesOn(file, committed, preview),
    ...settled,
    ...(preview ? [] : yield* checkingNotes),
  ];
  return yield* importReply({
    counts,
    notes,
    newRatings: committed.newRatings,
    preview,
    wouldWait: committed.waiting,
    sent,
    receipt,
  });
});

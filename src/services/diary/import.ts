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
import { conclude, type DiaryServices, type Outcome, type PerCall } from "../call/call.js";
import { currentSession, tryTrakt } from "../call/session.js";
import { DiaryStore, type Tables } from "../ports/diary-store.js";
import { Texts } from "../ports/texts.js";
import { checkStamps } from "../sync/copy.js";
import { pullList } from "../sync/lists.js";
import { backlogSize } from "../sync/push.js";
import { BACKLOG_LOOKUP_MS, checkingNotes, identifyBacklog } from "../titles/backlog.js";
import { listWaiting, waitingEntries } from "../titles/waiting.js";
import { restoreBackup } from "./backup.js";
import { receiptName } from "./commit.js";
import { type CommittedImport, commitImport } from "./commit-import.js";
import { type ImportData, reportLayout, reportSkips } from "./import-reply.js";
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

const notesOn = (data: ImportData, file: ReadImport, result: CommittedImport): readonly Phrase[] => {
  const { replacedRatings, replacedMarks } = result;
  const unread = file.layout?.unread ?? [];
  const files = [...unread.slice(0, UNREAD_NAMED), ...(unread.length > UNREAD_NAMED ? ["…"] : [])].join(", ");
  const { newPlays: plays, ratings, skipped, listed, undated, loggingDates, waitingTotal, remaining, preview } = data;
  return [
    phrase(preview ? "notes.import_preview" : "notes.imported", { plays, ratings, skipped }),
    ...(listed > 0 ? [phrase("notes.import_listed", { titles: listed })] : []),
    ...file.warnings,
    ...(preview && files ? [phrase("notes.members_unread", { files })] : []),
    ...(undated > 0 ? [phrase("notes.import_undated", { plays: undated })] : []),
    ...(loggingDates > 0 ? [phrase("notes.logging_dates", { plays: loggingDates })] : []),
    ...(replacedMarks > 0 ? [phrase("notes.marks_replaced", { marks: replacedMarks })] : []),
    ...(replacedRatings > 0 ? [phrase("notes.ratings_replaced", { ratings: replacedRatings })] : []),
    ...(preview && file.unchecked > 0 ? [phrase("notes.import_unchecked", { rows: file.unchecked })] : []),
    ...(waitingTotal > 0
      ? [phrase(preview ? "notes.questions_ahead" : "notes.questions_waiting", { titles: waitingTotal })]
      : []),
    ...(remaining > 0 ? [phrase("notes.sync_again", { remaining })] : []),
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
  const sends = !preview && (yield* currentSession) !== undefined;

  const { committed, stored, receipt, sent } = yield* record({
    preview,
    titles: distinctTitles(file.drafts),
    hasRatings: file.ratings.length > 0,
    needsProfile: true,
    commit: (mode, trustsNames) => diary.inSteps(mode, (step) => commitImport(step, file, { ...view, trustsNames })),
    // An earlier run of the same file may have left rows that it never reached.
    afterCommit: file.unchecked === 0 ? identifyBacklog({ budgetMs: BACKLOG_LOOKUP_MS }) : undefined,
    readBack: (tables, result, receipt) => ({
      late: receipt ? lateDuplicates(tables, file, result) : [],
      stuck: preview ? result.waiting : waitingEntries(tables),
      remaining: sends ? backlogSize(tables) : 0,
    }),
  });

  const { plays, ratings, skipped, newPlays } = tallyRows({
    plays: file.drafts,
    repeated: [...committed.repeated, ...stored.late],
    rated: committed.rated,
    skipped: [...file.skipped, ...committed.repeatedRatings],
  });
  const dayOf = (draft: RowDraft | undefined): string | undefined =>
    draft?.watchedAt === undefined ? undefined : localDay(draft.watchedAt, view.zone);
  const data: ImportData = {
    format: file.format,
    rows: file.rows,
    plays,
    ratings,
    newPlays,
    added: preview ? 0 : newPlays,
    ...reportSkips(skipped, texts),
    listed: committed.listed,
    ...reportLayout(file.layout),
    samples: preview ? committed.samples.map((play) => viewPlay(play, view.zone)) : undefined,
    undated: committed.undated,
    firstDate: dayOf(file.drafts.find(({ watchedAt }) => watchedAt !== undefined)),
    lastDate: dayOf(file.drafts.findLast(({ watchedAt }) => watchedAt !== undefined)),
    loggingDates: committed.loggingDates,
    ...listWaiting(stored.stuck, texts),
    preview,
    sent,
    remaining: stored.remaining,
    receipt: receipt && receiptName(receipt),
  };
  const { notes, failure } = yield* conclude(
    preview ? { work: "preview" } : { work: "import", isPending: receipt !== undefined },
  );
  const checking = preview ? [] : yield* checkingNotes;
  return { data, notes: [...notesOn(data, file, committed), ...checking, ...notes], failure };
});

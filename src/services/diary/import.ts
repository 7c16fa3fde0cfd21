import * as Effect from "effect/Effect";
import { localDay } from "../../domain/dates/calendar-day.js";
import type { Failure } from "../../domain/errors.js";
import type { RowDraft } from "../../domain/imports/drafts.js";
import type { DateOrder, SkippedRow } from "../../domain/imports/row.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import { userViewpoint } from "../account/viewpoint.js";
import { conclude, type Outcome, type Work } from "../call/call.js";
import { currentSession, tryTrakt } from "../call/session.js";
import { DiaryStore, type Tables } from "../ports/diary-store.js";
import type { Files } from "../ports/files.js";
import { Texts } from "../ports/texts.js";
import { checkStamps } from "../sync/copy.js";
import { backlogSize } from "../sync/push.js";
import { BACKLOG_LOOKUP_MS, checkingNotes, identifyBacklog } from "../titles/backlog.js";
import { listWaiting, waitingEntries } from "../titles/waiting.js";
import { receiptName } from "./commit.js";
import { type CommittedImport, commitImport } from "./commit-import.js";
import { type ImportData, reportSkips } from "./import-reply.js";
import { type ReadImport, readImport } from "./read-import.js";
import { record } from "./record.js";

export interface ImportRequest {
  readonly path: string;
  readonly confirm?: boolean;
  readonly dateOrder?: DateOrder;
  readonly profile?: string;
  readonly timezone?: string;
}

/** The rows that proved to be duplicates only as they were sent. */
const lateDuplicates = (
  { plays }: Tables,
  { drafts }: ReadImport,
  { receipt, skipped }: CommittedImport,
): readonly SkippedRow[] => {
  const late = new Set(
    plays.select({ receiptId: receipt?.id ?? 0, deliveries: ["duplicate"] }).map(({ sourceKey }) => sourceKey),
  );
  if (late.size === 0) return [];
  const counted = new Set(skipped.map(({ file, line }) => `${file}:${line}`));
  return drafts
    .filter(({ sourceKey, file, line }) => !counted.has(`${file}:${line}`) && late.delete(sourceKey))
    .map(({ line, file }) => ({ line, file, reason: "duplicate" }));
};

const notesOn = (data: ImportData, file: ReadImport, result: CommittedImport): readonly Phrase[] => {
  const { replacedRatings, replacedMarks } = result;
  const { plays, ratings, skipped, loggingDates, waitingTotal, remaining, preview } = data;
  return [
    phrase(preview ? "notes.import_preview" : "notes.imported", { plays, ratings, skipped }),
    ...file.warnings,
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

/** An import takes the path of any log. */
export const importFile: (request: ImportRequest) => Work<Outcome<ImportData>, Failure, Files | Texts> = Effect.fn(
  "importFile",
)(function* ({ path, confirm, timezone, ...options }) {
  const [preview, diary, texts] = [confirm !== true, yield* DiaryStore, yield* Texts];
  yield* tryTrakt(checkStamps);
  const view = yield* userViewpoint(timezone);
  const file = yield* readImport(path, { ...options, view });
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
      skips: [...file.skipped, ...result.skipped, ...(receipt ? lateDuplicates(tables, file, result) : [])],
      stuck: preview ? result.waiting : waitingEntries(tables),
      remaining: sends ? backlogSize(tables) : 0,
    }),
  });

  const plays = file.rows - committed.ratingRows - stored.skips.length;
  const dayOf = (draft: RowDraft | undefined): string | undefined =>
    draft?.watchedAt === undefined ? undefined : localDay(draft.watchedAt, view.zone);
  const data: ImportData = {
    format: file.format,
    rows: file.rows,
    plays,
    ratings: committed.ratingRows,
    added: preview ? 0 : plays,
    ...reportSkips(stored.skips, texts),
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

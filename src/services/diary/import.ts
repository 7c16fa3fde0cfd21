import * as Effect from "effect/Effect";
import { localDay } from "../../domain/dates/calendar-day.js";
import type { Failure } from "../../domain/errors.js";
import type { RowDraft } from "../../domain/imports/drafts.js";
import type { DateOrder, SkippedRow } from "../../domain/imports/row.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { userViewpoint } from "../account/viewpoint.js";
import type { Outcome } from "../outcome.js";
import { DiaryStore, type Tables } from "../ports/diary-store.js";
import { Texts } from "../ports/texts.js";
import type { Services } from "../services.js";
import { backlogSize } from "../sync/backlog-size.js";
import { observeTitles } from "../sync/copy.js";
import { deliver } from "../sync/deliver.js";
import { attempt, checkStamps, openLink, refreshProfile } from "../sync/link.js";
import { refreshList } from "../sync/lists.js";
import { isPause, pauseNotes, pendingNote, saved } from "../sync/setbacks.js";
import { BACKLOG_LOOKUP_MS, identifyBacklog } from "../titles/backlog.js";
import { openCatalogue } from "../titles/catalogue.js";
import { distinctTitles } from "../titles/item-titles.js";
import { listWaiting, waitingEntries } from "../titles/waiting.js";
import { receiptName } from "./commit.js";
import { type CommittedImport, commitImport } from "./commit-import.js";
import { type ImportData, reportSkips } from "./import-reply.js";
import { type ReadImport, readImport } from "./read-import.js";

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

/** An import takes the path of any log. A preview is the same work, rolled back before anything is sent. */
export const importFile = (request: ImportRequest): Effect.Effect<Outcome<ImportData>, Failure, Services> =>
  Effect.gen(function* () {
    const [diary, texts] = [yield* DiaryStore, yield* Texts];
    const [catalogue, link] = [yield* openCatalogue, yield* openLink];
    const preview = request.confirm !== true;
    yield* attempt(link, checkStamps);
    const view = yield* userViewpoint(request.timezone);
    const file = yield* readImport(
      request.path,
      { dateOrder: request.dateOrder, profile: request.profile, view },
      catalogue,
    );
    const { drafts, ratings } = file;

    yield* attempt(link, refreshProfile);
    if (ratings.length > 0) yield* attempt(link, (open) => refreshList(open, "ratings", { distrust: true }));
    yield* attempt(link, (open) => observeTitles(open, distinctTitles(drafts)));
    const result = yield* diary.inSteps(preview ? "rehearse" : "write", (step) =>
      commitImport(step, file, { ...view, trustsNames: !catalogue.source }),
    );
    const receipt = preview ? undefined : result.receipt;
    // An earlier run of the same file may have left rows that it never reached.
    if (!preview && file.unchecked === 0) yield* identifyBacklog(catalogue, { budgetMs: BACKLOG_LOOKUP_MS });
    const { sent } = yield* deliver(preview ? undefined : link, { receiptId: receipt?.id });

    const { skips, stuck, remaining } = yield* diary.read((tables) => ({
      skips: [...file.skipped, ...result.skipped, ...(receipt ? lateDuplicates(tables, file, result) : [])],
      stuck: preview ? result.waiting : waitingEntries(tables),
      remaining: preview || !link ? 0 : backlogSize(tables),
    }));
    const plays = file.rows - result.ratingRows - skips.length;
    const dayOf = (draft: RowDraft | undefined): string | undefined =>
      draft?.watchedAt === undefined ? undefined : localDay(draft.watchedAt, view.zone);
    const data: ImportData = {
      format: file.format,
      rows: file.rows,
      plays,
      ratings: result.ratingRows,
      added: preview ? 0 : plays,
      ...reportSkips(skips, texts),
      firstDate: dayOf(drafts.find(({ watchedAt }) => watchedAt !== undefined)),
      lastDate: dayOf(drafts.findLast(({ watchedAt }) => watchedAt !== undefined)),
      loggingDates: result.loggingDates,
      ...listWaiting(stuck, texts),
      preview,
      sent,
      remaining,
      receipt: receipt && receiptName(receipt),
    };
    const cause = [link?.failure, catalogue.failure].find(
      (failure) => failure && failure._tag !== "TmdbError" && !isPause(failure),
    );
    return {
      data,
      notes: [
        ...notesOn(data, file, result),
        ...(preview ? [] : pauseNotes(link?.failure, catalogue.failure)),
        ...(receipt && !link ? [yield* pendingNote(link)] : []),
        ...(preview && link?.failure ? [phrase("notes.preview_without_history")] : []),
      ],
      failure: !preview && cause ? saved(cause) : undefined,
    };
  });

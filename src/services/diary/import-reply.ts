import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Entry } from "../../domain/diary/play.js";
import type { Failure } from "../../domain/errors.js";
import { groupBy } from "../../domain/group-by.js";
import type { Layout, SkippedRow } from "../../domain/imports/row.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { conclude, type Outcome, readDiary, type Work } from "../call/call.js";
import { currentSession } from "../call/session.js";
import type { Receipt } from "../ports/diary-store.js";
import { Texts, type Translator } from "../ports/texts.js";
import { backlogSize } from "../sync/push.js";
import { listWaiting, Waiting, waitingEntries } from "../titles/waiting.js";
import { receiptName } from "./commit.js";
import { PlayView } from "./play-view.js";

const count = Schema.Number;
const text = Schema.optional(Schema.String);
const names = Schema.Array(Schema.String);

/** `rows = plays + ratings + skipped`. */
export const ImportData = Schema.Struct({
  format: Schema.String,
  rows: count,
  /** Rows that are new plays, those that wait for their title to be settled included. */
  plays: count,
  /** Rows that carry only a rating. */
  ratings: count,
  /** Rows that became neither a play nor a rating. */
  skipped: count,
  /** The plays that those rows come to, since one may be a season or a double episode. */
  newPlays: count,
  /** The plays that went into the diary: 0 in a preview. */
  added: count,
  /** The first skipped rows, the likeliest mistakes first. `skipped` is their total. */
  problems: Schema.Array(Schema.Struct({ line: count, file: text, reason: Schema.String })),
  skippedByReason: Schema.Array(Schema.Struct({ reason: Schema.String, rows: count, message: Schema.String })),
  /** Titles that go on the watchlist. Their rows count as skipped. */
  listed: count,
  encoding: text,
  columns: Schema.optional(Schema.Struct({ used: names, ignored: names })),
  /** The members of a ZIP, or the sheets of a workbook. */
  files: Schema.optional(Schema.Struct({ read: names, unread: names })),
  /** A few of the new plays, in a preview. */
  samples: Schema.optional(Schema.Array(PlayView)),
  /** New plays with no date. */
  undated: count,
  firstDate: text,
  lastDate: text,
  /** Plays dated by when they were entered, as the file has no other date for them. */
  loggingDates: count,
  waiting: Schema.Array(Waiting),
  waitingTotal: count,
  preview: Schema.Boolean,
  sent: count,
  /** Changes that `sync_diary` will go on to send. */
  remaining: count,
  receipt: text,
});
export type ImportData = typeof ImportData.Type;

type SkipReport = Pick<ImportData, "skipped" | "problems" | "skippedByReason">;

const MOST_PROBLEMS = 100;

export const reportSkips = (skips: readonly SkippedRow[], texts: Translator): SkipReport => {
  // Rare reasons first: one blank title matters more than the three thousandth duplicate.
  const groups = [...groupBy(skips, ({ reason }) => reason)].sort(([, a], [, b]) => a.length - b.length);
  return {
    skipped: skips.length,
    problems: groups
      .flatMap(([, rows]) => rows.toSorted((a, b) => a.line - b.line).slice(0, MOST_PROBLEMS))
      .slice(0, MOST_PROBLEMS)
      .map(({ line, file, reason }) => ({ line, file, reason }))
      .sort((a, b) => (a.file ?? "").localeCompare(b.file ?? "") || a.line - b.line),
    skippedByReason: groups
      .toReversed()
      .map(([reason, rows]) => ({ reason, rows: rows.length, message: texts.say({ key: `skips.${reason}` }) })),
  };
};

const MOST_NAMES = 40;

export const reportLayout = (layout: Layout = {}): Pick<ImportData, "encoding" | "columns" | "files"> => {
  const first = (all: readonly string[] = []): readonly string[] => all.slice(0, MOST_NAMES);
  return {
    encoding: layout.encoding,
    columns: layout.used?.length ? { used: first(layout.used), ignored: first(layout.ignored) } : undefined,
    files: layout.read && { read: first(layout.read), unread: first(layout.unread) },
  };
};

/** What an import made of its source, whether that was rows or a backup. */
export interface ImportResult {
  readonly counts: Omit<
    ImportData,
    "added" | "waiting" | "waitingTotal" | "preview" | "sent" | "remaining" | "receipt"
  >;
  readonly notes: readonly Phrase[];
  /** The ratings that are stored, those on a play's row included. Default: `counts.ratings`. */
  readonly newRatings?: number;
  readonly preview: boolean;
  /** In a preview, the new entries that would wait for a person. */
  readonly wouldWait: readonly Entry[];
  readonly sent: number;
  readonly receipt?: Receipt;
}

/** The reply to any import: its result, what waits for a person, and what is still to be sent. */
export const importReply: (result: ImportResult) => Work<Outcome<ImportData>, Failure, Texts> = Effect.fnUntraced(
  function* ({ counts, notes, newRatings: ratings = counts.ratings, preview, wouldWait, sent, receipt }) {
    const { newPlays: plays, skipped, listed } = counts;
    const waiting = listWaiting(preview ? wouldWait : yield* readDiary(waitingEntries), yield* Texts);
    const remaining = !preview && (yield* currentSession) ? yield* readDiary(backlogSize) : 0;
    const verdict = yield* conclude(
      preview ? { work: "preview" } : { work: "import", isPending: receipt !== undefined },
    );
    const [added, titles] = [preview ? 0 : plays, waiting.waitingTotal];
    return {
      data: { ...counts, added, ...waiting, preview, sent, remaining, receipt: receipt && receiptName(receipt) },
      notes: [
        phrase(preview ? "notes.import_preview" : "notes.imported", { plays, ratings, skipped }),
        ...(listed > 0 ? [phrase("notes.import_listed", { titles: listed })] : []),
        ...notes,
        ...(titles > 0 ? [phrase(preview ? "notes.questions_ahead" : "notes.questions_waiting", { titles })] : []),
        ...(remaining > 0 ? [phrase("notes.sync_again", { remaining })] : []),
        ...verdict.notes,
      ],
      failure: verdict.failure,
    };
  },
);

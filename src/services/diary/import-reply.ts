import * as Schema from "effect/Schema";
import { groupBy } from "../../domain/group-by.js";
import type { SkippedRow } from "../../domain/imports/row.js";
import type { Translator } from "../ports/texts.js";
import { Waiting, type WaitingList } from "../titles/waiting.js";

export interface SkipReport {
  /** Rows that became neither a play nor a rating. */
  readonly skipped: number;
  readonly skippedByReason: readonly { readonly reason: string; readonly rows: number; readonly message: string }[];
  /** The first skipped rows, the likeliest mistakes first. `skipped` is their total. */
  readonly problems: readonly SkippedRow[];
}

/** `rows = plays + ratings + skipped`. */
export interface ImportData extends SkipReport, WaitingList {
  readonly format: string;
  readonly rows: number;
  /** New plays, those that wait for their title to be settled included. */
  readonly plays: number;
  /** Rows that carry only a rating. */
  readonly ratings: number;
  /** The plays that went into the diary: 0 in a preview. */
  readonly added: number;
  readonly firstDate?: string;
  readonly lastDate?: string;
  /** Plays dated by when they were entered, as the file has no other date for them. */
  readonly loggingDates: number;
  readonly preview: boolean;
  readonly sent: number;
  /** Changes that `sync_diary` will go on to send. */
  readonly remaining: number;
  readonly receipt?: string;
}

const count = Schema.Number;
const text = Schema.optional(Schema.String);

export const ImportData: Schema.Schema<ImportData> = Schema.Struct({
  format: Schema.String,
  rows: count,
  plays: count,
  ratings: count,
  skipped: count,
  added: count,
  problems: Schema.Array(Schema.Struct({ line: count, file: text, reason: Schema.String })),
  skippedByReason: Schema.Array(Schema.Struct({ reason: Schema.String, rows: count, message: Schema.String })),
  firstDate: text,
  lastDate: text,
  loggingDates: count,
  waiting: Schema.Array(Waiting),
  waitingTotal: count,
  preview: Schema.Boolean,
  sent: count,
  remaining: count,
  receipt: text,
});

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

import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Covered } from "../../../domain/dates/covered.js";
import { traktTime } from "../../../domain/diary/play.js";
import { itemKey } from "../../../domain/diary/watch.js";
import { backupChunks } from "../../../domain/exports/backup.js";
import { type Export, type ExportFormat, exportChunks } from "../../../domain/exports/export.js";
import { LIMITS } from "../../../domain/limits.js";
import { phrase } from "../../../domain/phrase.js";
import { Completeness } from "../../../domain/sync/verdict.js";
import { validateNonEmpty } from "../../../domain/titles/query.js";
import { readDiary } from "../../call/call.js";
import { tryTrakt } from "../../call/session.js";
import { takeBackup } from "../../diary/backup.js";
import { type OpenHistory, openHistory } from "../../diary/history.js";
import { Files } from "../../ports/files.js";
import { reportPage } from "../../report/report-page.js";
import type { AnyWork } from "../../services.js";
import { pullList } from "../../sync/lists.js";
import { conflict, firstGiven, whichDays } from "../arguments.js";
import type { Tool } from "../tool.js";

const Format = Schema.Literal("csv", "json", "letterboxd", "report", "backup");
const input = Schema.Struct({ path: Schema.String, format: Format, ...whichDays });

const output = Schema.extend(
  Schema.Struct({
    path: Schema.String,
    format: Format,
    plays: Schema.Number,
    leftOut: Schema.Number,
    bytes: Schema.Number,
  }),
  Schema.extend(Covered, Completeness),
);

type Input = typeof input.Type;

/** The text of a file, and the history that it was drawn from. */
interface Drawn extends Export {
  readonly history: OpenHistory;
  /** The length of a backup's longest list. */
  readonly entries?: number;
}

const drawRows = Effect.fnUntraced(function* (format: ExportFormat, days: Input) {
  const history = yield* openHistory(days);
  yield* tryTrakt(pullList("ratings"));
  const watches = yield* readDiary(({ plays, marks }) => {
    const ratings = new Map(marks.select({ list: "ratings" }).map((mark) => [itemKey(mark), mark.value || undefined]));
    const rated = Array.from(plays.each(history.filter), (play) =>
      Object.assign(play, { rating: ratings.get(itemKey(play)) }),
    );
    return rated.sort((a, b) => traktTime(a) - traktTime(b));
  });
  return { history, ...exportChunks(format, watches, history.view.zone) };
});

const drawBackup = Effect.fnUntraced(function* (args: Input) {
  const range = firstGiven(args, "period", "startDate", "endDate");
  if (range) return yield* conflict(range, 'format "backup"');
  const [history, backup] = [yield* openHistory(args), yield* takeBackup];
  const written = backup.plays.filter(
    ({ sourceOf, overwrittenBy }) => (sourceOf ?? overwrittenBy) === undefined,
  ).length;
  const entries = Math.max(...Object.values(backup).map(({ length }) => length));
  return { history, chunks: backupChunks(backup), written, leftOut: 0, entries };
});

const draw = (args: Input): AnyWork<Drawn> => {
  if (args.format === "backup") return drawBackup(args);
  if (args.format !== "report") return drawRows(args.format, args);
  return Effect.map(reportPage(args), ({ html, history }) => ({
    history,
    chunks: [html],
    written: history.summary.total_watched,
    leftOut: 0,
  }));
};

export const exportHistory: Tool<"export_history", Input, typeof output.Type> = {
  name: "export_history",
  toolset: "diary",
  access: "write",
  usesPaths: true,
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const { format } = args;
      yield* validateNonEmpty("path", args.path);
      const { history, chunks, written: plays, leftOut, entries = 0 } = yield* draw(args);
      const { path, bytes } = yield* (yield* Files).writeNew(args.path, chunks);
      const isTooLarge = format === "backup" && (entries > LIMITS.importRows || bytes > LIMITS.importBytes);
      return {
        data: { path, format, plays, leftOut, bytes, ...history.covered, ...history.completeness },
        notes: [
          phrase(format === "report" ? "notes.report_written" : "notes.exported", { plays, path }),
          ...(leftOut > 0 ? [phrase("notes.episodes_not_exported", { plays: leftOut })] : []),
          ...(isTooLarge ? [phrase("notes.backup_too_large")] : []),
          ...history.notes,
        ],
      };
    }),
};

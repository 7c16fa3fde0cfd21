import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Covered } from "../../../domain/dates/covered.js";
import { traktTime } from "../../../domain/diary/play.js";
import { itemKey } from "../../../domain/diary/watch.js";
import { exportChunks } from "../../../domain/exports/export.js";
import { phrase } from "../../../domain/phrase.js";
import { Completeness } from "../../../domain/sync/verdict.js";
import { validateNonEmpty } from "../../../domain/titles/query.js";
import { readDiary } from "../../call/call.js";
import { tryTrakt } from "../../call/session.js";
import { openHistory } from "../../diary/history.js";
import { Files } from "../../ports/files.js";
import { pullList } from "../../sync/lists.js";
import { whichDays } from "../arguments.js";
import type { Tool } from "../tool.js";

const Format = Schema.Literal("csv", "json", "letterboxd");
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

export const exportHistory: Tool<"export_history", typeof input.Type, typeof output.Type> = {
  name: "export_history",
  toolset: "diary",
  access: "write",
  usesPaths: true,
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      yield* validateNonEmpty("path", args.path);
      const { filter, view, covered, completeness, notes } = yield* openHistory(args);
      yield* tryTrakt(pullList("ratings"));
      const watches = yield* readDiary(({ plays, marks }) => {
        const ratings = new Map(
          marks.select({ list: "ratings" }).map((mark) => [itemKey(mark), mark.value || undefined]),
        );
        const rated = Array.from(plays.each(filter), (play) =>
          Object.assign(play, { rating: ratings.get(itemKey(play)) }),
        );
        return rated.sort((a, b) => traktTime(a) - traktTime(b));
      });
      const { chunks, written, leftOut } = exportChunks(args.format, watches, view.zone);
      const { path, bytes } = yield* (yield* Files).writeNew(args.path, chunks);
      return {
        data: { path, format: args.format, plays: written, leftOut, bytes, ...covered, ...completeness },
        notes: [
          phrase("notes.exported", { plays: written, path }),
          ...(leftOut > 0 ? [phrase("notes.episodes_not_exported", { plays: leftOut })] : []),
          ...notes,
        ],
      };
    }),
};

import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { describeWatches } from "../../../domain/diary/describe.js";
import { withinLength } from "../../../domain/limits.js";
import { phrase } from "../../../domain/phrase.js";
import { readDiary } from "../../call/call.js";
import { receiptName } from "../../diary/commit.js";
import { countKinds, KindCounts, MOST_PLAYS_LISTED, PlayView, viewPlay } from "../../diary/play-view.js";
import { undoReceipt } from "../../diary/undo.js";
import { optionalText } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({ receipt: optionalText });

const output = Schema.Struct({
  receipt: Schema.String,
  alreadyUndone: Schema.Boolean,
  removed: KindCounts,
  plays: Schema.Array(PlayView),
  /** How many plays stay, as another log or import recorded them too. */
  kept: Schema.Number,
  /** Earlier watches whose dates are back. */
  restored: Schema.Array(PlayView),
  backOnWatchlist: Schema.Array(Schema.String),
  ratingsRestored: Schema.Number,
  pending: Schema.Number,
  hasMore: Schema.Boolean,
});

const RECEIPT_LENGTH = 100;

export const undoLog: Tool<"undo_log", typeof input.Type, typeof output.Type> = {
  name: "undo_log",
  toolset: "diary",
  access: "destructive",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const given =
        args.receipt === undefined ? undefined : yield* withinLength("receipt", args.receipt.trim(), RECEIPT_LENGTH);
      const { receipt, zone, wasUndone, removed, kept, restored, listed, ratings, pending, notes, failure } =
        yield* undoReceipt(given);

      const name = receiptName(receipt);
      const ids = restored.slice(0, MOST_PLAYS_LISTED).map(({ id }) => id);
      const standing = yield* readDiary(({ plays }) => plays.select({ ids }));
      const done =
        removed.length > 0 ? phrase("notes.undone", describeWatches(removed, zone)) : phrase("notes.undone_no_plays");
      return {
        data: {
          receipt: name,
          alreadyUndone: wasUndone,
          removed: countKinds(removed),
          plays: removed.slice(0, MOST_PLAYS_LISTED).map((play) => viewPlay(play, receipt.zone)),
          kept: kept.length,
          restored: standing.map((play) => viewPlay(play, receipt.zone)),
          backOnWatchlist: listed.slice(0, MOST_PLAYS_LISTED),
          ratingsRestored: ratings,
          pending,
          hasMore: Math.max(removed.length, listed.length) > MOST_PLAYS_LISTED,
        },
        notes: [
          wasUndone ? phrase("notes.already_undone", { receipt: name }) : done,
          ...(kept.length > 0 ? [phrase("notes.kept_by_other_source", describeWatches(kept, zone))] : []),
          ...(restored.length > 0 ? [phrase("notes.dates_restored", describeWatches(restored, zone))] : []),
          ...(ratings > 0 ? [phrase("notes.ratings_restored", { ratings })] : []),
          ...(listed.length > 0 ? [phrase("notes.back_on_watchlist")] : []),
          ...notes,
        ],
        failure,
      };
    }),
};

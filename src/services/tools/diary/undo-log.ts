import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { undoMarks } from "../../../domain/diary/mark.js";
import { isVisible, type Play } from "../../../domain/diary/play.js";
import { undoPlays } from "../../../domain/diary/take-back.js";
import { NotFound } from "../../../domain/errors.js";
import { withinLength } from "../../../domain/limits.js";
import { phrase } from "../../../domain/phrase.js";
import { titleLabel } from "../../../domain/titles/title.js";
import { userViewpoint } from "../../account/viewpoint.js";
import { DiaryStore, type Receipt, type Tables } from "../../diary-store.js";
import { sendChange } from "../../history/change.js";
import { describeWatches } from "../../history/describe.js";
import { countKinds, KindCounts, MOST_PLAYS_LISTED, PlayView, viewPlay } from "../../history/play-view.js";
import { receiptName } from "../../logging/commit.js";
import { observeTitles } from "../../sync/copy.js";
import { attempt, mayKeepOnePlay, openLink } from "../../sync/link.js";
import { distinctTitles } from "../../sync/listings.js";
import { optionalText } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({ receipt: optionalText });

const output = Schema.Struct({
  receipt: Schema.String,
  alreadyUndone: Schema.Boolean,
  removed: KindCounts,
  plays: Schema.Array(PlayView),
  /** Earlier watches whose dates are back. */
  restored: Schema.Array(PlayView),
  backOnWatchlist: Schema.Array(Schema.String),
  ratingsRestored: Schema.Number,
  pending: Schema.Number,
  hasMore: Schema.Boolean,
});

const RECEIPT_LENGTH = 100;

/** A log whose plays later proved to be duplicates still counts: the user was told of them, and means no older log. */
const newestLog = ({ plays, receipts }: Tables): Receipt | undefined => {
  const newest = receipts.newestLog();
  const id = plays
    .select({ deliveries: ["duplicate"] })
    .reduce((latest, { origin, receiptId = 0 }) => (origin === "log" ? Math.max(latest, receiptId) : latest), 0);
  return id > (newest?.id ?? 0) ? receipts.get(id) : newest;
};

const findReceipt = (tables: Tables, name: string | undefined): Receipt | undefined => {
  if (name === undefined) return newestLog(tables);
  const receipt = tables.receipts.get(Number(/\d{1,15}$/.exec(name)?.[0] ?? 0));
  return receipt && receiptName(receipt) === name ? receipt : undefined;
};

interface Undone {
  readonly wasUndone: boolean;
  readonly removed: readonly Play[];
  readonly restored: readonly Play[];
  readonly listed: readonly string[];
  readonly ratings: number;
}

const undo = ({ plays, marks, receipts }: Tables, receipt: Receipt, now: number): Undone => {
  const wasUndone = receipts.get(receipt.id)?.undoneAt !== undefined;
  if (wasUndone) return { wasUndone, removed: [], restored: [], listed: [], ratings: 0 };
  const own = plays.select({ receiptId: receipt.id });
  const { changes, restored } = undoPlays(own, plays.select({ deliveries: ["overwritten"] }));
  const ownMarks = marks.select({ receiptId: receipt.id });
  const listed = ownMarks.filter(({ list }) => list === "watchlist").map(({ title }) => titleLabel(title));
  plays.apply(changes);
  marks.apply(undoMarks(ownMarks));
  // Counting what was taken back keeps a second undo at this receipt, even if it held only duplicates.
  receipts.save({ ...receipt, added: Math.max(receipt.added, own.length), undoneAt: now });
  return { wasUndone, removed: own.filter(isVisible), restored, listed, ratings: ownMarks.length - listed.length };
};

export const undoLog: Tool<"undo_log", typeof input.Type, typeof output.Type> = {
  name: "undo_log",
  toolset: "diary",
  access: "destructive",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const [diary, link] = [yield* DiaryStore, yield* openLink];
      const given =
        args.receipt === undefined ? undefined : yield* withinLength("receipt", args.receipt.trim(), RECEIPT_LENGTH);
      const receipt = yield* diary.read((tables) => findReceipt(tables, given));
      if (!receipt) {
        return yield* given === undefined
          ? new NotFound({ reason: "nothing_to_undo" })
          : new NotFound({ reason: "unknown_receipt", params: { receipt: given } });
      }

      // Where Trakt keeps one play an item, a watch logged elsewhere since must not be overwritten by a restored date.
      const atRisk = yield* diary.read((tables) =>
        mayKeepOnePlay(tables)
          ? distinctTitles(tables.plays.select({ receiptId: receipt.id, deliveries: ["confirmed"] }))
          : [],
      );
      yield* attempt(link, (open) => observeTitles(open, atRisk));
      const { now, zone } = yield* userViewpoint();
      const { wasUndone, removed, restored, listed, ratings } = yield* diary.write((tables) =>
        undo(tables, receipt, now),
      );
      const restoredIds = restored.map(({ id }) => id);
      const { pending, notes, failure } = yield* sendChange(link, restoredIds);

      const name = receiptName(receipt);
      const standing = yield* diary.read(({ plays }) => plays.select({ ids: restoredIds.slice(0, MOST_PLAYS_LISTED) }));
      const done =
        removed.length > 0 ? phrase("notes.undone", describeWatches(removed, zone)) : phrase("notes.undone_no_plays");
      return {
        data: {
          receipt: name,
          alreadyUndone: wasUndone,
          removed: countKinds(removed),
          plays: removed.slice(0, MOST_PLAYS_LISTED).map((play) => viewPlay(play, receipt.zone)),
          restored: standing.map((play) => viewPlay(play, receipt.zone)),
          backOnWatchlist: listed.slice(0, MOST_PLAYS_LISTED),
          ratingsRestored: ratings,
          pending,
          hasMore: Math.max(removed.length, listed.length) > MOST_PLAYS_LISTED,
        },
        notes: [
          wasUndone ? phrase("notes.already_undone", { receipt: name }) : done,
          ...(restored.length > 0 ? [phrase("notes.dates_restored", describeWatches(restored, zone))] : []),
          ...(ratings > 0 ? [phrase("notes.ratings_restored", { ratings })] : []),
          ...(listed.length > 0 ? [phrase("notes.back_on_watchlist")] : []),
          ...notes,
        ],
        failure,
      };
    }),
};

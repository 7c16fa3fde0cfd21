import * as Effect from "effect/Effect";
import { clearedBy, type Mark, offWatchlist, undoMarks } from "../../domain/diary/mark.js";
import { isVisible, type Play } from "../../domain/diary/play.js";
import { handOver, mergeViewings } from "../../domain/diary/sources.js";
import { undoPlays } from "../../domain/diary/take-back.js";
import { NotFound } from "../../domain/errors.js";
import { groupBy } from "../../domain/group-by.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import { titleLabel } from "../../domain/titles/title.js";
import { userViewpoint } from "../account/viewpoint.js";
import { readDiary, type Work, writeDiary } from "../call/call.js";
import { mayKeepOnePlay, tryTrakt } from "../call/session.js";
import type { Receipt, Tables } from "../ports/diary-store.js";
import { pullPlaysOf } from "../sync/pull.js";
import { receiptName } from "./commit.js";
import { type PushedRevision, pushRevision } from "./edit.js";

const findReceipt = (tables: Tables, name: string | undefined): Receipt | undefined => {
  if (name === undefined) return tables.receipts.newestLog();
  const receipt = tables.receipts.get(Number(/\d{1,15}$/.exec(name)?.[0] ?? 0));
  return receipt && receiptName(receipt) === name ? receipt : undefined;
};

interface TakenBack {
  readonly wasUndone: boolean;
  readonly removed: readonly Play[];
  /** The plays that stay, as another log or import recorded them too. */
  readonly kept: readonly Play[];
  /** Earlier watches whose dates are back. */
  readonly restored: readonly Play[];
  /** The titles that are back on the watchlist. */
  readonly listed: readonly string[];
  readonly ratings: number;
}

/** An import may also have put titles on the watchlist. */
const isTakenOff = ({ list, value }: Mark): boolean => list === "watchlist" && value === 0;

const takeBack = ({ account, plays, marks, receipts }: Tables, receipt: Receipt, now: number): TakenBack => {
  const wasUndone = receipts.get(receipt.id)?.undoneAt !== undefined;
  if (wasUndone) return { wasUndone, removed: [], kept: [], restored: [], listed: [], ratings: 0 };
  const own = plays.select({ receiptId: receipt.id });
  const sources = plays
    .select({ successorIds: own.map(({ id }) => id), deliveries: ["duplicate"] })
    // A log said again is no second source, even if the two met only later.
    .filter(({ receiptId, origin }) => receiptId !== receipt.id && (origin !== "log" || receipt.kind !== "log"));
  const { changes: handedOver, kept, revived } = handOver(own, sources);
  const heirs = new Map(kept.map((play) => [play.id, play]));
  const going = own.filter(({ id }) => !heirs.has(id));
  const { changes, restored } = undoPlays(
    going,
    plays.select({ deliveries: ["overwritten"] }).map((play) => heirs.get(play.id) ?? play),
  );
  plays.apply(handedOver);
  plays.apply(changes);
  plays.apply(mergeViewings(plays.select({ titles: distinctTitles(revived) }), receipts.zoneOf), account?.id);
  for (const [id, gained] of groupBy([...kept, ...revived], ({ receiptId = 0 }) => receiptId)) {
    const heir = receipts.get(id);
    if (heir) receipts.save({ ...heir, added: heir.added + gained.length });
  }

  const ownMarks = marks.select({ receiptId: receipt.id });
  const offList = ownMarks.filter(isTakenOff).map((mark) => ({ ...mark, value: 1 }));
  const stillWatched = clearedBy(offList, [...kept, ...revived]).map(({ entry, watch }) =>
    offWatchlist(entry, watch.receiptId),
  );
  const undone = ownMarks.filter(({ id }) => !stillWatched.some((mark) => mark.id === id));
  const listed = undone.filter(isTakenOff).map(({ title }) => titleLabel(title));
  marks.apply({ save: stillWatched });
  marks.apply(undoMarks(undone));
  receipts.save({ ...receipt, undoneAt: now });
  const backInView = plays.select({ ids: revived.map(({ id }) => id), visible: true });
  return {
    wasUndone,
    removed: going.filter(isVisible),
    kept: kept.filter(isVisible),
    restored: [...restored, ...backInView],
    listed,
    ratings: undone.filter(({ list }) => list === "ratings").length,
  };
};

export interface Undone extends TakenBack, PushedRevision {
  readonly receipt: Receipt;
  readonly zone: string;
}

/** Takes back a log or an import, in the diary and then on Trakt. With no receipt named, the newest log. */
export const undoReceipt: (name: string | undefined) => Work<Undone> = Effect.fn("undoReceipt")(function* (name) {
  const receipt = yield* readDiary((tables) => findReceipt(tables, name));
  if (!receipt) {
    return yield* name === undefined
      ? new NotFound({ reason: "nothing_to_undo" })
      : new NotFound({ reason: "unknown_receipt", params: { receipt: name } });
  }

  // Where Trakt keeps one play an item, a watch logged elsewhere since must not be overwritten by a restored date.
  const atRisk = yield* readDiary((tables) =>
    mayKeepOnePlay(tables)
      ? distinctTitles(tables.plays.select({ receiptId: receipt.id, deliveries: ["confirmed"] }))
      : [],
  );
  yield* tryTrakt(pullPlaysOf(atRisk));
  const { now, zone } = yield* userViewpoint();
  const taken = yield* writeDiary((tables) => takeBack(tables, receipt, now));
  const restoredIds = taken.restored.map(({ id }) => id);
  return { ...taken, ...(yield* pushRevision(restoredIds)), receipt, zone };
});

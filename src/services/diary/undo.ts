import * as Effect from "effect/Effect";
import { undoMarks } from "../../domain/diary/mark.js";
import { isVisible, type Play } from "../../domain/diary/play.js";
import { undoPlays } from "../../domain/diary/take-back.js";
import { type Failure, NotFound } from "../../domain/errors.js";
import { titleLabel } from "../../domain/titles/title.js";
import { userViewpoint } from "../account/viewpoint.js";
import type { Configuration } from "../ports/configuration.js";
import { DiaryStore, type Receipt, type Tables } from "../ports/diary-store.js";
import type { Trakt } from "../ports/trakt.js";
import { observeTitles } from "../sync/copy.js";
import { attempt, mayKeepOnePlay, openLink } from "../sync/link.js";
import { distinctTitles } from "../titles/item-titles.js";
import { type ChangeSent, sendChange } from "./change.js";
import { receiptName } from "./commit.js";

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

interface TakenBack {
  readonly wasUndone: boolean;
  readonly removed: readonly Play[];
  /** Earlier watches whose dates are back. */
  readonly restored: readonly Play[];
  /** The titles that are back on the watchlist. */
  readonly listed: readonly string[];
  readonly ratings: number;
}

const takeBack = ({ plays, marks, receipts }: Tables, receipt: Receipt, now: number): TakenBack => {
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

export interface Undone extends TakenBack, ChangeSent {
  readonly receipt: Receipt;
  readonly zone: string;
}

/** Takes back a log or an import, in the diary and then on Trakt. With no receipt named, the newest log. */
export const undoReceipt = (
  name: string | undefined,
): Effect.Effect<Undone, Failure, Configuration | DiaryStore | Trakt> =>
  Effect.gen(function* () {
    const [diary, link] = [yield* DiaryStore, yield* openLink];
    const receipt = yield* diary.read((tables) => findReceipt(tables, name));
    if (!receipt) {
      return yield* name === undefined
        ? new NotFound({ reason: "nothing_to_undo" })
        : new NotFound({ reason: "unknown_receipt", params: { receipt: name } });
    }

    // Where Trakt keeps one play an item, a watch logged elsewhere since must not be overwritten by a restored date.
    const atRisk = yield* diary.read((tables) =>
      mayKeepOnePlay(tables)
        ? distinctTitles(tables.plays.select({ receiptId: receipt.id, deliveries: ["confirmed"] }))
        : [],
    );
    yield* attempt(link, (open) => observeTitles(open, atRisk));
    const { now, zone } = yield* userViewpoint();
    const taken = yield* diary.write((tables) => takeBack(tables, receipt, now));
    const restoredIds = taken.restored.map(({ id }) => id);
    return { ...taken, ...(yield* sendChange(link, restoredIds)), receipt, zone };
  });

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { clearedBy, offWatchlist } from "../../domain/diary/mark.js";
import { type Play, requeued } from "../../domain/diary/play.js";
import { itemKey } from "../../domain/diary/watch.js";
import { withOwnWrite } from "../../domain/sync/account.js";
import { latestOfEach, nextBatch, removable, screenBatch } from "../../domain/sync/batch.js";
import {
  accountAfter,
  isAllStored,
  type Outgoing,
  refusalOf,
  type Written,
  wasTurnedAway,
} from "../../domain/sync/written.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import { locked, mayKeepOnePlay, Session, type Sync } from "../call/session.js";
import type { PlayFilter, Tables } from "../ports/diary-store.js";
import { checkStamps, pullProfile } from "./copy.js";
import { pullList } from "./lists.js";
import { pullPlaysOf } from "./pull.js";
import { settleDoubts } from "./reconcile.js";

export const QUEUED: PlayFilter = { deliveries: ["unsent"], sendable: true, waiting: false };

// An import goes in the batches that Trakt's own importer uses. A log, even of 200 films, is one write.
const IMPORT_BATCH = 100;
const LOG_BATCH = 250;
// While a write hangs for longer than this, a person could have seen its play on the website and moved it.
const QUICKEST_EDIT_MS = 10_000;

export interface Sent {
  readonly sent: number;
  readonly duplicates: number;
}

/** Commits the intent to send. From here on, a crash leaves the plays in doubt and not forgotten. */
const beginSending = (tables: Tables, ids: readonly number[], now: number): Outgoing => {
  const batch = tables.plays.select({ ...QUEUED, ids });
  const titles = distinctTitles(batch);
  const known = tables.plays.select({ titles });
  const surelySinglePlay = tables.account?.profile.singlePlay === true;
  const rules = { singlePlay: mayKeepOnePlay(tables), surelySinglePlay, now, zoneOf: tables.receipts.zoneOf };
  const { changes, send, duplicates } = screenBatch(batch, known, rules);
  tables.plays.apply(changes);

  const cleared = clearedBy(tables.marks.select({ list: "watchlist", titles, pending: false }), send);
  // Trakt drops the title from the watchlist. A new date for an old play is no reason to, so that is put back.
  const save = cleared.map(({ entry, watch }) =>
    watch.origin === "edit" ? { ...entry, pending: true } : offWatchlist(entry, watch.receiptId),
  );
  tables.marks.apply({ save });

  const onTrakt = new Set(known.filter((play) => play.delivery === "confirmed").map(itemKey));
  const hasRewatch = send.some((play) => onTrakt.has(itemKey(play)));
  return { plays: send, duplicates: duplicates.length, hasRewatch, clearsWatchlist: cleared.length > 0 };
};

const storeReply = ({ account, accounts, plays }: Tables, outgoing: Outgoing, written: Written): void => {
  if (!account) return;
  if (isAllStored(outgoing, written)) {
    const sent = plays.select({ ids: outgoing.plays.map(({ id }) => id), deliveries: ["in_doubt"] });
    plays.apply({ update: sent.map((play) => ({ ...play, delivery: "accepted" })) });
  }
  accounts.update(account.id, accountAfter(account, outgoing, written));
};

const putBack = ({ plays }: Tables, outgoing: Outgoing): void => {
  const out = plays.select({ ids: outgoing.plays.map(({ id }) => id), deliveries: ["in_doubt"], withdrawn: false });
  plays.apply({ update: out.map((play) => ({ ...play, delivery: "unsent", sends: play.sends - 1 })) });
};

const sendBatch = Effect.fn("sendBatch")(function* (ids: readonly number[]) {
  const { api, diary } = yield* Session;
  yield* settleDoubts();
  const now = yield* Clock.currentTimeMillis;
  const outgoing = yield* diary.write((tables) => beginSending(tables, ids, now));
  if (outgoing.plays.length === 0) return { sent: 0, duplicates: outgoing.duplicates };

  const reply = yield* Effect.either(api.addPlays(outgoing.plays));
  const [written, failure] = [Either.getOrUndefined(reply), Either.getOrUndefined(Either.flip(reply))];
  if (written) yield* diary.write((tables) => storeReply(tables, outgoing, written));
  if (failure && wasTurnedAway(failure)) yield* diary.write((tables) => putBack(tables, outgoing));
  // The reply has no history ids, and a lost reply says nothing at all, so either way history is read.
  const followsWrite = (yield* Clock.currentTimeMillis) - now < QUICKEST_EDIT_MS;
  const aftermath = { followsWrite, overwritten: written && written.overwritten > 0 };
  yield* Effect.mapError(settleDoubts(aftermath), (error) => failure ?? error);

  const problem = refusalOf(failure);
  const missing = yield* diary.write(({ plays }) => {
    const unsent = plays.select({ ids: outgoing.plays.map(({ id }) => id), deliveries: ["unsent"] });
    // One that was moved while the write was out has simply not been sent yet.
    const failed = unsent.filter((play) => play.sentAt === now);
    if (problem) plays.apply({ update: failed.map((play) => ({ ...play, problem })) });
    return failed.length;
  });
  if (missing > 0 && failure && !problem) return yield* failure;
  return { sent: outgoing.plays.length - missing, duplicates: outgoing.duplicates };
}, locked);

/** Queues the local plays that Trakt has room for: all once Multiple Plays is on, else the latest of an item with none. */
export const queueLocalPlays: Sync = Effect.gen(function* () {
  const { diary } = yield* Session;
  if ((yield* diary.read(({ plays }) => plays.count({ deliveries: ["local"] }))) === 0) return;
  yield* checkStamps;
  yield* diary.write((tables) => {
    const { plays } = tables;
    const due = mayKeepOnePlay(tables)
      ? latestOfEach(plays.select({ deliveries: ["local"], alone: true }))
      : plays.select({ deliveries: ["local"] });
    plays.apply({ update: due.map(requeued) });
  });
});

const nextToSend = ({ plays, account }: Tables, receiptId: number | undefined): readonly Play[] => {
  const page = { order: "to_send", limit: 2 * LOG_BATCH } as const;
  const all = plays.select(QUEUED, page);
  const own = receiptId !== undefined && all.length > IMPORT_BATCH ? plays.select({ ...QUEUED, receiptId }, page) : [];
  // A play that Trakt has taken and not yet listed could be overwritten unseen, so the next of its item waits.
  const unseen = new Set(mayKeepOnePlay({ account }) ? plays.select({ deliveries: ["accepted"] }).map(itemKey) : []);
  const queue = (own.length > 0 ? own : all).filter((play) => !unseen.has(itemKey(play)));
  const size = queue.some(({ origin }) => origin === "import") ? IMPORT_BATCH : LOG_BATCH;
  return nextBatch(queue, size, account?.profile.singlePlay);
};

/** Sends the next batch of plays, or gives nothing if none is ready. Where there are many, `receiptId`'s go first. */
export const sendPlays: (receiptId?: number) => Sync<Sent | undefined> = Effect.fn("sendPlays")(function* (receiptId) {
  const batch = yield* (yield* Session).diary.read((tables) => nextToSend(tables, receiptId));
  if (batch.length === 0) return undefined;
  yield* checkStamps;
  if (batch.some(({ origin }) => origin !== "log")) yield* pullProfile;
  yield* pullPlaysOf(distinctTitles(batch));
  yield* pullList("watchlist");
  return yield* sendBatch(batch.map(({ id }) => id));
});

const readyToRemove = ({ plays }: Tables): readonly Play[] => {
  const withdrawn = plays.select({ withdrawn: true }, { order: "to_send", limit: 4 * LOG_BATCH });
  if (withdrawn.length === 0) return [];
  // The successor of a corrected play is of another title.
  const related = [
    { titles: distinctTitles(withdrawn) },
    { ids: withdrawn.flatMap(({ successorId }) => successorId ?? []) },
  ];
  const unconfirmed = related.flatMap((filter) =>
    plays.select({ ...filter, deliveries: ["unsent", "in_doubt", "accepted"] }),
  );
  return removable(withdrawn, unconfirmed).slice(0, LOG_BATCH);
};

const removeBatch: Sync<number> = Effect.gen(function* () {
  const { api, diary, accountId } = yield* Session;
  const plays = yield* diary.read(readyToRemove);
  if (plays.length === 0) return 0;
  // A removal that fails may still land. These wait for nothing from now on, so no play can come to live in their rows.
  yield* diary.write((tables) => {
    const going = tables.plays.select({ ids: plays.map(({ id }) => id), withdrawn: true });
    tables.plays.apply({ update: going.map((play) => ({ ...play, successorId: undefined })) });
  });
  const { at } = yield* api.removePlays(plays.flatMap(({ historyId }) => historyId ?? []));
  yield* diary.write((tables) => {
    tables.plays.apply({ remove: plays.map(({ id }) => id) });
    tables.accounts.updateCopy(accountId, (copy) => withOwnWrite(copy, "history", at));
  });
  return plays.length;
}).pipe(locked);

/** Removes the next batch of withdrawn plays from Trakt, and gives how many. Doing so twice is harmless. */
export const sendRemovals: Sync<number> = Effect.gen(function* () {
  const { diary } = yield* Session;
  const titles = distinctTitles(yield* diary.read(readyToRemove));
  if (titles.length === 0) return 0;
  yield* checkStamps;
  // Where Trakt keeps one play an item, a watch logged elsewhere since may now live in the row to be removed.
  if (yield* diary.read(mayKeepOnePlay)) yield* pullPlaysOf(titles);
  return yield* removeBatch;
});

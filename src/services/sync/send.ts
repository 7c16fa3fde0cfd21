import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { clearedBy, offWatchlist } from "../../domain/diary/mark.js";
import type { Play, Problem } from "../../domain/diary/play.js";
import { itemKey } from "../../domain/diary/watch.js";
import { withOwnWrite } from "../../domain/sync/account.js";
import { nextBatch, removable, screenBatch } from "../../domain/sync/batch.js";
import type { PlayFilter, Tables } from "../ports/diary-store.js";
import type { Written } from "../ports/trakt.js";
import { distinctTitles } from "../titles/item-titles.js";
import { observeTitles } from "./copy.js";
import { checkStamps, type Link, mayKeepOnePlay, refreshProfile, type Sync } from "./link.js";
import { settleDoubts } from "./listings.js";
import { refreshList } from "./lists.js";

export const QUEUED: PlayFilter = { deliveries: ["unsent"], sendable: true, waiting: false };

// An import goes in the batches that Trakt's own importer uses. A log, even of 200 films, is one write.
const IMPORT_BATCH = 100;
const LOG_BATCH = 250;

export interface Sent {
  readonly sent: number;
  readonly duplicates: number;
}

interface Outgoing {
  readonly plays: readonly Play[];
  readonly duplicates: number;
  readonly hasRewatch: boolean;
  readonly clearsWatchlist: boolean;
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

const recordReply = ({ account, accounts, plays }: Tables, outgoing: Outgoing, written: Written): void => {
  if (!account) return;
  const allStored = written.stored >= outgoing.plays.length;
  if (allStored) {
    const sent = plays.select({ ids: outgoing.plays.map(({ id }) => id), deliveries: ["in_doubt"] });
    plays.apply({ update: sent.map((play) => ({ ...play, delivery: "accepted" })) });
  }
  // How Trakt treated a rewatch is the surest word on its Multiple Plays setting.
  if (written.overwritten > 0 || (outgoing.hasRewatch && allStored)) {
    accounts.update(account.id, { profile: { ...account.profile, singlePlay: written.overwritten > 0 } });
  }
  accounts.updateCopy(account.id, (copy) => {
    const withHistory = withOwnWrite(copy, "history", written.at);
    return outgoing.clearsWatchlist ? withOwnWrite(withHistory, "watchlist", written.at) : withHistory;
  });
};

const sendLocked = (link: Link, ids: readonly number[]): Sync<Sent> =>
  Effect.gen(function* () {
    yield* settleDoubts(link);
    const now = yield* Clock.currentTimeMillis;
    const outgoing = yield* link.diary.write((tables) => beginSending(tables, ids, now));
    if (outgoing.plays.length === 0) return { sent: 0, duplicates: outgoing.duplicates };

    const reply = yield* Effect.either(link.api.addPlays(outgoing.plays));
    const written = Either.getOrUndefined(reply);
    const failure = Either.getOrUndefined(Either.flip(reply));
    if (written) yield* link.diary.write((tables) => recordReply(tables, outgoing, written));
    // The reply has no history ids, and a lost reply says nothing at all, so either way history is read.
    yield* settleDoubts(link, written && written.overwritten > 0).pipe(Effect.mapError((error) => failure ?? error));

    const isRefusal = !failure || failure.reason === "trakt_rejected";
    const problem: Problem = {
      reason: failure ? "trakt_rejected" : "trakt_did_not_store",
      params: failure?.params,
      refused: true,
    };
    const missing = yield* link.diary.write(({ plays }) => {
      const unsent = plays.select({ ids: outgoing.plays.map(({ id }) => id), deliveries: ["unsent"] });
      // One that was moved while the write was out has simply not been sent yet.
      const failed = unsent.filter((play) => play.sentAt === now);
      if (isRefusal) plays.apply({ update: failed.map((play) => ({ ...play, problem })) });
      return failed.length;
    });
    if (missing > 0 && failure && !isRefusal) return yield* failure;
    return { sent: outgoing.plays.length - missing, duplicates: outgoing.duplicates };
  }).pipe(link.locked);

/** Sends the next batch of plays, or gives nothing if none is ready. Where there are many, `receiptId`'s go first. */
export const sendPlays = (link: Link, receiptId?: number): Sync<Sent | undefined> =>
  Effect.gen(function* () {
    const batch = yield* link.diary.read(({ plays }) => {
      const page = { order: "to_send", limit: 2 * LOG_BATCH } as const;
      const all = plays.select(QUEUED, page);
      const own =
        receiptId !== undefined && all.length > IMPORT_BATCH ? plays.select({ ...QUEUED, receiptId }, page) : [];
      const queue = own.length > 0 ? own : all;
      return nextBatch(queue, queue.some(({ origin }) => origin === "import") ? IMPORT_BATCH : LOG_BATCH);
    });
    if (batch.length === 0) return undefined;
    yield* checkStamps(link);
    if (batch.some(({ origin }) => origin !== "log")) yield* refreshProfile(link);
    yield* observeTitles(link, distinctTitles(batch));
    yield* refreshList(link, "watchlist");
    return yield* sendLocked(
      link,
      batch.map(({ id }) => id),
    );
  });

const readyToRemove = ({ plays }: Tables): readonly Play[] => {
  const withdrawn = plays.select({ withdrawn: true }, { order: "to_send", limit: 4 * LOG_BATCH });
  if (withdrawn.length === 0) return [];
  const unconfirmed = plays.select({
    titles: distinctTitles(withdrawn),
    deliveries: ["unsent", "in_doubt", "accepted"],
  });
  return removable(withdrawn, unconfirmed).slice(0, LOG_BATCH);
};

/** Removes the next batch of withdrawn plays from Trakt, and gives how many. Doing so twice is harmless. */
export const sendRemovals = (link: Link): Sync<number> =>
  Effect.gen(function* () {
    const titles = distinctTitles(yield* link.diary.read(readyToRemove));
    if (titles.length === 0) return 0;
    yield* checkStamps(link);
    // Where Trakt keeps one play an item, a watch logged elsewhere since may now live in the row to be removed.
    if (yield* link.diary.read(mayKeepOnePlay)) yield* observeTitles(link, titles);

    return yield* Effect.gen(function* () {
      const plays = yield* link.diary.read(readyToRemove);
      if (plays.length === 0) return 0;
      const { at } = yield* link.api.removePlays(plays.flatMap(({ historyId }) => historyId ?? []));
      yield* link.diary.write((tables) => {
        tables.plays.apply({ remove: plays.map(({ id }) => id) });
        tables.accounts.updateCopy(link.accountId, (copy) => withOwnWrite(copy, "history", at));
      });
      return plays.length;
    }).pipe(link.locked);
  });

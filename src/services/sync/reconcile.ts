import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { type Play, toMinute, traktTime } from "../../domain/diary/play.js";
import { type Item, itemKey, titleKey } from "../../domain/diary/watch.js";
import { absorb, type RemotePlay } from "../../domain/sync/absorb.js";
import { type HistoryScope, MAX_PAGE_SIZE } from "../../domain/sync/pages.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import { mayKeepOnePlay, Session, type Sync } from "../call/session.js";
import type { Tables } from "../ports/diary-store.js";

// Everything here runs while the history lock is held.

const CONCURRENT_READS = 4;
const FEW_TITLES = 3;

/** The items with the diary's own record of each title, brought up to date. */
export const withKeptTitles = <I extends Item>({ titles }: Tables, items: readonly I[]): readonly I[] => {
  const given = distinctTitles(items);
  const records = titles.keepAll(given, { refresh: true });
  const kept = new Map(given.map((title, index) => [titleKey(title), records[index]]));
  return items.map((item) => ({ ...item, title: kept.get(titleKey(item.title)) ?? item.title }));
};

/** Merges rows into the diary, taking them to be all that Trakt has in the scope. */
export const absorbRows = (tables: Tables, scope: HistoryScope, listed: readonly RemotePlay[], now: number): void => {
  const { account, accounts, plays } = tables;
  const { title, from = Number.MIN_SAFE_INTEGER, to = Number.MAX_SAFE_INTEGER } = scope;
  const rows = withKeptTitles(tables, listed);
  const times = rows.map(traktTime);
  const reach = {
    from: times.reduce((earliest, time) => Math.min(earliest, toMinute(time)), from),
    to: times.reduce((latest, time) => Math.max(latest, time), to),
  };
  const local = new Map(
    [
      ...plays.select(title ? { titles: [title] } : reach),
      ...plays.select({ historyIds: rows.map((row) => row.historyId) }),
    ].map((play) => [play.id, play]),
  );
  const covers = (play: Play): boolean =>
    title ? titleKey(play.title) === titleKey(title) : traktTime(play) >= from && traktTime(play) <= to;

  const singlePlay = account?.profile.singlePlay === true;
  const { changes, changedElsewhere } = absorb([...local.values()], { rows, covers }, { now, singlePlay });
  plays.apply(changes);
  if (account && changedElsewhere) accounts.updateCopy(account.id, (copy) => ({ ...copy, explained: true }));
};

export const readScopes: (scopes: readonly HistoryScope[]) => Sync = Effect.fn("readScopes")(function* (scopes) {
  if (scopes.length === 0) return;
  const { api, diary } = yield* Session;
  const listings = yield* Effect.forEach(scopes, api.history, { concurrency: CONCURRENT_READS });
  const now = yield* Clock.currentTimeMillis;
  yield* diary.write((tables) => {
    for (const [index, scope] of scopes.entries()) absorbRows(tables, scope, listings[index] ?? [], now);
  });
});

/** The cheapest reads that show what became of these plays, and of any date that they overwrote. */
const scopesFor = (tables: Tables, doubts: readonly Play[], mayHaveOverwritten: boolean): readonly HistoryScope[] => {
  const titles = distinctTitles(doubts);
  const times = doubts.map(traktTime);
  const window = { from: Math.min(...times), to: Math.max(...times) };
  if (titles.length <= FEW_TITLES || titles.length * MAX_PAGE_SIZE <= tables.plays.count(window)) {
    return titles.map((title) => ({ title }));
  }
  const sent = new Set(doubts.map(itemKey));
  const earlier = mayHaveOverwritten ? tables.plays.select({ titles, deliveries: ["confirmed"] }) : [];
  return [...distinctTitles(earlier.filter((play) => sent.has(itemKey(play)))).map((title) => ({ title })), window];
};

/** Reads history to learn the fate of every play whose write is unconfirmed, whichever process sent it. */
export const settleDoubts: (overwritten?: boolean) => Sync = Effect.fn("settleDoubts")(function* (overwritten) {
  const scopes = yield* (yield* Session).diary.read((tables) => {
    const doubts = tables.plays.select({ deliveries: ["in_doubt", "accepted"] });
    return doubts.length === 0 ? [] : scopesFor(tables, doubts, overwritten ?? mayKeepOnePlay(tables));
  });
  yield* readScopes(scopes);
});

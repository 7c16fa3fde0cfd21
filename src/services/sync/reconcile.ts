import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { type Play, toMinute, traktTime } from "../../domain/diary/play.js";
import { type Item, itemKey, titleKey } from "../../domain/diary/watch.js";
import { TraktError } from "../../domain/errors.js";
import { type Absorbed, absorb, type RemotePlay, slot } from "../../domain/sync/absorb.js";
import { emptyCopy } from "../../domain/sync/account.js";
import { type Evidence, hasShrunk, isBelieved, isSuspect, type Totals } from "../../domain/sync/belief.js";
import { type HistoryScope, MAX_PAGE_SIZE } from "../../domain/sync/pages.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import { mayKeepOnePlay, Session, type Sync } from "../call/session.js";
import type { Tables } from "../ports/diary-store.js";
import { changeCopy, checkStamps, readCopy } from "./copy.js";

// Everything here runs while the history lock is held.

const CONCURRENT_READS = 4;
const FEW_TITLES = 3;

/** Rows that claim to be all that Trakt has in a scope. */
export interface Answer extends Omit<Evidence, "rows"> {
  readonly scope: HistoryScope;
  readonly rows: readonly RemotePlay[];
  readonly followsWrite?: boolean;
}

/** The items with the diary's own record of each title, brought up to date. */
export const withKeptTitles = <I extends Item>({ titles }: Tables, items: readonly I[]): readonly I[] => {
  const given = distinctTitles(items);
  const records = titles.keepAll(given, { refresh: true });
  const kept = new Map(given.map((title, index) => [titleKey(title), records[index]]));
  return items.map((item) => ({ ...item, title: kept.get(titleKey(item.title)) ?? item.title }));
};

const effectOf = (tables: Tables, { scope, rows: listed, followsWrite }: Answer, now: number): Absorbed => {
  const { account, plays } = tables;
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
  return absorb([...local.values()], { rows, covers }, { now, singlePlay: account?.profile.singlePlay, followsWrite });
};

const notBelieved = (): TraktError => new TraktError({ reason: "history_not_believed", retryable: true });

const evidenceOf = (answer: Answer): Evidence => ({ ...answer, rows: answer.rows.length });

/** Merges the answer into the diary, and gives true, unless it is suspect and no `totals` bear it out. */
const merge = (tables: Tables, answer: Answer, now: number, totals?: Totals): boolean => {
  const { account, accounts, plays } = tables;
  const [absorbed, copy] = [effectOf(tables, answer, now), account?.copy ?? emptyCopy];
  const evidence = evidenceOf(answer);
  const held = answer.isEverything ? plays.count({ deliveries: ["confirmed"], withdrawn: false }) : 0;
  if (isSuspect(evidence, absorbed, copy, held) && !(totals && isBelieved(evidence, absorbed, { copy, totals, now }))) {
    return false;
  }
  plays.apply(absorbed.changes);
  if (account && absorbed.changedElsewhere) accounts.updateCopy(account.id, (it) => ({ ...it, explained: true }));
  return true;
};

/**
 * Merges what `ask` gives into the diary. An answer with too few plays is asked for again, and held against Trakt's
 * counts and stamps. If they do not bear it out, this fails and the copy stands. `first` is an answer already had.
 */
export const reconcile = <A extends Answer>(ask: Sync<A>, first?: A): Sync<A> =>
  Effect.gen(function* () {
    const { api, diary } = yield* Session;
    const [answer, now] = [first ?? (yield* ask), yield* Clock.currentTimeMillis];
    if (yield* diary.write((tables) => merge(tables, answer, now))) return answer;
    yield* checkStamps;
    // In this order, so that a fault which has passed by the time of the totals has passed for the second answer too.
    const totals = yield* api.totals;
    const second = yield* ask;
    const support = hasShrunk(evidenceOf(answer), evidenceOf(second)) ? undefined : totals;
    if (yield* diary.write((tables) => merge(tables, second, now, support))) return second;
    yield* changeCopy((copy) => ({ ...copy, disputedSince: copy.disputedSince ?? now }));
    return yield* notBelieved();
  });

const askFor = (scope: HistoryScope, followsWrite?: boolean): Sync<Answer> =>
  Effect.gen(function* () {
    const { rows, shortfall } = yield* (yield* Session).api.listing(scope);
    return { scope, rows, shortfall, isEverything: false, followsWrite };
  });

export const readScopes: (scopes: readonly HistoryScope[], followsWrite?: boolean) => Sync = Effect.fn("readScopes")(
  function* (scopes, followsWrite) {
    const ask = (scope: HistoryScope): Sync<Answer> => askFor(scope, followsWrite);
    const answers = yield* Effect.forEach(scopes, ask, { concurrency: CONCURRENT_READS });
    for (const answer of answers) {
      const { shortfall = 0 } = yield* reconcile(ask(answer.scope), answer);
      // Only a reading of everything can put a short answer down to withdrawn titles.
      if (shortfall > 0 && shortfall > (yield* readCopy).withheld) return yield* notBelieved();
    }
  },
);

/** The cheapest reads that show what became of these plays, and of any date that they overwrote. */
const scopesFor = (tables: Tables, doubts: readonly Play[], mayHaveOverwritten: boolean) => {
  const titles = distinctTitles(doubts);
  const times = doubts.map(traktTime);
  const window = { from: Math.min(...times), to: Math.max(...times) };
  if (titles.length <= FEW_TITLES || titles.length * MAX_PAGE_SIZE <= tables.plays.count(window)) return { titles };
  const [items, slots] = [new Set(doubts.map(itemKey)), new Set(doubts.map(slot))];
  const earlier = mayHaveOverwritten ? tables.plays.select({ titles, deliveries: ["confirmed"] }) : [];
  return {
    titles: distinctTitles(earlier.filter((play) => items.has(itemKey(play)) && !slots.has(slot(play)))),
    window,
  };
};

/** Where a write is there, a play that the answer lacks may have been moved out of the window since. */
const perhapsMoved = ({ plays }: Tables, doubts: readonly Play[], { scope, rows }: Answer): readonly Play[] => {
  const [slots, ids] = [new Set(rows.map(slot)), new Set(rows.map((row) => row.historyId))];
  const landed = doubts.filter((play) => slots.has(slot(play)));
  if (landed.length === 0) return [];
  const items = new Set(landed.map(itemKey));
  const confirmed = plays.select({
    from: scope.from,
    to: scope.to,
    titles: distinctTitles(landed),
    deliveries: ["confirmed"],
  });
  return [
    ...doubts.filter((play) => play.delivery !== "given_up" && !slots.has(slot(play))),
    ...confirmed.filter((play) => items.has(itemKey(play)) && !(play.historyId && ids.has(play.historyId))),
  ];
};

const readFateOf = Effect.fnUntraced(function* (doubts: readonly Play[], { overwritten, followsWrite }: Aftermath) {
  if (doubts.length === 0) return;
  const { diary } = yield* Session;
  const { titles, window } = yield* diary.read((tables) =>
    scopesFor(tables, doubts, overwritten ?? mayKeepOnePlay(tables)),
  );
  const answer = window && (yield* askFor(window, followsWrite));
  const moved = answer && !followsWrite ? yield* diary.read((tables) => perhapsMoved(tables, doubts, answer)) : [];
  const scopes = distinctTitles([...titles.map((title) => ({ title })), ...moved]).map((title) => ({ title }));
  yield* readScopes(scopes, followsWrite);
  if (answer) yield* reconcile(askFor(answer.scope, followsWrite), answer);
});

/** What the caller knows of a write that it has just made. */
interface Aftermath {
  readonly followsWrite?: boolean;
  readonly overwritten?: boolean;
}

/**
 * Reads history to learn the fate of every play whose write is unconfirmed, whichever process sent it. Once a call, it
 * also looks for the writes that were given up for lost.
 */
export const settleDoubts: (aftermath?: Aftermath) => Sync = Effect.fn("settleDoubts")(function* (aftermath = {}) {
  const { diary, partsRead } = yield* Session;
  const late = partsRead.has("late_writes") ? [] : (["given_up"] as const);
  const doubts = yield* diary.read(({ plays }) => plays.select({ deliveries: ["in_doubt", "accepted", ...late] }));
  yield* readFateOf(doubts, aftermath);
  partsRead.add("late_writes");
});

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { describeItems } from "../../domain/diary/describe.js";
import type { Mark } from "../../domain/diary/mark.js";
import { type Entry, isSendable } from "../../domain/diary/play.js";
import type { Revision } from "../../domain/diary/revision.js";
import { itemKey, titleKey } from "../../domain/diary/watch.js";
import { type Failure, TraktError } from "../../domain/errors.js";
import { ACCOUNT, accountOutage } from "../../domain/sync/outage.js";
import { type Title, titleLabel } from "../../domain/titles/title.js";
import { readDiary, type Work, writeDiary } from "../call/call.js";
import { forgetOutage, outagesSoFar } from "../call/outages.js";
import { type AccountSession, askTrakt, currentSession, tryTrakt } from "../call/session.js";
import { writeChange } from "../diary/change.js";
import type { Receipt, Tables } from "../ports/diary-store.js";
import { pullProfile } from "../sync/copy.js";
import { push, SHORT_BACKLOG_MS } from "../sync/push.js";
import { isCopyInDoubt, type SettledTitle } from "./marks.js";
import { watchlistOf } from "./watchlist.js";

export interface WatchlistChanges {
  readonly changed: readonly Title[];
  /** Already as asked. */
  readonly skipped: readonly Title[];
  readonly refused: readonly { readonly title: Title; readonly failure: TraktError }[];
  /** The marks of all these titles, after delivery. */
  readonly marks: readonly Mark[];
  readonly receipt?: Receipt;
}

export type WatchlistChange = (titles: readonly SettledTitle[]) => Work<WatchlistChanges>;

const titlesOf = (entries: readonly Entry[]): readonly Title[] => entries.map(({ title }) => title);

/** Each title once, as the diary records it. */
const keptEntries = ({ titles }: Tables, settled: readonly SettledTitle[]): readonly Entry[] => {
  const entries = settled.map(({ entry, checked }) => ({
    ...entry,
    title: checked ? titles.refresh(entry.title) : titles.keep(entry.title),
  }));
  return [...new Map(entries.map((entry) => [titleKey(entry.title), entry])).values()];
};

const marksOf = ({ marks }: Tables, titles: readonly Title[]): readonly Mark[] =>
  marks.select({ list: "watchlist", titles });

/** One that Trakt refused, or that waits with a question, takes no place there. */
const placesTaken = (tables: Tables): readonly Mark[] => watchlistOf(tables).filter(({ problem }) => !problem);

/** How many more fit, where that can be told: Trakt refuses a whole write that would pass the limit. */
const roomIn = (tables: Tables, session: AccountSession | undefined): number => {
  const limit = session?.partsRead.has("watchlist") ? tables.account?.profile.watchlistLimit : undefined;
  return limit === undefined ? Number.POSITIVE_INFINITY : Math.max(0, limit - placesTaken(tables).length);
};

const noRoomFor = (title: Title, limit: number | undefined): TraktError => {
  const params = { title: titleLabel(title) };
  return limit !== undefined
    ? new TraktError({ reason: "watchlist_full", params: { ...params, limit }, details: { limit } })
    : new TraktError({ reason: "watchlist_full_unstated", params });
};

/** Takes back the additions that the limit kept out, which would otherwise wait in the diary for good. */
const dropRefused = (tables: Tables, added: readonly Entry[]): ReadonlySet<string> => {
  const own = new Set(added.map(itemKey));
  const unsent = marksOf(tables, titlesOf(added)).filter((mark) => mark.pending && own.has(itemKey(mark)));
  tables.marks.apply({ remove: unsent.map(({ id }) => id) });
  return new Set(unsent.map(itemKey));
};

const limitRefusal: Work<Failure | undefined> = Effect.map(outagesSoFar, (outages) => {
  const failure = accountOutage(outages)?.failure;
  return failure?.reason === "account_limit_reached" ? failure : undefined;
});

const describeTitles = (titles: readonly Title[]): string => describeItems(titles.map((title) => ({ title })));

const addOnce = Effect.fnUntraced(function* (settled: readonly SettledTitle[], continues?: Receipt) {
  const session = yield* currentSession;
  // The limit may have been raised since it was read.
  if ((yield* readDiary((tables) => roomIn(tables, session))) < settled.length) yield* tryTrakt(pullProfile);
  const markedAt = yield* Clock.currentTimeMillis;
  const about = ({ after }: Revision): string => describeTitles(titlesOf(after.marks));
  const { result, receipt } = yield* writeChange({ kind: "watchlist", format: "add", about, continues }, (tables) => {
    const entries = keptEntries(tables, settled);
    const replaced = settled.flatMap(({ replaces }) => (replaces ? marksOf(tables, [replaces]) : []));
    tables.marks.apply({ remove: replaced.map(({ id }) => id) });
    // One that waits with a question is listed already, and is not made to wait anew.
    const asked = new Set(entries.filter(({ problem }) => problem).map(itemKey));
    const taken = new Set(
      watchlistOf(tables)
        .filter((mark) => !mark.problem || asked.has(itemKey(mark)))
        .map(itemKey),
    );
    const fresh = entries.filter((entry) => !taken.has(itemKey(entry)));
    const added = fresh.slice(0, roomIn(tables, session));
    tables.marks.apply({
      save: added.map((entry) => ({ ...entry, list: "watchlist", value: 1, pending: true, markedAt })),
    });
    return {
      added,
      overflow: fresh.slice(added.length),
      skipped: entries.filter((entry) => taken.has(itemKey(entry))),
    };
  });
  const { added, skipped, overflow } = result;
  yield* push({ backlogMs: SHORT_BACKLOG_MS });

  // A limit that Trakt has just enforced may be lower than the one last read.
  const refusal = yield* limitRefusal;
  if (refusal) yield* Effect.ignore(askTrakt(pullProfile));
  return yield* writeDiary((tables): WatchlistChanges => {
    const stated = refusal?.details?.limit;
    const limit = typeof stated === "number" ? stated : tables.account?.profile.watchlistLimit;
    const dropped = dropRefused(tables, refusal ? added : []);
    const refused = [...added.filter((entry) => dropped.has(itemKey(entry))), ...overflow];
    return {
      changed: titlesOf(added.filter((entry) => !dropped.has(itemKey(entry)))),
      skipped: titlesOf(skipped),
      refused: refused.map(({ title }) => ({ title, failure: noRoomFor(title, limit) })),
      marks: marksOf(tables, titlesOf([...added, ...skipped])),
      receipt,
    };
  });
});

/** Trakt refuses a whole write when its limit is lower than was known, so the titles that fit are sent again. */
const addThoseThatFit: WatchlistChange = Effect.fnUntraced(function* (settled) {
  const [first, session] = [yield* addOnce(settled), yield* currentSession];
  if (!(yield* limitRefusal)) return first;
  const room = yield* readDiary((tables) => roomIn(tables, session));
  if (room === 0 || room >= first.refused.length) return first;
  yield* forgetOutage(ACCOUNT);
  const again = first.refused.map(({ title }) => ({ entry: { title }, checked: false, notes: [] }));
  const { changed, refused, marks } = yield* addOnce(again, first.receipt);
  return { ...first, changed: [...first.changed, ...changed], refused, marks: [...first.marks, ...marks] };
});

export const addToWatchlist: WatchlistChange = Effect.fn("addToWatchlist")(function* (settled) {
  const { receipt, ...changes } = yield* addThoseThatFit(settled);
  if (!receipt || changes.refused.length === 0) return { ...changes, receipt };
  // The receipt is only for what Trakt let in.
  const kept = changes.changed.length > 0 ? { ...receipt, about: describeTitles(changes.changed) } : undefined;
  yield* writeDiary(({ receipts }) => (kept ? receipts.save(kept) : receipts.discard(receipt.id)));
  return { ...changes, receipt: kept };
});

/** A show goes with any of its seasons and episodes that are listed. */
export const removeFromWatchlist: WatchlistChange = Effect.fn("removeFromWatchlist")(function* (settled) {
  const [isInDoubt, markedAt] = [yield* isCopyInDoubt("watchlist"), yield* Clock.currentTimeMillis];
  const about = ({ before, after }: Revision): string => describeTitles(titlesOf([...before.marks, ...after.marks]));
  const { result, receipt } = yield* writeChange({ kind: "watchlist", format: "remove", about }, (tables) => {
    const titles = titlesOf(keptEntries(tables, settled));
    const listed = marksOf(tables, titles).filter(({ value }) => value > 0);
    const listedKeys = new Set(listed.map(({ title }) => titleKey(title)));
    const isListed = (title: Title): boolean => listedKeys.has(titleKey(title));
    const absent = titles.filter((title) => !isListed(title));
    const unsure = isInDoubt ? absent : [];
    const removal = { list: "watchlist", value: 0, pending: true, markedAt } as const;
    const cleared = { previous: undefined, receiptId: undefined, problem: undefined };
    tables.marks.apply({
      // One that Trakt cannot have been told of needs only to be forgotten.
      remove: listed.filter((mark) => !isSendable(mark)).map(({ id }) => id),
      save: [
        ...listed.filter((mark) => isSendable(mark)).map((mark) => ({ ...mark, ...cleared, ...removal })),
        ...unsure.map((title) => ({ title, ...removal })),
      ],
    });
    return { changed: [...titles.filter(isListed), ...unsure], skipped: isInDoubt ? [] : absent };
  });
  const { changed, skipped } = result;
  yield* push({ backlogMs: SHORT_BACKLOG_MS });
  return {
    receipt,
    changed,
    skipped,
    refused: [],
    marks: yield* readDiary((tables) => marksOf(tables, [...changed, ...skipped])),
  };
});

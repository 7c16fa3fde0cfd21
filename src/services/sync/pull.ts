import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { titleKey } from "../../domain/diary/watch.js";
import { TraktError } from "../../domain/errors.js";
import { DAY_MS } from "../../domain/milliseconds.js";
import { phrase } from "../../domain/phrase.js";
import { afterNewest, changedTitles, scopeOfNewest, withCaughtUp } from "../../domain/sync/catch-up.js";
import {
  edgeOf,
  type HistoryPage,
  type HistoryScope,
  isOnlyPage,
  MAX_PAGE_SIZE,
  scopeOf,
  withNewReading,
  withPageRead,
} from "../../domain/sync/pages.js";
import type { HistoryState } from "../../domain/sync/verdict.js";
import type { Title } from "../../domain/titles/title.js";
import { hasReadPlaysOf, locked, Session, type Sync } from "../call/session.js";
import { Caller } from "../ports/caller.js";
import { changeCopy, checkStamps, isStale, readCopy } from "./copy.js";
import { readScopes, reconcile, settleDoubts } from "./reconcile.js";

export interface PullOptions {
  /** The times that the caller needs. A short range is read by itself instead of waiting for everything. */
  readonly from?: number;
  readonly to?: number;
  readonly full?: boolean;
  readonly maxPages?: number;
}

const NEWEST_PLAYS = 100;
const NARROW_RANGE_MS = 367 * DAY_MS;
const TITLES_READ_SINGLY = 8;

/** How many more plays Trakt counts than the copy holds. */
const countGap = (itemCount: number): Sync<number> =>
  Effect.flatMap(Session, ({ diary }) =>
    diary.read(
      ({ plays, account }) => itemCount - (account?.copy.withheld ?? 0) - plays.count({ deliveries: ["confirmed"] }),
    ),
  );

const askForPage = (number: number, size: number, scopeFor: (page: HistoryPage) => HistoryScope) =>
  Effect.gen(function* () {
    const page = yield* (yield* Session).api.historyPage({}, number, size);
    return { ...page, scope: scopeFor(page), isEverything: number === 1 && isOnlyPage(page, size) };
  });

/** Reads the titles that Trakt says have changed. False if it will not say, or if reading everything would cost less. */
const readChangedTitles = Effect.fn("readChangedTitles")(function* (itemCount: number, since: number) {
  const { api, diary } = yield* Session;
  const watched = yield* Effect.catchIf(
    api.watchedTitles,
    ({ retryable }) => !retryable,
    () => Effect.succeed(undefined),
  );
  if (!watched) return false;
  const titles = yield* diary.read(({ plays }) =>
    changedTitles(watched, plays.watches({ deliveries: ["confirmed"] }), since),
  );
  if (titles.length * MAX_PAGE_SIZE > itemCount) return false;
  yield* readScopes(titles.map((title) => ({ title })));
  return true;
});

/** Brings a whole copy up to date in a few requests. False if Trakt shows a change that this could not explain. */
const catchUp: Sync<boolean> = Effect.gen(function* () {
  yield* settleDoubts();
  const page = yield* reconcile(askForPage(1, NEWEST_PLAYS, scopeOfNewest));
  const [before, now, { itemCount = 0 }] = [yield* readCopy, yield* Clock.currentTimeMillis, page];
  const step = afterNewest(page, before, yield* countGap(itemCount), now);
  if (step === "read_everything") return false;
  if (step === "search") {
    if (!(yield* readChangedTitles(itemCount, before.seenThrough ?? 0))) return false;
    if ((yield* countGap(itemCount)) !== 0) return false;
    if (before.stale.includes("history") && !(yield* readCopy).explained) return false;
  }
  yield* changeCopy((copy) => withCaughtUp(copy, page, before));
  return true;
}).pipe(locked);

/** Reads one page and records the place, so that an interruption costs no more than that page. */
const readNextPage: Sync<HistoryPage | undefined> = Effect.gen(function* () {
  const [{ diary }, { reading }] = [yield* Session, yield* readCopy];
  if (!reading) return undefined;
  yield* settleDoubts();
  const page = yield* reconcile(askForPage(reading.nextPage, MAX_PAGE_SIZE, (read) => scopeOf(read, reading)));
  const now = yield* Clock.currentTimeMillis;
  const edge = edgeOf(page, reading);
  if (edge) {
    const held = yield* diary.read(({ plays }) => plays.count({ ...edge.scope, deliveries: ["confirmed"] }));
    if (held !== edge.seen) yield* readScopes([edge.scope]);
  }
  yield* changeCopy((copy) => withPageRead(copy, page, reading, now));
  const total = page.pageCount || reading.nextPage;
  yield* (yield* Caller).progress(Math.min(reading.nextPage, total), total, phrase("progress.reading_history"));
  return page;
}).pipe(locked);

/** Carries on the reading that is under way, until it ends or the call's time or pages run out. */
const readWhole = Effect.fn("readWhole")(function* (maxPages: number) {
  const { deadline } = yield* Caller;
  let itemCount: number | undefined;
  for (let pages = 1; ; pages++) {
    itemCount = (yield* readNextPage)?.itemCount ?? itemCount;
    if (!(yield* readCopy).reading) return { finished: true, itemCount };
    if (pages >= maxPages || (yield* Clock.currentTimeMillis) >= deadline) return { finished: false };
  }
});

const refresh: (options: PullOptions) => Sync<HistoryState> = Effect.fnUntraced(function* (options) {
  const { from, to, full, maxPages = Number.POSITIVE_INFINITY } = options;
  yield* checkStamps;
  const [{ reading, readWholeAt }, now] = [yield* readCopy, yield* Clock.currentTimeMillis];
  const isNarrow = from !== undefined && Math.min(to ?? now, now) - from <= NARROW_RANGE_MS;
  const readRange = locked(Effect.zipRight(settleDoubts(), readScopes([{ from, to }])));
  if (!full && !reading && readWholeAt !== undefined && (yield* catchUp)) return "whole";

  if (!reading) yield* changeCopy((copy) => (copy.reading ? copy : withNewReading(copy)));
  if (isNarrow) return yield* Effect.as(readRange, "range" as const);

  const { finished, itemCount } = yield* readWhole(maxPages);
  if (!finished) return "loading";
  const agrees = itemCount === undefined || (yield* countGap(itemCount)) === 0;
  if ((agrees && !(yield* isStale("history"))) || (yield* catchUp)) return "whole";
  return reading ? yield* refresh({ full: true, maxPages }) : "disputed";
});

/** Brings the diary's copy of Trakt's history up to date, with as few requests as will do. */
export const pullHistory: (options: PullOptions) => Sync<HistoryState> = Effect.fn("pullHistory")(function* (options) {
  const { partsRead } = yield* Session;
  if (partsRead.has("history") && !options.full) return "whole";
  partsRead.delete("history");
  const { withheld } = yield* readCopy;
  const state = yield* refresh(options);
  if (state !== "whole") return state;
  // Plays that Trakt counts and does not list are taken to be withdrawn only when a later call finds the same.
  if ((yield* readCopy).withheld > withheld) return "disputed";
  partsRead.add("history");
  const checkedAt = yield* Clock.currentTimeMillis;
  yield* changeCopy((copy) => ({ ...copy, checkedAt, disputedSince: undefined }));
  return state;
});

/** Makes sure that the diary knows every play that Trakt has of these titles. */
export const pullPlaysOf: (titles: readonly Title[]) => Sync = Effect.fn("pullPlaysOf")(function* (titles) {
  const session = yield* Session;
  const unread = titles.filter((title) => title.ids.trakt !== undefined && !hasReadPlaysOf(session, title));
  if (unread.length === 0) return;
  const state = unread.length > TITLES_READ_SINGLY ? yield* pullHistory({}) : undefined;
  if (state === "whole") return;
  if (state === "loading") return yield* new TraktError({ reason: "history_still_loading", retryable: true });
  yield* locked(readScopes(unread.map((title) => ({ title }))));
  for (const title of unread) session.titlesRead.add(titleKey(title));
});

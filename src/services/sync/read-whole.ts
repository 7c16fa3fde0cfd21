import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { traktTime } from "../../domain/diary/play.js";
import { phrase } from "../../domain/phrase.js";
import { type CopyState, type HistoryCursor, withFresh } from "../../domain/sync/account.js";
import { Caller } from "../ports/caller.js";
import type { HistoryPage, HistoryScope } from "../ports/trakt.js";
import { MAX_PAGE_SIZE } from "../ports/trakt.js";
import { changeCopy, type Link, readCopy, type Sync } from "./link.js";
import { absorbRows, readScopes, settleDoubts } from "./listings.js";

export const withNewReading = (copy: CopyState): CopyState => ({
  ...withFresh(copy, "history"),
  explained: false,
  reading: { nextPage: 1, withheld: 0 },
});

const isLastPage = ({ rows, pageCount }: HistoryPage, { nextPage, reached }: HistoryCursor): boolean => {
  if (pageCount !== undefined) return nextPage >= pageCount;
  // With no headers, the end is a page that is empty or that only says again what the first one said.
  return rows.length === 0 || (reached !== undefined && rows.some((row) => traktTime(row) > reached));
};

/** The times of which a page is a whole account. Plays at its two ends may go on over the page's edge. */
const scopeOf = (page: HistoryPage, reading: HistoryCursor): HistoryScope => {
  const times = page.rows.map(traktTime);
  const followsOn = reading.itemCount === page.itemCount ? reading.reached : undefined;
  const isEnd = isLastPage(page, reading) && (page.pageCount !== undefined || times.length === 0);
  const newest = followsOn ?? Math.max(...times, Number.MIN_SAFE_INTEGER + 1);
  return {
    from: isEnd ? undefined : Math.min(...times, Number.MAX_SAFE_INTEGER - 1) + 1,
    to: reading.nextPage === 1 ? undefined : newest - 1,
  };
};

const rowsAt = ({ rows }: HistoryPage, time: number | undefined): number =>
  rows.filter((row) => traktTime(row) === time).length;

/**
 * No page is a whole account of the time at its edge. Where Trakt gives no count to show that a play was deleted
 * there, the rows seen at that time are counted instead, and it is read by itself if the copy holds more.
 */
const checkEdge = (link: Link, page: HistoryPage, reading: HistoryCursor): Sync =>
  Effect.gen(function* () {
    const { reached, tied = 0 } = reading;
    if (page.itemCount !== undefined || reached === undefined) return;
    const isLast = isLastPage(page, reading);
    if (!isLast && page.rows.every((row) => traktTime(row) === reached)) return;
    const isBeyondEnd = isLast && page.pageCount === undefined;
    const edge = { from: isBeyondEnd ? undefined : reached, to: reached };
    const seen = isBeyondEnd ? tied : tied + rowsAt(page, reached);
    const held = yield* link.diary.read(({ plays }) => plays.count({ ...edge, deliveries: ["confirmed"] }));
    if (held !== seen) yield* readScopes(link, [edge]);
  });

const advance = (page: HistoryPage, reading: HistoryCursor): HistoryCursor => {
  const { rows, itemCount, pageSize = MAX_PAGE_SIZE } = page;
  const counted = itemCount === undefined ? 0 : Math.min(pageSize, itemCount - (reading.nextPage - 1) * pageSize);
  const oldest = rows.at(-1);
  const reached = oldest ? traktTime(oldest) : reading.reached;
  return {
    nextPage: reading.nextPage + 1,
    itemCount,
    reached,
    tied: rowsAt(page, reached) + (reached === reading.reached ? (reading.tied ?? 0) : 0),
    withheld: reading.withheld + Math.max(0, counted - rows.length),
  };
};

/** Reads one page and records the place, so that an interruption costs no more than that page. */
const readNextPage = (link: Link): Sync<HistoryPage | undefined> =>
  Effect.gen(function* () {
    const { reading } = yield* readCopy(link);
    if (!reading) return undefined;
    yield* settleDoubts(link);
    const page = yield* link.api.historyPage({}, reading.nextPage, MAX_PAGE_SIZE);
    const now = yield* Clock.currentTimeMillis;
    const next = advance(page, reading);
    yield* link.diary.write((tables) => absorbRows(tables, scopeOf(page, reading), page.rows, now));
    yield* checkEdge(link, page, reading);
    yield* changeCopy(link, (copy) =>
      isLastPage(page, reading)
        ? { ...copy, reading: undefined, withheld: next.withheld, readWholeAt: now, explained: false, patched: false }
        : { ...copy, reading: next },
    );
    const total = page.pageCount || reading.nextPage;
    yield* (yield* Caller).progress(Math.min(reading.nextPage, total), total, phrase("progress.reading_history"));
    return page;
  }).pipe(link.locked);

export interface WholeReading {
  readonly finished: boolean;
  /** How many plays Trakt counted on the last page read. */
  readonly itemCount?: number;
}

/** Carries on the reading that is under way, until it ends or the call's time or pages run out. */
export const readWhole = (link: Link, maxPages = Number.POSITIVE_INFINITY): Sync<WholeReading> =>
  Effect.gen(function* () {
    const { deadline } = yield* Caller;
    let itemCount: number | undefined;
    for (let pages = 1; ; pages++) {
      itemCount = (yield* readNextPage(link))?.itemCount ?? itemCount;
      if (!(yield* readCopy(link)).reading) return { finished: true, itemCount };
      if (pages >= maxPages || (yield* Clock.currentTimeMillis) >= deadline) return { finished: false };
    }
  });

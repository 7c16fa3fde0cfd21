import { traktTime } from "../diary/play.js";
import type { Title } from "../titles/title.js";
import type { RemotePlay } from "./absorb.js";
import { type CopyState, type HistoryCursor, withFresh } from "./account.js";

// Reading the whole of Trakt's history, a page at a time.

/** The most rows that Trakt gives on one page. */
export const MAX_PAGE_SIZE: number = 250;

/** One title's history, a stretch of time with both ends included, or everything. */
export interface HistoryScope {
  readonly title?: Title;
  readonly from?: number;
  readonly to?: number;
}

export interface HistoryPage {
  /** Newest first. */
  readonly rows: readonly RemotePlay[];
  /** These three go by the reply's headers, when it has them. `shortfall` is the rows counted and not listed. */
  readonly shortfall?: number;
  readonly pageCount?: number;
  readonly itemCount?: number;
}

/** Whether a first page, asked for with this size, says that it is the only one. */
export const isOnlyPage = ({ rows, pageCount }: HistoryPage, size: number): boolean =>
  pageCount === undefined ? rows.length < size : pageCount <= 1;

export const withNewReading = (copy: CopyState): CopyState => ({
  ...withFresh(copy, "history"),
  explained: false,
  seenThrough: copy.stamps.history,
  reading: { nextPage: 1, withheld: 0, followsChange: copy.stale.includes("history") },
});

const isLastPage = ({ rows, pageCount }: HistoryPage, { nextPage, reached }: HistoryCursor): boolean => {
  if (pageCount !== undefined) return nextPage >= pageCount;
  // With no headers, the end is a page that is empty or that only says again what the first one said.
  return rows.length === 0 || (reached !== undefined && rows.some((row) => traktTime(row) > reached));
};

/** The times of which a page is a whole account. Plays at its two ends may go on over the page's edge. */
export const scopeOf = (page: HistoryPage, reading: HistoryCursor): HistoryScope => {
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
 * there, this gives that time and the rows seen at it, so that it can be read by itself if the copy holds more.
 */
export const edgeOf = (
  page: HistoryPage,
  reading: HistoryCursor,
): { readonly scope: HistoryScope; readonly seen: number } | undefined => {
  const { reached, tied = 0 } = reading;
  if (page.itemCount !== undefined || reached === undefined) return undefined;
  const isLast = isLastPage(page, reading);
  if (!isLast && page.rows.every((row) => traktTime(row) === reached)) return undefined;
  return isLast && page.pageCount === undefined
    ? { scope: { to: reached }, seen: tied }
    : { scope: { from: reached, to: reached }, seen: tied + rowsAt(page, reached) };
};

const advance = (page: HistoryPage, reading: HistoryCursor): HistoryCursor => {
  const { rows, itemCount, shortfall = 0 } = page;
  const oldest = rows.at(-1);
  const reached = oldest ? traktTime(oldest) : reading.reached;
  return {
    ...reading,
    nextPage: reading.nextPage + 1,
    itemCount,
    reached,
    tied: rowsAt(page, reached) + (reached === reading.reached ? (reading.tied ?? 0) : 0),
    withheld: reading.withheld + shortfall,
  };
};

export const withPageRead = (copy: CopyState, page: HistoryPage, reading: HistoryCursor, now: number): CopyState => {
  const next = advance(page, reading);
  return isLastPage(page, reading)
    ? { ...copy, reading: undefined, withheld: next.withheld, readWholeAt: now, explained: false }
    : { ...copy, reading: next };
};

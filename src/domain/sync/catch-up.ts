import { traktTime } from "../diary/play.js";
import { DAY_MS, MINUTE_MS } from "../milliseconds.js";
import { type CopyState, withFresh } from "./account.js";
import { type HistoryPage, type HistoryScope, MAX_PAGE_SIZE } from "./pages.js";

// Bringing a whole copy of Trakt's history up to date without reading it all again.

// A history this small costs no more to read again than to search, and reading it misses nothing.
const SMALL_HISTORY = 1_000;
// Counts cannot show a moved play beside an added one, so a copy that changes is read afresh this often.
const REREAD_AFTER_MS = 30 * DAY_MS;
// Half-way between two minutes, where no play lies and it cannot matter whether Trakt's bounds are inclusive.
const HALF_MINUTE = 30_500;

const isEverything = ({ pageCount }: HistoryPage): boolean => pageCount !== undefined && pageCount <= 1;

/** The times of which the newest page is a whole account. */
export const scopeOfNewest = (page: HistoryPage): HistoryScope =>
  isEverything(page) ? {} : { from: Math.min(...page.rows.map(traktTime), Number.MAX_SAFE_INTEGER - 1) + 1 };

/** What is left to do once the newest page is in the copy, which then holds `gap` plays fewer than Trakt counts. */
export const afterNewest = (
  page: HistoryPage,
  { stale, readWholeAt = 0 }: CopyState,
  gap: number,
  now: number,
): "nothing" | "search" | "read_everything" => {
  if (isEverything(page)) return "nothing";
  const changedElsewhere = stale.includes("history");
  if (page.itemCount === undefined) return changedElsewhere ? "read_everything" : "nothing";
  const isDue = changedElsewhere && (page.itemCount <= SMALL_HISTORY || now - readWholeAt > REREAD_AFTER_MS);
  return isDue || Math.abs(gap) > SMALL_HISTORY ? "read_everything" : "search";
};

/** The times after `after` and up to `upTo`, with Trakt's count of the plays up to each end. */
export interface Stretch {
  readonly after?: number;
  readonly upTo?: number;
  readonly before: number;
  readonly through: number;
}

/** How to search a stretch in which the copy has plays at `times`: by counting up to `split`, or else by reading it. */
export const searchStep = (
  { after = 0, upTo = Number.POSITIVE_INFINITY, before, through }: Stretch,
  times: readonly number[],
): { readonly requests: number; readonly split?: number } => {
  const pages = Math.max(1, Math.ceil((through - before) / MAX_PAGE_SIZE));
  const median = times[times.length >> 1];
  const halves = median === undefined || pages === 1 ? [] : [median + HALF_MINUTE, median + HALF_MINUTE - MINUTE_MS];
  const split = halves.find((time) => time > after && time < upTo);
  return { requests: split === undefined ? pages : 1, split };
};

/** `before` is the copy as it stood when the page had just been read. */
export const withCaughtUp = (copy: CopyState, page: HistoryPage, before: CopyState): CopyState => ({
  ...withFresh(copy, "history"),
  explained: false,
  withheld: isEverything(page) ? Math.max(0, (page.itemCount ?? 0) - page.rows.length) : copy.withheld,
  patched: !isEverything(page) && (before.stale.includes("history") || copy.patched),
});

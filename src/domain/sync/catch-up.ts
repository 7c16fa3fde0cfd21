import { traktTime } from "../diary/play.js";
import { titleKey, type Watch } from "../diary/watch.js";
import { DAY_MS } from "../milliseconds.js";
import type { Title } from "../titles/title.js";
import { type CopyState, withFresh } from "./account.js";
import type { HistoryPage, HistoryScope } from "./pages.js";

// Bringing a whole copy of Trakt's history up to date without reading it all again.

// A history this small costs little more to read again than to search.
const SMALL_HISTORY = 4_000;
// A search goes by Trakt's word on which titles changed, so a copy that changes is read afresh this often.
const REREAD_AFTER_MS = 30 * DAY_MS;

/** A row of Trakt's list of everything watched. */
export interface WatchedTitle {
  readonly title: Title;
  readonly plays: number;
  /** When its plays last changed, by Trakt's clock. */
  readonly updatedAt?: number;
}

const isEverything = ({ pageCount }: HistoryPage): boolean => pageCount !== undefined && pageCount <= 1;

/** The times of which the newest page is a whole account. */
export const scopeOfNewest = (page: HistoryPage): HistoryScope =>
  isEverything(page) ? {} : { from: Math.min(...page.rows.map(traktTime), Number.MAX_SAFE_INTEGER - 1) + 1 };

/** What is left to do once the newest page is in the copy, which then holds `gap` plays fewer than Trakt counts. */
export const afterNewest = (
  page: HistoryPage,
  { stale, readWholeAt = 0, seenThrough }: CopyState,
  gap: number,
  now: number,
): "nothing" | "search" | "read_everything" => {
  if (isEverything(page)) return "nothing";
  const changedElsewhere = stale.includes("history");
  if (page.itemCount === undefined) return changedElsewhere ? "read_everything" : "nothing";
  if (!changedElsewhere && gap === 0) return "nothing";
  const isDue = page.itemCount <= SMALL_HISTORY || now - readWholeAt > REREAD_AFTER_MS;
  return isDue || seenThrough === undefined ? "read_everything" : "search";
};

/** The titles that Trakt has changed since the stamp `since`, or of which it counts other plays than the copy holds. */
export const changedTitles = (watched: readonly WatchedTitle[], held: Iterable<Watch>, since: number): Title[] => {
  const counts = new Map<string, { readonly title: Title; plays: number }>();
  for (const { title } of held) {
    const count = counts.get(titleKey(title)) ?? { title, plays: 0 };
    count.plays++;
    counts.set(titleKey(title), count);
  }
  const changed = watched.filter(
    ({ title, plays, updatedAt = Number.POSITIVE_INFINITY }) =>
      updatedAt > since || plays !== counts.get(titleKey(title))?.plays,
  );
  for (const { title } of watched) counts.delete(titleKey(title));
  return [...changed, ...counts.values()].map(({ title }) => title);
};

/** `before` is the copy as it stood when the page had just been read. */
export const withCaughtUp = (copy: CopyState, page: HistoryPage, before: CopyState): CopyState => ({
  ...withFresh(copy, "history"),
  explained: false,
  withheld: isEverything(page) ? (page.shortfall ?? 0) : copy.withheld,
  seenThrough: before.stamps.history,
});

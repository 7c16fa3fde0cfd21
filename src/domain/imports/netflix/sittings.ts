import { DAY_MS, MINUTE_MS } from "../../milliseconds.js";
import { inTextOrder } from "../../text.js";

/** One row of Netflix's viewing activity. */
export interface Sitting {
  readonly line: number;
  readonly title: string;
  readonly startedAt: number;
  /** Milliseconds watched, and how far into the title that left off. */
  readonly duration?: number;
  readonly bookmark?: number;
}

/** How long a title may wait to be finished: a while if it was resumed part-way, else until the next day or so. */
const RESUMED_WITHIN = 30 * DAY_MS;
const RESTARTED_WITHIN = 2 * DAY_MS;

const continues = (earlier: Sitting, later: Sitting, length: number): boolean => {
  const gap = later.startedAt - earlier.startedAt;
  const isWhole = ({ bookmark = 0 }: Sitting): boolean => length > 0 && bookmark >= 0.9 * length;
  const isResumed = (later.bookmark ?? 0) - (later.duration ?? Number.POSITIVE_INFINITY) > 2 * MINUTE_MS;
  if (isResumed) return gap <= RESUMED_WITHIN;
  return gap <= RESTARTED_WITHIN && !(isWhole(earlier) && isWhole(later));
};

/** The lines of the sittings that a later one carries on, so that each viewing counts once, on the day it ended. */
export const unfinishedSittings = (sittings: readonly Sitting[]): ReadonlySet<number> => {
  const furthest = new Map<string, number>();
  for (const { title, bookmark = 0 } of sittings) furthest.set(title, Math.max(bookmark, furthest.get(title) ?? 0));
  const inOrder = sittings.toSorted(
    (a, b) => inTextOrder(a.title, b.title) || a.startedAt - b.startedAt || b.line - a.line,
  );
  const isCarriedOn = (sitting: Sitting, index: number): boolean => {
    const next = inOrder[index + 1];
    return next?.title === sitting.title && continues(sitting, next, furthest.get(sitting.title) ?? 0);
  };
  return new Set(inOrder.filter(isCarriedOn).map(({ line }) => line));
};

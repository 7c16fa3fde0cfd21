/** One row of Netflix's viewing activity. */
export interface Sitting {
  readonly line: number;
  readonly title: string;
  readonly startedAt: number;
  /** Milliseconds watched, and how far into the title that left off. */
  readonly duration?: number;
  readonly bookmark?: number;
}

const MINUTE = 60_000;
const DAY = 86_400_000;

/** How long a title may wait to be finished: a while if it was resumed part-way, else until the next day or so. */
const RESUMED_WITHIN = 30 * DAY;
const RESTARTED_WITHIN = 2 * DAY;

const continues = (earlier: Sitting, later: Sitting, length: number): boolean => {
  const gap = later.startedAt - earlier.startedAt;
  const isWhole = ({ bookmark = 0 }: Sitting): boolean => length > 0 && bookmark >= 0.9 * length;
  const isResumed = (later.bookmark ?? 0) - (later.duration ?? Number.POSITIVE_INFINITY) > 2 * MINUTE;
  if (isResumed) return gap <= RESUMED_WITHIN;
  return gap <= RESTARTED_WITHIN && !(isWhole(earlier) && isWhole(later));
};

/** The lines of the sittings that a later one carries on, so that each viewing counts once, on the day it ended. */
export const unfinishedSittings = (sittings: readonly Sitting[]): ReadonlySet<number> => {
  const furthest = new Map<string, number>();
  for (const { title, bookmark = 0 } of sittings) furthest.set(title, Math.max(bookmark, furthest.get(title) ?? 0));
  const latest = new Map<string, Sitting>();
  const unfinished = new Set<number>();
  for (const sitting of sittings.toSorted((a, b) => a.startedAt - b.startedAt || b.line - a.line)) {
    const earlier = latest.get(sitting.title);
    if (earlier && continues(earlier, sitting, furthest.get(sitting.title) ?? 0)) unfinished.add(earlier.line);
    latest.set(sitting.title, sitting);
  }
  return unfinished;
};

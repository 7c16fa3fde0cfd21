import { keyword } from "../cells.js";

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

const byTitle = (sittings: readonly Sitting[]): Iterable<readonly Sitting[]> => {
  const groups = new Map<string, Sitting[]>();
  for (const sitting of sittings) {
    const key = keyword(sitting.title) || sitting.title;
    const group = groups.get(key);
    if (group) group.push(sitting);
    else groups.set(key, [sitting]);
  }
  return groups.values();
};

/** The lines of the sittings that a later one carries on, so that each viewing counts once, on the day it ended. */
export const unfinishedSittings = (sittings: readonly Sitting[]): ReadonlySet<number> => {
  const unfinished = new Set<number>();
  for (const group of byTitle(sittings.toSorted((a, b) => a.startedAt - b.startedAt || b.line - a.line))) {
    const furthest = group.reduce((most, { bookmark = 0 }) => Math.max(most, bookmark), 0);
    for (const [index, sitting] of group.entries()) {
      const next = group[index + 1];
      if (next && continues(sitting, next, furthest)) unfinished.add(sitting.line);
    }
  }
  return unfinished;
};

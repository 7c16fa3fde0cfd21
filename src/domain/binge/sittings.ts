import type { Episode } from "../episodes/episode.js";

// Days here are counted from the plan's first day, which is 0, so that trying a budget needs no calendar.

export interface Queued {
  readonly episode: Episode;
  readonly minutes: number;
  readonly airDay: number;
}

export interface Queue {
  readonly entries: readonly Queued[];
  readonly isWatchingDay: (day: number) => boolean;
}

export interface Sitting {
  readonly day: number;
  readonly episodes: Episode[];
  minutes: number;
}

/** Longer than this is not a day that anyone would keep to. */
const WAKING_MINUTES = 16 * 60;

/** Puts each episode on the earliest day it can go. A sitting's first episode is taken whatever its length. */
const fill = (queue: Queue, hasRoom: (sitting: Sitting, next: Queued) => boolean): readonly Sitting[] => {
  const sittings: Sitting[] = [];
  for (const next of queue.entries) {
    const open = sittings.at(-1);
    if (open !== undefined && next.airDay <= open.day && hasRoom(open, next)) {
      open.episodes.push(next.episode);
      open.minutes += next.minutes;
      continue;
    }
    let day = Math.max(next.airDay, open === undefined ? 0 : open.day + 1);
    while (!queue.isWatchingDay(day)) day += 1;
    sittings.push({ day, episodes: [next.episode], minutes: next.minutes });
  }
  return sittings;
};

export const sittingsByMinutes = (queue: Queue, budget: number): readonly Sitting[] =>
  fill(queue, (sitting, next) => sitting.minutes + next.minutes <= budget);

export const sittingsByCount = (queue: Queue, size: number): readonly Sitting[] =>
  fill(queue, (sitting) => sitting.episodes.length < size);

/** The lightest sittings that end by the deadline or, when none can, on the soonest day possible. */
export const sittingsByDeadline = (queue: Queue, deadline: number): readonly Sitting[] => {
  const lastDayAt = (budget: number): number => sittingsByMinutes(queue, budget).at(-1)?.day ?? 0;
  const target = Math.max(deadline, lastDayAt(WAKING_MINUTES));
  // A larger budget never ends later, so the smallest can be found by halving.
  let tooSmall = 0;
  let enough = WAKING_MINUTES;
  while (enough - tooSmall > 1) {
    const budget = Math.floor((tooSmall + enough) / 2);
    if (lastDayAt(budget) <= target) enough = budget;
    else tooSmall = budget;
  }
  return sittingsByMinutes(queue, enough);
};

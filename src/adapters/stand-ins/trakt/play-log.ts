import { keyOf, type Playable, titleKey } from "./item.js";

export interface Play {
  readonly id: number;
  readonly item: Playable;
  /** Epoch milliseconds, on a whole minute. */
  watchedAt: number;
  /** When it came in through the API, if it did. */
  readonly postedAt?: number;
}

interface Timeline {
  plays: Play[];
  tidy: boolean;
}

export const toMinute = (instant: number): number => Math.floor(instant / 60_000) * 60_000;

const oldestFirst = (a: Play, b: Play): number => a.watchedAt - b.watchedAt || a.id - b.id;

const timelineKeys = (item: Playable): string[] =>
  item.type === "movie"
    ? ["all", "movie", keyOf(item)]
    : ["all", "episode", keyOf(item), keyOf({ ...item, type: "season" }), titleKey(item.title)];

/** One account's plays, on a timeline for each way of asking. A timeline is put in order only when read after a change. */
export class PlayLog {
  readonly #byId = new Map<number, Play>();
  readonly #timelines = new Map<string, Timeline>();

  get(id: number): Play | undefined {
    return this.#byId.get(id);
  }

  add(play: Play): void {
    this.#byId.set(play.id, play);
    for (const key of timelineKeys(play.item)) {
      const timeline = this.#timelines.get(key) ?? { plays: [], tidy: true };
      const last = timeline.plays.at(-1);
      if (last !== undefined && oldestFirst(last, play) > 0) timeline.tidy = false;
      timeline.plays.push(play);
      this.#timelines.set(key, timeline);
    }
  }

  remove(play: Play): void {
    this.#byId.delete(play.id);
    this.#disturb(play);
  }

  move(play: Play, watchedAt: number): void {
    play.watchedAt = watchedAt;
    this.#disturb(play);
  }

  /** Oldest first. `key` is `all`, `movie`, `episode` or the key of an item. */
  timeline(key: string): readonly Play[] {
    const timeline = this.#timelines.get(key);
    if (timeline === undefined) return [];
    if (!timeline.tidy) {
      timeline.plays = timeline.plays.filter((play) => this.#byId.has(play.id)).sort(oldestFirst);
      timeline.tidy = true;
    }
    return timeline.plays;
  }

  #disturb(play: Play): void {
    for (const key of timelineKeys(play.item)) {
      const timeline = this.#timelines.get(key);
      if (timeline !== undefined) timeline.tidy = false;
    }
  }
}

/** How many plays of a timeline are earlier than `instant`, by bisection. */
export const countBefore = (timeline: readonly Play[], instant: number): number => {
  let low = 0;
  let high = timeline.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((timeline[middle]?.watchedAt ?? instant) < instant) low = middle + 1;
    else high = middle;
  }
  return low;
};

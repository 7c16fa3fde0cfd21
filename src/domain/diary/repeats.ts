import { localDay } from "../dates/calendar-day.js";
import { DAY_MS, MINUTE_MS } from "../milliseconds.js";
import { type Play, toMinute } from "./play.js";
import { itemKey, type Watch } from "./watch.js";

/** An `itemKey` on one local day. Stored `sourceKey`s are made from it, so its spelling must not change. */
export const itemDayKey = (item: string, watchedAt: number | undefined, zone: string): string =>
  `${item}@${watchedAt === undefined ? "" : localDay(watchedAt, zone)}`;

/** The watches of the same item that fall on the watch's local day. Undated ones count as one day. */
export const sameDay = <W extends Watch>({ watchedAt }: Watch, others: readonly W[], zone: string): readonly W[] => {
  if (watchedAt === undefined) return others.filter((other) => other.watchedAt === undefined);
  const day = localDay(watchedAt, zone);
  // The subtraction rules out nearly all of a long history before any calendar work.
  return others.filter(
    ({ watchedAt: other }) =>
      other !== undefined && Math.abs(other - watchedAt) < 2 * DAY_MS && localDay(other, zone) === day,
  );
};

/** The first minute from `instant` on that no other watch holds, since Trakt may merge two plays in one minute. */
export const freeMinute = (instant: number | undefined, others: readonly Watch[], zone: string): number | undefined => {
  if (instant === undefined) return undefined;
  const taken = new Set(others.map(({ watchedAt }) => watchedAt && toMinute(watchedAt)));
  const firstFree = (step: number): number => {
    let minute = toMinute(instant);
    while (taken.has(minute)) minute += step;
    return minute;
  };
  const later = firstFree(MINUTE_MS);
  // A repeat of something watched at 23:59 stays on its day.
  return localDay(later, zone) === localDay(instant, zone) ? later : firstFree(-MINUTE_MS);
};

/** The ids of the plays of each item that has several on one local day: the latest day first, each day in order. */
export const repeatedOnOneDay = (plays: Iterable<Play>, zone: string): readonly (readonly number[])[] => {
  const days = new Map<string, (readonly [time: number, id: number])[]>();
  for (const play of plays) {
    if (play.watchedAt === undefined) continue;
    const key = itemDayKey(itemKey(play), play.watchedAt, zone);
    const day = days.get(key) ?? [];
    day.push([play.watchedAt, play.id]);
    days.set(key, day);
  }
  return [...days.values()]
    .filter((day) => day.length > 1)
    .map((day) => day.sort((a, b) => a[0] - b[0] || a[1] - b[1]))
    .sort((a, b) => (b[0]?.[0] ?? 0) - (a[0]?.[0] ?? 0))
    .map((day) => day.map(([, id]) => id));
};

import { localDay } from "../dates/calendar-day.js";
import type { NewPlay } from "../diary/play.js";
import { itemKey, minutesOf, type Watch } from "../diary/watch.js";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../milliseconds.js";
import { toWallClock } from "../zones/wall-clock.js";

/** What one log, imported row or Trakt play says of a viewing. */
export type ViewingRecord = Watch & Pick<NewPlay, "origin" | "allowance" | "receiptId">;

const NIGHT_ENDS = 6 * HOUR_MS;

/** Undated watches count as one day. */
export const isSameDay = ({ watchedAt: a }: Watch, { watchedAt: b }: Watch, zone: string): boolean =>
  a === undefined || b === undefined ? a === b : localDay(a, zone) === localDay(b, zone);

/** Whether two watches of one item are one viewing, going by their dates. */
const areClose = (a: Watch, b: Watch, zone: string): boolean => {
  if (isSameDay(a, b, zone)) return true;
  const [earlier, later] = (a.watchedAt ?? 0) < (b.watchedAt ?? 0) ? [a, b] : [b, a];
  if (earlier.watchedAt === undefined || later.watchedAt === undefined || later.dating !== undefined) return false;
  if (earlier.dating === "night") {
    const evening = Math.floor(toWallClock(earlier.watchedAt, zone) / DAY_MS) * DAY_MS;
    return toWallClock(later.watchedAt, zone) < evening + DAY_MS + NIGHT_ENDS;
  }
  // One service notes when a viewing began, and another when it ended.
  const runtime = Math.max(minutesOf(a) ?? 0, minutesOf(b) ?? 0) * MINUTE_MS;
  return earlier.dating === undefined && later.watchedAt - earlier.watchedAt <= runtime + HOUR_MS;
};

/** A watch that the person tells of, and that came after the item was marked as seen, is a rewatch. */
const makesNeedless = ({ origin, allowance, watchedAt = 0 }: ViewingRecord, mark: Watch): boolean =>
  origin === "import" ||
  origin === "trakt" ||
  (allowance !== undefined && watchedAt <= (mark.watchedAt ?? Number.POSITIVE_INFINITY) + DAY_MS);

const dayOf = ({ watchedAt }: Watch): number => Math.floor((watchedAt ?? 0) / DAY_MS);

/** The plays that stand, indexed to tell which of them a further record repeats. */
export class Viewings<Play extends ViewingRecord> {
  readonly #items = new Map<string, { readonly all: Play[]; byDay?: Map<number, Play[]> }>();

  constructor(plays: Iterable<Play> = []) {
    for (const play of plays) this.add(play);
  }

  add(play: Play): void {
    const key = itemKey(play);
    const item = this.#items.get(key) ?? { all: [] };
    this.#items.set(key, item);
    // Most items have a few plays, for which an index would cost more than it saves.
    if (item.all.push(play) < 16) return;
    const unindexed = item.byDay ? [play] : item.all;
    item.byDay ??= new Map();
    for (const each of unindexed) item.byDay.set(dayOf(each), [...(item.byDay.get(dayOf(each)) ?? []), each]);
  }

  /** The item's play that was added last, seen marks aside. */
  latest(watch: Watch): Play | undefined {
    return this.#items.get(itemKey(watch))?.all.findLast(({ dating }) => dating !== "seen");
  }

  /** The plays that are one viewing with the watch by their dates. A seen mark has no date to go by. */
  near(watch: Watch, zone: string): readonly Play[] {
    const { all = [], byDay } = this.#items.get(itemKey(watch)) ?? {};
    const day = dayOf(watch);
    const around = byDay ? [-2, -1, 0, 1, 2].flatMap((offset) => byDay.get(day + offset) ?? []) : all;
    return around.filter((play) => play.dating !== "seen" && areClose(watch, play, zone));
  }

  /** The play that the record repeats, if it may not stand beside it. */
  repeatedBy(record: ViewingRecord, zone: string): Play | undefined {
    if (record.allowance === undefined) return undefined;
    if (record.dating === "seen") {
      return this.#items.get(itemKey(record))?.all.find((play) => makesNeedless(play, record));
    }
    // An import has told its own rows apart already, and may list a repeat just after midnight.
    const isToldApart = (play: Play): boolean =>
      record.receiptId !== undefined && play.receiptId === record.receiptId && !isSameDay(play, record, zone);
    return this.near(record, zone).filter((play) => !isToldApart(play))[record.allowance];
  }
}

/** Real dates before seen marks, which give way to them. Otherwise the order is kept. */
export const marksLast = <W extends Watch>(watches: readonly W[]): readonly W[] =>
  watches.toSorted((a, b) => Number(a.dating === "seen") - Number(b.dating === "seen"));

/** The ids of the plays of each viewing that has several, the one to keep first. The latest viewing comes first. */
export const repeatedViewings = (
  plays: Iterable<ViewingRecord & { readonly id: number }>,
  zone: string,
): readonly (readonly number[])[] => {
  const dated = [];
  for (const play of plays) {
    const { id, title, season, episode, episodeTitle, runtime, watchedAt, dating, origin } = play;
    // Only what the rule reads is kept, as a history may be long.
    if (watchedAt !== undefined)
      dated.push({ id, title, season, episode, episodeTitle, runtime, watchedAt, dating, origin, allowance: 0 });
  }
  const viewings = new Viewings<(typeof dated)[number]>();
  const groups = new Map<(typeof dated)[number], number[]>();
  for (const play of marksLast(dated.sort((a, b) => a.watchedAt - b.watchedAt || a.id - b.id))) {
    const first = viewings.repeatedBy(play, zone);
    if (!first) viewings.add(play);
    else if (groups.has(first)) groups.get(first)?.push(play.id);
    else groups.set(first, [first.id, play.id]);
  }
  return [...groups].sort(([a], [b]) => b.watchedAt - a.watchedAt).map(([, ids]) => ids);
};

import { addDays, daysBetween, localDay, noonOn } from "../dates/calendar-day.js";
import type { Episode } from "../episodes/episode.js";
import { toWallClock } from "../zones/wall-clock.js";

/** Local days, both included. */
export interface DaySpan {
  readonly firstDay: string;
  readonly lastDay: string;
}

export interface CalendarWindow {
  readonly firstDay: string;
  readonly days: number;
}

const MOST_DAYS_A_WINDOW = 33;

export const isWithin = ({ firstDay, lastDay }: DaySpan, day: string): boolean => day >= firstDay && day <= lastDay;

/** Trakt's windows over the span. They are in UTC days, so a day is added at each end to cover any zone. */
export const calendarWindows = ({ firstDay, lastDay }: DaySpan): readonly CalendarWindow[] => {
  const start = addDays(firstDay, -1);
  const length = daysBetween(start, addDays(lastDay, 1)) + 1;
  return Array.from({ length: Math.ceil(length / MOST_DAYS_A_WINDOW) }, (_, index) => ({
    firstDay: addDays(start, index * MOST_DAYS_A_WINDOW),
    days: Math.min(MOST_DAYS_A_WINDOW, length - index * MOST_DAYS_A_WINDOW),
  }));
};

/** Such as `21:00`. */
export const localTime = (instant: number, zone: string): string =>
  new Date(toWallClock(instant, zone)).toISOString().slice(11, 16);

/** For air dates with no time, which are held as noon in one zone: the same days, seen from another. */
export const onSameDaysIn = (zone: string, episodes: readonly Episode[], heldIn: string): readonly Episode[] =>
  episodes.map((episode) =>
    episode.airsAt === undefined || zone === heldIn
      ? episode
      : { ...episode, airsAt: noonOn(localDay(episode.airsAt, heldIn), zone) },
  );

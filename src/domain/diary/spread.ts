import * as Either from "effect/Either";
import { addDays, daysBetween, localDay } from "../dates/calendar-day.js";
import { readRange } from "../dates/range.js";
import type { Viewpoint } from "../dates/viewpoint.js";
import { readWatchTime, type WatchTime } from "../dates/watch-time.js";
import { type Failure, InvalidInput, UnreadableDate } from "../errors.js";
import type { Reading } from "../sentence/reading.js";
import type { Watch } from "./watch.js";

export type When = Pick<Reading, "when" | "until">;

interface Days {
  readonly firstDay: string;
  readonly lastDay: string;
}

const isDayless = (text: string, view: Viewpoint): boolean =>
  Either.match(readWatchTime(text, view), { onLeft: () => false, onRight: ({ kind }) => kind !== "at" });

/** The days from `when` to `until`, as far as today. Read as one phrase, "last Monday to Wednesday" stays in one week. */
const spreadDays = (when: string, until: string, view: Viewpoint): Either.Either<Days, Failure> =>
  Either.gen(function* () {
    if (isDayless(when, view) || isDayless(until, view)) {
      return yield* Either.left(new InvalidInput({ reason: "spread_without_day" }));
    }
    const asPeriod = readRange({ period: when === until ? when : `${when} ~ ${until}` }, view);
    const range = yield* Either.mapLeft(
      Either.orElse(asPeriod, () => readRange({ startDate: when, endDate: until }, view)),
      (failure) =>
        failure.reason === "date_range_reversed"
          ? new InvalidInput({ reason: "spread_reversed", params: failure.params })
          : failure,
    );
    const today = localDay(view.now, view.zone);
    const { firstDay, lastDay = today } = range;
    if (firstDay === undefined) {
      return yield* Either.left(new InvalidInput({ reason: "date_only_as_period", params: { text: when } }));
    }
    yield* readWatchTime(firstDay, view);
    if (lastDay <= today || firstDay > today) return { firstDay, lastDay };
    // Said on a Wednesday, "Monday to Friday" cannot mean the Friday to come.
    const latest = Either.getOrUndefined(readRange({ period: until }, view))?.lastDay ?? lastDay;
    if (latest >= firstDay) return { firstDay, lastDay: today };
    return yield* Either.left(new InvalidInput({ reason: "spread_reversed", params: { firstDay, lastDay: latest } }));
  });

/** Refuses a bad date, or a bad end of a spread. */
export const checkWhen = ({ when, until }: When, view: Viewpoint): Either.Either<unknown, Failure> =>
  until === undefined ? readWatchTime(when, view) : spreadDays(when ?? "today", until, view);

/** Which of `days` days the item at `index` falls on. The first and the last day always get one, and early days any extra. */
const dayOf = (index: number, count: number, days: number): number => {
  // A film seen in parts was watched on the day that it was finished.
  if (count === 1) return days - 1;
  return count >= days ? Math.floor((index * days) / count) : Math.round((index * (days - 1)) / (count - 1));
};

/** The time in "Monday at 9pm". Words that name only a day have none. */
const statedTime = (text: string, view: Viewpoint): readonly Extract<WatchTime, { kind: "at" }>[] => {
  const time = Either.getOrUndefined(readWatchTime(text, view));
  return time?.kind === "at" && !time.span ? [time] : [];
};

/** When each of `count` items was watched, in order: all at once, or spread evenly over the days. */
export const watchTimes = (
  { when, until }: When,
  count: number,
  view: Viewpoint,
): Either.Either<readonly WatchTime[], Failure> =>
  Either.gen(function* () {
    if (until === undefined) return new Array<WatchTime>(count).fill(yield* readWatchTime(when, view));
    const { firstDay, lastDay } = yield* spreadDays(when ?? "today", until, view);
    const days = daysBetween(firstDay, lastDay) + 1;
    if (count === 1 && days > 1 && when === until) {
      return yield* Either.left(
        new UnreadableDate({ reason: "date_is_a_period", params: { text: until, firstDay, lastDay } }),
      );
    }
    const offsets = Array.from({ length: count }, (_, index) => dayOf(index, count, days));
    const stated = [when, until].flatMap((text) => (text === undefined ? [] : statedTime(text, view)));
    return yield* Either.all(
      offsets.map((offset) => {
        const day = addDays(firstDay, offset);
        const time = stated.find(({ instant }) => localDay(instant, view.zone) === day);
        return time ? Either.right(time) : readWatchTime(day, view);
      }),
    );
  });

/** Those of the watches that fall on the day or days that were said, and all of them if none was. */
export const onDaysSaid = <W extends Watch>(
  watches: readonly W[],
  { when, until = when }: When,
  view: Viewpoint,
): readonly W[] => {
  if (when === undefined || until === undefined || isDayless(when, view)) return watches;
  const days = Either.getOrUndefined(spreadDays(when, until, view));
  return watches.filter(({ watchedAt }) => {
    const day = watchedAt === undefined ? undefined : localDay(watchedAt, view.zone);
    return days && day && days.firstDay <= day && day <= days.lastDay;
  });
};

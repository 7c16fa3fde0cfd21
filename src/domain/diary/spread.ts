import * as Either from "effect/Either";
import { addDays, daysBetween, localDay } from "../dates/calendar-day.js";
import { readRange } from "../dates/range.js";
import type { Viewpoint } from "../dates/viewpoint.js";
import { readWatchTime, type WatchTime } from "../dates/watch-time.js";
import { type Failure, InvalidInput, UnreadableDate } from "../errors.js";
import type { Reading } from "../sentence/reading.js";

export type When = Pick<Reading, "when" | "until">;

interface Days {
  readonly firstDay: string;
  readonly lastDay: string;
}

/** The days from `when` to `until`, as far as today. Read as one phrase, "last Monday to Wednesday" stays in one week. */
const spreadDays = (when: string, until: string, view: Viewpoint): Either.Either<Days, Failure> =>
  Either.gen(function* () {
    const asPeriod = readRange({ period: when === until ? when : `${when} ~ ${until}` }, view);
    const range = yield* Either.orElse(asPeriod, () => readRange({ startDate: when, endDate: until }, view));
    const today = localDay(view.now, view.zone);
    const { firstDay, lastDay = today } = range;
    if (firstDay === undefined) {
      return yield* Either.left(new InvalidInput({ reason: "date_only_as_period", params: { text: when } }));
    }
    yield* readWatchTime(firstDay, view);
    return { firstDay, lastDay: lastDay > today && firstDay <= today ? today : lastDay };
  });

/** Refuses a bad date, or a bad end of a spread. */
export const checkWhen = ({ when, until }: When, view: Viewpoint): Either.Either<unknown, Failure> =>
  until === undefined ? readWatchTime(when, view) : spreadDays(when ?? "today", until, view);

/** Which of `days` days the item at `index` falls on. The first and the last day always get one, and early days any extra. */
const dayOf = (index: number, count: number, days: number): number =>
  count >= days ? Math.floor((index * days) / count) : Math.round((index * (days - 1)) / (count - 1));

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
    if (count === 1 && days > 1) {
      const text = when === until ? until : `${when} – ${until}`;
      return yield* Either.left(
        new UnreadableDate({ reason: "date_is_a_period", params: { text, firstDay, lastDay } }),
      );
    }
    const offsets = Array.from({ length: count }, (_, index) => dayOf(index, count, days));
    return yield* Either.all(offsets.map((offset) => readWatchTime(addDays(firstDay, offset), view)));
  });

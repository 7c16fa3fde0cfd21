import * as Either from "effect/Either";
import { addDays, endOfDay, localDay, utcMidnight } from "../dates/calendar-day.js";
import { readUtterance } from "../dates/utterance.js";
import type { Viewpoint } from "../dates/viewpoint.js";
import { readWatchTime, type WatchTime } from "../dates/watch-time.js";
import type { Episode } from "../episodes/episode.js";
import { numberedIn } from "../episodes/look-up.js";
import { type Failure, InvalidInput, ValidationError } from "../errors.js";
import { type Title, titleLabel } from "../titles/title.js";
import { fromWallClock, toWallClock } from "../zones/wall-clock.js";
import { datingOf } from "./drafts.js";
import { toMinute } from "./play.js";
import { type Item, itemKey, toItem, type Watch } from "./watch.js";

type NewTime = Exclude<WatchTime, { readonly kind: "released" }>;

/** Where a move takes each watch. */
export type Destination = (watch: Watch) => NewTime;

/** A time with no day, as in "9pm", is on each watch's own day, unless that is still to come. */
export const readDestination = (text: string, view: Viewpoint): Either.Either<Destination, Failure> =>
  Either.gen(function* () {
    const time = yield* readWatchTime(text, view);
    if (time.kind === "released") return yield* Either.left(new InvalidInput({ reason: "cannot_move_to_release" }));
    const { days, clock } = (yield* readUtterance(text, view, "past")).expression;
    return ({ watchedAt }: Watch) => {
      if (days || !clock || watchedAt === undefined) return time;
      const thatNight = { ...view, now: endOfDay(localDay(watchedAt, view.zone), view.zone) };
      const onOwnDay = Either.getOrUndefined(readWatchTime(text, thatNight));
      return onOwnDay?.kind === "at" && onOwnDay.instant <= view.now ? onOwnDay : time;
    };
  });

/** The date that a move gives a watch. Its time of day is kept, if that is past and fits what was said. */
export const newDate = (
  { watchedAt, dating }: Watch,
  to: NewTime,
  { now, zone }: Viewpoint,
): Pick<Watch, "watchedAt" | "dating"> => {
  if (to.kind === "unknown") return {};
  const asSaid = { watchedAt: toMinute(to.instant), dating: datingOf(to, zone) };
  const { span } = to;
  if (!span || watchedAt === undefined || dating !== undefined) return asSaid;
  const timeOfDay = toWallClock(watchedAt, zone) - utcMidnight(localDay(watchedAt, zone));
  const day = localDay(to.instant, zone);
  // One in the morning of "Friday night" is on Saturday.
  const kept = [day, addDays(day, 1)]
    .map((each) => fromWallClock(utcMidnight(each) + timeOfDay, zone))
    .find((instant) => span.from <= instant && instant <= Math.min(span.to, now));
  return kept === undefined ? asSaid : { watchedAt: kept };
};

/** What some plays of one title should have been of. */
export interface Correction {
  readonly title: Title;
  /** The show's episodes, when a catalogue gave them. */
  readonly episodes?: readonly Episode[];
  readonly season?: number;
  /** The number of the first of the plays. The others keep their distance from it. */
  readonly episode?: number;
}

/** The item that each of the plays becomes, in their order. */
export const correctedItems = (
  plays: readonly Item[],
  { title, episodes, ...numbers }: Correction,
): Either.Either<readonly Item[], Failure> => {
  if (title.kind === "movie") return Either.right(plays.map(() => toItem(title)));
  const params = { title: titleLabel(title) };
  const spansSeasons = new Set(plays.map(({ season }) => season)).size > 1;
  const lacksNumbers = plays.some(({ episode }) => episode === undefined) && new Set(plays.map(itemKey)).size > 1;
  if (
    (numbers.episode !== undefined && lacksNumbers) ||
    ((numbers.season ?? numbers.episode) !== undefined && spansSeasons)
  ) {
    return Either.left(new ValidationError({ reason: "correct_episodes_apart", params }));
  }
  const first = Math.min(...plays.map(({ episode = 0 }) => episode));
  return Either.all(
    plays.map((play): Either.Either<Item, Failure> => {
      const season = numbers.season ?? play.season;
      const number = numbers.episode === undefined ? play.episode : numbers.episode + (play.episode ?? 0) - first;
      if (season === undefined || number === undefined) {
        return Either.left(new ValidationError({ reason: "correct_needs_episode", params }));
      }
      return episodes
        ? Either.map(numberedIn({ show: title, episodes }, season, [number]), ([episode]) => toItem(title, episode))
        : Either.right(toItem(title, { season, number }));
    }),
  );
};

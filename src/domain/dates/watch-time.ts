import * as Either from "effect/Either";
import { InvalidInput, UnreadableDate } from "../errors.js";
import { DAY_MS } from "../milliseconds.js";
import { daysBetween, endOfDay, startOfDay, watchInstantOn } from "./calendar-day.js";
import { yearOf } from "./calendar-units.js";
import type { DateFailure } from "./failure.js";
import { type Moment, resolveToDay } from "./moment.js";
import { partOfDay } from "./resolve-clock.js";
import type { Resolved } from "./resolved.js";
import { readUtterance, type Utterance } from "./utterance.js";
import type { Viewpoint } from "./viewpoint.js";

export type WatchTime =
  | {
      readonly kind: "at";
      readonly instant: number;
      /**
       * The instants that the words cover, both included, when they state no time. `instant` is then only a convention
       * and may lie outside them: "last night" is stored at yesterday's noon.
       */
      readonly span?: { readonly from: number; readonly to: number };
    }
  | { readonly kind: "released" }
  | { readonly kind: "unknown" };

/** An earlier year is a slip of the keyboard. */
const FIRST_YEAR = 1900;

const covered = ({ day, firstDay, lastDay }: Resolved & Moment, said: Utterance): { from: number; to: number } => {
  const { days, part } = said.expression;
  if (part) return partOfDay(day, part, said);
  // "A week ago" is one day, though as a period it is that day's week.
  const isWhole = days?.kind !== "count" && firstDay <= day && day <= lastDay;
  return { from: startOfDay(isWhole ? firstDay : day, said.zone), to: endOfDay(isWhole ? lastDay : day, said.zone) };
};

const watchAt = (moment: Resolved & Moment, said: Utterance): Either.Either<WatchTime, DateFailure> => {
  const { day, instant } = moment;
  const { text, now, today } = said;
  const { days } = said.expression;
  // "The end of October" has a last day to serve as a deadline, but does not say that the watch fell on it.
  if (days?.kind === "portion" && days.portion === "end") {
    const { firstDay, lastDay } = moment;
    return Either.left(new UnreadableDate({ reason: "date_is_a_period", params: { text, firstDay, lastDay } }));
  }
  // A day's grace covers a caller whose clock or zone runs ahead of the user's.
  if (instant === undefined ? daysBetween(today, day) > 1 : instant - now > DAY_MS) {
    return Either.left(new InvalidInput({ reason: "watch_in_future", params: { text, today } }));
  }
  if (yearOf(day) < FIRST_YEAR) {
    return Either.left(new InvalidInput({ reason: "watch_too_early", params: { text, year: FIRST_YEAR } }));
  }
  return Either.right(
    instant === undefined
      ? { kind: "at", instant: watchInstantOn(day, said), span: covered(moment, said) }
      : { kind: "at", instant },
  );
};

/** When a watch took place. No text means now. */
export const readWatchTime = (text: string | undefined, view: Viewpoint): Either.Either<WatchTime, DateFailure> => {
  if (text === undefined) return Either.right({ kind: "at", instant: view.now });
  return Either.flatMap(readUtterance(text, view, "past"), (said) => {
    const kind = said.expression.days?.kind;
    if (kind === "released" || kind === "unknown") return Either.right({ kind });
    return Either.flatMap(resolveToDay(said), (moment) => watchAt(moment, said));
  });
};

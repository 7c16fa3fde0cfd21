import * as Either from "effect/Either";
import { InvalidInput } from "../errors.js";
import { DAY_MS } from "../milliseconds.js";
import { daysBetween, watchInstantOn } from "./calendar-day.js";
import { yearOf } from "./calendar-units.js";
import type { DateFailure } from "./failure.js";
import { type Moment, momentOf } from "./moment.js";
import { readUtterance, type Utterance } from "./utterance.js";
import type { Viewpoint } from "./viewpoint.js";

export type WatchTime =
  { readonly kind: "at"; readonly instant: number } | { readonly kind: "released" } | { readonly kind: "unknown" };

/** An earlier year is a slip of the keyboard. */
const FIRST_YEAR = 1900;

const watchAt = ({ day, instant }: Moment, said: Utterance): Either.Either<WatchTime, DateFailure> => {
  const { text, now, today } = said;
  // A day's grace covers a caller whose clock or zone runs ahead of the user's.
  if (instant === undefined ? daysBetween(today, day) > 1 : instant - now > DAY_MS) {
    return Either.left(new InvalidInput({ reason: "watch_in_future", params: { text, today } }));
  }
  if (yearOf(day) < FIRST_YEAR) {
    return Either.left(new InvalidInput({ reason: "watch_too_early", params: { text, year: FIRST_YEAR } }));
  }
  return Either.right({ kind: "at", instant: instant ?? watchInstantOn(day, said) });
};

/** When a watch took place. No text means now. */
export const readWatchTime = (text: string | undefined, view: Viewpoint): Either.Either<WatchTime, DateFailure> => {
  if (text === undefined) return Either.right({ kind: "at", instant: view.now });
  return Either.flatMap(readUtterance(text, view, "past"), (said) => {
    const kind = said.expression.days?.kind;
    if (kind === "released" || kind === "unknown") return Either.right({ kind });
    return Either.flatMap(momentOf(said), (moment) => watchAt(moment, said));
  });
};

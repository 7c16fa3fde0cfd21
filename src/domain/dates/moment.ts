import * as Either from "effect/Either";
import { InvalidInput, UnreadableDate } from "../errors.js";
import type { Days, Tense } from "./expression.js";
import type { DateFailure } from "./failure.js";
import { resolve } from "./resolve.js";
import type { Resolved } from "./resolved.js";
import { readUtterance, type Utterance } from "./utterance.js";
import type { Viewpoint } from "./viewpoint.js";

export interface Moment {
  readonly day: string;
  /** Only when a time is stated. */
  readonly instant?: number;
}

/** Whether the words themselves look ahead. A full date does not, wherever it falls. */
const looksAhead = (days: Days | undefined, day: string, today: string): boolean => {
  switch (days?.kind) {
    case "near":
      return days.daysAhead > 0;
    case "count":
      return days.direction === "future";
    case "weekday":
    case "weekend":
      return days.which === "after" || (typeof days.which === "object" && days.which.weeksAhead >= 0 && day > today);
    case "date":
      return days.year === undefined && day > today;
    case "calendar":
      return days.ahead > 0;
    case "yearly":
    case "day":
    case "saidOn":
    case "shifted":
      return day > today;
    default:
      return false;
  }
};

/** Refuses a phrase that cannot stand for one day, or that looks ahead when the past is wanted. */
export const resolveToDay = (said: Utterance): Either.Either<Resolved & Moment, DateFailure> =>
  Either.flatMap(resolve(said), (resolved): Either.Either<Resolved & Moment, DateFailure> => {
    const { day, firstDay, lastDay } = resolved;
    const { text, expression, today, tense } = said;
    if (resolved.hasNoStart) return Either.left(new InvalidInput({ reason: "date_only_as_period", params: { text } }));
    if (tense === "past" && looksAhead(expression.days, day ?? firstDay, today)) {
      return Either.left(new InvalidInput({ reason: "date_in_future", params: { text } }));
    }
    if (day === undefined) {
      return Either.left(new UnreadableDate({ reason: "date_is_a_period", params: { text, firstDay, lastDay } }));
    }
    return Either.right({ ...resolved, day });
  });

export const momentOf = (said: Utterance): Either.Either<Moment, DateFailure> =>
  Either.map(resolveToDay(said), ({ day, instant }) => (instant === undefined ? { day } : { day, instant }));

/** The day that a phrase names. In the future tense, "friday" and "March 1" are the coming ones. */
export const readMoment = (text: string, view: Viewpoint, tense: Tense = "past"): Either.Either<Moment, DateFailure> =>
  Either.flatMap(readUtterance(text, view, tense), momentOf);

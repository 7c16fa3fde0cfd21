import * as Either from "effect/Either";
import { InvalidInput, ValidationError } from "../errors.js";
import { endOfDay, startOfDay } from "./calendar-day.js";
import { spanAround } from "./calendar-units.js";
import type { Days } from "./expression.js";
import type { DateFailure } from "./failure.js";
import { resolve } from "./resolve.js";
import { cycleOf } from "./resolve-between.js";
import { readUtterance } from "./utterance.js";
import type { Viewpoint } from "./viewpoint.js";

/** Whole local days. `from` and `to` are their first and last instants, both included. A missing end is open. */
export interface DayRange {
  readonly firstDay?: string;
  readonly lastDay?: string;
  readonly from?: number;
  readonly to?: number;
}

export interface RangeWords {
  readonly startDate?: string;
  readonly endDate?: string;
  readonly period?: string;
}

const dayRange = (firstDay: string | undefined, lastDay: string | undefined, zone: string): DayRange => ({
  ...(firstDay === undefined ? {} : { firstDay, from: startOfDay(firstDay, zone) }),
  ...(lastDay === undefined ? {} : { lastDay, to: endOfDay(lastDay, zone) }),
});

/** As one end of a range, "last week" and "2 months ago" are single days; "March" and "this month" are not. */
const countsFromToday = (days: Days | undefined): boolean =>
  days?.kind === "count" || (days?.kind === "calendar" && days.ahead !== 0);

const readEnd = (
  text: string | undefined,
  end: "firstDay" | "lastDay",
  view: Viewpoint,
): Either.Either<string | undefined, DateFailure> =>
  Either.gen(function* () {
    if (text === undefined) return undefined;
    const said = yield* readUtterance(text, view, "past");
    const resolved = yield* resolve(said);
    if (resolved.hasNoStart && end === "firstDay")
      return yield* Either.left(new InvalidInput({ reason: "date_only_as_period", params: { text } }));
    return (countsFromToday(said.expression.days) ? resolved.day : undefined) ?? resolved[end];
  });

/** In mid-January, "January 1" to "January 31" ends on the coming 31st, although the latest one was a year ago. */
const comingEnd = (text: string, firstDay: string, view: Viewpoint): string | undefined =>
  Either.getOrUndefined(
    Either.gen(function* () {
      const said = yield* readUtterance(text, view, "future");
      const cycle = said.expression.days ? cycleOf(said.expression.days) : "once";
      const { lastDay } = yield* resolve(said);
      return cycle !== "once" && lastDay >= firstDay && lastDay <= spanAround(firstDay, cycle).lastDay
        ? lastDay
        : undefined;
    }),
  );

const readPeriod = (text: string, view: Viewpoint): Either.Either<DayRange, DateFailure> =>
  Either.flatMap(readUtterance(text, view, "past", "period"), (said) =>
    said.expression.days?.kind === "all_time"
      ? Either.right({})
      : Either.map(resolve(said), ({ firstDay, lastDay, hasNoStart }) =>
          dayRange(hasNoStart ? undefined : firstDay, lastDay, view.zone),
        ),
  );

export const readRange = (
  { startDate, endDate, period }: RangeWords,
  view: Viewpoint,
): Either.Either<DayRange, DateFailure> =>
  Either.gen(function* () {
    if (period !== undefined) {
      if (startDate === undefined && endDate === undefined) return yield* readPeriod(period, view);
      return yield* Either.left(new ValidationError({ reason: "period_with_dates" }));
    }
    const firstDay = yield* readEnd(startDate, "firstDay", view);
    const lastDay = yield* readEnd(endDate, "lastDay", view);
    if (endDate !== undefined && firstDay !== undefined && lastDay !== undefined && firstDay > lastDay) {
      const coming = comingEnd(endDate, firstDay, view);
      if (coming !== undefined) return dayRange(firstDay, coming, view.zone);
      return yield* Either.left(new InvalidInput({ reason: "date_range_reversed", params: { firstDay, lastDay } }));
    }
    return dayRange(firstDay, lastDay, view.zone);
  });

/** A period that is exactly one calendar month, as its first and last instants. */
export const readMonth = (text: string, view: Viewpoint): Either.Either<{ from: number; to: number }, DateFailure> =>
  Either.flatMap(readPeriod(text, view), ({ firstDay, lastDay }) => {
    const month = firstDay === undefined ? undefined : spanAround(firstDay, "month");
    return month !== undefined && month.firstDay === firstDay && month.lastDay === lastDay
      ? Either.right({ from: startOfDay(month.firstDay, view.zone), to: endOfDay(month.lastDay, view.zone) })
      : Either.left(new InvalidInput({ reason: "period_not_a_month", params: { text } }));
  });

import * as Either from "effect/Either";
import { InvalidInput, UnreadableDate } from "../errors.js";
import { addDays } from "./calendar-day.js";
import type { Span } from "./calendar-units.js";
import type { Between, Bound, Days, Tense } from "./expression.js";
import type { DateFailure } from "./failure.js";
import type { Resolution, ResolveDays, Resolved } from "./resolved.js";
import type { Utterance } from "./utterance.js";

const CYCLES = ["once", "year", "month", "week"] as const;

/** How often the words come round: "March 3" every year, "the 3rd" every month, "March 3, 2024" once. */
export const cycleOf = (days: Days): (typeof CYCLES)[number] => {
  switch (days.kind) {
    case "weekday":
    case "weekend":
      return days.which === "nearest" ? "week" : "once";
    case "date":
      if ((days.year ?? days.yearsAhead ?? days.monthsAhead) !== undefined) return "once";
      return days.month === undefined ? "month" : "year";
    case "month":
      return (days.year ?? days.yearsAhead ?? days.beforeThisMonth) === undefined ? "year" : "once";
    case "numeric":
      return days.year === undefined ? "year" : "once";
    case "yearly":
      return days.which === "nearest" ? "year" : "once";
    case "calendar":
      return days.isUnnamed ? days.unit : "once";
    case "checked":
      return cycleOf(days.date);
    case "portion":
    case "shifted":
    case "day":
      return cycleOf(days.of);
    default:
      return "once";
  }
};

/** As one end, "2 months ago" is a day and not that day's month. */
const resolveEnd = (days: Days, said: Utterance, resolveDays: ResolveDays): Either.Either<Span, DateFailure> =>
  Either.map(resolveDays(days, said), ({ day, firstDay, lastDay }) =>
    days.kind === "count" && day !== undefined ? { firstDay: day, lastDay: day } : { firstDay, lastDay },
  );

const inOrder = (firstDay: string, lastDay: string): Resolution =>
  firstDay <= lastDay
    ? Either.right({ firstDay, lastDay })
    : Either.left(new InvalidInput({ reason: "date_range_reversed", params: { firstDay, lastDay } }));

/** Whether the end is the first such day after the start. It is in "last Monday to Friday", and not in "2020 to March". */
const followsOn = ({ start, end }: Between): boolean => {
  const cycle = cycleOf(end);
  if (cycle === "week") return start.kind === "weekday";
  if (cycle === "month") return start.kind === "date" || start.kind === "checked" || start.kind === "portion";
  return cycle === "year" && start.kind !== "year" && start.kind !== "count";
};

/** "March 9-3" is a slip, and does not run to April or to the next March. */
const runsBackwards = ({ start, end }: Between): boolean =>
  start.kind === "date" &&
  end.kind === "date" &&
  start.month !== undefined &&
  (end.month ?? start.month) === start.month &&
  end.dayOfMonth < start.dayOfMonth;

/** The end that says less takes the rest from the other: "June to August 2024", "March 3-9", "去年三月到五月". */
const bothEnds = (
  between: Between,
  said: Utterance,
  resolveDays: ResolveDays,
): Either.Either<readonly [Span, Span], DateFailure> =>
  Either.gen(function* () {
    const { start, end } = between;
    const seenFrom = (days: Days, today: string, tense: Tense) =>
      resolveEnd(days, { ...said, today, tense }, resolveDays);
    const endAlone = () => resolveEnd(end, { ...said, wanted: "day" }, resolveDays);
    if (CYCLES.indexOf(cycleOf(start)) > CYCLES.indexOf(cycleOf(end))) {
      const last = yield* endAlone();
      return [yield* seenFrom(start, end.kind === "near" ? said.today : last.lastDay, "past"), last];
    }
    const first = yield* resolveEnd(start, said, resolveDays);
    if (!followsOn(between)) {
      const last = yield* endAlone();
      if (cycleOf(end) === "once" || first.firstDay <= last.lastDay) return [first, last];
    }
    return [first, yield* seenFrom(end, first.firstDay, runsBackwards(between) ? "past" : "future")];
  });

export const resolveBetween = (between: Between, said: Utterance, resolveDays: ResolveDays): Resolution =>
  Either.flatMap(bothEnds(between, said, resolveDays), ([first, last]) =>
    between.mustAdjoin && addDays(first.lastDay, 1) !== last.firstDay
      ? Either.left(new UnreadableDate({ reason: "date_two_apart", params: { text: said.text } }))
      : inOrder(first.firstDay, last.lastDay),
  );

/** "Since" runs to today, and "until" has no start. */
export const resolveBound = ({ side, of }: Bound, said: Utterance, resolveDays: ResolveDays): Resolution =>
  Either.flatMap(resolveEnd(of, said, resolveDays), ({ firstDay, lastDay }) => {
    if (side === "since") return inOrder(firstDay, said.today);
    if (side === "after") return inOrder(addDays(lastDay, 1), said.today);
    const last = side === "until" ? lastDay : addDays(firstDay, -1);
    return Either.right<Resolved>({ firstDay: last, lastDay: last, hasNoStart: true });
  });

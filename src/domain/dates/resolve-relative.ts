import * as Either from "effect/Either";
import { UnreadableDate } from "../errors.js";
import { addDays, weekdayOf } from "./calendar-day.js";
import { addUnits, spanAround } from "./calendar-units.js";
import type { Days } from "./expression.js";
import { cycleOf } from "./resolve-between.js";
import type { Resolution, ResolveDays } from "./resolved.js";
import type { Utterance } from "./utterance.js";
import { onDay } from "./yearly/occasion.js";

// Days that are found from other days.

type Of<Kind extends Days["kind"]> = Extract<Days, { kind: Kind }>;

export const resolveOneDay = ({ of }: Of<"day">, said: Utterance, resolveDays: ResolveDays): Resolution =>
  Either.flatMap(resolveDays(of, said), ({ day, firstDay, lastDay }) =>
    day === undefined
      ? Either.left(new UnreadableDate({ reason: "date_is_a_period", params: { text: said.text, firstDay, lastDay } }))
      : Either.right(onDay(day)),
  );

export const resolveShifted = (
  { of, amount, unit }: Of<"shifted">,
  said: Utterance,
  resolveDays: ResolveDays,
): Resolution => {
  // On 24 December, "two days before Christmas" was yesterday, though the latest Christmas is a year back.
  const today = cycleOf(of) === "year" && of.kind === "day" ? addUnits(said.today, -amount, unit) : said.today;
  return Either.map(resolveDays(of, { ...said, today }), ({ day, firstDay, lastDay }) => ({
    ...(day === undefined ? {} : { day: addUnits(day, amount, unit) }),
    firstDay: addUnits(firstDay, amount, unit),
    lastDay: addUnits(lastDay, amount, unit),
  }));
};

/** "The Friday after Thanksgiving" is "next Friday", said on Thanksgiving. */
export const resolveSaidOn = ({ days, on }: Of<"saidOn">, said: Utterance, resolveDays: ResolveDays): Resolution =>
  Either.flatMap(resolveDays(on, said), ({ firstDay }) => resolveDays(days, { ...said, today: firstDay }));

/** The weekend of a day from Thursday to Monday stretches to include it. A Tuesday or a Wednesday has none. */
export const resolveHolding = ({ of, unit }: Of<"holding">, said: Utterance, resolveDays: ResolveDays): Resolution =>
  Either.flatMap(resolveDays(of, said), ({ firstDay: day }) => {
    const week = spanAround(day, "week");
    if (unit === "week") return Either.right(week);
    const weekday = weekdayOf(day);
    if (weekday === 1) return Either.right({ firstDay: addDays(day, -2), lastDay: day });
    return weekday < 4
      ? Either.left(new UnreadableDate({ reason: "date_vague", params: { text: said.text } }))
      : Either.right({ firstDay: weekday === 7 ? addDays(day, -1) : day, lastDay: week.lastDay });
  });

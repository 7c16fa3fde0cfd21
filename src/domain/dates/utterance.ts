import * as Either from "effect/Either";
import { InvalidInput, UnreadableDate } from "../errors.js";
import { LIMITS, withinLength } from "../limits.js";
import { localDay } from "./calendar-day.js";
import type { Expression, Tense } from "./expression.js";
import type { DateFailure } from "./failure.js";
import { expressionOf } from "./grammar.js";
import { respelt } from "./near-miss.js";
import type { Viewpoint } from "./viewpoint.js";

/** A phrase that the grammar has read, with all that is needed to resolve it. */
export interface Utterance extends Viewpoint {
  /** As typed, for messages. */
  readonly text: string;
  readonly expression: Expression;
  readonly today: string;
  readonly tense: Tense;
  readonly wanted: "day" | "period";
}

const unreadable = (text: string, wanted: "day" | "period"): UnreadableDate => {
  const suggestion = respelt(text);
  const offers = suggestion === undefined ? [] : [suggestion];
  return wanted === "day"
    ? new UnreadableDate({ reason: "date_unparseable", params: { text }, offers })
    : new UnreadableDate({ reason: "period_unparseable", params: { text }, offers });
};

export const readUtterance = (
  typed: string,
  { now, zone }: Viewpoint,
  tense: Tense,
  wanted: "day" | "period" = "day",
): Either.Either<Utterance, DateFailure> =>
  Either.flatMap(withinLength("date", typed, LIMITS.datePhraseLength), (): Either.Either<Utterance, DateFailure> => {
    const text = typed.trim();
    if (text === "") return Either.left(new InvalidInput({ reason: "date_empty" }));
    const expression = expressionOf(text);
    return expression
      ? Either.right({ text, expression, now, zone, today: localDay(now, zone), tense, wanted })
      : Either.left(unreadable(text, wanted));
  });

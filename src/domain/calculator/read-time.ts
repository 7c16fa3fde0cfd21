import * as Either from "effect/Either";
import { startOfDay } from "../dates/calendar-day.js";
import type { DateFailure } from "../dates/failure.js";
import { momentOf } from "../dates/moment.js";
import { readUtterance, type Utterance } from "../dates/utterance.js";
import type { Viewpoint } from "../dates/viewpoint.js";
import { InvalidInput } from "../errors.js";
import { LIMITS } from "../limits.js";
import { readIso } from "./read-iso.js";
import { quote } from "./read-items.js";
import { writeIso } from "./write-iso.js";

export interface ZonedTime {
  readonly instant: number;
  readonly zone: string;
  readonly iso: string;
}

export const outOfRange = (name: string): InvalidInput =>
  new InvalidInput({ reason: "time_out_of_range", params: { name } });

/** `name` is what an error calls the time. */
export const zonedTime = (name: string, instant: number, zone: string): Either.Either<ZonedTime, InvalidInput> => {
  const iso = writeIso(instant, zone);
  return iso === undefined ? Either.left(outOfRange(name)) : Either.right({ instant, zone, iso });
};

/** The diary takes "3pm" for the latest 3pm, and "tonight" before dawn for the night just gone. Here both are today's. */
const fromToday = (said: Utterance): Utterance => {
  const { days = { kind: "near", daysAhead: 0 } } = said.expression;
  return days.kind === "near" ? { ...said, tense: "future", expression: { ...said.expression, days } } : said;
};

/** A phrase is about the past unless its own words look ahead, as "tomorrow" does. */
const readPhrase = (text: string, view: Viewpoint): Either.Either<number, DateFailure> =>
  readUtterance(text, view, "past").pipe(
    Either.map(fromToday),
    Either.flatMap((said) =>
      Either.orElse(momentOf(said), (failure) =>
        failure.reason === "date_in_future" ? momentOf({ ...said, tense: "future" }) : Either.left(failure),
      ),
    ),
    Either.map(({ day, instant }) => instant ?? startOfDay(day, view.zone)),
  );

/** The grammar's own errors speak of watches and do not say which argument was at fault. */
const unreadable = (name: string, item: unknown, offers: readonly string[] = []): InvalidInput => {
  const value = quote(item);
  return offers.length > 0
    ? new InvalidInput({ reason: "unclear_time", params: { name, value, readings: offers.join(", ") }, offers })
    : new InvalidInput({ reason: "unreadable_time", params: { name, value } });
};

/** Reads ISO 8601 or a date phrase. A day with no time is that day's first moment in the zone. */
export const readTime = (
  name: string,
  item: unknown,
  zone: string,
  now: number,
): Either.Either<ZonedTime, InvalidInput> => {
  if (typeof item !== "string" || item.length > LIMITS.datePhraseLength) return Either.left(unreadable(name, item));
  const instant = readIso(item.trim(), zone);
  if (instant !== undefined) return zonedTime(name, instant, zone);
  const said = readPhrase(item, { now, zone });
  return Either.isRight(said)
    ? zonedTime(name, said.right, zone)
    : Either.left(unreadable(name, item, said.left.offers));
};

import * as Either from "effect/Either";
import { InvalidInput } from "../errors.js";
import { clipped } from "../text.js";
import { parseZone } from "../zones/zone.js";
import { CALENDAR_LENGTH } from "./calendar-bounds.js";
import { shortestLengthOf, UNIT_SHIFTS, type Unit } from "./units.js";

const LONGEST_QUOTE = 60;

/** A bad item as an error shows it: short, as thousands of rows may repeat it. */
export const quote = (item: unknown): string => {
  if (typeof item === "object" && item !== null) return Array.isArray(item) ? "[…]" : "{…}";
  if (typeof item !== "string") return String(item);
  return JSON.stringify(clipped(item, LONGEST_QUOTE));
};

export const readZoneItem = (item: unknown): Either.Either<string, InvalidInput> =>
  typeof item === "string"
    ? parseZone(item)
    : Either.left(new InvalidInput({ reason: "unknown_zone", params: { zone: quote(item) } }));

/** Reads amounts of one unit. Refusing any longer than the calendar keeps all later arithmetic exact. */
export const amountReader = (name: Unit): ((item: unknown) => Either.Either<number, InvalidInput>) => {
  const largest = CALENDAR_LENGTH / shortestLengthOf(UNIT_SHIFTS[name]);
  const movesCalendar = UNIT_SHIFTS[name].milliseconds === 0;
  return (item) => {
    if (typeof item !== "number" || Number.isNaN(item)) {
      return Either.left(new InvalidInput({ reason: "amount_not_number", params: { name, value: quote(item) } }));
    }
    if (Math.abs(item) > largest) {
      return Either.left(new InvalidInput({ reason: "amount_out_of_range", params: { name, value: quote(item) } }));
    }
    if (movesCalendar && !Number.isInteger(item)) {
      return Either.left(new InvalidInput({ reason: "amount_not_whole", params: { name, value: quote(item) } }));
    }
    return Either.right(item);
  };
};

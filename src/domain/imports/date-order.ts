import * as Either from "effect/Either";
import { ValidationError } from "../errors.js";
import type { DateOrder } from "./row.js";
import { orderShownBy } from "./written-date.js";

interface Dated {
  readonly line: number;
  readonly date?: string;
}

type Witnesses = Partial<Record<DateOrder | "either", { readonly line: number; readonly value: string }>>;

const ORDERS: readonly DateOrder[] = ["dmy", "mdy"];

const firstOfEach = (rows: readonly Dated[]): Witnesses => {
  const witnesses: Witnesses = {};
  for (const { line, date = "" } of rows) {
    const order = orderShownBy(date);
    if (order !== undefined) witnesses[order] ??= { line, value: date };
  }
  return witnesses;
};

/** Decides once for a whole file whether the day or the month comes first, and asks when the file cannot tell. */
export const decideDateOrder = (
  rows: readonly Dated[],
  given: DateOrder | undefined,
): Either.Either<DateOrder, ValidationError> => {
  const witnesses = firstOfEach(rows);
  const { dmy, mdy, either } = witnesses;
  if (given !== undefined) {
    const other = given === "dmy" ? "mdy" : "dmy";
    const against = witnesses[other];
    if (against === undefined || witnesses[given] !== undefined) return Either.right(given);
    const params = { ...against, given, other };
    return Either.left(new ValidationError({ reason: "date_order_contradicted", params, offers: [other] }));
  }
  if (dmy && mdy) {
    const params = { ...dmy, otherLine: mdy.line, otherValue: mdy.value };
    return Either.left(new ValidationError({ reason: "date_order_mixed", params, offers: ORDERS }));
  }
  if (either && !dmy && !mdy) {
    return Either.left(new ValidationError({ reason: "date_order_needed", params: either, offers: ORDERS }));
  }
  return Either.right(mdy ? "mdy" : "dmy");
};

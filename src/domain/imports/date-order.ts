import * as Either from "effect/Either";
import { ValidationError } from "../errors.js";
import { DAY_MS } from "../milliseconds.js";
import type { DateOrder, ReadOptions } from "./row.js";
import { isShortDate, orderShownBy, readDate } from "./written-date.js";

interface Dated {
  readonly line: number;
  readonly date?: string;
}

export interface DateHints {
  /** True for a table in a language that writes the year first. */
  readonly mayBeYearFirst?: boolean;
}

type Witnesses = Partial<Record<DateOrder | "either", { readonly line: number; readonly value: string }>>;

const ORDERS: readonly DateOrder[] = ["dmy", "mdy"];

const firstOfEach = (rows: readonly Dated[]): Witnesses => {
  const witnesses: Witnesses = {};
  let last = "";
  for (const { line, date = "" } of rows) {
    // A day's rows mostly stand together.
    if (date === last) continue;
    last = date;
    const order = orderShownBy(date);
    if (order !== undefined) witnesses[order] ??= { line, value: date };
  }
  return witnesses;
};

/** A row with a date such as `24/04/25`, if all of them read year first and something speaks for that. */
const yearFirstWitness = (
  rows: readonly Dated[],
  { view, mayBeYearFirst }: ReadOptions & DateHints,
): Dated | undefined => {
  const short = rows.filter(({ date = "" }) => isShortDate(date));
  const isPast = ({ date = "" }: Dated, order: DateOrder): boolean =>
    (readDate(date, order)?.wall ?? Number.POSITIVE_INFINITY) <= view.now + DAY_MS;
  if (!short.every((row) => isPast(row, "ymd"))) return undefined;
  if (mayBeYearFirst) return short[0];
  // Years vary less than days do, and never lie ahead.
  const spread = (part: number): number => new Set(short.map(({ date }) => date?.match(/\d+/g)?.[part])).size;
  return spread(2) > 2 * spread(0) ? short[0] : short.find((row) => !isPast(row, "dmy") && !isPast(row, "mdy"));
};

/** Decides once for a whole file whether the day, the month or the year comes first, and asks when the file cannot tell. */
export const decideDateOrder = (
  rows: readonly Dated[],
  options: ReadOptions & DateHints,
): Either.Either<DateOrder, ValidationError> => {
  const given = options.dateOrder;
  if (given === "ymd") return Either.right(given);
  const yearFirst = given ? undefined : yearFirstWitness(rows, options);
  if (yearFirst) {
    const params = { line: yearFirst.line, value: yearFirst.date ?? "" };
    const offers = ["ymd", ...ORDERS];
    return Either.left(new ValidationError({ reason: "date_order_needed", params, offers }));
  }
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

import type { Expression } from "../expression.js";
import { type Family, firstReading, whole } from "../rule.js";
import { monthsAndYears } from "./months-and-years.js";
import { periods } from "./periods.js";

const endOf = (period: string): Expression | undefined => {
  const of = firstReading([periods, monthsAndYears], period)?.days;
  return of && { days: { kind: "end", of } };
};

export const periodEnds: Family = {
  name: "The end of a period",
  rules: [
    {
      pattern: whole("(?:(?:at )?the )?end of (?<period>.+)"),
      examples: { future: ["the end of the month", "end of March"] },
      read: ({ period = "" }) => endOf(period.replace(/^the (?=week|month|year)/, "this ")),
    },
    {
      pattern: whole("(?<period>.*[月年])[底末]"),
      examples: { future: ["月底", "3月末"] },
      read: ({ period = "" }) => endOf(period.length === 1 ? `今${period}` : period),
    },
  ],
};

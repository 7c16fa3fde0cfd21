import { type Family, firstReading, whole } from "../rule.js";
import { WEEKDAY, WEEKDAYS } from "../words/english.js";
import { numericDates } from "./numeric-dates.js";
import { writtenDates } from "./written-dates.js";

const DATES = [writtenDates, numericDates];

export const datesWithWeekday: Family = {
  name: "Dates with their weekday",
  rules: [
    {
      pattern: whole(`(?:on )?${WEEKDAY},? (?<rest>.+)`),
      examples: { past: ["Sunday, March 3, 2024", "Thu 25/04/2024"] },
      read: ({ weekday: name, rest = "" }) => {
        const weekday = WEEKDAYS.meaningOf(name);
        const date = (firstReading(DATES, rest) ?? firstReading(DATES, `the ${rest}`))?.days;
        return weekday === undefined || date === undefined ? undefined : { days: { kind: "checked", weekday, date } };
      },
    },
  ],
};

import { fullYear } from "../calendar-units.js";
import { type Family, whole } from "../rule.js";
import { ERA_YEAR, yearNumber } from "../words/years.js";

export const numericDates: Family = {
  name: "Dates in numbers",
  rules: [
    {
      pattern: whole(
        `(?:on )?(?<year>\\d{4}|${ERA_YEAR}|\\d{2}(?=.+\\D\\d$))(?<mark>[-/.]|\\. )(?<month>\\d{1,2})\\k<mark>(?<day>\\d{1,2})`,
      ),
      examples: { past: ["2025-01-15", "2024/03/03", "R6.11.3"] },
      read: ({ year = "", month, day }) => ({
        days: { kind: "date", year: yearNumber(year), month: Number(month), dayOfMonth: Number(day) },
      }),
    },
    {
      pattern: whole("(?:on )?(?<first>\\d{1,2})(?<mark>[-/.])(?<second>\\d{1,2})(?:\\k<mark>(?<year>\\d{4}|\\d{2}))?"),
      examples: { past: ["25/04/2024", "4/25/24", "25.04.2024", "25/04"] },
      read: ({ first = "", mark, second, year }) => ({
        days: {
          kind: "numeric",
          first: Number(first),
          second: Number(second),
          year: year === undefined ? undefined : fullYear(year),
          yearFirst:
            first.length === 2 && year?.length === 2
              ? { year: fullYear(first), month: Number(second), dayOfMonth: Number(year) }
              : undefined,
          isDotted: mark === ".",
        },
      }),
    },
  ],
};

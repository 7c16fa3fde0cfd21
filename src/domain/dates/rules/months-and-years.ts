import type { Expression } from "../expression.js";
import { type Family, whole } from "../rule.js";
import { CJK_NUMBER, CJK_YEAR, CJK_YEARS_AHEAD, cjkNumber } from "../words/cjk.js";
import { MONTH, MONTHS, STEPS } from "../words/english.js";

const IN = "(?:(?:back in|in|during) )?";

const inMonth = (month: number | undefined, year?: number, yearsAhead?: number): Expression | undefined =>
  month === undefined ? undefined : { days: { kind: "month", month, year, yearsAhead } };

export const monthsAndYears: Family = {
  name: "Months and years",
  rules: [
    {
      pattern: whole(`${IN}${MONTH}(?:(?:,| of)? ?(?<year>\\d{4})| (?<step>${STEPS.pattern}) year)?`),
      examples: {
        past: ["January 2025", "Jan. 2025", "in March"],
        period: ["January 2025", "March", "June last year"],
      },
      read: ({ month, year, step }) =>
        inMonth(MONTHS.meaningOf(month), year === undefined ? undefined : Number(year), STEPS.meaningOf(step)),
    },
    {
      pattern: whole(`last ${MONTH}`),
      examples: { period: ["last March"] },
      read: ({ month: name }) => {
        const month = MONTHS.meaningOf(name);
        return month === undefined ? undefined : { days: { kind: "month", month, beforeThisMonth: true } };
      },
    },
    {
      pattern: whole(`${IN}(?<year>\\d{4})[-/](?<month>\\d{1,2})`),
      examples: { period: ["2025-01"] },
      read: ({ year, month }) => inMonth(Number(month), Number(year)),
    },
    {
      pattern: whole(
        `(?:(?<year>${CJK_YEAR})年|(?<step>${CJK_YEARS_AHEAD.pattern})[の的]?)?(?<month>${CJK_NUMBER})月份?`,
      ),
      examples: { period: ["2025年1月", "去年三月"] },
      read: ({ year, step, month = "" }) =>
        inMonth(cjkNumber(month), year === undefined ? undefined : cjkNumber(year), CJK_YEARS_AHEAD.meaningOf(step)),
    },
    {
      pattern: whole(`${IN}(?<year>${CJK_YEAR})年?`),
      examples: { period: ["2024", "2024年"] },
      read: ({ year = "" }) => ({ days: { kind: "year", year: cjkNumber(year) } }),
    },
  ],
};

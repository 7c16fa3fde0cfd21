import type { Expression } from "../expression.js";
import { type Family, whole } from "../rule.js";
import { CJK_NUMBER, CJK_YEARS_AHEAD, cjkNumber } from "../words/cjk.js";
import { MONTH, MONTHS, STEPS } from "../words/english.js";
import { CJK_YEAR, optionalYear, YEAR, yearNumber } from "../words/years.js";

const IN = "(?:(?:back in|in|during) )?";

const inMonth = (month: number | undefined, year?: number, yearsAhead?: number): Expression | undefined =>
  month === undefined ? undefined : { days: { kind: "month", month, year, yearsAhead } };

export const monthsAndYears: Family = {
  name: "Months and years",
  rules: [
    {
      pattern: whole(`${IN}${MONTH}(?:(?:,| of)?[ /-]?(?<year>${YEAR})|(?:,| of)? (?<step>${STEPS.pattern}) year)?`),
      examples: {
        past: ["January 2025", "Jan. 2025", "in March"],
        period: ["January 2025", "March", "June last year"],
      },
      read: ({ month, year, step }) => inMonth(MONTHS.meaningOf(month), optionalYear(year), STEPS.meaningOf(step)),
    },
    {
      pattern: whole(`(?:last|this past|this last) ${MONTH}`),
      examples: { period: ["last March"] },
      read: ({ month: name }) => {
        const month = MONTHS.meaningOf(name);
        return month === undefined ? undefined : { days: { kind: "month", month, beforeThisMonth: true } };
      },
    },
    {
      pattern: whole(`(?:${IN}(?<year>\\d{4})[ -]|this |(?<step>${STEPS.pattern}) year(?:'s|,)? (?:in )?)${MONTH}`),
      examples: { period: ["this October", "2024 March"] },
      read: ({ month, year, step }) =>
        inMonth(MONTHS.meaningOf(month), optionalYear(year), year ? undefined : (STEPS.meaningOf(step) ?? 0)),
    },
    {
      pattern: whole(`${IN}(?<month>\\d{1,2})[-/.](?<year>\\d{4})`),
      examples: { period: ["10/2024"] },
      read: ({ year, month }) => inMonth(Number(month), Number(year)),
    },
    {
      pattern: whole(`${IN}(?<year>\\d{4})[-/.](?<month>\\d{1,2})`),
      examples: { period: ["2025-01"] },
      read: ({ year, month }) => inMonth(Number(month), Number(year)),
    },
    {
      pattern: whole(
        `(?:(?:(?<year>${CJK_YEAR})年|(?<step>${CJK_YEARS_AHEAD.pattern}))[の的]?|(?<current>这个|この))?(?<month>${CJK_NUMBER})月份?`,
      ),
      examples: { period: ["2025年1月", "去年三月"] },
      read: ({ year, step, current, month = "" }) =>
        inMonth(cjkNumber(month), optionalYear(year), current ? 0 : CJK_YEARS_AHEAD.meaningOf(step)),
    },
    {
      pattern: whole(`${IN}(?<year>${YEAR}|${CJK_YEAR}(?=年))年?`),
      examples: { period: ["2024", "in 2015", "2024年", "令和6年"] },
      read: ({ year = "" }) => ({ days: { kind: "year", year: yearNumber(year) } }),
    },
  ],
};

import type { Expression } from "../expression.js";
import { type Family, type Groups, whole } from "../rule.js";
import {
  CHINESE_STEPS,
  CHINESE_WEEK,
  CHINESE_WEEKDAYS,
  CJK_NUMBER,
  CJK_YEARS_AHEAD,
  cjkNumber,
  JAPANESE_STEPS,
  JAPANESE_WEEKDAYS,
} from "../words/cjk.js";
import { MONTH, MONTHS, STEPS } from "../words/english.js";
import { englishNumber, ORDINAL } from "../words/english-numbers.js";
import { CJK_YEAR, optionalYear, YEAR } from "../words/years.js";

const DAY = `(?:the )?(?<day>\\d{1,2}|${ORDINAL})`;
const IN_YEAR = `(?:(?:,? |[-/.]| of )(?:(?<year>${YEAR})|(?<step>${STEPS.pattern}) year))?`;
const CJK_WEEKDAY = `(?:\\((?<bracketed>${JAPANESE_WEEKDAYS.pattern})(?:曜日?|・祝)?\\)|(?<japanese>${JAPANESE_WEEKDAYS.pattern})曜日?|\\(?${CHINESE_WEEK}(?<chinese>${CHINESE_WEEKDAYS.pattern})\\)?)`;

const english = ({ year, step, month, day = "" }: Groups): Expression => ({
  days: {
    kind: "date",
    year: optionalYear(year),
    yearsAhead: STEPS.meaningOf(step),
    month: MONTHS.meaningOf(month),
    dayOfMonth: englishNumber(day),
  },
});

const cjk = ({ year, step, month, day = "", bracketed, japanese, chinese }: Groups): Expression => {
  const date = {
    kind: "date",
    year: optionalYear(year),
    yearsAhead: CJK_YEARS_AHEAD.meaningOf(step),
    month: month === undefined ? undefined : cjkNumber(month),
    dayOfMonth: cjkNumber(day),
  } as const;
  const stated = JAPANESE_WEEKDAYS.meaningOf(bracketed ?? japanese) ?? CHINESE_WEEKDAYS.meaningOf(chinese);
  return { days: stated === undefined ? date : { kind: "checked", weekday: stated, date } };
};

const inMonthAhead = (monthsAhead: number | undefined, dayOfMonth: number): Expression => ({
  days: { kind: "date", monthsAhead, dayOfMonth },
});

export const writtenDates: Family = {
  name: "Dates in words",
  rules: [
    {
      pattern: whole(`(?:on )?${MONTH}[ /-]?${DAY}${IN_YEAR}`),
      examples: { past: ["March 3", "Mar 3, 2024", "March third last year", "Nov-3"], future: ["March 1"] },
      read: english,
    },
    {
      pattern: whole(`(?:on )?${DAY}(?:[ /.-]|\\. | of )?${MONTH}${IN_YEAR}`),
      examples: { past: ["3rd of March", "3 March 2024", "the twenty-first of June"] },
      read: english,
    },
    {
      pattern: whole(`(?:on )?(?<day>\\d{1,2})(?<mark>[-/]?)${MONTH}\\k<mark>(?<year>\\d{2}|\\d{4})`),
      examples: { past: ["03-Nov-24"] },
      read: english,
    },
    {
      pattern: whole(`(?:on )?(?:(?<year>\\d{4})[ /-]|(?<step>${STEPS.pattern}) year,? (?:on )?)${MONTH}[ /-]${DAY}`),
      examples: { past: ["2024 Nov 3"] },
      read: english,
    },
    {
      pattern: whole(`(?:on )?(?<side>this past|last|this) ${MONTH} ${DAY}`),
      examples: { past: ["last March 3"] },
      read: ({ side, month, day = "" }) => {
        const days = { kind: "date", month: MONTHS.meaningOf(month), dayOfMonth: englishNumber(day) } as const;
        if (side !== "last") return { days: side === "this" ? { ...days, yearsAhead: 0 } : days };
        // Said late in March, it may be this month's or last year's.
        const on = {
          kind: "portion",
          of: { kind: "calendar", unit: "month", ahead: -1 },
          portion: { unit: "day", place: -1 },
        } as const;
        return { days: { kind: "either", readings: [days, { kind: "saidOn", days, on }] } };
      },
    },
    {
      pattern: whole(`(?:on the|on|the) (?<day>${ORDINAL})`),
      examples: { past: ["the 14th"], future: ["the 20th"] },
      read: english,
    },
    {
      pattern: whole(
        `(?:(?:(?:(?<year>${CJK_YEAR})年|(?<step>${CJK_YEARS_AHEAD.pattern}))[の的]?)?(?<month>${CJK_NUMBER})(?:月份?[の的]?|[./-](?=\\d+[日号])))?(?<day>${CJK_NUMBER})(?:[日号]|(?<=月.{1,3})$)(?:, |の)?${CJK_WEEKDAY}?`,
      ),
      examples: {
        past: ["2025年1月15日", "1月15日", "一月十五号", "去年3月3日", "11月の3日", "令和6年11月3日"],
        future: ["3月1日"],
      },
      read: cjk,
    },
    {
      // Beside a Chinese or Japanese weekday, the month comes first.
      pattern: whole(`(?:(?<year>\\d{4})[-/.年])?(?<month>\\d{1,2})[-/.](?<day>\\d{1,2}) ?${CJK_WEEKDAY}`),
      examples: { past: ["11/3(日)"] },
      read: cjk,
    },
    {
      pattern: whole(`(?:on )?(?:the )?(?<day>${ORDINAL}) (?:of )?(?<step>${STEPS.pattern}) month`),
      examples: { past: ["the 3rd of last month"] },
      read: ({ day = "", step }) => inMonthAhead(STEPS.meaningOf(step), englishNumber(day)),
    },
    {
      pattern: whole(`(?<step>${CHINESE_STEPS.pattern}|${JAPANESE_STEPS.pattern})月[の的]?(?<day>${CJK_NUMBER})[日号]`),
      examples: { past: ["上个月15号", "先月15日"] },
      read: ({ day = "", step }) =>
        inMonthAhead(CHINESE_STEPS.meaningOf(step) ?? JAPANESE_STEPS.meaningOf(step), cjkNumber(day)),
    },
  ],
};

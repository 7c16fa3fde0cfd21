import type { Expression } from "../expression.js";
import { type Family, type Groups, whole } from "../rule.js";
import { CJK_NUMBER, CJK_YEAR, CJK_YEARS_AHEAD, cjkNumber, JAPANESE_WEEKDAYS } from "../words/cjk.js";
import { MONTH, MONTHS, STEPS } from "../words/english.js";
import { englishNumber, ORDINAL } from "../words/english-numbers.js";

const DAY = `(?:the )?(?<day>\\d{1,2}|${ORDINAL})`;
const YEAR = `(?:,? (?:(?<year>\\d{4})|(?<step>${STEPS.pattern}) year))?`;

const english = ({ year, step, month, day = "" }: Groups): Expression => ({
  days: {
    kind: "date",
    year: year === undefined ? undefined : Number(year),
    yearsAhead: STEPS.meaningOf(step),
    month: MONTHS.meaningOf(month),
    dayOfMonth: englishNumber(day),
  },
});

const cjk = ({ year, step, month, day = "", weekday }: Groups): Expression => {
  const date = {
    kind: "date",
    year: year === undefined ? undefined : cjkNumber(year),
    yearsAhead: CJK_YEARS_AHEAD.meaningOf(step),
    month: month === undefined ? undefined : cjkNumber(month),
    dayOfMonth: cjkNumber(day),
  } as const;
  const stated = JAPANESE_WEEKDAYS.meaningOf(weekday);
  return { days: stated === undefined ? date : { kind: "checked", weekday: stated, date } };
};

export const writtenDates: Family = {
  name: "Dates in words",
  rules: [
    {
      pattern: whole(`(?:on )?${MONTH} ?${DAY}${YEAR}`),
      examples: { past: ["March 3", "Mar 3, 2024", "March third last year"], future: ["March 1"] },
      read: english,
    },
    {
      pattern: whole(`(?:on )?${DAY} ?(?:of )?${MONTH}${YEAR}`),
      examples: { past: ["3rd of March", "3 March 2024", "the twenty-first of June"] },
      read: english,
    },
    {
      pattern: whole(`(?:on the|on|the) (?<day>${ORDINAL})`),
      examples: { past: ["the 14th"], future: ["the 20th"] },
      read: english,
    },
    {
      pattern: whole(
        `(?:(?:(?<year>${CJK_YEAR})年|(?<step>${CJK_YEARS_AHEAD.pattern})[の的]?)?(?<month>${CJK_NUMBER})月)?(?<day>${CJK_NUMBER})[日号](?:\\((?<weekday>${JAPANESE_WEEKDAYS.pattern})\\))?`,
      ),
      examples: { past: ["2025年1月15日", "1月15日", "一月十五号", "去年3月3日"], future: ["3月1日"] },
      read: cjk,
    },
  ],
};

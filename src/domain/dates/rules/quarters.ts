import { byLanguage, type Days } from "../expression.js";
import { type Family, whole } from "../rule.js";
import { CHINESE_STEPS, CJK_YEARS_AHEAD } from "../words/cjk.js";
import { STEPS } from "../words/english.js";
import { lexicon } from "../words/lexicon.js";
import { CJK_YEAR, yearNumber } from "../words/years.js";
import { everywhere, months } from "../yearly/occasion.js";
import { inCjk, inEnglish } from "./every-year.js";

const quarter = (digit: number, ordinals: string, numeral: string) => {
  const english = ordinals.split("|").map((ordinal) => `${ordinal} quarter`);
  const cjk = [digit, numeral].flatMap((n) => [`第${n}季度`, `${n}季度`, `第${n}季`, `第${n}四半期`]);
  return [[`q${digit}`, ...english, ...cjk].join("|"), everywhere(months(digit * 3 - 2, 3))] as const;
};

const PARTS = lexicon([
  quarter(1, "first|1st", "一"),
  quarter(2, "second|2nd", "二"),
  quarter(3, "third|3rd", "三"),
  quarter(4, "fourth|4th|final|last", "四"),
  ["h1|上半年|上半期", everywhere(months(1, 6))],
  ["h2|下半年|下半期", everywhere(months(7, 6))],
]);

const JAPANESE_STEPS = lexicon([
  ["前|前の", -1],
  ["今|この", 0],
]);

const APRIL_TO_MARCH = everywhere(months(4, 12));

export const quarters: Family = {
  name: "Quarters and halves",
  rules: [
    {
      pattern: whole(
        `(?:the )?(?<step>${STEPS.pattern}) quarter|(?<chinese>${CHINESE_STEPS.pattern})一?个?季度|(?<japanese>${JAPANESE_STEPS.pattern})四半期`,
      ),
      examples: { period: ["last quarter", "这个季度"] },
      read: ({ step, chinese, japanese }) => ({
        days: {
          kind: "quarter",
          ahead: STEPS.meaningOf(step) ?? CHINESE_STEPS.meaningOf(chinese) ?? JAPANESE_STEPS.meaningOf(japanese) ?? 0,
        },
      }),
    },
    // Alone, 第三季 is a show's third season.
    inEnglish(`(?!第.季$)${PARTS.pattern}`, PARTS.meaningOf, {
      period: ["Q3 2024", "the first quarter of last year", "H1 2024"],
    }),
    inCjk(`(?!^第.季$)${PARTS.pattern}`, PARTS.meaningOf, { period: ["去年第三季度", "2024年上半期"] }),
    {
      // Japan's school and business year starts in April.
      pattern: whole(`(?:(?<year>${CJK_YEAR})年|(?<step>${CJK_YEARS_AHEAD.pattern}))度`),
      examples: {},
      read: ({ year, step }) => {
        const ahead = CJK_YEARS_AHEAD.meaningOf(step) ?? 0;
        const startYear = year === undefined ? undefined : yearNumber(year);
        const calendar: Days =
          startYear === undefined ? { kind: "calendar", unit: "year", ahead } : { kind: "year", year: startYear };
        const which = startYear === undefined ? "nearest" : { startYear };
        const of: Days = { kind: "yearly", occasion: APRIL_TO_MARCH, which };
        return byLanguage(calendar, { kind: "shifted", of, amount: ahead * 12, unit: "month" });
      },
    },
  ],
};

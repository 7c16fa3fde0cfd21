import type { Expression, Unit } from "../expression.js";
import { type Family, whole } from "../rule.js";
import {
  CHINESE_STEPS,
  CHINESE_WEEK,
  CJK_NUMBER,
  CJK_UNITS,
  CJK_YEARS_AHEAD,
  cjkNumber,
  JAPANESE_STEPS,
} from "../words/cjk.js";
import { STEPS, UNITS } from "../words/english.js";
import { englishNumber, NUMBER } from "../words/english-numbers.js";
import { lexicon } from "../words/lexicon.js";

const calendar = (unit: string | undefined, ahead: number | undefined): Expression | undefined =>
  ahead !== undefined && (unit === "week" || unit === "month" || unit === "year")
    ? { days: { kind: "calendar", unit, ahead } }
    : undefined;

const trailing = (amount: number, unit: Unit | undefined): Expression | undefined =>
  unit && { days: { kind: "trailing", amount, unit } };

const RECENT = "(?:最近|过去|近|直近|ここ|この|这)[の的]?";

const STRETCHES = lexicon<readonly [number, Unit]>([
  ["fortnight", [2, "week"]],
  ["半个月|半月", [15, "day"]],
  ["half year|半年", [6, "month"]],
  ["decade", [10, "year"]],
]);

export const periods: Family = {
  name: "Weeks, months and years from today",
  rules: [
    {
      pattern: whole(`(?<step>${STEPS.pattern}) (?<unit>week|month|year)`),
      examples: {
        past: ["last week", "last month", "this month"],
        future: ["next week"],
        period: ["this week", "last week", "last month", "this year"],
      },
      read: ({ step, unit }) => calendar(unit, STEPS.meaningOf(step)),
    },
    {
      pattern: whole(
        "(?:the )?(?<unit>week|month|year) before last|the (?<step>current|previous) (?<named>week|month|year)",
      ),
      examples: { period: ["the month before last"] },
      read: ({ unit, step, named }) => (unit ? calendar(unit, -2) : calendar(named, STEPS.meaningOf(step) ?? 0)),
    },
    {
      pattern: whole(`(?<step>${CHINESE_STEPS.pattern})(?<unit>${CHINESE_WEEK}|月)`),
      examples: { past: ["上周", "上个月"], future: ["下周"], period: ["上周", "这个月"] },
      read: ({ step, unit }) => calendar(unit === "月" ? "month" : "week", CHINESE_STEPS.meaningOf(step)),
    },
    {
      pattern: whole(`(?<step>${JAPANESE_STEPS.pattern})(?<unit>週|月)`),
      examples: { past: ["先週", "先月"], future: ["来週"], period: ["先週", "先月"] },
      read: ({ step, unit }) => calendar(unit === "月" ? "month" : "week", JAPANESE_STEPS.meaningOf(step)),
    },
    {
      pattern: whole(`(?<step>${CJK_YEARS_AHEAD.pattern})`),
      examples: { period: ["今年", "去年"] },
      read: ({ step }) => calendar("year", CJK_YEARS_AHEAD.meaningOf(step)),
    },
    {
      pattern: whole(
        `(?:(?:(?:in|over) )?the )?(?:last|past|previous) (?<amount>${NUMBER})(?: |(?<=\\d))(?<unit>${UNITS.pattern})`,
      ),
      examples: { period: ["last 30 days", "the past two weeks"] },
      read: ({ amount = "", unit }) => trailing(englishNumber(amount), UNITS.meaningOf(unit)),
    },
    {
      pattern: whole("(?:(?:(?:in|over) )?the (?:last|past)|(?:this )?past) (?<unit>week|month|year)"),
      examples: { period: ["the past week"] },
      read: ({ unit }) => trailing(1, UNITS.meaningOf(unit)),
    },
    {
      pattern: whole(
        `(?:(?:in|over) )?(?:the )?(?:last|past) (?<stretch>${STRETCHES.pattern})|${RECENT}(?<cjk>${STRETCHES.pattern})[間内来]?|(?<first>半年|半个月)(?:以?内|以?来)`,
      ),
      examples: { period: ["the past fortnight", "最近半年"] },
      read: ({ stretch, cjk, first }) => {
        const length = STRETCHES.meaningOf(stretch ?? cjk ?? first);
        return length && trailing(...length);
      },
    },
    {
      // 这两天 is "these days", and no count.
      pattern: whole(
        `(?!这两天)(?:${RECENT}|(?=.+[内来]$)(?!\\d{4}年))(?<amount>${CJK_NUMBER})(?<unit>${CJK_UNITS.pattern})(?:[以之]?内|以?来)?`,
      ),
      examples: { period: ["最近30天", "過去30日間"] },
      read: ({ amount = "", unit }) => trailing(cjkNumber(amount), CJK_UNITS.meaningOf(unit)),
    },
  ],
};

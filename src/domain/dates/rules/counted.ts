import type { Expression, Tense, Unit } from "../expression.js";
import { type Family, whole } from "../rule.js";
import { CJK_NUMBER, CJK_UNITS, cjkNumber } from "../words/cjk.js";
import { UNITS } from "../words/english.js";
import { englishNumber, FEW, NUMBER } from "../words/english-numbers.js";

const AMOUNT = `(?<amount>${NUMBER})(?: |(?<=\\d))(?<unit>${UNITS.pattern})`;

const ROUGHLY = "(?:左右|ほど|くらい|ぐらい)?";

const count = (amount: number, unit: Unit | undefined, direction: Tense): Expression | undefined =>
  unit && { days: { kind: "count", amount, unit, direction } };

export const counted: Family = {
  name: "Counting from now",
  rules: [
    {
      pattern: whole(`${AMOUNT} (?:ago|back)`),
      examples: { past: ["3 days ago", "two weeks ago", "a couple of days ago", "3 months ago", "2 hours ago"] },
      read: ({ amount = "", unit }) => count(englishNumber(amount), UNITS.meaningOf(unit), "past"),
    },
    {
      pattern: whole(`(?<amount>${NUMBER}) nights? ago`),
      examples: { past: ["two nights ago"] },
      read: ({ amount = "" }) => ({ ...count(englishNumber(amount), "day", "past"), part: "night" }),
    },
    {
      pattern: whole("(?:half an|a half|half) hour ago|半个?(?:小时|钟头)[以之]?前"),
      examples: { past: ["half an hour ago"] },
      read: () => count(30, "minute", "past"),
    },
    {
      pattern: whole(
        `(?<amount>${FEW}) (?:hours? and a half|and a half hours) ago|(?<cjk>${CJK_NUMBER})(?:个半(?:小时|钟头)|時間半)[以之]?前`,
      ),
      examples: { past: ["an hour and a half ago", "1時間半前"] },
      read: ({ amount = "", cjk }) => count((cjk ? cjkNumber(cjk) : englishNumber(amount)) * 60 + 30, "minute", "past"),
    },
    {
      pattern: whole(`half a year ago|半年${ROUGHLY}[以之]?前|(?<month>半个?月${ROUGHLY}[以之]?前)`),
      examples: { past: ["半年前", "半个月前"] },
      read: ({ month }) => (month ? count(15, "day", "past") : count(6, "month", "past")),
    },
    {
      pattern: whole("(?:a )?quarter of an hour ago|一刻钟[以之]?前"),
      examples: { past: ["a quarter of an hour ago"] },
      read: () => count(15, "minute", "past"),
    },
    {
      pattern: whole("a fortnight ago"),
      examples: { past: ["a fortnight ago"] },
      read: () => count(2, "week", "past"),
    },
    {
      pattern: whole(`in ${AMOUNT}`),
      examples: { future: ["in 3 weeks", "in a month"] },
      read: ({ amount = "", unit }) => count(englishNumber(amount), UNITS.meaningOf(unit), "future"),
    },
    {
      pattern: whole(`${AMOUNT} from (?:now|today)`),
      examples: { future: ["ten days from now"] },
      read: ({ amount = "", unit }) => count(englishNumber(amount), UNITS.meaningOf(unit), "future"),
    },
    {
      pattern: whole(
        `(?!\\d{4}年)(?<amount>${CJK_NUMBER})(?<unit>${CJK_UNITS.pattern})${ROUGHLY}[以之]?(?<side>[前后])`,
      ),
      examples: { past: ["三天前", "两个月前", "3日前", "2週間前"], future: ["三周后", "3週間後"] },
      read: ({ amount = "", unit, side }) =>
        count(cjkNumber(amount), CJK_UNITS.meaningOf(unit), side === "前" ? "past" : "future"),
    },
  ],
};

import type { DayPart, Unit } from "../expression.js";
import { type Lexicon, lexicon, numbered } from "./lexicon.js";

// Chinese and Japanese share numerals and much of the calendar, so one set of words serves both.

const DIGITS = lexicon([
  ["〇|零", 0],
  ["两|俩", 2],
  ...[..."一二三四五六七八九"].map((digit, index) => [digit, index + 1] as const),
]);

const DIGIT = "[一二两俩三四五六七八九]";
const UNDER_100 = `(?:${DIGIT}?十${DIGIT}?|${DIGIT})`;

export const CJK_NUMBER: string = `(?:\\d+|${DIGIT}?百(?:零${DIGIT}|${DIGIT}?十${DIGIT}?)?|${UNDER_100}|[〇零]${DIGIT}?)`;

/** The value of a text that matched `CJK_NUMBER`, or of a year spelt digit by digit. */
export const cjkNumber = (text: string): number => {
  let total = 0;
  let digits = 0;
  for (const character of text) {
    if (character === "十" || character === "百") {
      total += (digits || 1) * (character === "十" ? 10 : 100);
      digits = 0;
    } else {
      digits = digits * 10 + (DIGITS.meaningOf(character) ?? Number(character));
    }
  }
  return total + digits;
};

/** What follows 周 or 星期. */
export const CHINESE_WEEKDAYS: Lexicon<number> = numbered(["一", "二", "三", "四", "五", "六", "日|天"]);
/** What comes before 曜日. */
export const JAPANESE_WEEKDAYS: Lexicon<number> = numbered([..."月火水木金土日"]);

export const CHINESE_WEEK: string = "(?:周|星期|礼拜)";

export const CJK_UNITS: Lexicon<Unit> = lexicon([
  ["分钟|分", "minute"],
  ["个小时|小时|个钟头|钟头|時間", "hour"],
  ["天|日間|日", "day"],
  ["个星期|个礼拜|星期|礼拜|周|週間|週", "week"],
  ["个月|ヶ月間|か月間|カ月間|ヶ月|ケ月|か月|カ月|ヵ月|箇月", "month"],
  ["年間|年", "year"],
]);

export const CJK_DAY_PARTS: Lexicon<DayPart> = lexicon([
  ["早上|清晨|一早|早朝|明け方|早晨|上午|凌晨|朝|午前中|午前|未明", "morning"],
  ["中午|お昼|昼間|昼", "midday"],
  ["下午|午後|昼過ぎ|昼すぎ", "afternoon"],
  ["傍晚|晚上|晚|夕方", "evening"],
  ["夜里|夜间|夜晚|半夜|深夜|夜中|夜|晩", "night"],
]);

/** The prefix of 上周 or 下个月: how many weeks or months ahead. */
export const CHINESE_STEPS: Lexicon<number> = lexicon([
  ["上上上个|上上上", -3],
  ["上上个|上上", -2],
  ["上一个|上一|上个|上", -1],
  ["这一个|这一|这个|这|本", 0],
  ["下个|下", 1],
  ["下下个|下下", 2],
]);

/** The prefix of 先週 or 来月. */
export const JAPANESE_STEPS: Lexicon<number> = lexicon([
  ["先々|先先", -2],
  ["先", -1],
  ["今", 0],
  ["来", 1],
  ["再来", 2],
]);

export const CJK_YEARS_AHEAD: Lexicon<number> = lexicon([
  ["大前年", -3],
  ["一昨年|おととし|前年", -2],
  ["去年|昨年|上一年", -1],
  ["今年|本年|ことし", 0],
  ["明年|来年", 1],
]);

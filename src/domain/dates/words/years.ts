import { fullYear } from "../calendar-units.js";
import { cjkNumber } from "./cjk.js";
import { lexicon } from "./lexicon.js";

/** The year before each era's first. 民国 is Taiwan's. */
const ERAS = lexicon([
  ["令和|r", 2018],
  ["平成|h", 1988],
  ["昭和", 1925],
  ["大正|民国", 1911],
]);

const DIGIT = "[一二三四五六七八九]";
export const ERA_YEAR: string = `${ERAS.pattern}(?:元|0?[1-9]\\d{0,2}|${DIGIT}?十${DIGIT}?|${DIGIT})`;
const ERA = new RegExp(`^${ERAS.pattern}`);

/** What comes before 年. */
export const CJK_YEAR: string = `(?:\\d{4}|\\d{2}|[〇零一二三四五六七八九]{4}|${ERA_YEAR})`;
export const YEAR: string = "(?:\\d{4}|'\\d{2})";

/** The value of a text that matched `YEAR` or `CJK_YEAR`. */
export const yearNumber = (text: string): number => {
  const era = ERA.exec(text)?.[0] ?? "";
  const number = text.slice(era.length).replace("'", "").replace("元", "1");
  const before = ERAS.meaningOf(era);
  if (before !== undefined) return before + cjkNumber(number);
  return number.length === 2 ? fullYear(number) : cjkNumber(number);
};

export const optionalYear = (text: string | undefined): number | undefined =>
  text === undefined ? undefined : yearNumber(text);

import { isBlank, numberIn } from "./cells.js";

/** From 1 to 10, or the mark of a cell that holds something else. */
export type Rating = number | "unreadable";

/** The top of the scale. */
export type Scale = 1 | 5 | 10 | 100;

const FRACTION = /^([\d.,]+) ?(?:\/|out of) ?(5|10|100)$/i;
const STARS = /^([★⭐*]*)(½?)☆*$/u;

const tenths = (value: number | undefined, top: number): Rating | undefined => {
  if (value === 0) return undefined;
  return value === undefined || value > top ? "unreadable" : Math.max(1, Math.round((value * 10) / top));
};

/** Reads a bare number on the given scale, and `4/5` or `★★★½` on its own. Zero means not rated. */
export const ratingIn = (text: string, scale: Scale): Rating | undefined => {
  if (isBlank(text)) return undefined;
  const fraction = FRACTION.exec(text.replace(/ ?stars?$/i, "/5").replace(/%$/, "/100"));
  if (fraction) return tenths(numberIn(fraction[1] ?? ""), Number(fraction[2]));
  const stars = STARS.exec(text.replaceAll("\ufe0f", ""));
  if (stars) return tenths((stars[1] ?? "").length + (stars[2] ? 0.5 : 0), 5);
  return tenths(numberIn(text), scale);
};

/** The scale that a column's numbers show, if they show one: half stars stop at 5, and nothing else says so. */
export const scaleOf = (numbers: readonly number[]): Scale | undefined => {
  if (numbers.filter((value) => value > 10 && value <= 100).length > numbers.length / 2) return 100;
  if (numbers.some((value) => value > 5)) return 10;
  // A spreadsheet keeps a percentage as a fraction.
  if (numbers.every((value) => value <= 1) && numbers.some((value) => !Number.isInteger(value * 2))) return 1;
  return numbers.some((value) => !Number.isInteger(value)) ? 5 : undefined;
};

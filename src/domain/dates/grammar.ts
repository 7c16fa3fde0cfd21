import { LIMITS } from "../limits.js";
import type { Expression } from "./expression.js";
import { type Family, firstReading, whole } from "./rule.js";
import { dayParts } from "./rules/day-parts.js";
import { DAY_FAMILIES } from "./rules/days.js";
import { fromAndTo } from "./rules/from-and-to.js";
import { hedges } from "./rules/hedges.js";
import { times } from "./rules/times.js";
import { timestamps } from "./rules/timestamps.js";
import { tidyPhrase } from "./tidy.js";
import { MONTHS } from "./words/english.js";

/** Timestamps come before times, as "2025-01-14 10:30" is on the 24-hour clock and "yesterday 10:30" may not be. */
export const FAMILIES: readonly Family[] = [...DAY_FAMILIES, dayParts, timestamps, times, hedges, fromAndTo];

export const expressionOf = (text: string): Expression | undefined => firstReading(FAMILIES, tidyPhrase(text));

// Dates when given as one, but at the end of a sentence more likely a title's last word or a range of episodes.
const EVERYDAY_TEXT = whole(
  [
    `\\d+(?:(?:[-.~〜]| to | - )\\d+)?|\\d{2}年|(?:the )?'?\\d+'?s|[hq]\\d|十一|六一|七五三|gw|nye|イブ`,
    `${MONTHS.pattern}|sun|sat|wed|noon|midnight|all[ -]time`,
    "(?:the )?(?:(?:early|mid|late|end of) )?(?:spring|summer|autumn|fall|winter)(?:time)?|[初晩晚深盛真]?[春夏秋冬]",
    "(?:the )?(?:christmas|xmas|easter|halloween|thanksgiving|valentine'?s|new year(?:'?s)?|(?:black|good) friday|guy fawkes|mardi gras)",
  ].join("|"),
);

/** Whether the text has the shape of a date, even if its value would be refused. */
export const isDatePhrase = (text: string): boolean => {
  if (text.length > LIMITS.datePhraseLength) return false;
  const tidied = tidyPhrase(text);
  return !EVERYDAY_TEXT.test(tidied) && firstReading(FAMILIES, tidied) !== undefined;
};

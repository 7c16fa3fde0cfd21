import { type DayPart, type Expression, namesOneDay } from "../expression.js";
import { type Family, firstReading, whole } from "../rule.js";
import { CJK_DAY_PARTS } from "../words/cjk.js";
import { DAY_PARTS } from "../words/english.js";
import { DAY_FAMILIES } from "./days.js";

const during = (day: string, part: DayPart | undefined): Expression | undefined => {
  const { days, part: stated } = firstReading(DAY_FAMILIES, day) ?? {};
  return days && namesOneDay(days) && !stated ? { days, part } : undefined;
};

export const dayParts: Family = {
  name: "Parts of the day",
  rules: [
    {
      pattern: whole(`(?<day>.+?),? (?:in the |at )?(?<part>${DAY_PARTS.pattern})`),
      examples: { past: ["yesterday evening", "saturday night", "March 3 in the morning"], future: ["tomorrow night"] },
      read: ({ day = "", part }) => during(day, DAY_PARTS.meaningOf(part)),
    },
    {
      pattern: whole(`(?:(?:on|in) )?the (?<part>${DAY_PARTS.pattern}) of (?<day>.+)`),
      examples: { past: ["the evening of March 3"] },
      read: ({ day = "", part }) => during(day, DAY_PARTS.meaningOf(part)),
    },
    {
      pattern: whole("(?:late|early) (?<day>.+? (?<part>morning|afternoon|evening|night))"),
      examples: { past: ["late friday night"] },
      read: ({ day = "", part }) => during(day.replace(/ \w+$/, ""), DAY_PARTS.meaningOf(part)),
    },
    {
      pattern: whole(`(?<day>.+?)(?:[の的]|那|当)?(?<part>${CJK_DAY_PARTS.pattern})(?:遅く|早く)?`),
      examples: { past: ["今天早上", "上周六晚上", "昨日の夜"] },
      read: ({ day = "", part }) => during(day, CJK_DAY_PARTS.meaningOf(part)),
    },
  ],
};

import type { DayPart, Days, Expression } from "../expression.js";
import { type Family, firstReading, whole } from "../rule.js";
import { CJK_DAY_PARTS } from "../words/cjk.js";
import { DAY_PARTS } from "../words/english.js";
import { DAY_FAMILIES } from "./days.js";

const ONE_DAY: readonly Days["kind"][] = ["near", "weekday", "date", "numeric", "checked"];

/** Whether a time can follow: it can after "3 days ago", and not after "2 hours ago" or "January". */
export const namesOneDay = (days: Days): boolean =>
  days.kind === "count" ? days.unit !== "hour" && days.unit !== "minute" : ONE_DAY.includes(days.kind);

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
      pattern: whole(`(?<day>.+?)[の的]?(?<part>${CJK_DAY_PARTS.pattern})`),
      examples: { past: ["今天早上", "上周六晚上", "昨日の夜"] },
      read: ({ day = "", part }) => during(day, CJK_DAY_PARTS.meaningOf(part)),
    },
  ],
};

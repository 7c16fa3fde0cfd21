import type { Expression } from "../expression.js";
import { type Family, firstReading, whole } from "../rule.js";
import { dayParts } from "./day-parts.js";
import { DAY_FAMILIES } from "./days.js";
import { times } from "./times.js";

const DATES = [...DAY_FAMILIES, dayParts, times];

const UNHEDGED = ["released", "unknown", "all_time"];

const hedged = (text: string): Expression | undefined => {
  const reading = firstReading(DATES, text);
  return UNHEDGED.includes(reading?.days?.kind ?? "") ? undefined : reading;
};

/** "Sometime last week" is any of its days, where "last week" alone is seven days ago. */
const anyDayOf = (text: string): Expression | undefined => {
  const reading =
    hedged(text) ?? hedged(`in ${text}`) ?? hedged(text.replace(/^(?:the )?(?=(?:week|month|year)$)/, "this "));
  const kind = reading?.days?.kind;
  const isLong = kind === "calendar" || kind === "month";
  return isLong && reading?.days ? { days: { kind: "between", start: reading.days, end: reading.days } } : reading;
};

const ROUGHLY =
  "(?:around about|round about|around|about|roughly|approximately|approx\\.?|like|just|only|exactly|nearly|almost)";
const PERHAPS = "(?:maybe|probably|perhaps|i think|i guess)";
const CJK_PERHAPS =
  "(?:大概|大约|大致|差不多|好像|可能|应该|也许|似乎|约|たぶん|多分|だいたい|大体|およそ|おそらく|確か|たしか|ちょうど|つい)";
const CJK_ROUGHLY = "(?:左右|前后|頃|ごろ|ころ|くらい|ぐらい|あたり|辺り|ほど)";

export const hedges: Family = {
  name: "Hedges and other words around a date",
  rules: [
    {
      pattern: whole(`(?:${PERHAPS},? )?(?:${ROUGHLY} |~ ?)(?<date>.+?)(?: or so| ?-?ish)?`),
      examples: { past: ["around two hours ago", "roughly 3 weeks ago", "around March 3"] },
      read: ({ date = "" }) => hedged(date.replace(" or so ", " ")),
    },
    {
      pattern: whole(`${PERHAPS},? (?<date>.+)|(?<first>.+?)(?:,? (?:${PERHAPS}|or so|or thereabouts)| ?-?ish)`),
      examples: { past: ["maybe last friday", "yesterday, I think"] },
      read: ({ date, first }) => hedged(date ?? first ?? ""),
    },
    {
      pattern: whole("(?<amount>.+?)(?: or so|-?ish) (?<rest>(?:\\w+ )?ago)"),
      examples: { past: ["a week or so ago"] },
      read: ({ amount, rest }) => hedged(`${amount} ${rest}`),
    },
    {
      pattern: whole(
        "(?:some ?time|at some point)(?: in| during| around)? (?<date>.+)|(?:in|during|over|throughout|within|back in|all of|all|the whole of|(?:in )?the (?:month|year)(?: of)?) (?<period>.+)",
      ),
      examples: { period: ["sometime last week", "all of 2024", "during last month"] },
      read: ({ date, period }) => anyDayOf(date ?? period ?? ""),
    },
    {
      pattern: whole(`${CJK_PERHAPS}(?:, |、)?是?在?(?<date>.+?)(?:の?${CJK_ROUGHLY})?(?:吧|に|かな)?`),
      examples: { past: ["大概两小时前", "たぶん先週の金曜日"] },
      read: ({ date = "" }) => hedged(date),
    },
    {
      pattern: whole(`(?<date>.+?)(?:の?${CJK_ROUGHLY}[に吧]?|吧|かな|だったかな|だと思う|に)`),
      examples: { past: ["三天前左右", "3月3日頃"] },
      read: ({ date = "" }) => hedged(date),
    },
    {
      pattern: whole(
        "(?:在|整个)(?<first>.+?)(?:期间|里|的时候)?|(?<date>.+?)(?:期间|期間中|里|内|的时候|的某天|时|全年|一?整年|一?整个?月|一年間?|ずっと|の間|中|いっぱい|のどこか|のいつか|の時)[にで]?",
      ),
      examples: { period: ["国庆期间", "去年全年", "先週中"] },
      read: ({ first, date = "" }) => (first === undefined ? anyDayOf(date) : hedged(first)),
    },
  ],
};

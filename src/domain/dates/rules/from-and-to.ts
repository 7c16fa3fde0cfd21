import { type Bound, byLanguage, type Days, type Expression, type NumericDate } from "../expression.js";
import { type Family, firstReading, whole } from "../rule.js";
import { CJK_NUMBER } from "../words/cjk.js";
import { ORDINAL } from "../words/english-numbers.js";
import { lexicon } from "../words/lexicon.js";
import { dayParts } from "./day-parts.js";
import { DAY_FAMILIES } from "./days.js";
import { hedges } from "./hedges.js";

const ENDS = [...DAY_FAMILIES, dayParts, hedges];
const NOT_AN_END = ["released", "unknown", "all_time"];

const endNamed = (text: string): Days | undefined => {
  const { days, clock } = firstReading(ENDS, /^(?:date|(?:the )?present|目前)$/.test(text) ? "today" : text) ?? {};
  return days && !clock && !NOT_AN_END.includes(days.kind) ? days : undefined;
};

const BARE_NUMBER = new RegExp(`^(?:the )?(?:${ORDINAL}|${CJK_NUMBER})$`);
const DAY_AND_YEAR = new RegExp(`^(?:the )?(?<day>\\d{1,2}|${ORDINAL}),? (?<year>\\d{4}|(?:last|this) year)$`);
const NUMBERED_DAY = /\d(?:st|nd|rd|th)?\b|first|second|third|th\b/;

/** Completes an end that leaves its unit or its month to the other: "March 3-9, 2024", "3-9 March", "6〜8月", "early to mid May". */
const completed = (start: string, end: string): readonly [string, string] => {
  const asDay = (number: string): string => `the ${number.replace("the ", "").replace(/^\d+$/, "$&th")}`;
  const period = /^(?:early|mid|late)[ -](.+)/.exec(end)?.[1];
  if (period && /^(?:early|mid)-?$/.test(start)) return [`${start.replace("-", "")} ${period}`, end];
  const unit = /^[\d〇一二三四五六七八九十]+([年月日号])/.exec(end)?.[1];
  if (unit && /[\d〇一二三四五六七八九十]$/.test(start) && !/[周期拜].$/.test(start)) return [start + unit, end];
  const { day, year } = DAY_AND_YEAR.exec(end)?.groups ?? {};
  if (day && /[a-z]/.test(start)) return [`${start} ${year}`, asDay(day)];
  const isDay = (text: string, other: string): boolean =>
    BARE_NUMBER.test(text) && !/^\d{3}/.test(text) && /[a-z]/.test(other) && NUMBERED_DAY.test(other);
  return [isDay(start, end) ? asDay(start) : start, isDay(end, start) ? asDay(end) : end];
};

/** Both ends are written in one order, so "9/25" settles the "10/5" beside it. */
const inOneOrder = (start: Days, end: Days): { start: Days; end: Days } => {
  if (start.kind !== "numeric" || end.kind !== "numeric" || start.yearFirst || end.yearFirst) return { start, end };
  const isDayFirst = Math.max(start.first, end.first) > 12;
  if (isDayFirst === Math.max(start.second, end.second) > 12) return { start, end };
  const dated = ({ first, second, year }: NumericDate): Days => ({
    kind: "date",
    year,
    month: isDayFirst ? second : first,
    dayOfMonth: isDayFirst ? first : second,
  });
  return { start: dated(start), end: dated(end) };
};

/** No date has more dashes than this, so later ones need not be tried. */
const MOST_SPLITS = 5;

/** A dash may belong to either end, as in "2024-03-03 - 2024-03-09", so each is tried. */
const between = (text: string, joints: RegExp): Expression | undefined => {
  for (const { 0: joint, index } of [...text.matchAll(joints)].slice(0, MOST_SPLITS)) {
    const [first, last] = completed(text.slice(0, index), text.slice(index + joint.length));
    // "2025-01/15" is a mistyped date.
    if (joint === "-" && /^\d{4}$/.test(first) !== /^\d{4}$/.test(last) && /^[\d/.-]+$/.test(text)) continue;
    const start = endNamed(first);
    const end = start && endNamed(last);
    if (start && end) return { days: { kind: "between", ...inOneOrder(start, end) } };
  }
  return undefined;
};

const TO =
  / (?:up to|up until|through to|to|through|thru|until|till|til) |-to-| ?(?:--?|~|〜|\.\.) ?|一直到|到|至|から/g;

const SIDES = lexicon<Bound["side"]>([
  [
    "since|ever since|from|starting|starting from|starting in|以来|以降|以后|起|开始|至今|迄今|これまで|に入って|に入ってから|到现在为止|到目前为止|から",
    "since",
  ],
  ["after|之后|过后|后|より後|より後に|の後", "after"],
  ["until|till|til|up to|up until|through|截至|截止到|截止|直到|为止|まで|までに", "until"],
  ["before|prior to|之前|前|より前|より前に|の前", "before"],
]);

const bound = (side: Bound["side"] | undefined, text: string): Expression | undefined => {
  const of = endNamed(text);
  return side && of && { days: { kind: "bound", side, of } };
};

export const fromAndTo: Family = {
  name: "From and to",
  rules: [
    {
      pattern: whole("between (?<ends>.+)"),
      examples: { period: ["between March 3 and April 9"] },
      read: ({ ends = "" }) => between(ends, / and | & | ?- ?| to /g),
    },
    {
      pattern: whole("(?<ends>.+[和与と].+?)(?:之间|の間に?)"),
      examples: { period: ["三月和五月之间"] },
      read: ({ ends = "" }) => between(ends, /[和与と]/g),
    },
    {
      pattern: whole(
        "(?=.*(?:[-~〜到至]|\\.\\.|から| t| u))(?:from |自从|从|自|在)?(?<ends>.+?)(?: inclusive|为止|之间|期间|まで(?:の間)?に?|にかけて|の間に?)?",
      ),
      examples: {
        period: [
          "from June to August",
          "March 3-9",
          "November to February 2024",
          "2020-2023",
          "从三月到五月",
          "6月から8月まで",
        ],
      },
      read: ({ ends = "" }) => between(ends, TO),
    },
    {
      pattern: whole("(?=.*(?: and |[和与と]))(?:in )?(?<ends>.+)"),
      examples: { period: ["September and October"] },
      read: ({ ends = "" }) => {
        const days = between(ends, / and |[和与と]/g)?.days;
        return days?.kind === "between" ? { days: { ...days, mustAdjoin: true } } : undefined;
      },
    },
    {
      pattern: whole(
        "(?:so far|earlier) (?<period>this \\w+|in \\d{4})|(?<first>this \\w+|\\d{4}) so far|(?<unit>week|month|year)[ -]to[ -]date|ytd",
      ),
      examples: { period: ["so far this year", "earlier this week"] },
      read: ({ period, first, unit = "year" }) => bound("since", period ?? first ?? `this ${unit}`),
    },
    {
      pattern: whole(
        `(?<side>${SIDES.pattern})(?: |(?![a-z]))(?<date>.+?)(?: onwards?| on|为止)?|(?<first>.+) onwards?`,
      ),
      examples: { period: ["since March", "after Christmas", "until last friday", "before 2020", "截至上个月"] },
      read: ({ side = "since", date, first }) =>
        // The other Chinese and Japanese words follow their date.
        /^[a-z截直]/.test(side) ? bound(SIDES.meaningOf(side), date ?? first ?? "") : undefined,
    },
    {
      pattern: whole(`(?:自从|从|自|到|在)?(?<date>.+?)(?<side>${SIDES.pattern})|(?:自从|从)(?<first>.+)`),
      examples: { period: ["今年以来", "2020年之前", "10月以降", "先週まで"] },
      read: ({ side = "起", date, first }) => {
        // 三月前 may be three months ago.
        if (/^[a-z截直]/.test(side) || (/^[前后]$/.test(side) && /^.{1,2}月$/.test(date ?? ""))) return undefined;
        return bound(SIDES.meaningOf(side), date ?? first ?? "");
      },
    },
    {
      // The date itself is left out in Chinese, and counted in Japanese.
      pattern: whole("(?<date>.+)以前"),
      examples: {},
      read: ({ date = "" }) => byLanguage(bound("before", date)?.days, bound("until", date)?.days),
    },
  ],
};

import { type Days, type Expression, namesOneDay, type Unit } from "../expression.js";
import { type Family, firstReading, whole } from "../rule.js";
import { CHINESE_STEPS, CJK_NUMBER, CJK_UNITS, CJK_YEARS_AHEAD, cjkNumber, JAPANESE_STEPS } from "../words/cjk.js";
import { UNITS, WEEKDAYS } from "../words/english.js";
import { englishNumber, FEW } from "../words/english-numbers.js";
import { holidays } from "./holidays.js";
import { monthsAndYears } from "./months-and-years.js";
import { namedDays } from "./named-days.js";
import { numericDates } from "./numeric-dates.js";
import { seasons } from "./seasons.js";
import { weekdayNames } from "./weekday-names.js";
import { writtenDates } from "./written-dates.js";

const MOST_UNITS = 365;

const dayNamed = (text: string): Days | undefined => {
  const { days, part } = firstReading([namedDays, weekdayNames, writtenDates, numericDates, holidays], text) ?? {};
  return days && namesOneDay(days) && !part ? { kind: "day", of: days } : undefined;
};

const shifted = (day: string, amount: number, unit: Unit | undefined): Expression | undefined => {
  const of = dayNamed(day);
  const isCalendar = unit !== undefined && unit !== "hour" && unit !== "minute";
  return of && isCalendar && Math.abs(amount) <= MOST_UNITS
    ? { days: { kind: "shifted", of, amount, unit } }
    : undefined;
};

const holding = (day: string, unit: "week" | "weekend"): Expression | undefined => {
  const of = dayNamed(day);
  return of && { days: { kind: "holding", of, unit } };
};

/** "March two years ago" is "March this year", said two years ago. */
const yearsBack = (thisYears: string, years: number): Expression | undefined => {
  const days = firstReading([writtenDates, holidays, monthsAndYears, seasons], thisYears)?.days;
  const on = shifted("today", -years, "year")?.days;
  return days && on && { days: { kind: "saidOn", days, on } };
};

export const neighbours: Family = {
  name: "Counting from another day",
  rules: [
    {
      pattern: whole(
        `(?:(?:on )?the |(?<amount>${FEW}) )?(?:(?<unit>days?|weeks?)|(?<night>night)) (?<side>before|after) (?<day>.+)`,
      ),
      examples: { past: ["the day after Christmas", "two days before Halloween"] },
      read: ({ amount, unit = "day", night, side, day = "" }) => {
        const steps = englishNumber(amount ?? "one") * (side === "before" ? -1 : 1);
        const reading = shifted(day, steps, UNITS.meaningOf(unit));
        // "The week before Christmas" is a stretch of days, with no agreed ends.
        if (amount === undefined && unit.startsWith("week")) return reading && { days: { kind: "vague" } };
        return reading && night ? { ...reading, part: "night" } : reading;
      },
    },
    {
      pattern: whole(
        `(?<day>.+?)[の的]?(?:(?<before>前一天|前日)|后一天|翌日|次の日|(?<side>[前后])(?<amount>${CJK_NUMBER})天|の(?<days>${CJK_NUMBER})日(?<way>[前后]))`,
      ),
      examples: { past: ["圣诞节前一天", "クリスマスの翌日"] },
      read: ({ day = "", before, side, amount, days, way }) =>
        shifted(day, cjkNumber(amount ?? days ?? "1") * (before || (side ?? way) === "前" ? -1 : 1), "day"),
    },
    {
      pattern: whole(`(?:(?:on|over) )?the (?<name>${WEEKDAYS.pattern}|weekend) (?<side>before|after) (?<day>.+)`),
      examples: { past: ["the Friday after Thanksgiving"] },
      read: ({ name, side, day = "" }) => {
        const [on, weekday] = [dayNamed(day), WEEKDAYS.meaningOf(name)];
        const which = side === "before" ? "before" : "after";
        const days: Days = weekday === undefined ? { kind: "weekend", which } : { kind: "weekday", weekday, which };
        return on && { days: { kind: "saidOn", days, on } };
      },
    },
    {
      pattern: whole(
        `(?<date>.+?),? (?<amount>${FEW}) years? ago|(?<years>${FEW}) years? ago,? (?:in|on|at) (?<later>.+)`,
      ),
      examples: { period: ["March two years ago"] },
      read: ({ later, date = later, years = "", amount = years }) =>
        yearsBack(`${date} this year`, englishNumber(amount)),
    },
    {
      pattern: whole(`(?<amount>${CJK_NUMBER})年前[の的]?(?<date>.+)`),
      examples: { period: ["两年前的三月", "2年前の夏"] },
      read: ({ amount = "", date }) => yearsBack(`今年${date}`, cjkNumber(amount)),
    },
    {
      pattern: whole(`(?<amount>${FEW}) (?<unit>${UNITS.pattern}) ago (?<day>today|yesterday)`),
      examples: { past: ["a year ago today"] },
      read: ({ amount = "", unit, day = "" }) => shifted(day, -englishNumber(amount), UNITS.meaningOf(unit)),
    },
    {
      pattern: whole("(?:on )?(?:this day|this time|today) last (?<unit>week|month|year)"),
      examples: { past: ["this day last year"] },
      read: ({ unit }) => shifted("today", -1, UNITS.meaningOf(unit)),
    },
    {
      pattern: whole(
        `(?:(?<year>${CJK_YEARS_AHEAD.pattern})|(?<step>${CHINESE_STEPS.pattern}|${JAPANESE_STEPS.pattern})(?<cycle>[周月])|(?<amount>${CJK_NUMBER})(?<unit>${CJK_UNITS.pattern})前|(?<half>半年前))[の的]?(?:今[天日頃]|今ごろ|这个?时候)`,
      ),
      examples: { past: ["去年的今天", "1年前の今日"] },
      read: ({ year, step, cycle, amount = "", unit, half }) => {
        if (half) return shifted("today", -6, "month");
        const ahead =
          CJK_YEARS_AHEAD.meaningOf(year) ?? CHINESE_STEPS.meaningOf(step) ?? JAPANESE_STEPS.meaningOf(step);
        if (ahead === undefined) return shifted("today", -cjkNumber(amount), CJK_UNITS.meaningOf(unit));
        return shifted("today", ahead, cycle === "月" ? "month" : CJK_UNITS.meaningOf(cycle ?? "年"));
      },
    },
    {
      pattern: whole("(?:the )?(?<unit>week|weekend) (?:of|commencing|beginning) (?<day>.+)"),
      examples: { period: ["the week of March 3"] },
      read: ({ unit, day = "" }) => holding(day, unit === "week" ? unit : "weekend"),
    },
    {
      pattern: whole("(?:the )?(?<day>.+?)(?:那一?周|那个星期|の週| week|(?<weekend> weekend|那个周末|の週末))"),
      examples: { period: ["3月3日の週", "圣诞节那周", "Labor Day weekend"] },
      read: ({ day = "", weekend }) => holding(day, weekend ? "weekend" : "week"),
    },
    {
      pattern: whole("(?<day>.+?)[の的]?(?:那一?天|当天|当日|の日)"),
      examples: { past: ["国庆节那天"] },
      read: ({ day = "" }) => {
        const days = dayNamed(day);
        return days && { days };
      },
    },
  ],
};

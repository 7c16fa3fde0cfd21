import type { Days, Expression, Weekday } from "../expression.js";
import { type Family, type Groups, whole } from "../rule.js";
import { CHINESE_WEEK, CHINESE_WEEKDAYS, CJK_NUMBER, cjkNumber, JAPANESE_WEEKDAYS } from "../words/cjk.js";
import { WEEKDAYS } from "../words/english.js";
import { englishNumber, FEW } from "../words/english-numbers.js";

const NAME = `(?<name>${WEEKDAYS.pattern}|weekend)`;
const CJK_NAME = `(?:${CHINESE_WEEK}(?<chinese>${CHINESE_WEEKDAYS.pattern})|(?<japanese>${JAPANESE_WEEKDAYS.pattern})曜日?|周末)`;
const WEEKS_AGO = `(?<amount>${FEW}) (?:weeks?|wks?) (?:ago|back)`;

const WEEKS_IN_A_YEAR = 52;

const named = ({ name, chinese, japanese }: Groups, which: Weekday["which"]): Days => {
  const weekday =
    WEEKDAYS.meaningOf(name) ?? CHINESE_WEEKDAYS.meaningOf(chinese) ?? JAPANESE_WEEKDAYS.meaningOf(japanese);
  return weekday === undefined ? { kind: "weekend", which } : { kind: "weekday", weekday, which };
};

const weeksBefore = (of: Days, weeks: number): Days => ({ kind: "shifted", of, amount: -weeks, unit: "week" });

/** One Saturday ago is last Saturday. */
const nthBack = (groups: Groups, amount: number): Days => weeksBefore(named(groups, "before"), amount - 1);
const inWeekBack = (groups: Groups, amount: number): Days => named(groups, { weeksAhead: -amount });

const counting =
  (daysOf: (groups: Groups, amount: number) => Days) =>
  (groups: Groups): Expression | undefined => {
    const amount = groups.cjk === undefined ? englishNumber(groups.amount ?? "two") : cjkNumber(groups.cjk);
    return amount >= 1 && amount <= WEEKS_IN_A_YEAR ? { days: daysOf(groups, amount) } : undefined;
  };

export const countedWeekdays: Family = {
  name: "Counted weekdays",
  rules: [
    {
      pattern: whole(`(?<amount>${FEW}) ${NAME}s? (?:ago|back)`),
      examples: { past: ["three Saturdays ago", "two weekends ago"] },
      read: counting(nthBack),
    },
    {
      pattern: whole(`(?:on )?(?:the )?${NAME} before last`),
      examples: { past: ["the Friday before last"] },
      read: counting(nthBack),
    },
    {
      pattern: whole(`(?<cjk>${CJK_NUMBER})(?:[个つ回]前の${CJK_NAME})`),
      examples: { past: ["3つ前の土曜日"] },
      read: counting(nthBack),
    },
    {
      pattern: whole(`(?<cjk>${CJK_NUMBER})个${CJK_NAME}[以之]?前`),
      examples: { past: ["三个周六前"] },
      read: counting(nthBack),
    },
    {
      pattern: whole(`(?:on )?(?:the |a )?${NAME},? ${WEEKS_AGO}`),
      examples: { past: ["Friday two weeks ago"] },
      read: counting(inWeekBack),
    },
    {
      pattern: whole(`${WEEKS_AGO},? on (?:the |a )?${NAME}`),
      examples: { past: ["two weeks ago on Friday"] },
      read: counting(inWeekBack),
    },
    {
      pattern: whole(`(?<cjk>${CJK_NUMBER})(?:个?${CHINESE_WEEK}|週間)[以之]?前[の的]?(?:那个)?${CJK_NAME}`),
      examples: { past: ["三周前的周六", "2週間前の金曜日"] },
      read: counting(inWeekBack),
    },
    {
      // To some it is that day of last week, and to others a week before the latest such day.
      pattern: whole(`${WEEKS_AGO},? ${NAME}`),
      examples: { past: ["a week ago Monday"] },
      read: counting((groups, amount) => ({
        kind: "either",
        readings: [weeksBefore(named(groups, "nearest"), amount), inWeekBack(groups, amount)],
      })),
    },
    {
      pattern: whole(`(?<amount>${FEW}) weeks? (?:ago )?last ${NAME}`),
      examples: { past: ["a week last Tuesday"] },
      read: counting((groups, amount) => weeksBefore(named(groups, "before"), amount)),
    },
  ],
};

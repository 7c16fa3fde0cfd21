import type { Expression, Weekday } from "../expression.js";
import { type Family, whole } from "../rule.js";
import { CHINESE_STEPS, CHINESE_WEEK, CHINESE_WEEKDAYS, JAPANESE_STEPS, JAPANESE_WEEKDAYS } from "../words/cjk.js";
import { STEPS, WEEKDAY, WEEKDAYS } from "../words/english.js";
import { lexicon } from "../words/lexicon.js";

const SIDES = lexicon<Weekday["which"]>([
  ["last|past|this past|the past|this last|この前の|このあいだの|この間の|こないだの|前の", "before"],
  ["next|coming|this coming|the coming|次の|今度の", "after"],
]);
const SIDE = `(?:(?<side>${SIDES.pattern}) |this )`;

const sideOf = (word: string | undefined): Weekday["which"] => SIDES.meaningOf(word) ?? "nearest";
const inWeek = (weeksAhead: number | undefined): Weekday["which"] =>
  weeksAhead === undefined ? "nearest" : { weeksAhead };

const on = (weekday: number | undefined, which: Weekday["which"]): Expression | undefined =>
  weekday === undefined ? undefined : { days: { kind: "weekday", weekday, which } };

export const weekdayNames: Family = {
  name: "Weekdays and weekends",
  rules: [
    {
      pattern: whole(`(?:on )?${SIDE}?${WEEKDAY}`),
      examples: { past: ["monday", "on fri", "last monday", "this past tuesday"], future: ["friday", "next friday"] },
      read: ({ side, weekday }) => on(WEEKDAYS.meaningOf(weekday), sideOf(side)),
    },
    {
      pattern: whole(`(?:on )?(?:the )?${WEEKDAY} (?:just )?gone`),
      examples: { past: ["friday just gone"] },
      read: ({ weekday }) => on(WEEKDAYS.meaningOf(weekday), "before"),
    },
    {
      pattern: whole(`(?:on )?${WEEKDAY},? (?:of )?(?<step>${STEPS.pattern}) week`),
      examples: { past: ["tuesday last week"], future: ["friday next week"] },
      read: ({ step, weekday }) => on(WEEKDAYS.meaningOf(weekday), inWeek(STEPS.meaningOf(step))),
    },
    {
      pattern: whole(`(?<step>${STEPS.pattern}) week(?:,|'s)? (?:on )?${WEEKDAY}`),
      examples: { past: ["last week on tuesday"] },
      read: ({ step, weekday }) => on(WEEKDAYS.meaningOf(weekday), inWeek(STEPS.meaningOf(step))),
    },
    {
      pattern: whole(`(?:(?:over|on|at|during) )?(?:${SIDE}|the )weekend`),
      examples: { past: ["last weekend", "over the weekend"], future: ["this weekend"], period: ["last weekend"] },
      read: ({ side }) => ({ days: { kind: "weekend", which: sideOf(side) } }),
    },
    {
      pattern: whole(
        `(?<step>${CHINESE_STEPS.pattern})?${CHINESE_WEEK}(?:的?${CHINESE_WEEK})?(?<weekday>${CHINESE_WEEKDAYS.pattern})`,
      ),
      examples: { past: ["周一", "上周五", "上个星期天"], future: ["下周五"] },
      read: ({ step, weekday }) => on(CHINESE_WEEKDAYS.meaningOf(weekday), inWeek(CHINESE_STEPS.meaningOf(step))),
    },
    {
      pattern: whole(
        `(?:(?<step>${JAPANESE_STEPS.pattern})週の?|(?<side>${SIDES.pattern}))?(?<weekday>${JAPANESE_WEEKDAYS.pattern})曜日?`,
      ),
      examples: { past: ["月曜日", "先週の金曜日"], future: ["来週の金曜日"] },
      read: ({ step, side, weekday }) =>
        on(JAPANESE_WEEKDAYS.meaningOf(weekday), side ? sideOf(side) : inWeek(JAPANESE_STEPS.meaningOf(step))),
    },
    {
      pattern: whole(
        `(?<chinese>${CHINESE_STEPS.pattern})?(?:${CHINESE_WEEK}的?)?周末|(?:(?<japanese>${JAPANESE_STEPS.pattern})(?:週の?)?|(?<side>${SIDES.pattern})|この)?(?:週末|(?<=[の週])土日)`,
      ),
      examples: { past: ["上周末", "先週末"], future: ["这个周末", "今週末"] },
      read: ({ chinese, japanese, side }) => ({
        days: {
          kind: "weekend",
          which: side ? sideOf(side) : inWeek(CHINESE_STEPS.meaningOf(chinese) ?? JAPANESE_STEPS.meaningOf(japanese)),
        },
      }),
    },
  ],
};

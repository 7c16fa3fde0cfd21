import type { DayPart, Expression } from "../expression.js";
import { type Examples, type Family, type Rule, whole } from "../rule.js";

const named = (spellings: string, expression: Expression, examples: Examples): Rule => ({
  pattern: whole(spellings),
  examples,
  read: () => expression,
});

const day = (daysAhead: number, part?: DayPart): Expression => ({ days: { kind: "near", daysAhead }, part });

export const namedDays: Family = {
  name: "Named days",
  rules: [
    named(
      "(?:just |right )?now|a moment ago|(?:(?:a )?few )?(?:moments|seconds|minutes|mins) ago|几分钟[以之]?前|数分前|现在|刚才|刚刚|方才|今|たった今|さっき|今さっき|先ほど|先程",
      { days: { kind: "now" } },
      { past: ["now", "刚才", "たった今"] },
    ),
    named("(?:earlier )?today|今天|今儿个?|今日|本日|きょう", day(0), {
      past: ["today", "earlier today", "今天", "今日"],
    }),
    named("(?:earlier |early |first thing )?this morning|今早|今朝(?:方|早く)?|けさ", day(0, "morning"), {
      past: ["this morning", "今早", "今朝"],
    }),
    named("(?:earlier )?this afternoon", day(0, "afternoon"), { past: ["this afternoon"] }),
    named("(?:earlier )?this evening", day(0, "evening"), { past: ["this evening"] }),
    named("(?:earlier )?toni(?:ght|te)|今晚上?|今夜|今晩", day(0, "night"), { past: ["tonight", "今晚", "今夜"] }),
    named("yesterday|yday|y'day|昨儿个?|昨天|昨日|[寻尋琴]日|きのう", day(-1), { past: ["yesterday", "昨天", "昨日"] }),
    named("last evening", day(-1, "evening"), { past: ["last evening"] }),
    named("(?:late )?last ni(?:ght|te)|昨晚上?|[寻尋琴]晚|昨夜(?:里|遅く)?|昨晩|ゆうべ", day(-1, "night"), {
      past: ["last night", "last nite", "昨晚", "昨夜"],
    }),
    named("(?:the )?day before yesterday|前天|一昨日|おととい|おとつい", day(-2), {
      past: ["the day before yesterday", "前天", "一昨日"],
    }),
    named("(?:the )?night before last|前晚|一昨夜|一昨晩", day(-2, "night"), {
      past: ["the night before last", "前晚"],
    }),
    named("大前天|一昨昨日|一昨々日|さきおととい", day(-3), { past: ["大前天"] }),
    named("tomorrow|明天|明日|あした|あす", day(1), { future: ["tomorrow", "明天", "明日"] }),
    named("明晚|明晩", day(1, "night"), { future: ["明晚"] }),
    named("(?:the )?day after tomorrow|后天|明後日|あさって", day(2), {
      future: ["the day after tomorrow", "后天", "明後日"],
    }),
  ],
};

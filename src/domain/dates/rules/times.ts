import { type ClockTime, type Expression, namesOneDay } from "../expression.js";
import { type Family, firstReading, type Groups, whole } from "../rule.js";
import { CJK_DAY_PARTS, CJK_NUMBER, cjkNumber } from "../words/cjk.js";
import { englishNumber, SMALL_NUMBER } from "../words/english-numbers.js";
import { lexicon } from "../words/lexicon.js";
import { dayParts } from "./day-parts.js";
import { DAY_FAMILIES } from "./days.js";

const HALVES = lexicon<ClockTime["dial"]>([
  ["am|in the morning|上午|凌晨|午前", "am"],
  ["pm|in the afternoon|in the evening|下午|午後", "pm"],
]);

const AT = "(?:at around|at about|at like|at|around|about|@)";
const CLOCK = `(?:(?<word>noon|midday|midnight)|(?<hour>\\d{1,2}|${SMALL_NUMBER})(?:(?<mark>[:.])(?<minute>\\d{2})(?::(?<seconds>\\d{2}))?)?(?<oclock> o'?clock| ?-?ish)?(?: ?(?<half>[ap]\\.?m\\.?|in the (?:morning|afternoon|evening)))?(?<night> at night)?)`;
// In 上周三三点 the first numeral belongs to the weekday.
const CJK_CLOCK = `(?<half>上午|凌晨|下午|午前|午後)?(?<![周期拜])(?<hour>${CJK_NUMBER})(?::(?<digits>\\d{2})|(?<mark>点|時(?!間))(?:钟|整|(?<thirty>半)|(?<quarters>[一三])刻|(?<minute>${CJK_NUMBER})分?)?)(?:左右|多|過ぎ|すぎ|頃|ごろ|くらい|ぐらい)?`;

const DAYS = [...DAY_FAMILIES, dayParts];

/** "09:30" and "21:30" are sure; "9:30" is not. */
const dialOf = (hour: string, value: number): ClockTime["dial"] =>
  hour.startsWith("0") || value === 0 || value > 12 ? "24h" : "12h";

const onDay = (day: string, clock: ClockTime): Expression | undefined => {
  if (day === "") return { clock };
  const reading = firstReading(DAYS, day);
  return reading?.days && namesOneDay(reading.days) ? { ...reading, clock } : undefined;
};

const english = (groups: Groups): Expression | undefined => {
  const { day = "", at, word, hour = "", mark, minute = "0", seconds, oclock, half, night } = groups;
  if (word)
    return onDay(day, { hour: word === "midnight" ? 0 : 12, minute: 0, dial: word === "midnight" ? word : "24h" });
  // With no sign of being a time, a number after a day could be anything.
  if (!(at || mark === ":" || oclock || half || night)) return undefined;
  const value = englishNumber(hour);
  const dial = HALVES.meaningOf(half?.replaceAll(".", "")) ?? (seconds ? "24h" : dialOf(hour, value));
  const reading = onDay(day, {
    hour: value,
    minute: Number(minute),
    seconds: Number(seconds ?? 0),
    dial,
    dayWords: day,
  });
  if (!night || !reading) return reading;
  return reading.part === undefined || reading.part === "night" ? { ...reading, part: "night" } : undefined;
};

const cjk = ({ day = "", half, hour = "", digits, mark, thirty, quarters, minute }: Groups): Expression | undefined => {
  const value = cjkNumber(hour);
  const clock: ClockTime = {
    hour: value,
    minute: thirty ? 30 : cjkNumber(digits ?? minute ?? "0") + cjkNumber(quarters ?? "0") * 15,
    dial: HALVES.meaningOf(half) ?? (mark && value >= 24 ? "30h" : dialOf(hour, value)),
  };
  const part = CJK_DAY_PARTS.meaningOf(day);
  return part ? { part, clock } : onDay(day, clock);
};

export const times: Family = {
  name: "Times",
  rules: [
    {
      pattern: whole(`(?:(?<day>.+?),? )??(?:(?<at>${AT}) )?${CLOCK}`),
      examples: {
        past: ["yesterday at 9:30pm", "last night at 9", "last night at 1", "friday at noon", "at 21:30"],
        future: ["tomorrow at 8pm"],
      },
      read: english,
    },
    {
      pattern: whole(`(?:(?<at>${AT}) )?${CLOCK},? (?<day>.+)`),
      examples: { past: ["9pm yesterday", "at 9 last night"] },
      read: english,
    },
    {
      pattern: whole(
        `(?:(?<before>.+?) )??(?:${AT} )?(?:a )?(?<fraction>half past|quarter past) (?<hour>\\d{1,2}|${SMALL_NUMBER})(?: (?<after>.+))?`,
      ),
      examples: { past: ["half past nine last night"] },
      read: ({ before = "", fraction, hour = "", after = "" }) =>
        firstReading(
          [times],
          `${before} at ${englishNumber(hour)}:${fraction === "half past" ? 30 : 15} ${after}`.trim(),
        ),
    },
    {
      pattern: whole("(?<day>.*?)[の的]?正午"),
      examples: { past: ["昨日の正午"] },
      read: ({ day = "" }) => onDay(day, { hour: 12, minute: 0, dial: "24h" }),
    },
    {
      pattern: whole(`(?<day>.*?)[の的 ]?${CJK_CLOCK}`),
      examples: { past: ["昨晚9点", "昨天下午三点半", "昨日の21時", "昨日の午後9時30分"] },
      read: cjk,
    },
  ],
};

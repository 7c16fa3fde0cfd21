import { byLanguage, type Days, type Expression, type Portion, type Share } from "../expression.js";
import { type Family, firstReading, whole } from "../rule.js";
import { CHINESE_WEEK, CHINESE_WEEKDAYS, CJK_NUMBER, cjkNumber, JAPANESE_WEEKDAYS } from "../words/cjk.js";
import { WEEKDAYS } from "../words/english.js";
import { englishNumber, FEW, ORDINAL } from "../words/english-numbers.js";
import { lexicon } from "../words/lexicon.js";
import { counted } from "./counted.js";
import { decades } from "./decades.js";
import { monthsAndYears } from "./months-and-years.js";
import { periods } from "./periods.js";
import { quarters } from "./quarters.js";
import { seasons } from "./seasons.js";

const SHARES = lexicon<Share>([
  ["beginning of|start of|初め|はじめ|始め|初頭|初|始|頭|开头|明け|伊始", "start"],
  ["early in|early|early part of|上旬|初旬|早些时候|序盤", "early"],
  ["middle of|mid|中旬|半ば|なかば|中頃|中ごろ|中期|中盤", "middle"],
  ["late in|late|latter part of|下旬|晚些时候|終盤", "late"],
  ["end of|tail end of|底|末|尾|終わり|おわり|暮れ", "end"],
  ["first half of|1st half of|前半|上半月|前半月|上半", "firstHalf"],
  ["second half of|2nd half of|latter half of|last half of|後半|下半月|后半月|下半", "secondHalf"],
]);

const PIECES = lexicon<"day" | "week" | "weekend" | "month">([
  ["days|day|天|日", "day"],
  ["weekend|周末|个周末", "weekend"],
  ["weeks|week|周|个星期|星期|个礼拜|週目|週間", "week"],
  ["months|month|个月|ヶ月|か月", "month"],
]);

const PERIODS = [periods, monthsAndYears, seasons, quarters, decades, counted];
const CJK_PERIOD = "(?<period>.*?)[の的]?";

/** 上个月月底 and 去年年初 say their unit twice, and 上月底 and 去年初 once. */
const periodNamed = (text: string): Days | undefined => {
  const days = firstReading(PERIODS, text.replace(/([月年周])份?[の的]?\1$/, "$1"))?.days;
  return days?.kind === "count" && days.unit !== "week" && days.unit !== "month" && days.unit !== "year"
    ? undefined
    : days;
};

const UNNAMED = lexicon<"week" | "month" | "year">([
  ["the week|week|周", "week"],
  ["the month|month|月", "month"],
  ["the year|year|年", "year"],
]);

const partOf = (period: string, portion: Portion | undefined): Expression | undefined => {
  const unit = UNNAMED.meaningOf(period);
  const of: Days | undefined = unit ? { kind: "calendar", unit, ahead: 0, isUnnamed: true } : periodNamed(period);
  return of && portion && { days: { kind: "portion", of, portion } };
};

const counting = (
  place: number,
  piece: string | undefined,
  weekday: number | undefined,
  amount?: number,
): Portion | undefined => {
  const unit = PIECES.meaningOf(piece);
  if (place === 0 || Math.abs(place) > 53 || (amount ?? 1) > 366) return undefined;
  if (amount !== undefined && (Math.abs(place) !== 1 || unit === undefined || unit === "weekend")) return undefined;
  if (weekday !== undefined) return { weekday, place };
  return unit && { unit, place, amount };
};

export const periodParts: Family = {
  name: "Parts of a period",
  rules: [
    {
      pattern: whole(
        `(?:(?:at|in|towards?|near) )?(?:the )?(?:very )?(?<share>${SHARES.pattern})(?:[ -]|(?<=mid))(?<period>.+)`,
      ),
      examples: {
        future: ["the end of the month", "end of March"],
        period: ["early October", "mid-2024", "end of October", "the first half of last year", "late last week"],
      },
      read: ({ share, period = "" }) => partOf(period, SHARES.meaningOf(share)),
    },
    {
      pattern: whole(`${CJK_PERIOD}(?<share>${SHARES.pattern})`),
      examples: { future: ["月底", "3月末"], period: ["上个月初", "去年年底", "10月中旬", "先月の後半"] },
      read: ({ share = "", period = "" }) =>
        partOf(period === "" && /[旬月]/.test(share) ? "月" : period, SHARES.meaningOf(share)),
    },
    {
      // The middle of it in Chinese, and the whole of it in Japanese.
      pattern: whole("(?<period>.*[月年])中"),
      examples: { period: ["上个月中"] },
      read: ({ period = "" }) => {
        const middle = partOf(period, "middle");
        if (/^[上这本下]|^[月年]$|([月年])\1$/.test(period)) return middle;
        const days = periodNamed(period);
        return /^(?:先|今月|昨)/.test(period) ? days && { days } : byLanguage(middle?.days, days);
      },
    },
    {
      pattern: whole(`(?<year>.*?)[の的]?(?<share>初|晩|晚|深|盛|真)(?<season>[春夏秋冬])`),
      examples: { period: ["去年初夏"] },
      read: ({ year, share = "", season }) =>
        partOf(`${year}${season}`, share === "初" ? "early" : /[盛真]/.test(share) ? "middle" : "late"),
    },
    {
      pattern: whole(
        `(?:(?:on|in) )?(?:the )?(?<place>${ORDINAL}|last|final) (?:(?<amount>${FEW}) )?(?:(?<piece>${PIECES.pattern})|(?<weekday>${WEEKDAYS.pattern})) (?:of|in) (?<period>.+)`,
      ),
      examples: {
        past: ["the last day of October", "the first Monday of December"],
        period: ["the first week of March", "the last two weeks of 2024"],
      },
      read: ({ place = "", amount, piece, weekday, period = "" }) =>
        partOf(
          period,
          counting(
            place === "last" || place === "final" ? -1 : englishNumber(place),
            piece,
            WEEKDAYS.meaningOf(weekday),
            amount === undefined ? undefined : englishNumber(amount),
          ),
        ),
    },
    {
      pattern: whole(
        `${CJK_PERIOD}(?:第(?<place>${CJK_NUMBER})|(?<weekPlace>${CJK_NUMBER})(?=週目)|(?<side>最后|最終|最初|头|前)の?(?<amount>${CJK_NUMBER})?)` +
          `(?:(?<piece>${PIECES.pattern})|个?${CHINESE_WEEK}(?<chinese>${CHINESE_WEEKDAYS.pattern})|(?<japanese>${JAPANESE_WEEKDAYS.pattern})曜日?)`,
      ),
      examples: { past: ["10月最后一天", "12月の第2土曜日"], period: ["三月第一周", "先月の最終週"] },
      read: ({ period = "", place, weekPlace, side = "", amount, piece, chinese, japanese }) => {
        const several = amount === undefined || cjkNumber(amount) === 1 ? undefined : cjkNumber(amount);
        const weekday = CHINESE_WEEKDAYS.meaningOf(chinese) ?? JAPANESE_WEEKDAYS.meaningOf(japanese);
        // 10月前一天 is the day before October.
        if (side === "前" && several === undefined) return undefined;
        return partOf(
          period,
          counting(/最[后终]/.test(side) ? -1 : cjkNumber(place ?? weekPlace ?? "1"), piece, weekday, several),
        );
      },
    },
    {
      pattern: whole("(?<period>.*[月年])の?末日"),
      examples: { past: ["先月末日"] },
      read: ({ period = "" }) => partOf(period, { unit: "day", place: -1 }),
    },
  ],
};

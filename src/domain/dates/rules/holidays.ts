import { byLanguage } from "../expression.js";
import { type Family, whole } from "../rule.js";
import { CJK_NUMBER, cjkNumber } from "../words/cjk.js";
import { FEW } from "../words/english-numbers.js";
import { lunar } from "../yearly/chinese-calendar.js";
import { HOLIDAYS } from "../yearly/holidays.js";
import { everywhere, fixed, type Occasion, run, type Schedule } from "../yearly/occasion.js";
import { CJK_WHICH_YEAR, cjkYearly, inCjk, inEnglish, timesBack } from "./every-year.js";

// "Valentine's", "Valentines" and "St. Patrick's" are all typed.
const ENGLISH_NAME = HOLIDAYS.words
  .filter((name) => /^[a-z]/.test(name))
  .map((name) => name.replace(/s\b/g, "'?s'?").replace(/\b(?:st|jr)\b/, "$&\\.?"))
  .join("|");

const englishHoliday = (name: string): Occasion | undefined => HOLIDAYS.meaningOf(name.replace(/['.]/g, ""));

/** The two languages keep these on different calendars. */
const SHARED: Readonly<Record<string, readonly [chinese: Schedule, japanese: Schedule]>> = {
  七夕: [lunar(7, 7), fixed(7, 7)],
  正月: [run(lunar(1, 1), 0, 29), run(fixed(1, 1), 0, 2)],
};

export const holidays: Family = {
  name: "Holidays",
  rules: [
    inEnglish(ENGLISH_NAME, englishHoliday, {
      past: ["Boxing Day", "Valentine's Day", "on Halloween", "last Thanksgiving", "Easter 2023", "Mother's Day"],
      future: ["next Easter"],
      period: ["Easter weekend", "Chinese New Year 2024"],
    }),
    inCjk(HOLIDAYS.pattern, HOLIDAYS.meaningOf, {
      past: ["中秋节", "去年聖誕節", "大晦日", "去年のこどもの日"],
      period: ["国庆", "春节假期", "ゴールデンウィーク", "お盆"],
    }),
    {
      pattern: whole(`(?<amount>${FEW}) (?<name>christmas|easter|halloween|thanksgiving)e?s (?:ago|back)`),
      examples: { past: ["two Christmases ago"] },
      read: ({ amount = "", name }) => timesBack(HOLIDAYS.meaningOf(name), amount),
    },
    {
      pattern: whole(`${CJK_WHICH_YEAR}(?<name>${Object.keys(SHARED).join("|")})`),
      examples: { past: ["去年の七夕"] },
      read: (groups) => {
        const [chinese, japanese] = (SHARED[groups.name ?? ""] ?? []).map((days) =>
          cjkYearly(everywhere(days), groups),
        );
        return byLanguage(chinese?.days, japanese?.days);
      },
    },
    {
      pattern: whole(
        `${CJK_WHICH_YEAR}(?:(?:农历|阴历|旧历)(?<month>${CJK_NUMBER})月|(?:农历)?正月|大年|年(?=初))初?(?<day>${CJK_NUMBER})[日号]?`,
      ),
      examples: { past: ["大年初二", "农历八月十五"] },
      read: (groups) => {
        const [month, day] = [cjkNumber(groups.month ?? "1"), cjkNumber(groups.day ?? "")];
        // Not every month has a 30th, and the last two may fall in either of two Western years.
        const isSure = month >= 1 && month <= 10 && day >= 1 && day <= 29;
        return isSure ? cjkYearly(everywhere(lunar(month, day)), groups) : undefined;
      },
    },
  ],
};

import { type Family, whole } from "../rule.js";
import { CJK_UNITS, CJK_YEARS_AHEAD } from "../words/cjk.js";
import { UNITS } from "../words/english.js";
import { FEW } from "../words/english-numbers.js";

export const undated: Family = {
  name: "No particular day",
  rules: [
    {
      pattern: whole("released|on release|上映时|公開時"),
      examples: { logging: ["released"] },
      read: () => ({ days: { kind: "released" } }),
    },
    {
      pattern: whole("unknown|未知|不明"),
      examples: { logging: ["unknown"] },
      read: () => ({ days: { kind: "unknown" } }),
    },
    {
      pattern: whole("all[ -]time|全部|所有时间|全期間|すべて"),
      examples: { period: ["all time", "全部", "全期間"] },
      read: () => ({ days: { kind: "all_time" } }),
    },
    {
      // Recognised so that the person is asked for the day, and the words do not end up in a title.
      pattern: whole(
        [
          `(?:(?:a few|few|several|some|many|${FEW} or ${FEW}) (?:${UNITS.pattern}|nights)|months|years|a (?:little )?while|ages|a long time|not long|some time) (?:ago|back)`,
          "the other (?:day|night|week)|recently|lately|(?:in )?(?:the )?(?:last|past) few (?:days|weeks|months|years)|on my birthday",
          "(?:over|during) the (?:holidays|summer holidays|summer break)",
          `前几天|前两天|这[两几]天|最近(?:几天)?|前一?阵子|前段时间|前些天|不久前|[很好]久[以之]?前|我?生日(?:那天|当天)?|誕生日|小时候|(?:好?几|十几|两三|三四|四五)${CJK_UNITS.pattern}[以之]?前|.{1,3}多(?:小时|月|天|星期)前`,
          `先日|この前|この間|こないだ|いつだったか|(?:少し|ちょっと|だいぶ|ずっと|しばらく)前(?:の日)?|ここ(?:数日|最近)|(?:数|[\\d一二三四][、~〜][\\d二三四五])${CJK_UNITS.pattern}前|何${CJK_UNITS.pattern}か前`,
          // Opening day differs by country, and `released` knows only one.
          "(?:on )?the day it came out|上映[那当]天|公開初?日",
          // These days off differ from place to place, or from year to year.
          `(?:${CJK_YEARS_AHEAD.pattern}[の的]?)?(?:[暑寒]假|(?:元旦|清明|端午|中秋)节?(?:假期|小长假|连假)|シルバーウィーク|[春夏冬]休み)`,
        ].join("|"),
      ),
      examples: {},
      read: () => ({ days: { kind: "vague" } }),
    },
  ],
};

import { type Family, whole } from "../rule.js";
import { UNITS } from "../words/english.js";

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
        `(?:(?:a few|few|several|some) ${UNITS.pattern}|a while|ages|a long time) (?:ago|back)|the other (?:day|night)|recently|前几天|几天前|最近|先日|数日前|この前`,
      ),
      examples: {},
      read: () => ({ days: { kind: "vague" } }),
    },
  ],
};

import { describe, expect, it } from "vitest";
import { isDatePhrase } from "../../../src/domain/dates/grammar.js";
import { readMoment } from "../../../src/domain/dates/moment.js";
import { nearestDatePhrase } from "../../../src/domain/dates/near-miss.js";
import { accepted, iso, MIDWEEK, refused, seenAt } from "./viewpoints.js";

const rows = (table) => Object.entries(table).flatMap(([result, texts]) => texts.map((text) => [text, result]));

describe("a day in the past, said on Wednesday 15 January 2025", () => {
  it.each(
    rows({
      "2025-01-15": [
        "wednesday",
        "the 15th",
        "Jan 15",
        "  ToDaY ",
        "今天",
        "今日",
        "今朝",
        "今天早上",
        "2025年1月15日",
        "１月１５日",
        "二〇二五年一月十五日",
        "2025年1月15日(水)",
        "周三",
      ],
      "2025-01-14": [
        "yesterday evening",
        "late last night",
        "2025年1月14日星期二",
        "1月14日火曜日",
        "yesterday.",
        "a day ago",
        "this past tuesday",
        "the 14th",
        "on the fourteenth",
        "tuesday the 14th",
        "昨天",
        "昨晚",
        "昨日の夜",
        "ゆうべ",
        "14号",
      ],
      "2025-01-13": [
        "monday",
        "a couple of days ago",
        "the day before yesterday",
        "two nights ago",
        "this monday",
        "前天",
        "おととい",
        "一昨日",
        "两天前",
        "本周一",
        "月曜日",
      ],
      "2025-01-12": ["3days ago", "three\u00a0days\tago", "三天前", "３日前", "3 天前", "上周日", "上个星期天"],
      "2025-01-11": ["saturday night", "over the weekend", "上周末", "先週末", "先週の週末", "上周六晚上"],
      "2025-01-10": ["on fri", "Fri.", "上周五", "先週の金曜日", "先週金曜"],
      "2025-01-08": ["a week ago", "一周前", "1週間前", "上周", "先週"],
      "2025-01-07": ["tuesday last week", "tuesday of last week", "last week on tue", "上星期二"],
      "2025-01-03": ["上上周五", "先々週の金曜日", "十二天前"],
      "2024-12-25": ["twenty-one days ago", "twenty one days ago", "二十一天前", "12/25"],
      "2024-12-31": ["the 31st", "the thirty-first", "end of last year", "去年底"],
      "2024-12-16": ["the 16th", "the 16th of last month", "上个月16号", "先月の16日", "上个月", "先月"],
      "2024-10-15": ["3 months ago", "三个月前", "3ヶ月前", "3か月前"],
      "2024-10-02": ["one hundred and five days ago", "一百零五天前"],
      "2024-04-25": ["25/04/2024", "4/25/2024", "25-04-24", "25.4.2024", "25/04", "25.04.", "Thursday 25/04/2024"],
      "2024-03-03": [
        "March 3",
        "3rd of March",
        "Mar 3, 2024",
        "mar 3,2024",
        "the third of march",
        "Sunday, March 3",
        "2024/03/03",
        "03/03/2024",
        "March 3 last year",
        "去年3月3日",
      ],
      "2024-02-29": ["feb 29"],
      "2024-01-16": ["Jan 16", "three hundred and sixty-five days ago"],
      "2024-01-15": ["a year ago", "12 months ago"],
      "1999-12-31": ["31/12/99"],
    }),
  )("%s is %s", (text, day) => expect(accepted(readMoment(text, MIDWEEK))).toEqual({ day }));

  it.each([
    ["a month ago", "2025-03-31", "2025-02-28"],
    ["the 30th", "2025-03-15", "2025-01-30"],
    ["feb 29", "2027-06-01", "2024-02-29"],
    ["last weekend", "2025-01-18", "2025-01-11"],
    ["last weekend", "2025-01-19", "2025-01-18"],
    ["上周末", "2025-01-19", "2025-01-11"],
  ])("%s, said on %s, is %s", (text, today, day) => expect(accepted(readMoment(text, seenAt(today))).day).toBe(day));
});

describe("a stated time", () => {
  it.each(
    rows({
      "2025-01-15T12:00": ["now", "today at noon", "今天中午12点"],
      "2025-01-15T11:30": ["half an hour ago", "30 mins ago", "半小时前"],
      "2025-01-15T10:00": ["2 hours ago", "两个小时前", "2時間前", "at 10am", "at 10 this morning"],
      "2025-01-15T01:00": [
        "last night at 1",
        "last night at 1am",
        "last night at one in the morning",
        "yesterday at 1 at night",
        "昨晚1点",
        "昨晚凌晨1点",
        "昨日の25時",
        "昨夜の午前1時",
      ],
      "2025-01-15T05:59": ["last night at 5:59"],
      "2025-01-15T00:00": ["last night at midnight", "last night at 12", "at midnight", "today at 12am"],
      "2025-01-14T21:30": [
        "yesterday at 9:30pm",
        "yesterday, 9.30 p.m.",
        "at 21:30",
        "2025-01-14 21:30",
        "2025-01-15T06:30:00+09:00",
        "2025-01-14T16:30:00.000-0500",
        "昨天晚上九点半",
        "昨日の午後9時30分",
        "昨天 21：30",
      ],
      "2025-01-14T21:00": [
        "last night at 9",
        "at nine last night",
        "9pm yesterday",
        "yesterday evening at 9 o'clock",
        "yesterday at 9 in the evening",
        "jan 14 9pm",
        "昨晚9点",
        "昨日の21時",
        "昨日の夜9時",
        "晚上9点",
      ],
      "2025-01-14T18:00": ["last night at 6"],
      "2025-01-14T09:30": ["yesterday at 09:30", "yesterday morning at 9:30", "2025-01-14T09:30Z"],
      "2025-01-12T02:00": ["saturday night at 2"],
      "2025-01-06T10:00": ["上周一上午十点"],
      "2025-01-06T15:00": ["上周一十五点"],
    }),
  )("%s is %s", (text, time) => {
    const { day, instant } = accepted(readMoment(text, MIDWEEK));
    expect([day, iso(instant)]).toEqual([time.slice(0, 10), `${time}:00.000Z`]);
  });
});

describe("a day to come, said on Wednesday 15 January 2025", () => {
  it.each(
    rows({
      "2025-01-15": ["today", "wednesday", "Jan 15"],
      "2025-01-16": ["tomorrow", "明天", "あした"],
      "2025-01-17": ["friday", "next friday", "this friday", "the day after tomorrow", "后天", "金曜日"],
      "2025-01-18": ["this weekend", "今週末"],
      "2025-01-22": ["next wednesday", "next week", "a week from now"],
      "2025-01-24": ["friday next week", "下周五", "来週の金曜日"],
      "2025-01-31": ["the end of the month", "月底", "今月末"],
      "2025-02-05": ["in 3 weeks", "三周后", "3週間後"],
      "2025-02-14": ["the 14th"],
      "2025-03-01": ["March 1", "3月1日"],
      "2026-01-14": ["Jan 14"],
      "2028-02-29": ["Feb 29"],
    }),
  )("%s is %s", (text, day) => expect(accepted(readMoment(text, MIDWEEK, "future"))).toEqual({ day }));

  it("is refused past ten years", () => {
    expect(refused(readMoment("in 99999999999 days", MIDWEEK, "future")).reason).toBe("date_too_far_ahead");
  });
});

describe("what is refused", () => {
  it.each(
    rows({
      date_unparseable: [
        "banana",
        "yesterday banana",
        "not yesterday",
        "yesterday or today",
        "-3 days ago",
        "1.5 days ago",
        "3 days",
        "last",
        "9",
        "yesterday 9",
        "2025-01/15",
        "20250115",
        "2025-01-15T10:00+25:00",
        "january at 9pm",
        "2 hours ago at 9pm",
        "last night morning",
        "this morning at 9 at night",
        "constructor",
        "昨天吃饭",
        "上周八",
      ],
      date_not_in_calendar: [
        "2025-02-29",
        "2025-13-01",
        "February 30",
        "the 32nd",
        "31/04/2024",
        "13/13",
        "0000-01-01",
        "13月1日",
      ],
      date_time_not_on_clock: ["yesterday at 25:00", "yesterday at 9:60pm", "yesterday at 13am", "昨日の30時"],
      date_time_outside_part: ["last night at 9am", "this morning at 21:00"],
      date_weekday_disagrees: ["Monday, March 3, 2024", "2025年1月15日(月)"],
      date_too_far_back: ["13 months ago", "2 years ago", "9000 hours ago", "400天前", `${"9".repeat(150)} days ago`],
      date_vague: ["a few days ago", "the other day", "前几天"],
      date_is_a_period: ["2024", "last year", "this week", "last 30 days"],
      date_only_as_period: ["all time"],
      date_only_for_logging: ["released", "unknown"],
      date_in_future: [
        "tomorrow",
        "next friday",
        "in 3 weeks",
        "in 2 hours",
        "next month",
        "friday this week",
        "下个月3号",
        "March 3 next year",
        "明天",
        "来週の金曜日",
      ],
      text_too_long: [`today${" ".repeat(196)}`],
    }),
  )("%s: %s", (text, reason) => expect(refused(readMoment(text, MIDWEEK)).reason).toBe(reason));

  it.each([
    ["03/04/2024", ["2024-04-03", "2024-03-04"]],
    ["3.4", ["2024-04-03", "2024-03-04"]],
    ["yesterday at 9", ["yesterday at 9am", "yesterday at 9pm"]],
    ["at 10:30", ["at 10:30am", "at 10:30pm"]],
    ["friday at midnight", ["2025-01-10 00:00", "2025-01-11 00:00"]],
    ["昨天9点", ["2025-01-14 09:00", "2025-01-14 21:00"]],
    ["yesteday", ["yesterday"]],
    ["esterday", ["yesterday"]],
    ["last firday", ["last friday"]],
    ["3 dyas ago", ["3 days ago"]],
    ["lastnight", ["last night"]],
    ["Febuary 3", ["february 3"]],
  ])("%s offers %j, which can be read", (text, offers) => {
    expect(refused(readMoment(text, MIDWEEK)).offers).toEqual(offers);
    for (const offer of offers) accepted(readMoment(offer, MIDWEEK));
  });
});

describe("telling a date from the end of a title", () => {
  it.each([
    "400 days ago",
    "03/04/2024",
    "yesterday at 9",
    "tomorrow",
    "released",
    "in 2024",
    "on 25-04",
    "February 30",
  ])("%s has the shape of a date", (text) => expect(isDatePhrase(text)).toBe(true));

  it.each([
    "",
    "2049",
    "1917",
    "1-3",
    "2.0",
    "Sun",
    "May",
    "noon",
    "Days Later",
    "Night",
    "the",
    "One",
    "S1E1",
    "Dune yesterday",
  ])("%j does not", (text) => expect(isDatePhrase(text)).toBe(false));

  it("finds the phrase behind a slip", () => {
    expect(["yesteday", "tomorow", "last nigth"].map(nearestDatePhrase)).toEqual([
      "yesterday",
      "tomorrow",
      "last night",
    ]);
  });

  it.each(["yesterday", "Dune", "Knight", "Money", "Match", "Holiday", "Twilight", "New", "2049"])(
    "finds no slip in %s",
    (text) => expect(nearestDatePhrase(text)).toBeUndefined(),
  );
});

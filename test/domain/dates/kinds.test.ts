import { describe, expect, it } from "vitest";
import { isDatePhrase } from "../../../src/domain/dates/grammar.js";
import { readMoment } from "../../../src/domain/dates/moment.js";
import { readRange } from "../../../src/domain/dates/range.js";
import { readWatchTime } from "../../../src/domain/dates/watch-time.js";
import { accepted, iso, refused, seenAt } from "./viewpoints.js";

/** A Wednesday. */
const NOW = "2025-11-19T12:00:00Z";
const VIEW = seenAt(NOW);

const rows = (table) => Object.entries(table).flatMap(([result, texts]) => texts.map((text) => [text, result]));

const covered = (period, view = VIEW) => {
  const { firstDay = "", lastDay } = accepted(readRange({ period }, view));
  return firstDay === lastDay ? firstDay : `${firstDay}/${lastDay}`;
};

describe("said on Wednesday 19 November 2025", () => {
  it.each(
    rows({
      "2025-06-01/2025-08-31": [
        "from June to August",
        "Jun-Aug",
        "between June and August",
        "从六月到八月",
        "六到八月",
        "6月から8月まで",
        "6〜8月",
        "last summer",
        "this summer",
        "今年夏天",
        "この夏",
      ],
      "2024-06-01/2024-08-31": ["June to August 2024", "去年6月到8月", "summer '24", "two summers ago", "令和6年の夏"],
      "2025-03-03/2025-03-09": [
        "March 3-9",
        "3–9 March",
        "from the 3rd to the 9th of March",
        "between March 3 and 9",
        "2025-03-03 - 2025-03-09",
        "3月3日至9日",
        "3月3-9號",
        "3月3日から9日まで",
        "the week of March 5",
      ],
      "2024-03-03/2024-03-09": ["March 3-9, 2024", "3 to 9 March 2024", "2024年3月3日〜9日"],
      "2024-11-01/2025-02-28": ["November to February 2025", "from November 2024 to February", "去年11月到今年2月"],
      "2025-11-10/2025-11-12": ["Monday to Wednesday last week", "上周一到周三", "先週の月曜から水曜まで"],
      "2020-01-01/2023-12-31": ["2020-2023", "2020年到2023年", "令和2年から令和5年まで"],
      "2025-03-01/2025-11-19": [
        "since March",
        "from March to now",
        "三月以來",
        "从3月到现在",
        "3月以降",
        "after February",
      ],
      "2025-01-01/2025-11-19": ["so far this year", "year to date", "今年以来", "今年に入ってから"],
      "2025-10-29/2025-11-19": ["since 3 weeks ago"],
      "/2019-12-31": ["before 2020", "until 2019", "2020年之前", "2019年まで", "截至2019年"],
      "2025-10-01/2025-10-10": [
        "early October",
        "the start of last month",
        "上個月初",
        "上个月月初",
        "10月上旬",
        "先月の初め",
      ],
      "2025-10-11/2025-10-20": ["mid-October", "十月中旬", "上个月中", "10月半ば"],
      "2025-10-21/2025-10-31": ["end of October", "late Oct", "10月底", "先月末", "月底"],
      "2024-11-21/2024-11-30": ["late November"],
      "2025-10-01/2025-10-20": ["early to mid October", "early-to-mid October", "10月上旬から中旬"],
      "2025-10-03/2025-10-31": ["from October 3 to the end of the month", "10月3号到月底"],
      "2023-06-01/2023-08-31": ["summer two years ago", "两年前的夏天", "2年前の夏"],
      "1997-01-01/1999-12-31": ["the late 90s"],
      "2024-12-24/2024-12-26": ["over Christmas"],
      "2025-08-30/2025-09-01": ["Labor Day weekend"],
      "2024-11-28/2024-12-01": ["over Thanksgiving weekend"],
      "2025-07-04/2025-07-06": ["the Fourth of July weekend"],
      "2025-09-25/2025-10-05": ["9/25〜10/5", "25/9 to 5/10"],
      "2025-09-01/2025-10-31": ["September and October", "九月和十月", "9月と10月"],
      "2025-11-01/2025-11-19": ["今月これまで"],
      "2024-01-01/2024-12-31": ["去年一年間", "去年ずっと"],
      "2025-10-16/2025-10-31": ["the second half of October", "10月後半", "上个月下半月"],
      "2024-11-01/2024-12-31": ["the end of last year", "去年年底", "昨年末"],
      "2025-08-01/2025-08-31": ["late summer", "夏末", "夏の終わり"],
      "2025-10-25/2025-10-31": ["the last week of October", "10月最后一周", "10月の最終週"],
      "2025-10-01/2025-10-31": ["this October", "10/2025", "Oct '25", "2025.10", "民國114年10月", "25年10月", "先月中"],
      "2015-01-01/2015-12-31": ["in 2015", "平成27年", "ten years ago"],
      "2024-12-01/2025-02-28": ["last winter", "winter 2025", "winter 2024/25", "去年冬天", "昨冬"],
      "2025-07-01/2025-09-30": [
        "Q3",
        "last quarter",
        "the third quarter of 2025",
        "上個季度",
        "今年第三季",
        "第3四半期",
      ],
      "2024-10-01/2024-12-31": ["the last quarter of 2024", "2024 Q4", "2024年Q4"],
      "2025-01-01/2025-06-30": ["H1", "the first half of the year", "上半年", "今年の前半", "2025年上半期"],
      "1990-01-01/1999-12-31": ["the 90s", "in the nineties", "上世纪九十年代", "1990年代"],
      "2025-11-18/2025-11-19": ["the last 24 hours"],
      "2025-11-13/2025-11-19": ["ここ1週間", "一周内"],
      "2025-10-01/2025-10-07": ["国庆", "國慶節期間", "十一假期"],
      "2025-04-29/2025-05-05": ["GW", "ゴールデンウィーク中"],
      "2025-08-13/2025-08-16": ["お盆", "Obon"],
      "2024-12-29/2025-01-03": ["年末年始"],
      "2025-04-18/2025-04-21": ["over Easter weekend"],
    }),
  )("the period %s is %s", (text, days) => expect(covered(text)).toBe(days));

  it.each(
    rows({
      "2024-12-26": ["Boxing Day", "the day after Christmas", "クリスマスの翌日", "聖誕節後一天"],
      "2024-12-25": ["last Christmas", "Christmas morning", "xmas 2024", "去年のクリスマス"],
      "2025-02-14": ["Valentine’s Day", "on valentines", "情人節", "バレンタインデー"],
      "2025-04-20": ["Easter Sunday", "复活节"],
      "2025-10-06": ["中秋节", "中秋節那天晚上", "農曆八月十五", "Mid-Autumn Festival"],
      "2025-01-28": ["除夕", "大年三十"],
      "2025-01-29": ["春节", "大年初一", "Lunar New Year"],
      "2025-04-04": ["清明节"],
      "2025-09-23": ["秋分の日"],
      "2025-10-01": ["先月のついたち", "国庆节那天"],
      "2025-11-13": ["上週四", "上個禮拜四", "maybe last thursday", "この前の木曜日"],
      "2025-08-19": ["三個月前", "about 3 months ago", "3ヶ月ほど前"],
      "2025-11-01": ["three Saturdays ago", "three weekends ago", "3つ前の土曜日", "the first Saturday of November"],
      "2025-11-07": ["the Friday before last", "Friday two weeks ago", "两周前的周五", "2週間前の金曜日"],
      "2025-11-03": [
        "Nov-3",
        "3-Nov-25",
        "11月の3日",
        "令和7年11月3日",
        "R7.11.3",
        "25.11.3",
        "11/3(月)",
        "11.3号",
        "11月3",
      ],
      "2024-11-19": ["a year ago today", "去年的今天"],
      "2024-11-29": ["the Friday after Thanksgiving"],
      "2023-12-25": ["two Christmases ago"],
      "2025-03-03": ["last March 3"],
      "2025-05-19": ["半年前的今天", "半年前の今日"],
      "2025-11-17": ["ふつか前"],
      "2019-05-01": ["令和元年5月1日"],
      "1999-12-31": ["99/12/31"],
    }),
  )("the day %s is %s", (text, day) => expect(accepted(readMoment(text, VIEW))).toEqual({ day }));

  it.each(
    rows({
      "2025-11-19T10:00": [
        "around two hours ago",
        "2 hours or so ago",
        "大概两小时前",
        "大約兩個小時前吧",
        "2時間くらい前",
        "約2時間前",
      ],
      "2025-11-19T10:30": ["an hour and a half ago", "一个半小时前"],
      "2025-11-18T21:00": ["last night at 9ish", "yesterday around 9ish in the evening", "昨晚9點左右"],
      "2025-11-18T21:15": ["quarter past nine last night", "last night at a quarter past 9", "昨晚九点一刻"],
      "2025-11-18T12:00": ["昨日の正午"],
      "2025-10-31T20:00": ["Halloween at 8pm"],
    }),
  )("the time %s is %s", (text, time) => expect(iso(accepted(readMoment(text, VIEW)).instant)).toBe(`${time}:00.000Z`));

  it.each(
    rows({
      date_is_a_period: ["end of October", "early October", "last summer", "sometime last week", "March 3-9", "お盆"],
      date_only_as_period: ["before Christmas"],
      date_two_apart: ["March and October", "周一和周三"],
      date_in_future: ["this Christmas", "next Easter"],
      date_vague: [
        "two or three days ago",
        "两三天前",
        "2、3日前",
        "暑假",
        "好久以前",
        "誕生日に",
        "Christmas weekend",
      ],
      date_not_in_calendar: ["the fifth Monday of October", "Easter 0000", "after 9999"],
      date_range_reversed: ["March 9-3", "2023-2020"],
    }),
  )("a watch on %s is refused: %s", (text, reason) => expect(refused(readWatchTime(text, VIEW)).reason).toBe(reason));

  it.each([
    ["25.11.15", ["2015-11-25", "2025-11-15"]],
    ["10/11/12", ["2012-11-10", "2012-10-11", "2010-11-12"]],
    ["winter 2023", ["2022-12-01 ~ 2023-02-28", "2023-12-01 ~ 2024-02-29"]],
    ["last November 3", ["2025-11-03", "2024-11-03"]],
    ["七夕", ["2025-08-29", "2025-07-07"]],
    ["a week ago Friday", ["2025-11-07", "2025-11-14"]],
    ["2020年以前", ["until 2019-12-31", "until 2020-12-31"]],
  ])("%s is ambiguous, and offers %j, which can be read", (period, offers) => {
    expect(refused(readRange({ period }, VIEW)).offers).toEqual(offers);
    for (const offer of offers) accepted(readRange({ period: offer }, VIEW));
  });
});

it.each([
  ["last summer", "Australia/Sydney", "2024-12-01/2025-02-28"],
  ["Thanksgiving", "America/Chicago", "2024-11-28"],
  ["Thanksgiving", "America/Toronto", "2025-10-13"],
  ["Mother's Day", "America/Chicago", "2025-05-11"],
  ["Mother's Day", "Europe/London", "2025-03-30"],
  ["父親節", "Asia/Taipei", "2025-08-08"],
  ["國慶", "Asia/Taipei", "2025-10-10"],
  ["Golden Week", "Asia/Shanghai", "2025-10-01/2025-10-07"],
  ["七夕", "Asia/Shanghai", "2025-08-29"],
  ["七夕", "Asia/Tokyo", "2025-07-07"],
  ["10月中", "Asia/Shanghai", "2025-10-11/2025-10-20"],
  ["10月中", "Asia/Tokyo", "2025-10-01/2025-10-31"],
  ["昨年度", "Asia/Tokyo", "2024-04-01/2025-03-31"],
])("%s in %s is %s", (text, zone, days) => expect(covered(text, seenAt(NOW, zone))).toBe(days));

it.each([
  ["this winter", "2025-01-15", "2024-12-01/2025-02-28"],
  ["今年冬天", "2025-01-15", "2024-12-01/2025-02-28"],
  ["last winter", "2025-01-15", "2023-12-01/2024-02-29"],
  ["去年の冬", "2025-01-15", "2023-12-01/2024-02-29"],
  ["this Christmas", "2025-01-05", "2024-12-25"],
  ["Christmas", "2025-12-25", "2025-12-25"],
  ["last Christmas", "2025-12-25", "2024-12-25"],
  ["two days before Christmas", "2025-12-24", "2025-12-23"],
  ["June to August", "2025-07-10", "2025-06-01/2025-08-31"],
  ["大年初一", "2027-03-01", "2027-02-06"],
  ["大年初一", "2030-03-01", "2030-02-03"],
  ["Easter", "2038-12-01", "2038-04-25"],
])("%s, said on %s, is %s", (text, today, days) => expect(covered(text, seenAt(today))).toBe(days));

it("the end of this month, as an endDate, is its last day though still to come", () =>
  expect(accepted(readRange({ endDate: "the end of November" }, VIEW)).lastDay).toBe("2025-11-30"));

it("a holiday, a season or a run of numbers is not taken for a date without a word that marks it as one", () => {
  expect(
    ["Halloween", "Summer", "Late Spring", "Black Friday", "晩春", "1 to 5", "the 80s"].filter(isDatePhrase),
  ).toEqual([]);
  expect(["on Halloween", "last summer", "中秋节", "上周一到周三"].filter((text) => !isDatePhrase(text))).toEqual([]);
});

import { describe, expect, it } from "vitest";
import { readRange } from "../../../src/domain/dates/range.js";
import { accepted, iso, MIDWEEK, refused, seenAt } from "./viewpoints.js";

const daysOf = (words) => {
  const { firstDay, lastDay } = accepted(readRange(words, MIDWEEK));
  return [firstDay, lastDay];
};

describe("a period", () => {
  it.each([
    ["2025-01-01", "2025-01-31", ["January 2025", "this month", "january", "2025-01", "2025年1月", "这个月", "今月"]],
    ["2024-01-01", "2024-12-31", ["2024", "last year", "去年", "昨年", "２０２４年"]],
    ["2025-01-01", "2025-12-31", ["this year", "今年"]],
    ["2025-01-13", "2025-01-19", ["this week", "本周", "今週"]],
    ["2025-01-06", "2025-01-12", ["last week", "上周", "先週"]],
    ["2024-12-01", "2024-12-31", ["last month", "December", "上个月", "先月"]],
    ["2024-02-01", "2024-02-29", ["feb", "去年二月"]],
    ["2024-01-01", "2024-01-31", ["last January"]],
    ["2024-12-17", "2025-01-15", ["last 30 days", "最近30天", "過去30日間"]],
    ["2025-01-09", "2025-01-15", ["the past week"]],
    ["2025-01-11", "2025-01-12", ["last weekend"]],
    ["2025-01-14", "2025-01-14", ["yesterday"]],
    ["2025-01-20", "2025-01-26", ["next week"]],
  ])("from %s to %s is %j", (firstDay, lastDay, periods) => {
    expect(periods.map((period) => daysOf({ period }))).toEqual(periods.map(() => [firstDay, lastDay]));
  });

  it("is open at both ends for all time", () => {
    expect(accepted(readRange({ period: "All time" }, MIDWEEK))).toEqual({});
    expect(accepted(readRange({}, MIDWEEK))).toEqual({});
  });

  it("suggests the spelling of a near miss", () => {
    expect(refused(readRange({ period: "Janury 2025" }, MIDWEEK)).offers).toEqual(["january 2025"]);
  });
});

describe("a start and an end", () => {
  it.each([
    ["2025-01-01", "2025-01-31", "2025-01-01", "2025-01-31"],
    ["last week", "today", "2025-01-08", "2025-01-15"],
    ["last month", undefined, "2024-12-16", undefined],
    [undefined, "November 2024", undefined, "2024-11-30"],
    ["March", "June", "2024-03-01", "2024-06-30"],
    ["2023", "last year", "2023-01-01", "2024-12-31"],
    ["this month", "this month", "2025-01-01", "2025-01-31"],
    ["2030-01-01", "9999-12-31", "2030-01-01", "9999-12-31"],
  ])("%s to %s", (startDate, endDate, firstDay, lastDay) => {
    expect(daysOf({ startDate, endDate })).toEqual([firstDay, lastDay]);
  });

  it("cover whole local days, even one of 23 hours that has no midnight", () => {
    const day = "2024-09-08";
    const { from, to } = accepted(
      readRange({ startDate: day, endDate: day }, seenAt("2025-01-15", "America/Santiago")),
    );
    expect([iso(from), iso(to)]).toEqual(["2024-09-08T04:00:00.000Z", "2024-09-09T02:59:59.999Z"]);
  });
});

it.each([
  ["January 1", "January 31", "2025-01-01", "2025-01-31"],
  ["January", "March", "2025-01-01", "2025-03-31"],
  ["monday", "friday", "2025-01-13", "2025-01-17"],
])("a range under way, from %s to %s, ends on the day still to come", (startDate, endDate, ...days) =>
  expect(daysOf({ startDate, endDate })).toEqual(days),
);

it.each([
  [{ startDate: "today", endDate: "yesterday" }, "InvalidInput", "date_range_reversed"],
  [{ startDate: "January 10", endDate: "January 5" }, "InvalidInput", "date_range_reversed"],
  [{ startDate: "tuesday", endDate: "monday" }, "InvalidInput", "date_range_reversed"],
  [{ period: "2024", endDate: "today" }, "ValidationError", "period_with_dates"],
  [{ period: "last 0 days" }, "InvalidInput", "period_length_invalid"],
  [{ period: "last 9999 years" }, "InvalidInput", "period_length_invalid"],
  [{ period: "whenever" }, "UnreadableDate", "period_unparseable"],
  [{ startDate: "" }, "InvalidInput", "date_empty"],
  [{ endDate: "released" }, "InvalidInput", "date_only_for_logging"],
])("the range %j is refused", (words, _tag, reason) => {
  expect(refused(readRange(words, MIDWEEK))).toMatchObject({ _tag, reason });
});

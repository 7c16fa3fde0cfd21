import { describe, expect, it } from "vitest";
import { localDay } from "../../../src/domain/dates/calendar-day.js";
import { readWatchTime } from "../../../src/domain/dates/watch-time.js";
import { accepted, iso, MIDWEEK, refused, seenAt } from "./viewpoints.js";

describe("the time of a watch", () => {
  it.each([
    ["2025-03-14", "2025-07-06T12:00Z", "America/Denver", "2025-03-14T18:00"],
    ["yesterday at 9:30pm", "2025-07-06T12:00Z", "Europe/Helsinki", "2025-07-05T18:30"],
    ["yesterday", "2025-01-15T12:00Z", "UTC", "2025-01-14T00:00"],
    ["yesterday", "2025-01-15T12:00Z", "Europe/London", "2025-01-14T12:00"],
    ["today", "2025-01-15T14:10Z", "America/New_York", "2025-01-15T14:10"],
    ["today", "2025-01-16T03:00Z", "America/New_York", "2025-01-15T17:00"],
    ["last night", "2025-01-15T06:00Z", "America/New_York", "2025-01-14T17:00"],
    ["last night at 1", "2025-01-15T14:00Z", "America/New_York", "2025-01-15T06:00"],
    ["tonight at 11", "2025-01-15T06:00Z", "America/New_York", "2025-01-15T04:00"],
    ["tonight at 1", "2025-01-15T07:00Z", "America/New_York", "2025-01-15T06:00"],
    ["tonight at 9", "2025-01-16T03:00Z", "America/New_York", "2025-01-16T02:00"],
    ["last night at 2:30", "2025-03-09T18:00Z", "America/New_York", "2025-03-09T07:30"],
    ["last night at 1:30", "2025-11-02T18:00Z", "America/New_York", "2025-11-02T05:30"],
    ["2025-01-16", "2025-01-15T12:00Z", "UTC", "2025-01-16T00:00"],
  ])("%s, said at %s in %s, is stored at %s", (text, now, zone, stored) => {
    expect(iso(accepted(readWatchTime(text, seenAt(now, zone))).instant)).toBe(`${stored}:00.000Z`);
  });

  it.each([
    ["2025-01-14T05:00", "2025-01-15T04:59", ["yesterday", "January 14", "昨天", "a day ago"]],
    ["2025-01-14T23:00", "2025-01-15T10:59", ["last night", "昨晚", "昨天晚上", "ゆうべ", "昨日の夜"]],
    ["2025-01-11T23:00", "2025-01-12T10:59", ["saturday night", "周六晚上", "土曜日の夜"]],
    ["2025-01-08T05:00", "2025-01-09T04:59", ["a week ago"]],
    ["2025-01-11T05:00", "2025-01-13T04:59", ["last weekend"]],
  ])("with no clock time covers %s to %s UTC for %j in New York", (from, to, texts) => {
    const span = { from: Date.parse(`${from}Z`), to: Date.parse(`${to}:59.999Z`) };
    const view = { ...MIDWEEK, zone: "America/New_York" };
    expect(texts.map((text) => accepted(readWatchTime(text, view)).span)).toEqual(texts.map(() => span));
  });

  it("covers the night still going on for tonight, said in the small hours", () => {
    expect(iso(accepted(readWatchTime("tonight", seenAt("2025-01-15T01:00Z"))).span.from)).toMatch(/^2025-01-14T18:00/);
  });

  it.each(["now", "2 hours ago", "last night at 9"])("is exact for %s", (text) => {
    expect(accepted(readWatchTime(text, MIDWEEK))).not.toHaveProperty("span");
  });

  it("is now when nothing is said", () => {
    expect(accepted(readWatchTime(undefined, MIDWEEK))).toEqual({ kind: "at", instant: MIDWEEK.now });
  });

  it("keeps a timestamp to the millisecond", () => {
    expect(iso(accepted(readWatchTime("2025-01-14T21:30:59.999999Z", MIDWEEK)).instant)).toBe(
      "2025-01-14T21:30:59.999Z",
    );
  });

  it.each(["released", "unknown"])("may be %s", (kind) => {
    expect(accepted(readWatchTime(kind.toUpperCase(), MIDWEEK))).toEqual({ kind });
  });

  it.each([
    ["2025-01-17", "watch_in_future"],
    ["2025-01-16T12:00:01Z", "watch_in_future"],
    ["tomorrow", "date_in_future"],
    ["1025-01-15", "watch_too_early"],
    [" ", "date_empty"],
  ])("cannot be %j", (text, reason) => {
    expect(refused(readWatchTime(text, MIDWEEK))).toMatchObject({ _tag: "InvalidInput", reason });
  });
});

it("an evening broadcast in Chicago is on the day before its UTC date", () => {
  expect(localDay(Date.parse("2025-06-11T02:00Z"), "America/Chicago")).toBe("2025-06-10");
});

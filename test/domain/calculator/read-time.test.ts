import * as Either from "effect/Either";
import { expect, it } from "vitest";
import { readTime } from "../../../src/domain/calculator/read-time.js";

const read = (item) => readTime("base_time", item, "America/New_York", Date.parse("2025-01-15T03:00:00Z"));
const refusal = (item) => Either.getOrThrow(Either.flip(read(item)));

it.each([
  ["2024-01-15T10:00:00Z", "2024-01-15T05:00:00.000-05:00"],
  ["2024-01-15T10:00:00.123+05:45", "2024-01-14T23:15:00.123-05:00"],
  ["2024-01-15T10:00-08:00", "2024-01-15T13:00:00.000-05:00"],
  ["2024-07-15 10:00", "2024-07-15T10:00:00.000-04:00"],
  [" 2024-02-29 ", "2024-02-29T00:00:00.000-05:00"],
  ["2024-03-10T02:30", "2024-03-10T03:30:00.000-04:00"],
  ["2024-11-03T01:30:00-05:00", "2024-11-03T01:30:00.000-05:00"],
  ["2024-01-15t10:00:00.5z", "2024-01-15T05:00:00.500-05:00"],
  ["2024-01-15 10:00:00.123456+00", "2024-01-15T05:00:00.123-05:00"],
  ["2024-01-15 10:00:00 UTC", "2024-01-15T05:00:00.000-05:00"],
  ["20240115T100000+0100", "2024-01-15T04:00:00.000-05:00"],
  ["2024-W03-1", "2024-01-15T00:00:00.000-05:00"],
  ["2024-060", "2024-02-29T00:00:00.000-05:00"],
  ["2024-03", "2024-03-01T00:00:00.000-05:00"],
  ["2024-01-15T24:00", "2024-01-16T00:00:00.000-05:00"],
  ["2024-01-15T10:00[Asia/Tokyo]", "2024-01-14T20:00:00.000-05:00"],
  ["now", "2025-01-14T22:00:00.000-05:00"],
  ["2 hours ago", "2025-01-14T20:00:00.000-05:00"],
  ["yesterday at 9pm", "2025-01-13T21:00:00.000-05:00"],
  ["yesterday", "2025-01-13T00:00:00.000-05:00"],
  ["Mar 3, 2030", "2030-03-03T00:00:00.000-05:00"],
])("reads %j", (text, iso) => {
  expect(Either.getOrThrow(read(text))).toMatchObject({ iso, instant: Date.parse(iso) });
});

it.each([
  "2023-02-29",
  "2024-04-31T10:00:00Z",
  "2024-13-01",
  "2024-01-15T25:00",
  "2024-01-15T10:00+05:99",
  "2024-01-15T10:00[Mars/Olympus]",
  "1700000000000",
  "released",
  "",
  null,
  {},
])("refuses %j", (item) => {
  expect(refusal(item)).toMatchObject({ _tag: "InvalidInput", params: { name: "base_time" } });
});

it.each([
  ["3pm", "2025-01-15T15:00"],
  ["at 01:00", "2025-01-15T01:00"],
  ["晚上9点", "2025-01-15T21:00"],
  ["tonight at 9", "2025-01-15T21:00"],
  ["last night at 9", "2025-01-14T21:00"],
  ["昨日の21時", "2025-01-14T21:00"],
  ["next friday at noon", "2025-01-17T12:00"],
])("reads %j the same at every hour of the day", (text, wall) => {
  for (const hour of ["00", "05", "12", "23"]) {
    const time = readTime("datetime", text, "UTC", Date.parse(`2025-01-15T${hour}:30Z`));
    expect(Either.getOrThrow(time).iso).toBe(`${wall}:00.000Z`);
  }
});

it("offers both readings of a numeric date", () => {
  expect(refusal("03/04/2024")).toMatchObject({ reason: "unclear_time", offers: { length: 2 } });
});

it("refuses a time that the zone's clocks put before the year 1", () => {
  expect(refusal("0001-01-01T00:00:00Z").reason).toBe("time_out_of_range");
});

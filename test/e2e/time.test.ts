import { afterAll, expect, it } from "vitest";
import { startServer } from "../support/built-server.js";

const server = await startServer({ REELTIME_TIMEZONE: "America/New_York" });
afterAll(() => server.close());

const calculate = async (args) => (await server.call("TIME_CALCULATOR", args)).body;
const results = async (args) => (await calculate(args)).results.map((row) => row.result);
const MONDAY_AND_TUESDAY = ["2024-01-15T10:00:00Z", "2024-01-16T10:00:00Z"];

it("answers a single addition", async () => {
  expect(await calculate({ operation: "add", base_time: "2024-01-15T10:00:00Z", days: 5, hours: 3 })).toEqual({
    operation: "add",
    input: { base_time: "2024-01-15T05:00:00.000-05:00", duration: { days: 5, hours: 3 } },
    result: "2024-01-20T08:00:00.000-05:00",
    result_timezone: "America/New_York",
  });
});

it("adds one duration to several times, and several durations to one", async () => {
  expect(await results({ operation: "add", base_time: MONDAY_AND_TUESDAY, days: 5, hours: 3 })).toEqual([
    "2024-01-20T08:00:00.000-05:00",
    "2024-01-21T08:00:00.000-05:00",
  ]);
  expect(await results({ operation: "add", base_time: MONDAY_AND_TUESDAY[0], days: [1, 7, 14, 30] })).toEqual(
    ["01-16", "01-22", "01-29", "02-14"].map((day) => `2024-${day}T05:00:00.000-05:00`),
  );
});

it("crosses times with durations", async () => {
  const row = (input_index, from, days) => ({
    input_index,
    base_time: `2024-01-${from}T05:00:00.000-05:00`,
    duration_applied: { days },
    result: `2024-01-${from + days}T05:00:00.000-05:00`,
  });
  expect(await calculate({ operation: "add", base_time: MONDAY_AND_TUESDAY, days: [7, 14] })).toEqual({
    operation: "add",
    batch_mode: true,
    input_summary: { base_time_count: 2, duration_variations: { days: [7, 14] }, total_combinations: 4 },
    results: [row(0, 15, 7), row(1, 15, 14), row(2, 16, 7), row(3, 16, 14)],
    result_timezone: "America/New_York",
    metadata: { calculation_time: expect.stringMatching(/Z$/), processing_time_ms: expect.any(Number), batch_size: 4 },
    summary: { total: 4, successful: 4, failed: 0 },
  });
});

it("takes differences singly, in pairs and from one time to many", async () => {
  const week = { milliseconds: 648_000_000, seconds: 648_000, minutes: 10_800, hours: 180, days: 7 };
  const [operation, base_time] = ["diff", "2024-01-01T00:00:00Z"];
  const noons = (...days) => days.map((day) => `2024-01-${day}T12:00:00Z`);
  expect((await calculate({ operation, base_time, target_time: "2024-01-08T12:00:00Z" })).result).toEqual(week);
  expect(
    await results({ operation, base_time: [base_time, "2024-01-02T00:00:00Z"], target_time: noons("08", "09") }),
  ).toEqual([week, week]);
  expect(await results({ operation, base_time, target_time: noons("08", "15", "22") })).toMatchObject(
    [7, 14, 21].map((days) => ({ days })),
  );
});

it("breaks a duration down on each zone's calendar", async () => {
  const request = {
    operation: "duration_between",
    base_time: "2024-01-15T08:30:00Z",
    target_time: "2025-03-20T14:45:30Z",
  };
  expect((await calculate({ ...request, timezone: "America/New_York" })).result).toEqual({
    years: 1,
    months: 2,
    days: 5,
    hours: 7,
    minutes: 15,
    seconds: 30,
    milliseconds: 0,
    total_milliseconds: Date.parse(request.target_time) - Date.parse(request.base_time),
    human_readable: "1 year, 2 months, 5 days, 7 hours, 15 minutes, 30 seconds",
  });
  const batch = await calculate({ ...request, timezone: ["America/New_York", "Europe/London", "Asia/Tokyo"] });
  expect(batch.results.map((row) => [row.result_timezone, row.result.hours])).toEqual([
    ["America/New_York", 7],
    ["Europe/London", 6],
    ["Asia/Tokyo", 6],
  ]);
});

it("reads each target in its own zone", async () => {
  const batch = await calculate({
    operation: "duration_between",
    base_time: ["2024-01-15T08:30:00", "2024-01-16T08:30:00"],
    target_time: ["2024-01-20T14:45:30", "2024-01-21T14:45:30"],
    timezone: "America/New_York",
    target_time_timezone: ["Europe/London", "Asia/Tokyo"],
  });
  expect(batch.results.map((row) => [row.target_time_timezone, row.target_time, row.result.human_readable])).toEqual([
    ["Europe/London", "2024-01-20T14:45:30.000+00:00", "5 days, 1 hour, 15 minutes, 30 seconds"],
    ["Asia/Tokyo", "2024-01-21T14:45:30.000+09:00", "4 days, 16 hours, 15 minutes, 30 seconds"],
  ]);
});

it("reports a bad zone in its own row", async () => {
  const timezone = ["America/New_York", "BadZone/Invalid", "UTC"];
  const batch = await calculate({ operation: "add", base_time: MONDAY_AND_TUESDAY[0], days: 5, timezone });
  expect(batch.results[1]).toEqual({ input_index: 1, error: "Invalid timezone: BadZone/Invalid" });
  expect(batch.summary).toEqual({ total: 3, successful: 2, failed: 1 });
});

it("answers 10,000 rows", async () => {
  const instants = Array.from({ length: 10_000 }, (_, row) => Date.UTC(2024, 0, 1, row));
  const base_time = instants.map((instant) => new Date(instant).toISOString());
  const answers = await results({ operation: "subtract", base_time, hours: 36 });
  expect(answers.map(Date.parse)).toEqual(instants.map((instant) => instant - 36 * 3_600_000));
});

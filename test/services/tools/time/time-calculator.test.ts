import { afterAll, describe, expect, it } from "vitest";
import { createHarness } from "../../../../src/testing.js";

const open = (settings) => createHarness({ now: "2025-01-15T12:00:00Z", settings, trakt: false, tmdb: false });

const h = await open({ timezone: "UTC" });
afterAll(() => h.close());

const calculate = async (args, harness = h) => (await harness.call("TIME_CALCULATOR", args)).body;
const upTo = (length) => Array.from({ length }, (_, index) => index);

it("starts from now, and takes numbers and lists sent as text", async () => {
  expect((await calculate({ operation: "add", weeks: "1" })).result).toBe("2025-01-22T12:00:00.000Z");
  const { results } = await calculate({ operation: "subtract", days: '[1, "2"]' });
  expect(results.map((row) => row.result)).toEqual(["2025-01-14T12:00:00.000Z", "2025-01-13T12:00:00.000Z"]);
});

it("keeps whole months in a diff", async () => {
  const times = { base_time: "2023-01-01", target_time: "2023-03-01" };
  expect((await calculate({ operation: "diff", ...times })).result.days).toBe(59);
  expect((await calculate({ operation: "duration_between", ...times })).result.human_readable).toBe("2 months");
});

it("zips an addition and crosses a diff when asked", async () => {
  const base_time = ["2024-01-01", "2024-02-01"];
  const zipped = await calculate({ operation: "add", base_time, days: [1, 2], combine: "zip" });
  expect(zipped.results.map((row) => row.result.slice(0, 10))).toEqual(["2024-01-02", "2024-02-03"]);
  const crossed = await calculate({ operation: "diff", base_time, target_time: base_time, combine: "cross" });
  expect(crossed.results.map((row) => row.result.days)).toEqual([0, 31, -31, 0]);
});

it("lets a bad item spoil only its row", async () => {
  const { results, summary } = await calculate({ operation: "add", days: [1, null, "abc", 1.5, 1e308, 3e6, [2], 2] });
  expect(results.map((row) => row.error ?? row.result)).toEqual([
    "2025-01-16T12:00:00.000Z",
    "days must be a number, not null",
    'days must be a number, not "abc"',
    "days must be a whole number, not 1.5",
    expect.stringContaining("days is out of range: 1e+308"),
    expect.stringContaining("result is out of range"),
    "days must be a number, not […]",
    "2025-01-17T12:00:00.000Z",
  ]);
  expect(summary).toEqual({ total: 8, successful: 2, failed: 6 });
});

it("says in a row which time or zone was bad", async () => {
  const { results } = await calculate({
    operation: "diff",
    base_time: ["2024-02-30", "now", "now", "now"],
    target_time: ["now", null, "now", "now"],
    target_time_timezone: ["UTC", "UTC", "IST", null],
  });
  expect(results.map((row) => row.error)).toEqual([
    expect.stringContaining('Invalid base_time: "2024-02-30"'),
    expect.stringContaining("Invalid target_time: null"),
    expect.stringContaining("Asia/Kolkata"),
    "Invalid timezone: null",
  ]);
});

it.each([
  [{ operation: "add", days: [] }, "VALIDATION_ERROR", "days is an empty list"],
  [{ operation: "add" }, "VALIDATION_ERROR", "add needs a duration"],
  [{ operation: "diff" }, "VALIDATION_ERROR", "target_time"],
  [{ operation: "diff", target_time: "now", days: 1 }, "VALIDATION_ERROR", "diff does not take days"],
  [{ operation: "add", days: 1, target_time: "now" }, "VALIDATION_ERROR", "add does not take target_time"],
  [
    { operation: "add", days: [1, 2], hours: [1, 2, 3], combine: "zip" },
    "VALIDATION_ERROR",
    /days has 2 .* hours has 3/,
  ],
  [{ operation: "add", seconds: 1e308 }, "INVALID_INPUT", "seconds is out of range"],
  [{ operation: "subtract", years: 2025 }, "INVALID_INPUT", "result is out of range"],
  [{ operation: "add", days: 1, base_time: "soonish" }, "INVALID_INPUT", 'Invalid base_time: "soonish"'],
  [{ operation: "add", days: [1, 2], timezone: "Mars/Olympus" }, "INVALID_INPUT", "Invalid timezone: Mars/Olympus"],
  [{ operation: "add", days: [1, 2], months: 0.5 }, "INVALID_INPUT", "months must be a whole number"],
])("refuses %j", async (args, code, message) => {
  expect((await calculate(args)).error).toMatchObject({ code, message: expect.stringMatching(message) });
});

describe("limits", () => {
  it.each([
    [{ operation: "add", days: 1 }, 10_000],
    [{ operation: "subtract", days: 1, timezone: "UTC" }, 2_000],
    [{ operation: "diff", target_time: "2024-01-02" }, 5_000],
    [{ operation: "diff", target_time: "2024-01-02", target_time_timezone: "UTC" }, 2_000],
    [{ operation: "duration_between", target_time: "2024-01-02", timezone: "UTC" }, 1_000],
  ])("%j takes %i rows and no more", async (args, limit) => {
    const sized = (size) => calculate({ ...args, base_time: Array(size).fill("2024-01-01") });
    expect((await sized(limit)).summary.successful).toBe(limit);
    expect((await sized(limit + 1)).error).toMatchObject({
      code: "VALIDATION_ERROR",
      message: `Batch size ${limit + 1} exceeds limit of ${limit} for this operation type`,
    });
  });

  it("refuses four lists of 1,000 without building them", async () => {
    const list = upTo(1000);
    const { error } = await calculate({ operation: "add", years: list, months: list, days: list, hours: list });
    expect(error.details).toMatchObject({ reason: "batch_too_large", size: 1e12 });
  });

  it("follows the setting, but sends no reply that a client would drop", async () => {
    const raised = await open({ timezone: "UTC", batchLimit: 100_000 });
    const sized = (size) => calculate({ operation: "add", timezone: "UTC", days: upTo(size) }, raised);
    expect((await sized(2_001)).summary.successful).toBe(2_001);
    expect((await sized(80_000)).error.code).toBe("VALIDATION_ERROR");
    await raised.close();
  });
});

it("words rows in the user's language", async () => {
  const japanese = await open({ timezone: "UTC", language: "ja" });
  const request = { operation: "duration_between", target_time: "2025-01-17T12:00Z", timezone: ["UTC", "Nowhere"] };
  const { results } = await calculate(request, japanese);
  expect([results[0].result.human_readable, results[1].error]).toEqual(["2 日", "無効なタイムゾーンです: Nowhere"]);
  await japanese.close();
});

import { afterAll, expect, it } from "vitest";
import { createHarness } from "../../../../src/testing.js";

const h = await createHarness({
  now: "2025-01-15T20:00:00Z",
  settings: { timezone: "Asia/Tokyo" },
  trakt: false,
  tmdb: false,
});
afterAll(() => h.close());

const getTime = async (args) => (await h.call("GET_TIME", args)).body;

it("gives the time now in the user's zone", async () => {
  const datetime = "2025-01-16T05:00:00.000+09:00";
  expect(await getTime({})).toEqual({
    utc: "2025-01-15T20:00:00.000Z",
    times: [{ timezone: "Asia/Tokyo", datetime, weekday: "Thursday", offset: "+09:00", is_dst: false }],
  });
});

it("reads a time in one zone and shows it in others", async () => {
  const { times } = await getTime({
    datetime: "yesterday at 9pm",
    timezone: "America/New_York",
    timezones: ["UTC", "+05:45"],
  });
  expect(times.map(({ datetime, offset }) => [datetime, offset])).toEqual([
    ["2025-01-15T02:00:00.000Z", "+00:00"],
    ["2025-01-15T07:45:00.000+05:45", "+05:45"],
  ]);
});

it.each([
  ["America/New_York", "2024-07-01", true],
  ["America/New_York", "2024-01-15", false],
  ["Australia/Lord_Howe", "2024-01-15", true],
  ["Asia/Almaty", "2024-01-15", false],
  ["Europe/Istanbul", "2016-12-01", false],
])("says whether %s was on daylight saving on %s", async (timezones, datetime, is_dst) => {
  expect((await getTime({ datetime, timezones })).times).toMatchObject([{ is_dst }]);
});

it("offers IANA names for IST", async () => {
  const { error } = await getTime({ timezones: ["UTC", "IST"] });
  expect(error).toMatchObject({ code: "INVALID_INPUT", suggestions: expect.arrayContaining(["Asia/Kolkata"]) });
});

it("refuses more than 100 zones", async () => {
  expect((await getTime({ timezones: Array(101).fill("UTC") })).error.details.reason).toBe("list_too_long");
});

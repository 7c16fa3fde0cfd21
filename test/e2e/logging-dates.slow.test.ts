import { describe, expect, it } from "vitest";
import { writes } from "../support/harness.js";
import { daysAgo, expectDay, last, loggedInHarness } from "./logging-server.js";

const on = (day) => () => new Date(day);
const WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday".split(" ");
const MONTHS = "January February March April May June July August September October November December".split(" ");

const ROWS = [
  ...["today", "tonight", "this morning", "earlier today", "this afternoon", "this evening"].map((phrase) => [
    phrase,
    daysAgo(0),
  ]),
  ...["yesterday", "last night", "last nite"].map((phrase) => [phrase, daysAgo(1)]),
  ["3 days ago", daysAgo(3)],
  ["365 days ago", daysAgo(365)],
  ["2 weeks ago", daysAgo(14)],
  ["52 weeks ago", daysAgo(364)],
  ["one week ago", daysAgo(7)],
  ["two weeks ago", daysAgo(14)],
  ["three weeks ago", daysAgo(21)],
  ["four weeks ago", daysAgo(28)],
  ["last week", daysAgo(7)],
  ["last month", daysAgo(30)],
  ["last weekend", last(6)],
  ...WEEKDAYS.map((name, weekday) => [`last ${name}`, last(weekday)]),
  ["January 2025", on("2025-01-01")],
  ["Jan. 2025", on("2025-01-01")],
  ["Jan 2025", on("2025-01-01")],
  ["February 2025", on("2025-02-01")],
  ["this month", (today) => daysAgo(today.getUTCDate() - 1)(today)],
  ["2025-01-15", on("2025-01-15")],
];

describe("dates", () => {
  it("stores each documented phrase at UTC midnight", async () => {
    const { stores } = await loggedInHarness();
    for (const [index, [watchedAt, day]] of ROWS.entries()) {
      const args = {
        type: "episode",
        showName: "Breaking Bad",
        season: 2 + (index % 4),
        episode: 1 + Math.floor(index / 4),
        watchedAt,
      };
      expect(await expectDay(day, () => stores("log_watch", args), watchedAt)).toHaveLength(1);
    }
  });

  it("reads every month, in full and in short", async () => {
    const { call } = await loggedInHarness();
    for (const [month, name] of MONTHS.entries()) {
      for (const spelling of [name, name.slice(0, 3)]) {
        const { data } = await call("log_watch", { movieName: "Heat", watchedAt: `${spelling} 2024`, preview: true });
        expect(data.logged[0].watchedAt).toBe(new Date(Date.UTC(2024, month)).toISOString());
      }
    }
  });

  it("refuses a bad date in the documented words, and writes nothing", async () => {
    const { call, trakt } = await loggedInHarness();
    const refusal = async (watchedAt) => (await call("log_watch", { movieName: "Heat", watchedAt })).error;
    for (const [watchedAt, code, words] of [
      ["", "INVALID_INPUT", "Date parameter cannot be empty"],
      ["0 weeks ago", "TRAKT_API_ERROR", "Ambiguous date"],
      ["366 days ago", "TRAKT_API_ERROR", "Date too far in past"],
      ["53 weeks ago", "TRAKT_API_ERROR", "Date too far in past"],
      ["60 weeks ago", "TRAKT_API_ERROR", "Date too far in past"],
      [
        "tomorow",
        "TRAKT_API_ERROR",
        'Unable to parse date: "tomorow". Use ISO format (YYYY-MM-DD) or natural language (today, yesterday, last week, last month)',
      ],
    ]) {
      expect(await refusal(watchedAt)).toMatchObject({ code, message: expect.stringContaining(words) });
    }
    expect(await refusal("0 days ago")).toMatchObject({
      code: "TRAKT_API_ERROR",
      message: 'Ambiguous date: "0 days ago" could mean today or yesterday. Use "today" or "yesterday" instead.',
      suggestions: ["today", "yesterday"],
    });
    expect(await refusal("400 days ago")).toMatchObject({
      code: "TRAKT_API_ERROR",
      message:
        "Date too far in past: 400 days ago. Please use an ISO date (YYYY-MM-DD) for dates more than a year ago.",
      suggestions: ['Use ISO format like "2024-01-15"', 'Maximum: "365 days ago"'],
    });
    expect((await refusal("2099-01-01")).code).toBe("INVALID_INPUT");
    expect(writes(trakt)).toEqual([]);
  });
});

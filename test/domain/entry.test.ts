import * as Either from "effect/Either";
import { describe, expect, it } from "vitest";
import * as domain from "../../src/domain.js";

const { parseNaturalDate, parseDateRange, parseMonthRange, parseEpisodeRange, ReeltimeError } = domain;

/** A Wednesday. */
const when = { now: new Date("2025-11-19T15:30:00Z") };

const thrownBy = (action) => {
  const error = Either.getOrThrow(Either.flip(Either.try(action)));
  expect(error).toBeInstanceOf(ReeltimeError);
  return error;
};

it("offers these names and no others", () => {
  const functions = `formatEpisodeRange parseDateRange parseEpisodeRange parseEpisodeSelection parseMonthRange
    parseNaturalDate parsePeriod parseSentence parseWatchTime validateEpisodeNumber validateNonEmptyString
    validateSeasonNumber`.split(/\s+/);
  const expected = ["ReeltimeError", ...functions.flatMap((name) => [name, `${name}Either`])];
  expect(Object.keys(domain).sort()).toEqual(expected.sort());
});

describe("parseNaturalDate", () => {
  it.each([
    ["2025-11-19", ["today", "tonight", "this morning", "earlier today", "this afternoon", "this evening"]],
    ["2025-11-18", ["yesterday", "last night", "last nite", "1 day ago", "last tuesday"]],
    ["2025-11-17", ["last monday"]],
    ["2025-11-16", ["3 days ago", "last sunday"]],
    ["2025-11-15", ["last weekend", "last saturday"]],
    ["2025-11-14", ["last friday"]],
    ["2025-11-13", ["last thursday"]],
    ["2025-11-12", ["last week", "one week ago", "1 week ago", "last wednesday"]],
    ["2025-11-05", ["2 weeks ago", "two weeks ago"]],
    ["2025-11-01", ["this month"]],
    ["2025-10-29", ["three weeks ago"]],
    ["2025-10-22", ["four weeks ago"]],
    ["2025-10-20", ["last month"]],
    ["2025-01-15", ["2025-01-15"]],
    ["2024-11-20", ["52 weeks ago"]],
    ["2024-11-19", ["365 days ago"]],
    ["2030-01-01", ["2030-01-01"]],
  ])("gives %s at UTC midnight for %j", (day, texts) => {
    expect(texts.map((text) => parseNaturalDate(text, when))).toEqual(texts.map(() => `${day}T00:00:00.000Z`));
  });

  it.each([...Array(12).keys()])("reads the name of month %i, counted from 0, as its first day", (month) => {
    const first = new Date(Date.UTC(2025, month));
    const name = first.toLocaleString("en-US", { month: "long", timeZone: "UTC" });
    for (const spelling of [name, name.slice(0, 3), `${name.slice(0, 3)}.`]) {
      expect(parseNaturalDate(`${spelling} 2025`, when)).toBe(first.toISOString());
    }
  });

  it("lets the zone decide only which day today is", () => {
    expect(parseNaturalDate("today", { ...when, zone: "Asia/Tokyo" })).toBe("2025-11-20T00:00:00.000Z");
  });

  it("gives the instant when a time is stated", () => {
    expect(parseNaturalDate("last night at 9", { ...when, zone: "America/Denver" })).toBe("2025-11-19T04:00:00.000Z");
  });

  it("reads the real clock by default", () => {
    const before = Date.now();
    const now = Date.parse(parseNaturalDate("now"));
    expect(now).toBeGreaterThanOrEqual(before);
    expect(now).toBeLessThanOrEqual(Date.now());
  });

  it.each([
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
    ["x".repeat(201), "VALIDATION_ERROR", "200"],
    [undefined, "VALIDATION_ERROR", "text"],
    [20250115, "VALIDATION_ERROR", "must be a string"],
  ])("refuses %j", (text, code, message) => {
    expect(thrownBy(() => parseNaturalDate(text, when))).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });

  it("says how to mend an ambiguous date and a distant one", () => {
    expect(thrownBy(() => parseNaturalDate("0 days ago"))).toMatchObject({
      code: "TRAKT_API_ERROR",
      message: 'Ambiguous date: "0 days ago" could mean today or yesterday. Use "today" or "yesterday" instead.',
      suggestions: ["today", "yesterday"],
    });
    expect(thrownBy(() => parseNaturalDate("400 days ago"))).toMatchObject({
      code: "TRAKT_API_ERROR",
      message:
        "Date too far in past: 400 days ago. Please use an ISO date (YYYY-MM-DD) for dates more than a year ago.",
      suggestions: ['Use ISO format like "2024-01-15"', 'Maximum: "365 days ago"'],
    });
  });

  it.each([{ zone: "Mars/Olympus" }, { now: new Date("never") }, { now: "2025-01-15" }])("refuses %j", (bad) => {
    expect(thrownBy(() => parseNaturalDate("today", bad)).code).toBe("INVALID_INPUT");
  });
});

describe("ranges", () => {
  it("cover whole days and leave a missing end open", () => {
    expect(parseDateRange("last week", "today", when)).toEqual({
      startAt: "2025-11-12T00:00:00.000Z",
      endAt: "2025-11-19T23:59:59.999Z",
    });
    expect(parseDateRange(undefined, "2025-01-31", { zone: "Asia/Tokyo" })).toStrictEqual({
      endAt: "2025-01-31T14:59:59.999Z",
    });
    expect(parseDateRange()).toStrictEqual({});
  });

  it("can be a month, and parseMonthRange takes nothing else", () => {
    expect(parseMonthRange("Feb. 2024")).toEqual({
      startDate: "2024-02-01T00:00:00.000Z",
      endDate: "2024-02-29T23:59:59.999Z",
    });
    for (const text of ["2024", "2024-02-01", "all time"]) {
      expect(thrownBy(() => parseMonthRange(text)).details.reason).toBe("period_not_a_month");
    }
  });

  it("can be a period", () => {
    expect(domain.parsePeriod("last week", when)).toEqual({
      startAt: "2025-11-10T00:00:00.000Z",
      endAt: "2025-11-16T23:59:59.999Z",
    });
  });
});

it("parseWatchTime gives what a watch is stored with", () => {
  expect(domain.parseWatchTime("2025-03-14", { ...when, zone: "America/Denver" })).toBe("2025-03-14T18:00:00.000Z");
  expect(domain.parseWatchTime("yesterday", { ...when, zone: "Etc/UTC" })).toBe("2025-11-18T00:00:00.000Z");
  expect(domain.parseWatchTime("released")).toBe("released");
  expect(thrownBy(() => domain.parseWatchTime("2030-01-01", when)).code).toBe("INVALID_INPUT");
});

describe("episodes", () => {
  it("are read from a range and printed back", () => {
    expect(parseEpisodeRange("1,3-5,8,10-12")).toEqual([1, 3, 4, 5, 8, 10, 11, 12]);
    expect(domain.formatEpisodeRange([5, 1, 2, 3])).toBe("1-3,5");
    expect(thrownBy(() => domain.formatEpisodeRange([1, 1.5])).code).toBe("INVALID_INPUT");
  });

  it.each(["5-1", "1-"])("cannot be %s", (text) => {
    expect(thrownBy(() => parseEpisodeRange(text))).toMatchObject({
      code: "VALIDATION_ERROR",
      message: expect.stringContaining("Invalid episode range"),
    });
  });

  it("have richer forms", () => {
    expect(domain.parseEpisodeSelection("next 3", 2)).toEqual({ kind: "next", amount: 3, season: 2 });
  });
});

describe("parseSentence", () => {
  it("gives the likeliest reading first", () => {
    expect(domain.parseSentence("watched Breaking Bad S1E1-3 last night")[0]).toMatchObject({
      title: "Breaking Bad",
      when: "last night",
      episodes: { kind: "groups", groups: [{ kind: "numbers", season: 1, numbers: [1, 2, 3] }] },
    });
  });

  it("gives the details of a watch, and the other watches behind a doubt", () => {
    const [first] = domain.parseSentence("saw Heat with Sam at home on Monday, 8/10, and Alien yesterday");
    expect(first).toMatchObject({ title: "Heat", when: "on Monday", with: ["Sam"], where: "home", rating: 8 });
    expect(first.otherWatches).toMatchObject([[{ title: "Alien", when: "yesterday" }]]);
    expect(first.doubt.message).toContain("Alien");
  });

  it("words its doubts", () => {
    const [{ doubt }] = domain.parseSentence("watched Dune yesteday");
    expect(doubt).toBeInstanceOf(ReeltimeError);
    expect(doubt.suggestions).toContain("yesterday");
  });
});

describe("validation", () => {
  it("returns a good value", () => {
    expect([
      domain.validateEpisodeNumber(1),
      domain.validateSeasonNumber(0),
      domain.validateNonEmptyString(" Dune "),
    ]).toEqual([1, 0, "Dune"]);
  });

  it.each([
    [domain.validateEpisodeNumber, [0, -1, 1.5], "Episode number must be a positive integer"],
    [domain.validateSeasonNumber, [-1, 2.5], "Season number must be a non-negative integer"],
    [domain.validateNonEmptyString, ["", "   "], "showName parameter cannot be empty or whitespace"],
    [domain.validateNonEmptyString, [undefined, null], "showName"],
  ])("%o refuses %j", (validate, values, message) => {
    for (const value of values) expect(thrownBy(() => validate(value, "showName")).message).toContain(message);
  });
});

it("an Either form returns what its twin would return or throw", () => {
  expect(Either.getOrThrow(domain.parseNaturalDateEither("yesterday", when))).toBe("2025-11-18T00:00:00.000Z");
  const { left } = domain.parseNaturalDateEither("yesteday", when);
  expect(left).toBeInstanceOf(ReeltimeError);
  expect(left.suggestions[0]).toBe("yesterday");
});

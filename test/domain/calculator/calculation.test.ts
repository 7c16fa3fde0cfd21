import * as Either from "effect/Either";
import fc from "fast-check";
import { Settings } from "luxon";
import { describe, expect, it } from "vitest";
import { prepareCalculation } from "../../../src/domain/calculator/calculation.js";
import { awkwardInstant, DAY, inAwkwardZone, zoned } from "../zones/clock-changes.js";

const SURROUNDINGS = { now: Date.UTC(2025, 0, 15, 12), zone: "UTC", language: "en" };
const RUNS = { numRuns: Number(process.env.FC_RUNS ?? 600) };

const prepare = (request, surroundings) =>
  Either.getOrThrow(prepareCalculation(request, { ...SURROUNDINGS, ...surroundings }));
const answer = (request, surroundings) => Either.getOrThrow(prepare(request, surroundings).rowAt(0));

const utc = (instant) => new Date(instant).toISOString();
const written = (time) => time.toString({ timeZoneName: "never", fractionalSecondDigits: 3 });
const isSecondPass = (time) => !time.toPlainDateTime().toZonedDateTime(time.timeZoneId).equals(time);
const PARTS = ["years", "months", "days", "hours", "minutes", "seconds", "milliseconds"];
const partsOf = (duration) => Object.fromEntries(PARTS.map((part) => [part, duration[part]]));

const amount = (max) => fc.oneof(fc.constant(0), fc.nat(2), fc.nat(max));
const duration = fc.record({
  years: amount(9),
  months: amount(30),
  weeks: amount(9),
  days: amount(400),
  hours: amount(99),
  minutes: amount(999),
  seconds: amount(9999),
});
const smallDuration = fc.record({ days: fc.nat(2), hours: fc.nat(2) });

/** Two awkward instants, or one and another within about two days of it, in either order. */
const awkwardPair = (zone) => {
  const near = fc
    .tuple(awkwardInstant(zone), fc.integer({ min: -2, max: 2 }), fc.integer({ min: -8, max: 8 }))
    .map(([at, days, quarters]) => [at, at + days * DAY + quarters * 900_000]);
  return fc.oneof(
    fc.tuple(awkwardInstant(zone), awkwardInstant(zone)),
    near,
    near.map(([a, b]) => [b, a]),
  );
};

describe("agrees with Temporal", () => {
  it.each([
    ["add", "subtract"],
    ["subtract", "add"],
  ])("on %s, starting or landing at an awkward time", (operation, inverse) => {
    const durations = fc.oneof(duration, smallDuration);
    fc.assert(
      fc.property(inAwkwardZone(awkwardInstant), durations, fc.boolean(), ([timezone, instant], amounts, lands) => {
        const base = lands ? zoned(instant, timezone)[inverse](amounts) : zoned(instant, timezone);
        const row = answer({ operation, base_time: utc(base.epochMilliseconds), timezone, ...amounts });
        expect([row.base_time, row.result]).toEqual([written(base), written(base[operation](amounts))]);
      }),
      RUNS,
    );
  });

  it("on diff", () => {
    fc.assert(
      fc.property(inAwkwardZone(awkwardPair), ([timezone, pair]) => {
        const [base, target] = pair.map((instant) => zoned(instant, timezone));
        const { result } = answer({
          operation: "diff",
          base_time: written(base),
          target_time: written(target),
          timezone,
        });
        const whole = (unit) => base.toInstant().until(target.toInstant(), { largestUnit: unit })[unit];
        expect(result).toEqual({
          milliseconds: whole("milliseconds"),
          seconds: whole("seconds"),
          minutes: whole("minutes"),
          hours: whole("hours"),
          days: Math.trunc(whole("hours") / 24) + 0,
        });
      }),
      { numRuns: Math.ceil(RUNS.numRuns / 3) },
    );
  });

  it("on duration_between, whose result added to the base is the target", () => {
    fc.assert(
      fc.property(inAwkwardZone(awkwardPair), ([timezone, [from, to]]) => {
        const [base, target] = [zoned(from, timezone), zoned(to, timezone)];
        const { result } = answer({
          operation: "duration_between",
          base_time: utc(from),
          target_time: utc(to),
          timezone,
        });
        expect([base.add(partsOf(result)).epochMilliseconds, result.total_milliseconds]).toEqual([to, to - from]);
        // From the second pass of a repeated hour, the polyfill's own answer does not add back up.
        if (isSecondPass(base)) return;
        // It can also throw where the repeated hour reaches back across midnight.
        if (timezone === "America/St_Johns" && isSecondPass(target)) return;
        expect(partsOf(result)).toEqual(partsOf(base.until(target, { largestUnit: "years" })));
      }),
      RUNS,
    );
  });
});

it("gives each batch row the answer of the single call", () => {
  const times = fc.array(awkwardInstant("America/New_York").map(utc), { minLength: 1, maxLength: 3 });
  const counts = fc.array(fc.integer({ min: -40, max: 40 }), { minLength: 1, maxLength: 3 });
  const timezone = ["America/New_York", "Pacific/Apia"];
  const operations = fc.constantFrom("add", "subtract", "diff", "duration_between");
  fc.assert(
    fc.property(operations, times, times, counts, (operation, base_time, targets, counted) => {
      const [name, list] = operation.startsWith("d") ? ["target_time", targets] : ["months", counted];
      const batch = prepare({ operation, base_time, [name]: list, timezone, combine: "cross" });
      const singles = base_time.flatMap((base) =>
        list.flatMap((item) => timezone.map((zone) => ({ operation, base_time: base, [name]: item, timezone: zone }))),
      );
      expect(Array.from({ length: batch.size }, (_, row) => Either.getOrThrow(batch.rowAt(row)))).toEqual(
        singles.map((single, row) => ({ ...answer(single), input_index: row, result_timezone: single.timezone })),
      );
    }),
  );
});

it.each(["2025-01-15", "2025-07-15"])("takes the earlier of a repeated time when run on %s", (today) => {
  const [realNow, now] = [Settings.now, Date.parse(today)];
  Settings.now = () => now;
  try {
    const results = ["2024-11-03T01:30", "20241103T0130", "2024-11-03T01:30[America/New_York]"].map(
      (base_time) => answer({ operation: "add", base_time, hours: 0, timezone: "America/New_York" }, { now }).result,
    );
    expect(results).toEqual(Array(3).fill("2024-11-03T01:30:00.000-04:00"));
  } finally {
    Settings.now = realNow;
  }
});

it("reads and writes any instant of the years 1 to 9999 as Date does", () => {
  const instants = fc.date({ min: new Date("0001-01-01"), max: new Date("9999-12-31"), noInvalidDate: true });
  fc.assert(
    fc.property(instants, (date) => {
      expect(answer({ operation: "diff", base_time: "1970-01-01", target_time: utc(date) })).toMatchObject({
        target_time: utc(date),
        result: { milliseconds: date.getTime() },
      });
    }),
    RUNS,
  );
});

it.each([
  [{ months: 1, days: -1 }, "2024-02-28T00:00:00.000Z"],
  [{ years: 1, months: -11 }, "2024-02-29T00:00:00.000Z"],
  [{ days: 1, hours: -1.5 }, "2024-01-31T22:30:00.000Z"],
  [{ seconds: 1.0016 }, "2024-01-31T00:00:01.002Z"],
])("adds %j to 31 January", (amounts, result) => {
  expect(answer({ operation: "add", base_time: "2024-01-31", ...amounts }).result).toBe(result);
});

it.each([
  ["en", "2025-03-01T00:00:01", "1 year, 2 months, 1 second"],
  ["en", "2023-12-29T23:00", "-2 days, -1 hour"],
  ["en", "2024-01-01", "0 seconds"],
  ["zh-CN", "2025-03-01", "1年 2个月"],
  ["ja", "2024-01-03", "2 日"],
])("words in %s the time until %s", (language, target_time, words) => {
  const request = { operation: "duration_between", base_time: "2024-01-01", target_time };
  expect(answer(request, { language }).result.human_readable).toBe(words);
});

import * as chrono from "chrono-node";
import * as Either from "effect/Either";
import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { describe, expect, it } from "vitest";
import { dateExamples } from "../../../src/domain/dates/examples.js";
import { isDatePhrase } from "../../../src/domain/dates/grammar.js";
import { readMoment } from "../../../src/domain/dates/moment.js";
import { nearestDatePhrase } from "../../../src/domain/dates/near-miss.js";
import { readRange } from "../../../src/domain/dates/range.js";
import { readWatchTime } from "../../../src/domain/dates/watch-time.js";
import { readWeekdays } from "../../../src/domain/dates/weekdays.js";
import { accepted, MIDWEEK } from "./viewpoints.js";

// From 2013, as Samoa and Tokelau skipped a whole day at the end of 2011.
const instants = fc
  .integer({ min: Date.UTC(2013, 0, 1) / 1000, max: Date.UTC(2035, 0, 1) / 1000 })
  .map((s) => s * 1000);
const views = fc.record({ now: instants, zone: fc.constantFrom("UTC", ...Intl.supportedValuesOf("timeZone")) });
const dateAt = (instant, zone) =>
  Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone).toPlainDate();

const EXAMPLES = dateExamples().flatMap(({ past, future, period, logging }) => [
  ...past,
  ...future,
  ...period,
  ...logging,
]);
const examples = fc.constantFrom(...EXAMPLES);

describe("in any zone at any instant", () => {
  it("a watch is stored within the local day that was named, and not ahead of now", () => {
    fc.assert(
      fc.property(views, fc.oneof(fc.integer({ min: 0, max: 1 }), fc.integer({ min: 2, max: 365 })), (view, back) => {
        const day = dateAt(view.now, view.zone).subtract({ days: back }).toString();
        for (const text of [
          day,
          ...([
            ["today", "今天"],
            ["last night", "昨日"],
          ][back] ?? [`${back} days ago`, `${back}天前`]),
        ]) {
          const { instant } = accepted(readWatchTime(text, view));
          expect(dateAt(instant, view.zone).toString()).toBe(day);
          expect(instant).toBeLessThanOrEqual(view.now);
        }
      }),
      { numRuns: 300 },
    );
  });

  it("a stated time is that time on the local clock", () => {
    fc.assert(
      fc.property(views, fc.integer({ min: 0, max: 23 }), fc.integer({ min: 10, max: 59 }), (view, hour, minute) => {
        const text = `yesterday at ${hour % 12 || 12}:${minute}${hour < 12 ? "am" : "pm"}`;
        const expected = dateAt(view.now, view.zone).subtract({ days: 1 }).toPlainDateTime({ hour, minute });
        expect(accepted(readWatchTime(text, view)).instant).toBe(expected.toZonedDateTime(view.zone).epochMilliseconds);
      }),
    );
  });

  it("a range runs from the first instant of its first day to the last of its last", () => {
    fc.assert(
      fc.property(views, fc.constantFrom("today", "last week", "last month", "last 30 days"), (view, period) => {
        const { firstDay, lastDay, from, to } = accepted(readRange({ period }, view));
        const startOf = (date) => date.toZonedDateTime(view.zone).epochMilliseconds;
        expect(from).toBe(startOf(Temporal.PlainDate.from(firstDay)));
        expect(to + 1).toBe(startOf(Temporal.PlainDate.from(lastDay).add({ days: 1 })));
      }),
    );
  });
});

describe("whatever the text", () => {
  const pieces = fc.oneof(
    examples,
    fc.constantFrom(...EXAMPLES.flatMap((text) => text.split(" "))),
    fc.nat().map(String),
    fc.nat(40).map(String),
    fc.fullUnicodeString({ maxLength: 3 }),
  );
  const texts = fc.oneof(
    fc
      .tuple(fc.array(pieces, { maxLength: 4 }), fc.constantFrom(" ", "", "-", "/"))
      .map(([words, gap]) => words.join(gap)),
    fc.tuple(examples, fc.nat(), fc.nat(9999)).map(([text, a, b]) => text.replace(/\d+/g, (_, at) => (at ? b : a))),
    fc.tuple(pieces, fc.nat(200)).map(([piece, times]) => piece.repeat(times).slice(0, 200)),
  );

  it("the answer is a real date or a typed failure", () => {
    fc.assert(
      fc.property(texts, (text) => {
        const results = [
          readMoment(text, MIDWEEK, "future"),
          readWatchTime(text, MIDWEEK),
          readRange({ period: text }, MIDWEEK),
          readRange({ endDate: text }, MIDWEEK),
          readWeekdays([text]),
        ];
        for (const { left, right } of results) {
          if (left) expect(["UnreadableDate", "InvalidInput", "ValidationError"]).toContain(left._tag);
          else {
            for (const day of [right.day, right.firstDay, right.lastDay]) if (day) Temporal.PlainDate.from(day);
            expect([right.instant, right.from, right.to]).not.toContain(Number.NaN);
          }
        }
        const suggestion = nearestDatePhrase(text);
        if (suggestion !== undefined) expect(isDatePhrase(suggestion)).toBe(true);
      }),
      { numRuns: 800 },
    );
  });

  it("a stray word is never ignored, wherever it stands", () => {
    const spoilt = EXAMPLES.flatMap((text) =>
      Array.from({ length: text.length + 1 }, (_, at) => `${text.slice(0, at)} zq ${text.slice(at)}`),
    );
    expect(spoilt.filter(isDatePhrase)).toEqual([]);
  });

  it("letter case and spacing change nothing", () => {
    fc.assert(
      fc.property(examples, fc.constantFrom("  ", "\t", "\u00a0", "\u3000"), (text, gap) => {
        const read = (period) => Either.getOrUndefined(readRange({ period }, MIDWEEK));
        expect(read(`${gap}${text.toUpperCase().replaceAll(" ", gap)}${gap}`)).toEqual(read(text));
      }),
    );
  });
});

describe("where the grammars overlap, chrono-node agrees", () => {
  const between = (min, max) => fc.integer({ min, max });
  const weekday = fc.constantFrom("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday");
  const month = fc.constantFrom(
    "January",
    "Feb",
    "March",
    "Apr",
    "May",
    "June",
    "Jul",
    "August",
    "Sept",
    "Oct",
    "Nov",
    "December",
  );
  const phrases = fc.oneof(
    fc.constantFrom("today", "yesterday", "a week ago", "two weeks ago", "last week"),
    between(1, 365).map((n) => `${n} days ago`),
    between(1, 52).map((n) => `${n} weeks ago`),
    weekday.map((name) => `last ${name}`),
    fc.tuple(month, between(1, 28), between(1990, 2030)).map(([m, d, y]) => `${m} ${d}, ${y}`),
    fc.tuple(month, between(1, 28), between(1990, 2030)).map(([m, d, y]) => `${d} ${m} ${y}`),
    fc.tuple(between(1, 12), between(13, 28), between(1990, 2030)).map((parts) => parts.join("/")),
  );

  it("on the day", () => {
    fc.assert(
      fc.property(instants, phrases, (now, text) => {
        const [{ start }] = chrono.parse(text, { instant: new Date(now), timezone: 0 });
        const day = new Temporal.PlainDate(start.get("year"), start.get("month"), start.get("day")).toString();
        expect(accepted(readMoment(text, { now, zone: "UTC" })).day).toBe(day);
      }),
      { numRuns: 300 },
    );
  });

  it("on the time", () => {
    fc.assert(
      fc.property(instants, between(1, 12), between(10, 59), fc.constantFrom("am", "pm"), (now, hour, minute, half) => {
        const text = `yesterday at ${hour}:${minute}${half}`;
        const expected = chrono.parseDate(text, { instant: new Date(now), timezone: 0 });
        expect(accepted(readMoment(text, { now, zone: "UTC" })).instant).toBe(expected.getTime());
      }),
    );
  });
});

import * as Schema from "effect/Schema";
import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { describe, expect, it } from "vitest";
import { itemKey, titleKey } from "../../../src/domain/diary/watch.js";
import { summarize } from "../../../src/domain/summary/summarize.js";
import { SummarySchema } from "../../../src/domain/summary/summary.js";

const HOUR = 3_600_000;
const now = Date.parse("2025-01-15T09:00:00Z");
const utc = { now, zone: "UTC" };
const bear = {
  kind: "show",
  name: "The Bear",
  year: 2022,
  ids: { trakt: 1 },
  runtime: 30,
  genres: ["drama", "comedy"],
};
const dune = { kind: "movie", name: "Dune", year: 2021, ids: { trakt: 1 }, runtime: 155, genres: ["drama"] };
const typed = { kind: "movie", name: "Home video", ids: {} };
const film = (title, at) => ({ title, watchedAt: at && Date.parse(at) });
const episode = (number, at, more = {}) => ({ ...film(bear, at), season: 1, episode: number, ...more });
const summaryOf = (watches, view = utc, seenBefore = undefined) => summarize(watches, view, seenBefore).summary;
const onDays = (...days) => days.map((day) => film(dune, day));

describe("summarize", () => {
  it("counts a small diary exactly", () => {
    const { summary, days } = summarize(
      [
        episode(2, "2025-01-14T20:00Z", { runtime: 40 }),
        film(dune, "2024-12-31T20:00Z"),
        episode(1, "2025-01-13T20:00Z"),
        episode(1, "2025-01-14T19:00Z"),
        film(typed),
      ],
      utc,
    );
    const show = { title: "The Bear", year: 2022, traktId: 1, episodes_watched: 3 };
    const streak = { days: 2, from: "2025-01-13", to: "2025-01-14" };
    expect(summary).toStrictEqual({
      total_watched: 5,
      total_episodes: 3,
      total_movies: 2,
      unique_shows: 1,
      unique_movies: 2,
      most_watched_show: show,
      recent_activity: { last_24h: 2, last_week: 3, last_month: 4 },
      total_minutes: 255,
      plays_without_runtime: 1,
      top_shows: [{ ...show, minutes: 100 }],
      top_movies: [
        { title: "Dune", year: 2021, traktId: 1, plays: 1, minutes: 155 },
        { title: "Home video", plays: 1, minutes: 0 },
      ],
      top_genres: [
        { genre: "drama", plays: 4, minutes: 255 },
        { genre: "comedy", plays: 3, minutes: 100 },
      ],
      by_month: [
        { month: "2024-12", plays: 1, minutes: 155 },
        { month: "2025-01", plays: 3, minutes: 100 },
      ],
      by_year: [
        { year: 2024, plays: 1, minutes: 155 },
        { year: 2025, plays: 3, minutes: 100 },
      ],
      by_weekday: [
        { weekday: "monday", plays: 1, minutes: 30 },
        { weekday: "tuesday", plays: 3, minutes: 225 },
        ...["wednesday", "thursday", "friday", "saturday", "sunday"].map((weekday) => ({
          weekday,
          plays: 0,
          minutes: 0,
        })),
      ],
      active_days: 3,
      longest_streak: streak,
      current_streak: streak,
      biggest_day: { date: "2025-01-14", plays: 2, minutes: 70 },
      rewatches: 1,
      undated: 1,
      first_day: "2024-12-31",
      last_day: "2025-01-14",
    });
    expect([...days.keys()]).toEqual(["2024-12-31", "2025-01-13", "2025-01-14"]);
  });

  it("leaves out the records of an empty diary, and the date records of an undated one", () => {
    expect(summaryOf([])).not.toHaveProperty("most_watched_show");
    const undated = summaryOf([episode(1)]);
    expect(undated).toMatchObject({ total_watched: 1, total_minutes: 30, by_month: [], active_days: 0 });
    for (const record of ["longest_streak", "current_streak", "biggest_day", "first_day", "last_day"]) {
      expect(undated).not.toHaveProperty(record);
    }
  });

  it("takes a watch at the epoch as dated", () => {
    expect(summaryOf([{ title: dune, watchedAt: 0 }])).toMatchObject({ undated: 0, first_day: "1970-01-01" });
  });

  it("counts a play some hours ahead as recent, but not one days ahead", () => {
    const hoursAgo = [-72, -3, 24, 25, 168, 169, 720, 721];
    const watches = hoursAgo.map((hours) => ({ title: dune, watchedAt: now - hours * HOUR }));
    expect(summaryOf(watches).recent_activity).toEqual({ last_24h: 2, last_week: 4, last_month: 6 });
  });

  it("keeps a streak through a change of the clocks", () => {
    const watches = onDays("2024-03-09T05:10Z", "2024-03-11T03:50Z", "2024-03-12T03:50Z");
    expect(summaryOf(watches, { now, zone: "America/New_York" }).longest_streak).toEqual({
      days: 3,
      from: "2024-03-09",
      to: "2024-03-11",
    });
  });

  it("holds the current streak open until a whole day is missed", () => {
    expect(summaryOf(onDays("2025-01-14", "2025-01-15")).current_streak.days).toBe(2);
    expect(summaryOf(onDays("2025-01-14")).current_streak.days).toBe(1);
    expect(summaryOf(onDays("2025-01-13", "2025-02-01")).current_streak).toBeUndefined();
  });

  it("counts a first play in the range as a rewatch when the item was seen before it", () => {
    const watches = [episode(1, "2025-01-02"), episode(1, "2025-01-03"), episode(2, "2025-01-04")];
    expect(summaryOf(watches, utc, new Set([itemKey(watches[0])])).rewatches).toBe(2);
  });

  it("lists the latest 120 months and every year", () => {
    const watches = Array.from({ length: 132 }, (_, month) => ({ title: dune, watchedAt: Date.UTC(2014, month, 5) }));
    const { by_month, by_year } = summaryOf(watches);
    expect([by_month.length, by_month[0].month, by_month.at(-1).month]).toEqual([120, "2015-01", "2024-12"]);
    expect(by_year.map(({ plays }) => plays)).toEqual(Array(11).fill(12));
  });

  it("cuts the top lists at ten, ranking by plays, then the latest play, then name", () => {
    const movies = [..."LKJIHGFEDCBA"].map((name) => ({ kind: "movie", name, ids: {}, genres: [name] }));
    const watches = [...movies.map((title) => film(title)), film(movies[1]), film(dune, "2020-01-01")];
    const { top_movies, top_genres, unique_movies } = summaryOf(watches);
    expect(top_movies.map(({ title }) => title)).toEqual(["K", "Dune", ..."ABCDEFGH"]);
    expect([top_genres.length, unique_movies]).toEqual([10, 13]);
  });
});

describe("any diary", () => {
  const titles = [bear, { ...bear, name: "Bear", year: undefined, genres: ["food"] }, dune, typed, { ...typed }];
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const diary = fc.array(
    fc.record({
      title: fc.constantFrom(...titles),
      season: maybe(fc.nat(1)),
      episode: maybe(fc.integer({ min: 1, max: 3 })),
      episodeTitle: maybe(fc.constantFrom("Pilot", "pilot", "Forks")),
      runtime: maybe(fc.nat(60)),
      watchedAt: maybe(fc.nat(2_000).map((halfHours) => now - (halfHours * HOUR) / 2)),
    }),
    { maxLength: 40, size: "max" },
  );
  const zones = fc.constantFrom("UTC", "America/Los_Angeles", "Asia/Kathmandu", "Pacific/Kiritimati");

  it("gives the same summary in any order, from a single pass, and the summary fits its schema", () => {
    const shuffled = diary.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
    fc.assert(
      fc.property(shuffled, ([watches, reordered]) => {
        const summary = summaryOf(watches);
        expect(summaryOf(reordered.values())).toStrictEqual(summary);
        expect(Schema.encodeSync(SummarySchema)(summary, { onExcessProperty: "error" })).toEqual(summary);
      }),
    );
  });

  it("agrees with a plain count", () => {
    fc.assert(
      fc.property(diary, zones, (watches, zone) => {
        const summary = summaryOf(watches, { now, zone });
        const dates = watches
          .filter(({ watchedAt }) => watchedAt !== undefined)
          .map(({ watchedAt }) =>
            Temporal.Instant.fromEpochMilliseconds(watchedAt).toZonedDateTimeISO(zone).toPlainDate(),
          );
        const active = new Set(dates.map(String));
        const runFrom = (date) => (active.has(String(date)) ? 1 + runFrom(date.add({ days: 1 })) : 0);
        expect(summary.rewatches).toBe(watches.length - new Set(watches.map(itemKey)).size);
        expect(summary.unique_shows + summary.unique_movies).toBe(new Set(watches.map((w) => titleKey(w.title))).size);
        expect(summary.longest_streak?.days ?? 0).toBe(Math.max(0, ...dates.map(runFrom)));
        expect(summary.by_weekday.map(({ plays }) => plays)).toEqual(
          [1, 2, 3, 4, 5, 6, 7].map((weekday) => dates.filter(({ dayOfWeek }) => dayOfWeek === weekday).length),
        );
        expect(summary.by_month.reduce((sum, { plays }) => sum + plays, summary.undated)).toBe(watches.length);
      }),
      { numRuns: 60 },
    );
  });
});

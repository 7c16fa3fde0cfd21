import * as Either from "effect/Either";
import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { describe, expect, it } from "vitest";
import { planBinge } from "../../../src/domain/binge/plan.js";

const startDay = "2025-01-15"; // A Wednesday.
const start = Temporal.PlainDate.from(startDay);
const episode = (number, runtime, airs = "2020-01-01") => ({
  season: 1,
  number,
  runtime,
  airsAt: airs ? Date.parse(airs) : undefined,
});
const season = (...runtimes) => runtimes.map((runtime, index) => episode(index + 1, runtime));
const attempt = (request) => planBinge({ episodes: season(30), startDay, zone: "UTC", ...request });
const plan = (request) => Either.getOrThrow(attempt(request));
const outline = ({ days }) => days.map(({ date, episodes }) => `${date.slice(5)}: ${episodes.map((e) => e.number)}`);

describe("planBinge", () => {
  it("plans an hour a night on weekdays", () => {
    const episodes = season(30, 30, 25, 40, 70, 30, 30);
    const made = plan({ episodes, pace: { minutesPerDay: 60 }, weekdays: [1, 2, 3, 4, 5] });
    expect(outline(made)).toEqual(["01-15: 1,2", "01-16: 3", "01-17: 4", "01-20: 5", "01-21: 6,7"]);
    expect(made).toMatchObject({ finishDate: "2025-01-21", totalMinutes: 255, minutesPerDay: 60 });
    expect(made.meetsDeadline).toBeUndefined();
  });

  it("waits for the viewer's own day of airing", () => {
    const request = { episodes: [episode(1, 30), episode(2, 30, "2025-01-20T02:00Z")], pace: { episodesPerDay: 2 } };
    expect(plan({ ...request, zone: "America/New_York" }).finishDate).toBe("2025-01-19");
    expect(plan({ ...request, zone: "Asia/Tokyo" }).finishDate).toBe("2025-01-20");
  });

  it("estimates a missing runtime from the show, else from the other episodes", () => {
    const request = { episodes: season(20, 22, 90, undefined, 0), pace: { episodesPerDay: 1 } };
    expect(plan({ ...request, usualRuntime: 25 })).toMatchObject({ estimatedRuntimes: 2, totalMinutes: 182 });
    expect(plan(request)).toMatchObject({ assumedRuntime: 22, totalMinutes: 176 });
    expect(plan({ ...request, episodes: season(undefined) })).toMatchObject({ estimatedRuntimes: 1, totalMinutes: 45 });
  });

  it("does not let one long finale crowd the days before it", () => {
    const made = plan({ episodes: season(30, 30, 30, 90), pace: { finishBy: "2025-01-18" } });
    expect(made.days.map(({ minutes }) => minutes)).toEqual([30, 30, 30, 90]);
    expect(made).toMatchObject({ minutesPerDay: 90, meetsDeadline: true });
  });

  it("ends on the day of a finale that airs after the deadline, without rushing the rest", () => {
    const episodes = [...season(50, 50), episode(3, 50, "2025-02-01")];
    expect(plan({ episodes, pace: { finishBy: startDay } })).toMatchObject({
      meetsDeadline: false,
      obstacle: "airs_too_late",
      finishDate: "2025-02-01",
      minutesPerDay: 50,
    });
  });

  it("does not fit forty hours into one day", () => {
    expect(plan({ episodes: season(...Array(40).fill(60)), pace: { finishBy: startDay } })).toMatchObject({
      meetsDeadline: false,
      obstacle: "too_little_time",
      finishDate: "2025-01-17",
      minutesPerDay: 840,
    });
  });

  it("sets aside an episode with no air date and all after it, and promises no deadline", () => {
    const episodes = [episode(1, 30), episode(2, 30, null), episode(3, 30)];
    expect(plan({ episodes, pace: { finishBy: "2025-03-01" } })).toMatchObject({
      unscheduled: episodes.slice(1),
      totalMinutes: 30,
      meetsDeadline: false,
      obstacle: "no_air_date",
    });
  });

  it("has nothing to plan for a finished show", () => {
    const made = plan({ episodes: [], pace: { finishBy: startDay } });
    expect(made).toMatchObject({ days: [], finishDate: undefined, minutesPerDay: 0, meetsDeadline: true });
  });

  it.each([
    [{ pace: { minutesPerDay: 0 } }, "binge_bad_minutes"],
    [{ pace: { minutesPerDay: 1_441 } }, "binge_bad_minutes"],
    [{ pace: { minutesPerDay: Number.NaN } }, "binge_bad_minutes"],
    [{ pace: { episodesPerDay: 0 } }, "binge_bad_episode_count"],
    [{ pace: { episodesPerDay: 1.5 } }, "binge_bad_episode_count"],
    [{ pace: { finishBy: "2025-01-14" } }, "binge_deadline_before_start"],
    [{ pace: { episodesPerDay: 1 }, weekdays: [] }, "binge_no_weekdays"],
    [{ pace: { episodesPerDay: 1 }, weekdays: [1, 0] }, "binge_bad_weekday"],
    [{ pace: { episodesPerDay: 1 }, weekdays: [1.5] }, "binge_bad_weekday"],
  ])("refuses %j", (request, reason) => {
    expect(Either.getOrThrow(Either.flip(attempt(request)))).toMatchObject({ _tag: "InvalidInput", reason });
  });
});

describe("any plan", () => {
  const airsAt = fc.integer({ min: -400, max: 200 }).map((hours) => Date.parse(startDay) + hours * 3_600_000);
  const requests = (pace, airing, maxLength) =>
    fc.record({
      episodes: fc
        .array(fc.record({ runtime: fc.integer({ min: 5, max: 120 }), airsAt: airing }), { maxLength, size: "max" })
        .map((episodes) => episodes.map((facts, index) => ({ season: 1, number: index + 1, ...facts }))),
      weekdays: fc.subarray([1, 2, 3, 4, 5, 6, 7], { minLength: 1 }),
      zone: fc.constantFrom("UTC", "America/Los_Angeles", "Pacific/Kiritimati"),
      pace,
    });
  const deadline = fc.nat(14).map((days) => ({ finishBy: start.add({ days }).toString() }));
  const anyPace = fc.oneof(
    fc.record({ minutesPerDay: fc.integer({ min: 1, max: 300 }) }),
    fc.record({ episodesPerDay: fc.integer({ min: 1, max: 5 }) }),
    deadline,
  );
  const airDay = ({ airsAt }, zone) => new Date(airsAt).toLocaleDateString("sv", { timeZone: zone });

  it("holds every episode once, in order, on a chosen day, never before it airs, and keeps to the pace", () => {
    fc.assert(
      fc.property(requests(anyPace, fc.option(airsAt, { nil: undefined, freq: 40 }), 25), (request) => {
        const { days, unscheduled, minutesPerDay } = plan(request);
        expect([...days.flatMap(({ episodes }) => episodes), ...unscheduled]).toEqual(request.episodes);
        expect(unscheduled[0]?.airsAt).toBeUndefined();
        for (const [index, { date, episodes, minutes }] of days.entries()) {
          expect(date > (days[index - 1]?.date ?? "2025-01-14")).toBe(true);
          expect(request.weekdays).toContain(Temporal.PlainDate.from(date).dayOfWeek);
          expect(episodes.filter((planned) => airDay(planned, request.zone) > date)).toEqual([]);
          expect(minutes).toBe(episodes.reduce((sum, { runtime }) => sum + runtime, 0));
          expect(minutes <= minutesPerDay || episodes.length === 1).toBe(true);
          expect(episodes.length).toBeLessThanOrEqual(request.pace.episodesPerDay ?? 25);
        }
      }),
      { numRuns: 150 },
    );
  });

  it("meets a deadline whenever some schedule does, with the shortest longest day of them all", () => {
    fc.assert(
      fc.property(requests(deadline, airsAt, 7), (request) => {
        const dates = Array.from({ length: 15 }, (_, days) => start.add({ days }))
          .filter((date) => request.weekdays.includes(date.dayOfWeek) && String(date) <= request.pace.finishBy)
          .map(String);
        const episodes = request.episodes.map((left) => ({ ...left, airDay: airDay(left, request.zone) }));
        // Tries every way to deal the episodes out over the days.
        const best = (next, day, load) => {
          if (next === episodes.length) return load;
          if (day === dates.length) return Number.POSITIVE_INFINITY;
          const tomorrow = Math.max(load, best(next, day + 1, 0));
          if (episodes[next].airDay > dates[day]) return tomorrow;
          return Math.min(tomorrow, best(next + 1, day, load + episodes[next].runtime));
        };
        const made = plan(request);
        expect(made.meetsDeadline ? made.minutesPerDay : Number.POSITIVE_INFINITY).toBe(best(0, 0, 0));
      }),
      { numRuns: 200 },
    );
  });
});

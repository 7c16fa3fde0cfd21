import { describe, expect, it } from "vitest";
import { sampleShow } from "../../../src/testing.js";
import { harness } from "../../support/harness.js";
import { firstEpisodes } from "./viewing.js";

const dayLines = ({ days }) => days.map(({ date, episodes, minutes }) => `${date} ${episodes.join(" ")} ${minutes}`);

describe("plan_binge", () => {
  it("plans what is left on the chosen weekdays, by code and never by name", async () => {
    const h = await harness();
    h.trakt.addPlay({ title: "Sherlock", season: 3, episode: 2, watchedAt: "2025-01-01" });
    const pace = { showName: "Sherlock", minutesPerDay: 60, weekdays: "weekdays", startDate: "from tomorrow" };
    const { body } = await h.call("plan_binge", pace);
    expect(dayLines(body.data)).toEqual([
      "2025-01-16 S3E3 90",
      "2025-01-17 S4E1 90",
      "2025-01-20 S4E2 90",
      "2025-01-21 S4E3 90",
    ]);
    expect(body.data.finishDate).toBe("2025-01-21");
    expect(body.message).toContain("runs over 60 minutes: 4");
  });

  it("works out a daily budget, or says why the deadline cannot be met", async () => {
    const h = await harness();
    h.trakt.addPlays(firstEpisodes("Severance", 9, "2025-01-01"));
    const inTime = await h.call("plan_binge", { showName: "Dark", finishBy: "in 12 days" });
    expect(inTime.body.data).toMatchObject({ meetsDeadline: true, minutesPerDay: 106, finishDate: "2025-01-27" });
    expect(inTime.body.message).toContain("up to 106 minutes a day");

    const unaired = await h.call("plan_binge", { showName: "Severance", finishBy: "by March 1" });
    expect(unaired.body.data).toMatchObject({ meetsDeadline: false, obstacle: "airs_too_late" });
    expect(unaired.body.message).toContain("S2E10 does not air until 2025-03-21");
    const rushed = await h.call("plan_binge", { showName: "Breaking Bad", finishBy: "tomorrow" });
    expect(rushed.body.message).toContain("cannot be finished by 2025-01-16");
  });

  it("says what it estimated, what it could not schedule and what it did not list", async () => {
    const seasons = [{ episodes: [{ runtime: 30 }, { runtime: null }] }, { episodes: 2, premiere: null }];
    const shows = [
      sampleShow({ title: "Patchy", runtime: null, seasons }),
      sampleShow({ title: "Long", year: 2000, seasons: [300] }),
    ];
    const h = await harness({ catalogue: { movies: [], shows } });
    const { body } = await h.call("plan_binge", { showName: "Patchy", finishBy: "friday" });
    expect(body.data).toMatchObject({
      obstacle: "no_air_date",
      unscheduled: 2,
      estimatedRuntimes: 1,
      assumedRuntime: 30,
    });
    expect(body.message).toMatch(/not known yet.*S2E1 has no air date.*estimated at 30 minutes/);

    const long = await h.data("plan_binge", { showName: "Long", episodesPerDay: 1 });
    expect(long).toMatchObject({ hasMore: true, totalDays: 300, finishDate: "2025-11-10" });
    expect(long.days).toHaveLength(250);
  });

  it("keeps TMDB's air dates on their day in any zone", async () => {
    const h = await harness({ trakt: false, tmdb: true });
    await h.data("log_text", { text: "finished Severance season 1" });
    const plan = await h.data("plan_binge", { showName: "Severance", episodesPerDay: 5, timezone: "Pacific/Auckland" });
    expect(dayLines(plan).slice(0, 2)).toEqual(["2025-01-17 S2E1 50", "2025-01-24 S2E2 50"]);
  });

  it("refuses bad terms before it asks Trakt anything", async () => {
    const h = await harness();
    const refusals = [
      [{}, "missing_argument"],
      [{ minutesPerDay: 60, finishBy: "friday" }, "conflicting_arguments"],
      [{ finishBy: "soonish" }, "binge_date_unparseable"],
      [{ finishBy: "2026" }, "binge_date_is_a_period"],
      [{ minutesPerDay: 0 }, "binge_bad_minutes"],
      [{ finishBy: "2024-03-01" }, "binge_deadline_before_start"],
      [{ episodesPerDay: 1, startDate: "2024-03-01" }, "binge_starts_in_past"],
      [{ episodesPerDay: 1, weekdays: ["someday"] }, "weekday_unknown"],
    ];
    for (const [terms, reason] of refusals) {
      expect((await h.call("plan_binge", { showName: "Dark", ...terms })).body.error.details.reason).toBe(reason);
    }
    expect(h.trakt.requests).toEqual([]);
  });
});

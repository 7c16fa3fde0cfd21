import { describe, expect, it } from "vitest";
import { sampleMovie, sampleShow } from "../../../src/testing.js";
import { harness } from "../../support/harness.js";
import { firstEpisodes, names } from "./viewing.js";

const running = (title, premiere, season) =>
  sampleShow({ title, premiere, status: "returning series", seasons: [season] });
const airLines = ({ episodes }) => episodes.map(({ title, episode, localDate }) => `${title} E${episode} ${localDate}`);

describe("get_upcoming", () => {
  it("lists an episode under the user's own day, without its name or dropped shows", async () => {
    const late = { episodes: ["Opening", "The Butler Did It"] };
    const shows = [running("Late", "2025-06-04T02:00:00Z", late), running("Dropped", "2025-06-03", 5)];
    const h = await harness({ now: "2025-06-10T15:00:00Z", catalogue: { movies: [], shows } });
    h.trakt.addPlays(shows.flatMap(({ title }) => firstEpisodes(title, 1, "2025-06-05")));
    h.trakt.account().drop("Dropped");
    const data = await h.data("get_upcoming", { days: 1, timezone: "America/Chicago" });
    expect(data.episodes).toMatchObject([
      { airsAt: "2025-06-11T02:00:00.000Z", localDate: "2025-06-10", localTime: "21:00" },
    ]);
    expect(JSON.stringify(data)).not.toContain("Butler");
    expect((await h.call("get_upcoming", { days: 1 })).body.message).toContain("Nothing is due");
  });

  it.each([
    ["Trakt's calendars", {}],
    ["Trakt's episode lists", { login: false }],
    ["TMDB's episode lists", { trakt: false, tmdb: true }],
  ])("has each of 90 days once, in pages, from %s", async (_, options) => {
    const daily = { episodes: 120, daysApart: 1 };
    const shows = [running("Daily", "2025-01-01", daily), running("Weekly", "2025-01-15", 20)];
    const movies = [
      sampleMovie({ title: "Soon", released: "2025-04-14" }),
      sampleMovie({ title: "Later", released: "2025-04-15" }),
    ];
    const h = await harness({ ...options, catalogue: { movies, shows } });
    await h.data("log_text", { text: "watched Daily S1E1" });
    await h.data("update_watchlist", { action: "add", titles: ["Weekly", "Soon", "Later"] });

    const [first, second] = [
      await h.data("get_upcoming", { days: 90 }),
      await h.data("get_upcoming", { days: 90, page: 2 }),
    ];
    const all = [...airLines(first), ...airLines(second)];
    expect([first.hasMore, second.hasMore, all.length, new Set(all).size]).toEqual([true, false, 103, 103]);
    expect([all[0], all.at(-1)]).toEqual(["Daily E15 2025-01-15", "Daily E104 2025-04-14"]);
    expect(names(first.movies)).toEqual(["Soon"]);
  });

  it.each([
    ["Trakt", { login: false }],
    ["TMDB", { trakt: false, tmdb: true }],
  ])("follows a release date that %s has moved since the film was listed", async (_, options) => {
    const films = (dates) =>
      Object.entries(dates).map(([title, released]) => sampleMovie({ title, year: 2025, released }));
    const movies = films({ Delayed: "2025-01-25", Overdue: "2025-01-16", Undated: null });
    const h = await harness({ ...options, catalogue: { movies, shows: [] } });
    await h.data("update_watchlist", { action: "add", titles: names(movies) });
    h.trakt.addTitles({ movies: films({ Delayed: "2025-06-01", Overdue: "2025-01-26", Undated: "2025-01-27" }) });
    h.clock.advance("7 days");
    expect(names((await h.data("get_upcoming")).movies)).toEqual(["Overdue", "Undated"]);

    h.clock.advance("2 days");
    h.trakt.switches.down = true;
    h.tmdb.fail({ outcome: "drop", times: Number.POSITIVE_INFINITY });
    const { data, message } = (await h.call("get_upcoming")).body;
    expect([names(data.movies), data.complete]).toEqual([["Overdue", "Undated"], false]);
    expect(message).toContain("may have moved");
  });

  it("owns up to changes that Trakt has not been sent, and to a login that has ended", async () => {
    const h = await harness();
    h.trakt.failNext({ status: 503 }, { method: "POST", times: 20 });
    await h.call("update_watchlist", { action: "add", titles: ["Severance"] });
    const { data, message } = (await h.call("get_upcoming")).body;
    expect(data).toMatchObject({ episodes: [], incompleteReason: "changes_pending" });
    expect(message).toContain("Severance");
    h.trakt.clearFaults();
    h.trakt.revokeTokens();
    await h.call("get_watchlist");
    expect(await h.data("get_upcoming")).toMatchObject({
      episodes: [{ season: 2 }],
      incompleteReason: "not_logged_in",
    });
  });

  it("falls back on the episode lists when the calendar fails, and refuses more than 90 days", async () => {
    const h = await harness();
    await h.data("log_text", { text: "watched Severance S1E9" });
    h.trakt.failNext({ status: 503 }, { path: "/calendars", times: 20 });
    expect((await h.call("get_upcoming")).body.error.code).toBe("TRAKT_API_ERROR");
    await h.data("up_next");
    const data = await h.data("get_upcoming");
    expect([airLines(data), data.complete]).toEqual([["Severance E1 2025-01-17"], false]);
    expect((await h.call("get_upcoming", { days: 91 })).body.error.code).toBe("INVALID_INPUT");
  });
});

import { describe, expect, it } from "vitest";
import { harness, lines } from "../../support/harness.js";

describe("with no setting", () => {
  it("keeps watches as typed across a restart, and asks nobody", async () => {
    const h = await harness({ trakt: false });
    const { body } = await h.call("log_text", { text: "watched Breaking Bad S1E1-2 last night" });
    expect(body.data.logged).toMatchObject([{ status: "pending" }, { status: "pending" }]);
    expect(body.message).toMatch(/not checked/i);
    await h.data("log_text", { text: "saw Blade Runner 2049 on monday" });
    await h.restart();
    expect(lines((await h.data("get_history")).plays)).toEqual([
      "Breaking Bad S1E2 2025-01-14T00:00",
      "Breaking Bad S1E1 2025-01-14T00:00",
      "Blade Runner 2049 2025-01-13T00:00",
    ]);
    expect(await h.data("summarize_history")).toMatchObject({ total_watched: 3, unique_shows: 1, unique_movies: 1 });
    expect([...h.trakt.requests, ...h.tmdb.requests]).toEqual([]);
  });

  it("knows a repeat in another spelling, and a show that the diary has", async () => {
    const h = await harness({ trakt: false });
    await h.data("log_text", { text: "watched The Bear S1E1" });
    await h.data("log_text", { text: "watched Amélie" });
    expect((await h.data("log_text", { text: "watched the bear s01e01" })).skipped).toHaveLength(1);
    expect((await h.data("log_watch", { movieName: "amelie" })).skipped).toHaveLength(1);
    expect((await h.call("log_text", { text: "watched The Bear" })).body.error.code).toBe("VALIDATION_ERROR");
  });

  it("reads a date that comes before the episodes", async () => {
    const h = await harness({ trakt: false });
    const logs = async (text) => lines((await h.data("log_text", { text })).logged);
    expect(await logs("watched Lost last night S1E1")).toEqual(["Lost S1E1 2025-01-14T00:00"]);
    expect(await logs("watched Last Week Tonight S1E1")).toEqual(["Last Week Tonight S1E1 2025-01-15T12:00"]);
  });

  it("refuses the forms that need an episode list", async () => {
    const h = await harness({ trakt: false });
    for (const text of ["finished Lost season 1", "binged 3 episodes of Lost", "Lost episode 15", "Lost S1E6-S2E3"]) {
      const { body } = await h.call("log_text", { text });
      expect(body.success, text).toBe(false);
      expect(body.error.suggestions.join(), text).toMatch(/numbers/);
    }
    expect((await h.data("get_history")).total).toBe(0);
  });
});

it("with an app and no login, checks the title, and sends the watch after the login", async () => {
  const h = await harness({ login: false });
  const { body } = await h.call("log_text", { text: "saw heat yesterday" });
  expect(body.data.logged).toMatchObject([{ title: "Heat", year: 1995, status: "pending" }]);
  expect(body.message).toMatch(/log ?(ged )?in/i);
  await h.login();
  expect(lines(h.trakt.plays())).toEqual(["Heat 2025-01-14T00:00"]);
});

describe("an outage", () => {
  const saved = { success: false, error: { code: "TRAKT_API_ERROR", details: { saved: true, retryable: true } } };

  it.each(["/", "/search", /seasons/, "/sync/last_activities", "/sync/history/shows"])(
    "at %s keeps the watch, and repeating the call is harmless",
    async (path) => {
      const h = await harness();
      const args = { text: "watched breaking bad S1E1 yesterday" };
      h.trakt.failNext({ status: 503 }, { path, times: Number.POSITIVE_INFINITY });
      expect((await h.call("log_text", args)).body).toMatchObject(saved);
      expect((await h.call("log_text", args)).body).toMatchObject(saved);
      h.trakt.clearFaults();
      await h.data("log_text", args);
      expect(lines(h.trakt.plays())).toEqual(["Breaking Bad S1E1 2025-01-14T00:00"]);
      expect((await h.data("get_history")).total).toBe(1);
    },
  );

  it("sends what waited with the next write, but never guesses at a shared name", async () => {
    const h = await harness();
    h.trakt.switches.down = true;
    expect((await h.call("bulk_log", { type: "movies", movieNames: ["Heat", "Dune"] })).body).toMatchObject(saved);
    h.trakt.switches.down = false;
    await h.data("log_watch", { movieName: "Alien" });
    expect(
      h.trakt
        .plays()
        .map(({ title }) => title)
        .sort(),
    ).toEqual(["Alien", "Heat"]);
    expect((await h.data("get_history", { title: "Dune" })).plays).toMatchObject([{ status: "pending" }]);
  });

  it("saves nothing when the episodes cannot be known, and says that Trakt is the cause", async () => {
    const h = await harness();
    h.trakt.switches.down = true;
    const { body } = await h.call("log_text", { text: "finished Breaking Bad season 1" });
    expect(body.error.suggestions.join()).toMatch(/numbers/);
    expect(body.error).toMatchObject({ code: "TRAKT_API_ERROR", details: { saved: false, retryable: true } });
    expect((await h.data("get_history")).total).toBe(0);
  });

  it.each([["binged 2 episodes of Sherlock"], ["finished Sherlock season 1"]])(
    "does not guess at %s when the history cannot be read",
    async (text) => {
      const h = await harness();
      h.trakt.addPlay({ title: "Sherlock", season: 1, episode: 1, watchedAt: "2025-01-01" });
      h.trakt.failNext({ status: 503 }, { path: "/sync", times: Number.POSITIVE_INFINITY });
      const { body } = await h.call("log_text", { text });
      expect(body.error).toMatchObject({ code: "TRAKT_API_ERROR", details: { retryable: true } });
      h.trakt.clearFaults();
      await h.data("log_text", { text });
      expect(h.trakt.plays().map(({ episode }) => episode)).toEqual([1, 2, 3]);
    },
  );
});

describe("with TMDB as the catalogue", () => {
  it("asks with TMDB's ids, checks episodes and counts runtimes", async () => {
    const h = await harness({ trakt: false, tmdb: true });
    const { options } = (await h.call("log_watch", { movieName: "Dune" })).body;
    const tmdbId = h.trakt.movie("Dune", 1984).ids.tmdb;
    expect(options[1]).toEqual({ title: "Dune", year: 1984, type: "movie", tmdbId, id: `tmdb:${tmdbId}` });
    await h.data("log_watch", { movieName: "Dune", tmdbId });
    await h.data("log_text", { text: "watched Breaking Bad S1E1-2" });
    expect((await h.call("log_text", { text: "watched Sherlock S3E4" })).body.error.code).toBe("NOT_FOUND");
    expect((await h.data("summarize_history")).total_minutes).toBe(137 + 58 + 47);
    expect(h.trakt.requests).toEqual([]);
  });

  it("later finds the plays on Trakt by id", async () => {
    const h = await harness({ trakt: false, tmdb: true });
    await h.data("log_text", { text: "saw Dune (1984) on monday" });
    await h.data("log_text", { text: "watched Doctor Who (1963) S1E2 yesterday" });
    await h.restart({ trakt: true });
    await h.login();
    await h.data("sync_diary");
    expect(h.trakt.plays()).toMatchObject([{ year: 1984 }, { year: 1963, season: 1, episode: 2 }]);
    expect(h.trakt.requests.filter(({ query }) => "query" in query)).toEqual([]);
    expect((await h.data("get_history")).plays).toMatchObject([{ status: "synced" }, { status: "synced" }]);
  });

  it("keeps the watch as typed while TMDB is down", async () => {
    const h = await harness({ trakt: false, tmdb: true });
    h.tmdb.fail({ outcome: "drop", times: Number.POSITIVE_INFINITY });
    const { body } = await h.call("log_text", { text: "saw heat yesterday" });
    expect(body).toMatchObject({ success: true, data: { logged: [{ title: "heat", status: "pending" }] } });
    expect(body.message).toMatch(/not checked/i);
  });
});

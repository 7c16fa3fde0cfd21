import { describe, expect, it } from "vitest";
import { harness, lines, writes } from "../../support/harness.js";

const codes = (plays) => plays.map(({ season, episode }) => `S${season}E${episode}`);
const watch = (h, title, season, episodes) =>
  h.trakt.addPlays(episodes.map((episode) => ({ title, season, episode, watchedAt: "2024-06-01T20:00Z" })));
const heat = { movieName: "Heat", watchedAt: "yesterday" };

it("replies with the play, the counts and a receipt", async () => {
  const h = await harness();
  expect(await h.data("log_watch", { showName: "Breaking Bad", season: "1", episode: "1", year: null })).toEqual({
    added: { movies: 0, episodes: 1 },
    logged: [
      {
        playId: expect.any(Number),
        type: "episode",
        title: "Breaking Bad",
        year: 2008,
        season: 1,
        episode: 1,
        episodeTitle: "Pilot",
        traktId: h.trakt.show("Breaking Bad").ids.trakt,
        watchedAt: expect.stringMatching(/^2025-01-15T12:00/),
        localDate: "2025-01-15",
        status: "synced",
      },
    ],
    skipped: [],
    unresolved: [],
    receipt: expect.any(String),
  });
  expect(lines(h.trakt.plays())).toEqual(["Breaking Bad S1E1 2025-01-15T12:00"]);
});

it("sends a rating with the watch", async () => {
  const h = await harness();
  await h.data("log_watch", { ...heat, rating: 9 });
  expect(h.trakt.ratings()).toMatchObject([{ title: "Heat", rating: 9 }]);
});

describe("a preview", () => {
  it.each([
    ["log_watch", heat],
    ["bulk_log", { type: "episodes", showName: "Sherlock", season: 1, episodes: [2] }],
    ["log_text", { text: "saw Alien on monday" }],
  ])("through %s stores nothing, and plans what the call then does", async (tool, args) => {
    const h = await harness();
    const preview = await h.data(tool, { ...args, preview: true });
    expect(preview).toMatchObject({ added: { movies: 0, episodes: 0 }, logged: [{ status: "planned" }] });
    expect(preview.receipt).toBeUndefined();
    expect([writes(h.trakt), (await h.data("get_history")).plays]).toEqual([[], []]);
    await h.data(tool, args);
    expect(lines(h.trakt.plays())).toEqual(lines(preview.logged));
  });

  it("warns of the date that an account with Multiple Plays off would lose", async () => {
    const h = await harness({ login: false });
    h.trakt.switches.multiplePlays = false;
    h.trakt.addPlay({ title: "Heat", watchedAt: "2020-05-05T20:00Z" });
    await h.login();
    const { body } = await h.call("log_watch", { ...heat, preview: true });
    expect(body.data.logged).toMatchObject([{ overwrites: "2020-05-05T20:00:00.000Z" }]);
    expect(body.message).toContain("2020-05-05");
  });
});

describe("a repeat", () => {
  it("on the same day is skipped, and the reply names the way round", async () => {
    const h = await harness();
    h.trakt.addPlay({ title: "Heat", watchedAt: "2025-01-14T21:00Z" });
    const { body } = await h.call("log_watch", heat);
    expect(body.data).toMatchObject({ added: { movies: 0 }, skipped: [{ title: "Heat", reason: "duplicate" }] });
    expect(body.message).toContain("allowDuplicates");
    expect(writes(h.trakt)).toEqual([]);
  });

  it("is set a minute later with allowDuplicates", async () => {
    const h = await harness();
    h.trakt.switches.mergesSameMinute = true;
    for (const _ of [1, 2, 3]) await h.data("log_watch", { ...heat, allowDuplicates: true });
    expect(lines(h.trakt.plays())).toEqual(["Heat 2025-01-14T00:00", "Heat 2025-01-14T00:01", "Heat 2025-01-14T00:02"]);
  });

  it("within one list, or in two calls at once, is one play", async () => {
    const h = await harness();
    await h.data("bulk_log", { type: "movies", movieNames: ["Alien", "alien (1979)"] });
    await Promise.all([h.data("log_watch", heat), h.data("log_watch", heat)]);
    expect(h.trakt.plays().map(({ title }) => title)).toEqual(["Heat", "Alien"]);
  });
});

describe("released and unknown", () => {
  it("date a watch by its release", async () => {
    const h = await harness();
    await h.data("log_watch", { movieName: "Heat", watchedAt: "released" });
    await h.data("bulk_log", { type: "episodes", showName: "Breaking Bad", episodes: "S1E1-2", watchedAt: "released" });
    expect(h.trakt.plays().map(({ watchedAt }) => watchedAt.slice(0, 10))).toEqual([
      "1995-12-15",
      "2008-01-20",
      "2008-01-27",
    ]);
  });

  it("refuse a release date that nobody knows", async () => {
    const h = await harness();
    const { body } = await h.call("log_watch", { movieName: "The Unfinished Reel", watchedAt: "released" });
    expect([body.error.code, writes(h.trakt)]).toEqual(["INVALID_INPUT", []]);
  });

  it("keep an undated watch once, and out of every range", async () => {
    const h = await harness();
    for (const _ of [1, 2]) await h.data("log_watch", { movieName: "Heat", watchedAt: "unknown" });
    expect(writes(h.trakt).map(({ body }) => body.movies[0].watched_at)).toEqual(["unknown"]);
    expect((await h.data("get_history")).plays).toMatchObject([{ watchedAt: "unknown", status: "synced" }]);
    expect((await h.data("get_history", { endDate: "today" })).total).toBe(0);
  });
});

describe("episodes by progress", () => {
  it("next 3 runs on across a season's end", async () => {
    const h = await harness();
    watch(h, "Breaking Bad", 1, [1, 2, 3, 4, 5, 6]);
    const { logged } = await h.data("bulk_log", { type: "episodes", showName: "Breaking Bad", episodes: "next 3" });
    expect(codes(logged)).toEqual(["S1E7", "S2E1", "S2E2"]);
    expect(h.trakt.plays()).toHaveLength(9);
  });

  it("a finished season adds what is missing and reports the rest as skipped", async () => {
    const h = await harness();
    watch(h, "Breaking Bad", 1, [1, 2, 3]);
    const { logged, skipped } = await h.data("log_text", { text: "finished Breaking Bad season 1" });
    expect(codes(logged)).toEqual(["S1E4", "S1E5", "S1E6", "S1E7"]);
    expect(codes(skipped)).toEqual(["S1E1", "S1E2", "S1E3"]);
    expect(h.trakt.plays()).toHaveLength(7);
  });

  it("all is the aired episodes, and with allowDuplicates the watched ones too", async () => {
    const h = await harness({ now: "2025-01-26T12:00:00Z" });
    const all = { type: "episodes", showName: "Severance", season: 2, episodes: "all" };
    expect(codes((await h.data("bulk_log", all)).logged)).toEqual(["S2E1", "S2E2"]);
    expect((await h.call("bulk_log", all)).body.message).toContain("allowDuplicates");
    await h.data("bulk_log", { ...all, allowDuplicates: true });
    expect(codes(h.trakt.plays()).sort()).toEqual(["S2E1", "S2E1", "S2E2", "S2E2"]);
  });

  it("a finished show is a preview until confirmed, and leaves out specials", async () => {
    const h = await harness();
    const text = "finished Harbour Lights";
    expect((await h.data("log_text", { text })).logged).toHaveLength(25);
    expect(writes(h.trakt)).toEqual([]);
    await h.data("log_text", { text, preview: false });
    expect(h.trakt.plays().map(({ season }) => season)).toEqual([...Array(12).fill(1), ...Array(13).fill(2)]);
  });

  it("a show with no episodes named is refused with the next one", async () => {
    const h = await harness();
    watch(h, "Breaking Bad", 1, [1, 2]);
    const { error } = (await h.call("log_text", { text: "watched Breaking Bad" })).body;
    expect(error.code).toBe("VALIDATION_ERROR");
    expect(JSON.stringify(error)).toContain("S1E3");
  });

  it("numbers come from the episode list", async () => {
    const h = await harness();
    await h.data("bulk_log", { type: "episodes", showName: "One Piece", season: 23, episodes: "1156-1157" });
    expect(codes(h.trakt.plays())).toEqual(["S23E1156", "S23E1157"]);
  });
});

it("a 201 that stores nothing is not a success", async () => {
  const h = await harness();
  const body = { added: { movies: 0, episodes: 0 }, not_found: { movies: [{}] } };
  h.trakt.failNext({ status: 201, body }, { method: "POST" });
  expect((await h.call("log_watch", heat)).body).toMatchObject({
    success: false,
    error: { code: "TRAKT_API_ERROR", details: { reason: "trakt_did_not_store" } },
    data: { logged: [{ status: "pending" }] },
  });
});

import { describe, expect, it } from "vitest";
import { sampleShow } from "../../../src/testing.js";
import { harness } from "../../support/harness.js";
import { firstEpisodes, listReads, names, nextLines } from "./viewing.js";

/** "Show 1" is the one watched last. */
const withShows = async (amount) => {
  const shows = Array.from({ length: amount }, (_, index) =>
    sampleShow({ title: `Show ${index + 1}`, seasons: [3], status: index % 2 ? "ended" : "returning series" }),
  );
  const h = await harness({ catalogue: { movies: [], shows } });
  h.trakt.addPlays(
    shows.flatMap(({ title }, index) => firstEpisodes(title, 1, h.clock.now() - (index + 1) * 3_600_000)),
  );
  return h;
};

describe("up_next", () => {
  it("lists shows in progress, newest first, without the finished, hidden or dropped, and spoils nothing", async () => {
    const h = await harness();
    h.trakt.addPlays([
      ...firstEpisodes("Sherlock", 1, "2025-01-10T20:00Z"),
      ...firstEpisodes("Severance", 7, "2025-01-12T20:00Z"),
      ...firstEpisodes("Dune: Prophecy", 6, "2025-01-13T20:00Z"),
      ...firstEpisodes("Dark", 1, "2025-01-14T20:00Z"),
      ...firstEpisodes("24", 1, "2025-01-14T21:00Z"),
      { title: "Breaking Bad", season: 0, episode: 1, watchedAt: "2025-01-14T22:00Z" },
    ]);
    h.trakt.account().hide("Dark");
    expect(names((await h.data("up_next")).shows)).toEqual(["24", "Severance", "Sherlock"]);
    h.clock.advance("1 minute");
    h.trakt.account().drop("24");

    const data = await h.data("up_next");
    expect(nextLines(data.shows)).toEqual(["Severance S1E8 (2 left)", "Sherlock S1E2 (11 left)"]);
    expect(data).toMatchObject({ hasMore: false, complete: true });
    expect(data.shows[1]).toMatchObject({ next: { title: "The Blind Banker" }, minutesLeft: 990 });
    expect(JSON.stringify(data)).not.toContain("The Great Game");
    expect(nextLines((await h.data("up_next", { showName: "dark" })).shows)).toEqual(["Dark S1E2 (25 left)"]);
  });

  it("counts pending plays, with TMDB alone, including those typed before there was a catalogue", async () => {
    const h = await harness({ trakt: false });
    await h.data("log_text", { text: "watched breaking bad S5E14 yesterday" });
    await h.data("log_text", { text: "watched Nonesuch Valley S1E1 yesterday" });
    expect(await h.data("up_next")).toMatchObject({ shows: [], incompleteReason: "no_catalogue" });
    await h.restart({ tmdb: true });
    const { body } = await h.call("up_next");
    expect(nextLines(body.data.shows)).toEqual(["Breaking Bad S5E15 (2 left)"]);
    expect(body.data).toMatchObject({ complete: false, incompleteReason: "shows_not_in_catalogue" });
    expect(body.message).toContain("Nonesuch Valley");
  });

  it("shows an episode the moment it airs, and one announced since within hours", async () => {
    const h = await harness({ now: "2025-01-17T19:59:00Z" });
    h.trakt.addPlays([
      ...firstEpisodes("Severance", 9, "2025-01-10"),
      ...firstEpisodes("Dune: Prophecy", 6, "2025-01-09"),
    ]);
    expect((await h.call("up_next")).body.message).toContain("No show in the diary");
    expect((await h.call("up_next", { showName: "Severance" })).body.message).toContain("S2E1 airs on 2025-01-17");
    h.trakt.clearRequests();
    h.clock.advance("1 minute");
    expect(nextLines((await h.data("up_next")).shows)).toEqual(["Severance S2E1 (1 left)"]);
    expect(listReads(h.trakt)).toEqual([]);

    const longer = { title: "Dune: Prophecy", premiere: "2024-11-17", status: "returning series", seasons: [7] };
    h.trakt.addTitles({ shows: [sampleShow(longer)] });
    h.clock.advance("6 hours");
    expect(nextLines((await h.data("up_next")).shows)).toContain("Dune: Prophecy S1E7 (1 left)");
  });

  it("reads only the lists that the limit needs, and 200 shows cost two requests the second time", async () => {
    const h = await withShows(200);
    const first = await h.data("up_next", { limit: 3 });
    expect([names(first.shows), first.hasMore]).toEqual([["Show 1", "Show 2", "Show 3"], true]);
    expect(listReads(h.trakt)).toHaveLength(3);

    const all = await h.data("up_next", { limit: 200 });
    expect([all.shows.length, all.hasMore, listReads(h.trakt).length]).toEqual([200, false, 200]);
    await h.restart();
    h.trakt.clearRequests();
    expect(await h.data("up_next", { limit: 200 })).toEqual(all);
    expect(h.trakt.requests.length).toBeLessThanOrEqual(2);
  });

  it("renews the lists of running shows sooner than those of ended ones, and reads none of a show seen through", async () => {
    const h = await withShows(4);
    h.trakt.addPlays(firstEpisodes("Show 4", 3, "2024-01-01").slice(1));
    const readsAfter = async (span) => {
      h.clock.advance(span);
      h.trakt.clearRequests();
      await h.data("up_next");
      return listReads(h.trakt).length;
    };
    expect([await readsAfter(0), await readsAfter("1 day"), await readsAfter("30 days")]).toEqual([3, 2, 4]);
  });

  it("stops at a rate limit with the most recent shows, and carries on when called again", async () => {
    const h = await withShows(12);
    h.trakt.failNext({ status: 429, headers: { "retry-after": "200" } }, { path: /seasons$/, skip: 4, times: 4 });
    const { body } = await h.call("up_next");
    expect(names(body.data.shows)).toEqual(["Show 1", "Show 2", "Show 3", "Show 4"]);
    expect(body.data).toMatchObject({ complete: false, incompleteReason: "rate_limited" });
    expect(body.message).toMatch(/not read: 8\..* 200 s/);
    h.clock.advance("200 seconds");
    h.trakt.clearFaults();
    expect((await h.data("up_next")).shows).toHaveLength(12);
  });

  it("stops when the call's time is up", async () => {
    const h = await withShows(12);
    h.trakt.failNext({ status: 429, headers: { "retry-after": "21" } }, { path: /seasons$/ });
    h.trakt.failNext({ status: 429, headers: { "retry-after": "21" } }, { path: /seasons$/, skip: 5 });
    const data = await h.data("up_next");
    expect(data).toMatchObject({ complete: false, incompleteReason: "out_of_time" });
    expect(data.shows).toHaveLength(8);
  });

  it("answers from the diary while Trakt is down, but not from a list half a year old", async () => {
    const h = await withShows(1);
    await h.data("up_next");
    h.trakt.switches.down = true;
    h.clock.advance("1 day");
    for (const args of [{}, { showName: "Show 1" }]) {
      const { body } = await h.call("up_next", args);
      expect(nextLines(body.data.shows)).toEqual(["Show 1 S1E2 (2 left)"]);
      expect(body).toMatchObject({ success: true, data: { complete: false } });
      expect(body.message).toContain("older episode list");
    }
    h.clock.advance("180 days");
    expect((await h.call("up_next")).body).toMatchObject({ error: { code: "TRAKT_API_ERROR" }, data: { shows: [] } });
  });

  it("asks which show is meant, and refuses bad arguments", async () => {
    const h = await harness();
    expect((await h.call("up_next", { showName: "Doctor Who" })).body.needs_disambiguation).toBe(true);
    const { shows } = await h.data("up_next", { showName: "Doctor Who", year: 2005 });
    expect(nextLines(shows)).toEqual(["Doctor Who S1E1 (39 left)"]);
    expect((await h.call("up_next", { limit: 0 })).body.error.code).toBe("INVALID_INPUT");
    expect((await h.call("up_next", { traktId: 1 })).body.error.message).toContain("showName");
  });
});

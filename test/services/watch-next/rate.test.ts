import { describe, expect, it } from "vitest";
import { harness, writes } from "../../support/harness.js";

const ratings = (h) =>
  h.trakt
    .ratings()
    .map(({ type, title, rating }) => `${type} ${title} ${rating}`)
    .sort();

describe("rate", () => {
  it("rates a film, a show, a season and an episode apart, and logs nothing", async () => {
    const h = await harness();
    await h.data("rate", { title: "Heat", rating: 9 });
    await h.data("rate", { title: "Dark", rating: 8 });
    await h.data("rate", { title: "Dark", season: 2, rating: 7 });
    expect(await h.data("rate", { title: "Dark", episode: 12, rating: 6 })).toMatchObject({
      season: 2,
      episode: 2,
      status: "synced",
    });
    expect(ratings(h)).toEqual(["episode Dark 6", "movie Heat 9", "season Dark 7", "show Dark 8"]);
    await h.data("rate", { title: "Dark", season: 2, rating: 0 });
    expect(ratings(h)).toEqual(["episode Dark 6", "movie Heat 9", "show Dark 8"]);
    expect(h.trakt.plays()).toEqual([]);
  });

  it("names the rating it replaces, and writes nothing that would change nothing", async () => {
    const h = await harness();
    await h.data("log_watch", { title: "Heat", rating: 6 });
    expect((await h.call("rate", { title: "Heat", rating: 9 })).body.message).toContain("9/10, in place of 6");
    h.trakt.clearRequests();
    await h.data("rate", { title: "Heat", rating: 9 });
    expect((await h.call("rate", { title: "Alien", rating: 0 })).body.message).toContain("no rating to remove");
    expect(writes(h.trakt)).toEqual([]);
  });

  it("sends nothing for a bad value, a missing episode or an unclear title", async () => {
    const h = await harness();
    const refusals = [
      [{ title: "Heat", rating: 11 }, "INVALID_INPUT"],
      [{ title: "Heat", rating: 7.5 }, "INVALID_INPUT"],
      [{ title: "Heat", type: "movie", season: 1, rating: 7 }, "VALIDATION_ERROR"],
      [{ title: "Dark", season: 4, rating: 7 }, "NOT_FOUND"],
      [{ title: "Dark", season: 1, episode: 11, rating: 7 }, "NOT_FOUND"],
      [{ title: "Severance", season: 2, episode: 9, rating: 7 }, "INVALID_INPUT"],
    ];
    for (const [args, code] of refusals) expect((await h.call("rate", args)).body.error.code).toBe(code);
    expect((await h.call("rate", { title: "Fargo", rating: 7 })).body.needs_disambiguation).toBe(true);
    expect(writes(h.trakt)).toEqual([]);
    expect(await h.data("rate", { movieName: "Fargo", rating: 7 })).toMatchObject({ year: 1996 });
    expect(await h.data("rate", { showName: "Fargo", rating: 7 })).toMatchObject({ year: 2014 });
  });

  it("keeps ratings with no settings, and sends them after a login", async () => {
    const h = await harness({ trakt: false });
    expect(await h.data("rate", { title: "sherlock", rating: 7 })).toMatchObject({ status: "pending" });
    await h.data("rate", { title: "Sherlock", season: 1, rating: 6 });
    expect(await h.data("rate", { title: "Sherlock", rating: 9 })).toMatchObject({ previousRating: 7 });
    await h.data("rate", { title: "Dark", season: 1, episode: 2, rating: 8 });
    await h.data("rate", { title: "Heat", rating: 3 });
    expect(await h.data("rate", { title: "Heat", rating: 0 })).toMatchObject({ previousRating: 3 });
    await h.restart({ trakt: true });
    await h.login();
    await h.data("sync_diary");
    expect(ratings(h)).toEqual(["episode Dark 8", "season Sherlock 6", "show Sherlock 9"]);
  });

  it("changes and removes ratings of unwatched titles while Trakt is down", async () => {
    const h = await harness();
    await h.data("rate", { title: "Heat", rating: 5 });
    await h.data("rate", { title: "Dark", season: 1, episode: 2, rating: 5 });
    await h.restart();
    h.trakt.switches.down = true;
    const { body } = await h.call("rate", { title: "Heat", rating: 0 });
    expect(body).toMatchObject({ error: { details: { saved: true } }, data: { status: "pending", previousRating: 5 } });
    await h.call("rate", { title: "Dark", season: 1, episode: 2, rating: 9 });
    h.trakt.switches.down = false;
    await h.data("sync_diary");
    expect(ratings(h)).toEqual(["episode Dark 9"]);
  });
});

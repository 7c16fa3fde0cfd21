import { describe, expect, it } from "vitest";
import { harness, writes } from "../../support/harness.js";
import { names } from "./viewing.js";

const add = (h, titles, more = {}) => h.call("update_watchlist", { action: "add", titles, ...more });
const remove = (h, titles, more = {}) => h.call("update_watchlist", { action: "remove", titles, ...more });
const listed = async (h, args = {}) => names((await h.data("get_watchlist", args)).items);

describe("the watchlist", () => {
  it("takes the clear titles in one write, and asks about the rest", async () => {
    const h = await harness();
    const { body } = await add(h, ["Heat", "Dune", "Dark", "heat", "Zzyzx Nowhere"]);
    expect(body).toMatchObject({ needs_disambiguation: true, data: { total: 2 } });
    expect(body.data.added).toMatchObject([
      { title: "Heat", status: "synced" },
      { title: "Dark", type: "show" },
    ]);
    expect(names(body.data.unresolved)).toEqual(["Dune", "Zzyzx Nowhere"]);
    expect(names((await add(h, ["Heat"])).body.data.skipped)).toEqual(["Heat"]);
    expect(writes(h.trakt)).toHaveLength(1);

    await add(h, ["Dune"], { traktId: body.options[0].traktId });
    expect(h.trakt.watchlist().at(-1)).toMatchObject({ title: "Dune", year: 2021 });
    expect((await add(h, ["Dune", "Fargo"], { year: 2021 })).body.error.details.reason).toBe("id_for_many_titles");
    expect((await add(h, [])).body.error.details.reason).toBe("empty_list");
  });

  it("filters and pages, and sees what was added on Trakt", async () => {
    const h = await harness();
    expect((await h.call("get_watchlist")).body).toMatchObject({
      data: { items: [] },
      message: expect.stringContaining("is empty"),
    });
    for (const title of ["Alien", "Inception", "Friday", "Dark", "The Unfinished Reel"]) h.trakt.addToWatchlist(title);
    expect(await listed(h, { genre: "Sci-Fi", maxMinutes: 120 })).toEqual(["Dark", "Alien"]);
    expect(await listed(h, { type: "show" })).toEqual(["Dark"]);
    expect((await h.call("get_watchlist", { maxMinutes: 100 })).body.message).toContain("unknown: 1");
    const { body } = await h.call("get_watchlist", { limit: 2, page: 2 });
    expect([names(body.data.items), body.data.total, body.data.hasMore]).toEqual([["Friday", "Inception"], 5, true]);
    expect(body.message).toContain("page 3");
  });

  it("removes by what is on the list, and never a title that is only alike", async () => {
    const h = await harness();
    await add(h, ["Dune (1984)", "Dune: Part Two", "Room (2015)", "Demon Slayer"]);
    h.trakt.clearRequests();
    expect((await remove(h, ["dune"])).body.data.removed).toMatchObject([{ year: 1984, status: "synced" }]);
    expect(h.trakt.requests.filter(({ path }) => path.startsWith("/search"))).toEqual([]);

    await remove(h, ["Dune"]);
    await remove(h, ["The Room"]);
    await remove(h, ["Demon Slayer"]);
    expect(names((await remove(h, ["Heat"])).body.data.skipped)).toEqual(["Heat"]);
    expect((await remove(h, ["Dune Prt Twoo"])).body.error.suggestions).toContain("Dune: Part Two (2024)");
    expect(names(h.trakt.watchlist())).toEqual(["Dune: Part Two", "Room"]);
  });

  it("asks when two titles on the list share the name", async () => {
    const h = await harness();
    await add(h, ["Fargo (1996)", "Fargo (2014)"]);
    expect((await remove(h, ["Fargo"])).body.options).toHaveLength(2);
    await remove(h, ["Fargo"], { traktId: h.trakt.show("Fargo").ids.trakt });
    expect(h.trakt.watchlist()).toMatchObject([{ type: "movie" }]);
  });

  it("adds what fits under a known limit, and notices when the limit is raised", async () => {
    const h = await harness({ login: false });
    h.trakt.switches.watchlistLimit = 2;
    await h.login();
    const { body } = await add(h, ["Heat", "Alien", "Saw"]);
    expect(body.error.message).toMatch(/at most 2, so Saw \(2004\) was not added/);
    expect([names(body.data.added), await listed(h)]).toEqual([
      ["Heat", "Alien"],
      ["Alien", "Heat"],
    ]);
    h.trakt.switches.watchlistLimit = 5;
    expect((await add(h, ["Saw"])).body.success).toBe(true);
  });

  it("keeps nothing that Trakt refuses for its limit", async () => {
    const h = await harness();
    await add(h, ["Heat"]);
    h.trakt.switches.watchlistLimit = 1;
    for (const limitHeaders of [true, false]) {
      h.trakt.switches.limitHeaders = limitHeaders;
      const { body } = await add(h, ["Alien", "Saw"]);
      expect(body.error).toMatchObject({ code: "TRAKT_API_ERROR", details: { limit: 1, retryable: false } });
      expect([body.data.added, await listed(h)]).toEqual([[], ["Heat"]]);
    }
    expect(await h.data("sync_diary")).toMatchObject({ remaining: 0, waitingTotal: 0 });
  });

  it("adds what fits under a limit that is lower than it knew", async () => {
    const h = await harness();
    h.trakt.switches.watchlistLimit = 2;
    const { data } = (await add(h, ["Heat", "Alien", "Saw"])).body;
    expect([names(data.added), names(data.unresolved)]).toEqual([["Heat", "Alien"], ["Saw (2004)"]]);
    expect(names(h.trakt.watchlist())).toEqual(["Heat", "Alien"]);
  });

  it("lets a title typed with no type turn out to be a show", async () => {
    const h = await harness({ trakt: false });
    expect((await add(h, ["Severance", "Dark"])).body.message).toContain("may be a show: Severance, Dark");
    await add(h, ["Heat"], { type: "movie" });
    expect(await listed(h, { type: "show" })).toEqual(["Dark", "Severance"]);
    expect((await add(h, ["Severance"], { type: "show" })).body.message).toContain("now listed as a show");
    await remove(h, ["dark", "Heat"], { type: "show" });
    expect((await h.data("get_watchlist")).items).toMatchObject([
      { title: "Severance", type: "show" },
      { title: "Heat" },
    ]);
  });

  it("is kept as typed with no settings, and reaches Trakt after a login", async () => {
    const h = await harness({ trakt: false });
    const { body } = await add(h, ["breaking bad", "Heat", "Alien"]);
    expect(body.message).toMatch(/not checked.*local diary/);
    await remove(h, ["alien"]);
    expect((await remove(h, ["alien"])).body.error.code).toBe("NOT_FOUND");
    await h.restart({ trakt: true });
    await h.login();
    await h.data("sync_diary");
    expect(
      h.trakt
        .watchlist()
        .map(({ type, title }) => `${type} ${title}`)
        .sort(),
    ).toEqual(["movie Heat", "show Breaking Bad"]);
  });

  it("keeps changes made while Trakt is down, and says so", async () => {
    const h = await harness();
    await add(h, ["Heat"]);
    h.trakt.switches.down = true;
    for (const { body } of [await add(h, ["Alien"]), await remove(h, ["Heat"])]) {
      expect(body.error).toMatchObject({ code: "TRAKT_API_ERROR", details: { saved: true } });
    }
    expect(await h.data("get_watchlist")).toMatchObject({
      items: [{ title: "Alien", status: "pending" }],
      complete: false,
    });
    h.trakt.switches.down = false;
    await h.data("sync_diary");
    expect(names(h.trakt.watchlist())).toEqual(["Alien"]);
  });
});

import { describe, expect, test } from "vitest";
import { harness, lines } from "../../support/harness.js";

const ADD = { method: "POST", path: /^\/sync\/history$/ };
const REMOVE = { method: "POST", path: "/sync/history/remove" };
const alien = { movieName: "Alien", watchedAt: "yesterday" };
const EARLIER = "2020-05-01T20:00";

describe("undo_log", () => {
  test("removes the plays that the log added, keeps earlier watches and puts the show back on the watchlist", async () => {
    const h = await harness();
    h.trakt.addPlay({ title: "Severance", season: 1, episode: 1, watchedAt: "2022-03-01T20:00Z" });
    h.trakt.addToWatchlist("Severance");
    h.clock.advance("1 minute");
    await h.data("log_text", { text: "binged Severance 1-5 last weekend" });
    expect(h.trakt.watchlist()).toEqual([]);

    expect(await h.data("undo_log")).toMatchObject({
      removed: { episodes: 5 },
      backOnWatchlist: ["Severance (2022)"],
      pending: 0,
    });
    expect(lines(h.trakt.plays())).toEqual(["Severance S1E1 2022-03-01T20:00"]);
    expect(h.trakt.watchlist()).toMatchObject([{ title: "Severance" }]);
  });

  test("takes the newest log that added a play, whatever its date, and never goes further back", async () => {
    const h = await harness();
    const first = await h.data("log_watch", alien);
    await h.data("log_watch", { movieName: "Heat", watchedAt: "2019-01-01" });
    await h.data("log_watch", alien);
    await h.data("undo_log");
    expect(await h.data("undo_log")).toMatchObject({ alreadyUndone: true, removed: { movies: 0 } });
    expect(h.trakt.plays()).toMatchObject([{ title: "Alien" }]);
    await h.data("undo_log", { receipt: first.receipt });
    expect(h.trakt.plays()).toEqual([]);
  });

  test.each([true, false])(
    "restores a date that Trakt overwrote (the play keeps its id: %s)",
    async (overwriteKeepsId) => {
      const h = await harness();
      Object.assign(h.trakt.switches, { multiplePlays: false, overwriteKeepsId });
      h.trakt.addPlay({ title: "Alien", watchedAt: `${EARLIER}Z` });
      for (const preview of [true, false]) {
        const { body } = await h.call("log_watch", { ...alien, preview });
        expect(body.data.logged).toMatchObject([{ overwrites: `${EARLIER}:00.000Z` }]);
        expect(body.message).toMatch(/Multiple Plays.*2020-05-01/);
      }
      expect(lines(h.trakt.plays())).toEqual(["Alien 2025-01-14T00:00"]);
      await h.restart();
      expect(lines((await h.data("undo_log")).restored)).toEqual([`Alien ${EARLIER}`]);
      expect(lines(h.trakt.plays())).toEqual([`Alien ${EARLIER}`]);
    },
  );

  test("with Multiple Plays off, leaves alone a later watch that was logged elsewhere", async () => {
    const h = await harness({ login: false });
    h.trakt.switches.multiplePlays = false;
    await h.login();
    await h.data("log_watch", alien);
    h.trakt.movePlay(h.trakt.plays()[0].id, "2025-01-15T09:00Z");
    await h.data("undo_log");
    expect(lines(h.trakt.plays())).toEqual(["Alien 2025-01-15T09:00"]);
  });

  test("restores the rating that a log replaced, and removes one that it added", async () => {
    const h = await harness();
    const first = await h.data("log_watch", { ...alien, rating: 6 });
    await h.data("log_watch", { movieName: "Heat", rating: 7 });
    await h.data("undo_log");
    await h.data("log_watch", { movieName: "Alien", rating: 9 });
    expect(h.trakt.ratings()).toMatchObject([{ title: "Alien", rating: 9 }]);
    await h.data("undo_log");
    expect(h.trakt.ratings()).toMatchObject([{ title: "Alien", rating: 6 }]);
    expect(first.logged).toHaveLength(1);
  });

  test("while Trakt is down, takes effect in the diary at once and on Trakt at the next sync", async () => {
    const h = await harness();
    await h.data("log_watch", alien);
    h.trakt.switches.down = true;
    expect((await h.call("undo_log")).body).toMatchObject({
      error: { details: { saved: true } },
      data: { pending: 1 },
    });
    expect((await h.data("get_history")).total).toBe(0);
    h.trakt.switches.down = false;
    await h.data("sync_diary");
    expect(h.trakt.plays()).toEqual([]);
  });

  test("a watch undone and logged again while Trakt is down survives, even where Trakt merges equal plays", async () => {
    const h = await harness();
    h.trakt.switches.mergesSameMinute = true;
    await h.data("log_watch", alien);
    h.trakt.switches.down = true;
    await h.call("undo_log");
    await h.call("log_watch", alien);
    h.trakt.switches.down = false;
    await h.data("sync_diary");
    expect(lines(h.trakt.plays())).toEqual(["Alien 2025-01-14T00:00"]);
  });

  test("stops at a log that later proved to be a duplicate, and leaves the one before it", async () => {
    const h = await harness();
    await h.data("log_watch", { movieName: "Heat" });
    h.trakt.addPlay({ title: "Alien", watchedAt: "2025-01-14T20:00Z" });
    h.trakt.switches.down = true;
    const { receipt } = (await h.call("log_watch", alien)).body.data;
    h.trakt.switches.down = false;
    await h.data("sync_diary");
    expect(await h.data("undo_log")).toMatchObject({ receipt, removed: { movies: 0 } });
    expect(await h.data("undo_log")).toMatchObject({ receipt, alreadyUndone: true });
    expect(h.trakt.plays()).toHaveLength(2);
  });

  test("works with no account, and says when there is nothing to undo", async () => {
    const h = await harness({ trakt: false });
    expect((await h.call("undo_log")).body.error.details.reason).toBe("nothing_to_undo");
    await h.data("log_watch", alien);
    expect((await h.call("undo_log", { receipt: "import-1" })).body.error.details.reason).toBe("unknown_receipt");
    expect(await h.data("undo_log")).toMatchObject({ removed: { movies: 1 }, pending: 0 });
    expect((await h.data("get_history")).total).toBe(0);
  });
});

describe("edit_history", () => {
  const move = (playId) => ({ action: "move", playIds: [playId], watchedAt: "2025-01-02" });

  test.each([true, false])(
    "moves a play, which keeps its id and its receipt (Multiple Plays: %s)",
    async (multiplePlays) => {
      const h = await harness();
      h.trakt.switches.multiplePlays = multiplePlays;
      const [{ playId }] = (await h.data("log_watch", alien)).logged;
      expect((await h.data("edit_history", move(playId))).moved).toMatchObject([
        { playId, localDate: "2025-01-02", status: "synced" },
      ]);
      expect(lines(h.trakt.plays())).toEqual(["Alien 2025-01-02T00:00"]);
      await h.data("undo_log");
      expect(h.trakt.plays()).toEqual([]);
    },
  );

  test.each([
    ["adding the new date", ADD],
    ["removing the old date", REMOVE],
  ])("a move that fails at %s leaves the play on Trakt, and a sync finishes it", async (_, target) => {
    const h = await harness();
    const [{ playId }] = (await h.data("log_watch", alien)).logged;
    h.trakt.failNext({ status: 500 }, target);
    expect((await h.call("edit_history", move(playId))).body.error.details.saved).toBe(true);
    expect(lines(h.trakt.plays())).toContain("Alien 2025-01-14T00:00");
    await h.data("sync_diary");
    expect(lines(h.trakt.plays())).toEqual(["Alien 2025-01-02T00:00"]);
  });

  test("a move leaves the watchlist as it was", async () => {
    const h = await harness();
    const [{ playId }] = (await h.data("log_watch", alien)).logged;
    h.clock.advance("1 minute");
    h.trakt.addToWatchlist("Alien");
    await h.data("edit_history", move(playId));
    expect(h.trakt.watchlist()).toMatchObject([{ title: "Alien" }]);
  });

  test.each([
    [{ action: "remove", playIds: [1, 99] }, "NOT_FOUND"],
    [{ action: "remove", playIds: [] }, "VALIDATION_ERROR"],
    [{ action: "remove", playIds: [1.5] }, "INVALID_INPUT"],
    [{ action: "remove", playIds: [1], watchedAt: "today" }, "VALIDATION_ERROR"],
    [{ action: "move", playIds: [1] }, "VALIDATION_ERROR"],
    [{ action: "move", playIds: [1], watchedAt: "2030-01-01" }, "INVALID_INPUT"],
    [{ action: "move", playIds: [1], watchedAt: "released" }, "INVALID_INPUT"],
  ])("%j changes nothing and is %s", async (args, code) => {
    const h = await harness({ trakt: false });
    await h.data("log_watch", alien);
    expect((await h.call("edit_history", args)).body.error.code).toBe(code);
    expect(lines((await h.data("get_history")).plays)).toEqual(["Alien 2025-01-14T00:00"]);
  });
});

test("find_duplicates lists repeats on one local day, and removing its extras keeps the first of each", async () => {
  const h = await harness({ settings: { timezone: "America/Denver" } });
  const times = ["2024-06-01T20:00Z", "2024-06-02T03:00Z", "2024-06-02T05:00Z", "2024-06-02T07:00Z"];
  h.trakt.addPlays(times.map((watchedAt) => ({ title: "Heat", watchedAt })));
  h.trakt.addPlays([1, 2].map((episode) => ({ title: "Severance", season: 1, episode, watchedAt: times[0] })));

  const found = await h.data("find_duplicates", { period: "June 2024" });
  expect(found).toMatchObject({ total: 1, extraPlays: 2, duplicates: [{ title: "Heat", localDate: "2024-06-01" }] });
  await h.data("edit_history", { action: "remove", playIds: found.duplicates[0].extraPlayIds });
  expect(lines(h.trakt.plays().filter(({ type }) => type === "movie"))).toEqual([
    "Heat 2024-06-01T20:00",
    "Heat 2024-06-02T07:00",
  ]);
  expect((await h.data("find_duplicates")).total).toBe(0);
});

describe("with two plays of a film from before Multiple Plays was turned off", () => {
  const BOTH = ["Alien 2020-01-01T00:00", "Alien 2021-01-01T00:00"];
  const withRewatch = async (switches = {}) => {
    const h = await harness({ login: false });
    Object.assign(h.trakt.switches, switches);
    await h.login();
    h.trakt.addPlays(["2020-01-01", "2021-01-01"].map((watchedAt) => ({ title: "Alien", watchedAt })));
    const { playId } = (await h.data("get_history")).plays[1];
    h.trakt.switches.multiplePlays = false;
    return {
      h,
      moveOlder: () => h.call("edit_history", { action: "move", playIds: [playId], watchedAt: "2019-01-01" }),
    };
  };

  test("a move that would overwrite the other is refused", async () => {
    const { h, moveOlder } = await withRewatch();
    expect((await moveOlder()).body.error.details.reason).toBe("move_would_overwrite");
    expect(lines(h.trakt.plays())).toEqual(BOTH);
  });

  test("where Trakt hides the setting, the reply names the watch that was overwritten", async () => {
    const { moveOlder } = await withRewatch({ reportsMultiplePlays: false });
    expect((await moveOlder()).body.message).toMatch(/overwrote another watch: Alien \(1979\) 2021-01-01/);
  });

  test("a restored date that would overwrite the other waits until the setting is on", async () => {
    const { h } = await withRewatch();
    await h.data("log_watch", { movieName: "Alien", watchedAt: "2019-01-01" });
    expect((await h.call("undo_log")).body.error.details.reason).toBe("date_would_overwrite");
    expect(await h.data("sync_diary")).toMatchObject({ remaining: 0, waitingTotal: 1 });
    h.trakt.switches.multiplePlays = true;
    await h.data("sync_diary", { full: true });
    expect(lines(h.trakt.plays())).toEqual(BOTH);
  });
});

test("a refused play is sent again once it has a new date", async () => {
  const h = await harness();
  h.trakt.failNext({ status: 422 }, ADD);
  const { body } = await h.call("log_watch", alien);
  expect(body.message ?? body.error.message).toContain("full: true");
  await h.data("edit_history", { action: "move", playIds: [body.data.logged[0].playId], watchedAt: "2025-01-02" });
  expect(lines(h.trakt.plays())).toEqual(["Alien 2025-01-02T00:00"]);
});

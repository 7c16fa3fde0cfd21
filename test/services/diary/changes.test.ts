import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { harness, lines, writes } from "../../support/harness.js";

const NO_ACCOUNT = { trakt: false, tmdb: false };
const SETUPS = [
  ["with Trakt", {}],
  ["with no account", NO_ACCOUNT],
];

const idsOf = ({ logged }) => logged.map(({ playId }) => playId);
const edit = (h, log, action, args = {}) => h.data("edit_history", { playIds: idsOf(log), action, ...args });
const history = async (h) => (await h.data("get_history")).plays;
const reasonOf = async (h, tool, args) => (await h.call(tool, args)).body.error?.details.reason;
const episodes = (range) => ({ type: "episodes", showName: "Severance", season: 1, episodes: range });

describe("correct", () => {
  test("adds the right film on Trakt before the wrong one goes, and takes the log's rating and watchlist along", async () => {
    const h = await harness();
    for (const year of [1984, 2021]) await h.data("update_watchlist", { action: "add", titles: [`Dune (${year})`] });
    const log = await h.data("log_watch", { movieName: "Dune (2021)", watchedAt: "yesterday", rating: 8 });
    const state = () =>
      [h.trakt.plays(), h.trakt.ratings(), h.trakt.watchlist()].map((all) => all.map((x) => x.traktId));
    const [wrong, sent] = [state(), writes(h.trakt).length];
    const { corrected, receipt } = await edit(h, log, "correct", { year: 1984 });

    expect(corrected).toMatchObject([{ playId: idsOf(log)[0], year: 1984, localDate: "2025-01-14", status: "synced" }]);
    const paths = writes(h.trakt).map(({ path }) => path);
    expect(paths.slice(sent, sent + 2)).toEqual(["/sync/history", "/sync/history/remove"]);
    expect(state()).toEqual([[corrected[0].traktId], [corrected[0].traktId], [log.logged[0].traktId]]);
    await h.data("undo_log", { receipt });
    expect(state()).toEqual(wrong);
  });

  test("leaves the wrong play on Trakt for as long as the right one has not arrived", async () => {
    const h = await harness();
    const log = await h.data("log_watch", { movieName: "Alien" });
    h.trakt.failNext({ status: 422 }, { method: "POST", path: /^\/sync\/history$/ });
    await h.call("edit_history", { playIds: idsOf(log), action: "correct", title: "Heat" });
    expect(h.trakt.plays()).toMatchObject([{ title: "Alien" }]);
    await h.data("sync_diary", { full: true });
    expect(h.trakt.plays()).toMatchObject([{ title: "Heat" }]);
  });

  test("gives back the date that the wrong play had overwritten", async () => {
    const h = await harness({ login: false });
    h.trakt.switches.multiplePlays = false;
    await h.login();
    h.trakt.addPlay({ title: "Alien", watchedAt: "2020-05-01" });
    await edit(h, await h.data("log_watch", { movieName: "Alien", watchedAt: "yesterday" }), "correct", {
      title: "Heat",
    });
    expect(lines(h.trakt.plays()).sort()).toEqual(["Alien 2020-05-01T00:00", "Heat 2025-01-14T00:00"]);
    await h.data("undo_log", { latest: true });
    expect(lines(h.trakt.plays())).toEqual(["Alien 2025-01-14T00:00"]);
  });

  test("with no catalogue, gives the year to that play alone", async () => {
    const h = await harness(NO_ACCOUNT);
    await h.data("log_watch", { movieName: "Dune", watchedAt: "2024-03-01" });
    await edit(h, await h.data("log_watch", { movieName: "Dune" }), "correct", { year: 1984 });
    expect((await history(h)).map(({ year }) => year)).toEqual([1984, undefined]);
  });

  test.each(SETUPS)("renumbers a run of episodes, and turns a film into an episode, %s", async (_, options) => {
    const h = await harness(options);
    const log = await h.data("bulk_log", episodes("1-3"));
    expect((await edit(h, log, "correct", { episode: 2 })).corrected.map(({ episode }) => episode)).toEqual([2, 3, 4]);
    const film = await h.data("log_watch", { movieName: "Alien" });
    const toShow = { playIds: idsOf(film), action: "correct", title: "Severance", type: "show" };
    expect(await reasonOf(h, "edit_history", toShow)).toBe("correct_needs_episode");
    await h.data("edit_history", { ...toShow, season: 1, episode: 1 });
    expect((await history(h)).map(({ episode }) => episode)).toEqual([4, 3, 2, 1]);
    if (options !== NO_ACCOUNT) expect(lines(h.trakt.plays()).sort()).toEqual(lines(await history(h)).sort());
  });

  test.each(SETUPS)("counts a viewing that the diary has already once, until it is undone, %s", async (_, options) => {
    const h = await harness(options);
    const right = await h.data("log_watch", { movieName: "Heat" });
    const { corrected } = await edit(h, await h.data("log_watch", { movieName: "Alien" }), "correct", {
      title: "Heat",
    });
    expect([corrected, await history(h)]).toMatchObject([right.logged, right.logged]);
    await h.data("undo_log", { latest: true });
    expect((await history(h)).map(({ title }) => title)).toEqual(["Alien", "Heat"]);
  });

  test("changes nothing when the request is wrong, or would cost a watch", async () => {
    const h = await harness({ login: false });
    h.trakt.switches.multiplePlays = false;
    await h.login();
    await h.data("log_watch", { showName: "Severance", season: 1, episode: 2, watchedAt: "2024-03-01" });
    const playIds = idsOf(await h.data("bulk_log", episodes("1")));
    for (const [args, reason] of [
      [{ action: "correct" }, "missing_argument"],
      [{ action: "annotate" }, "missing_argument"],
      [{ action: "remove", title: "Heat" }, "conflicting_arguments"],
      [{ action: "correct", type: "movie", episode: 2 }, "conflicting_arguments"],
      [{ action: "correct", episode: 99 }, "episode_not_in_season"],
      [{ action: "correct", episode: 2 }, "correction_would_overwrite"],
      [{ action: "annotate", note: "x".repeat(5_001) }, "text_too_long"],
      [{ action: "annotate", where: "x".repeat(201) }, "text_too_long"],
      [{ action: "annotate", tags: Array.from({ length: 51 }, (_, n) => `tag ${n}`) }, "list_too_long"],
    ]) {
      expect(await reasonOf(h, "edit_history", { playIds, ...args }), JSON.stringify(args)).toBe(reason);
    }
    expect((await h.data("get_changes")).changes).toHaveLength(2);
  });
});

test("a move to a day keeps a stated time, where that is past and fits what was said", async () => {
  const h = await harness({ ...NO_ACCOUNT, settings: { timezone: "America/New_York" } });
  for (const [from, to, watchedAt] of [
    ["2025-01-10 at 21:30", "2024-07-02", "2024-07-03T01:30"],
    ["2025-01-10 at 01:00", "last monday night", "2025-01-14T06:00"],
    ["2025-01-10 at 21:30", "2025-01-07 at 8am", "2025-01-07T13:00"],
    ["2025-01-10 at 21:30", "yesterday morning", "2025-01-14T17:00"],
    ["2025-01-10 at 23:30", "today", new Date(h.clock.now()).toISOString().slice(0, 16)],
    ["2025-01-10", "2024-07-02", "2024-07-02T16:00"],
  ]) {
    const log = await h.data("log_watch", { movieName: `${from} to ${to}`, watchedAt: from });
    expect((await edit(h, log, "move", { watchedAt: to })).moved[0].watchedAt, to).toBe(`${watchedAt}:00.000Z`);
  }
});

describe("undo_log", () => {
  test.each(SETUPS)("brings removed plays back under their ids and their log, %s", async (_, options) => {
    const h = await harness(options);
    const log = await h.data("bulk_log", episodes("1-3"));
    const before = await history(h);
    expect(await edit(h, log, "remove", { brief: true })).toMatchObject({ removed: [], count: 3 });
    expect(await h.data("undo_log", { latest: true })).toMatchObject({ restored: log.logged, pending: 0 });
    expect(await history(h)).toEqual(before);
    expect(await h.data("undo_log", { brief: true })).toMatchObject({ removed: { episodes: 3 }, plays: [] });
    expect(await history(h)).toEqual([]);
  });

  test("does not bring back a viewing that has been logged again", async () => {
    const h = await harness();
    const { receipt } = await edit(h, await h.data("log_watch", { movieName: "Heat" }), "remove");
    await h.data("log_watch", { movieName: "Heat" });
    await h.data("undo_log", { receipt });
    expect([await history(h), h.trakt.plays()].map((plays) => plays.length)).toEqual([1, 1]);
  });

  test("with no argument takes the newest log, and names a newer change", async () => {
    const h = await harness();
    const log = await h.data("log_watch", { movieName: "Heat" });
    const { receipt } = await h.data("rate", { title: "Alien", rating: 9 });
    const { body } = await h.call("undo_log");
    expect(body.data).toMatchObject({ receipt: log.receipt, newerChange: receipt });
    expect(body.message).toContain(`${receipt} (Rated Alien (1979) 9/10)`);
    expect(h.trakt.ratings()).toHaveLength(1);
  });

  test("leaves what has changed again, and undoes the rest of a play", async () => {
    const h = await harness();
    const first = await h.data("rate", { title: "Heat", rating: 7 });
    await h.data("rate", { title: "Heat", rating: 9 });
    expect(await reasonOf(h, "undo_log", { receipt: first.receipt })).toBe("changed_since");
    const log = await h.data("log_watch", { movieName: "Alien", watchedAt: "2025-01-02" });
    const moved = await edit(h, log, "move", { watchedAt: "2025-01-05" });
    await edit(h, log, "correct", { title: "Heat" });
    await h.data("undo_log", { receipt: moved.receipt });
    expect(lines(h.trakt.plays())).toEqual(["Heat 2025-01-02T00:00"]);
    expect(h.trakt.ratings()).toMatchObject([{ rating: 9 }]);
  });

  test.each([true, false])(
    "keeps a rating on Trakt that the diary never saw (undone after a login: %s)",
    async (late) => {
      const h = await harness();
      await h.data("rate", { title: "Heat", rating: 5 });
      await h.data("authenticate", { action: "logout" });
      await h.data("rate", { title: "Heat", rating: 7 });
      const { receipt } = await h.data("rate", { title: "Heat", rating: 9 });
      if (late) await h.login();
      await h.data("undo_log", { receipt });
      await h.data("undo_log", { receipt: "rating-2" });
      if (!late) await h.login();
      await h.data("sync_diary");
      expect(h.trakt.ratings()).toMatchObject([{ rating: 5 }]);
    },
  );

  test("makes a log again that had overwritten a date", async () => {
    const h = await harness({ login: false });
    h.trakt.switches.multiplePlays = false;
    await h.login();
    h.trakt.addPlay({ title: "Alien", watchedAt: "2020-05-01" });
    await h.data("log_watch", { movieName: "Alien", watchedAt: "yesterday" });
    for (const day of ["2020-05-01", "2025-01-14", "2020-05-01", "2025-01-14"]) {
      await h.data("undo_log", { latest: true });
      expect([lines(h.trakt.plays()), lines(await history(h))].flat()).toEqual(Array(2).fill(`Alien ${day}T00:00`));
    }
  });
});

test("get_changes lists every kind of change, newest first, and says which are undone", async () => {
  const h = await harness();
  expect(await reasonOf(h, "undo_log", { latest: true })).toBe("no_change_to_undo");
  const log = await h.data("log_watch", { movieName: "Dune (2021)", watchedAt: "yesterday" });
  await edit(h, log, "correct", { year: 1984 });
  await edit(h, log, "move", { watchedAt: "2025-01-07" });
  await edit(h, log, "annotate", { with: ["my sister"] });
  expect((await edit(h, log, "annotate", { with: ["my sister"] })).receipt).toBeUndefined();
  await h.data("update_watchlist", { action: "add", titles: ["Heat"] });
  await h.data("undo_log", { latest: true });
  await edit(h, log, "remove");
  await h.data("undo_log", { receipt: (await h.data("undo_log", { latest: true })).undoReceipt });

  const { changes } = await h.data("get_changes");
  expect(changes.map(({ receipt, description, undone }) => [receipt, description, undone])).toEqual([
    ["undo-9", "Redid: Removed Dune (1984), 2025-01-07", false],
    ["undo-8", "Undid: Removed Dune (1984), 2025-01-07", true],
    ["remove-7", "Removed Dune (1984), 2025-01-07", false],
    ["undo-6", "Undid: Put Heat (1995) on the watchlist", false],
    ["watchlist-5", "Put Heat (1995) on the watchlist", true],
    ["annotate-4", "Annotated Dune (1984), 2025-01-07", false],
    ["move-3", "Moved Dune (1984), 2025-01-14 → 2025-01-07", false],
    ["correct-2", "Corrected Dune (2021), 2025-01-14 → Dune (1984)", false],
    ["log-1", "Logged Dune (2021), 2025-01-14", false],
  ]);
  expect(await h.data("get_changes", { limit: 4, page: 2 })).toEqual({ changes: changes.slice(4, 8), hasMore: true });
});

test("a move to a time alone keeps the play's day, and the reply shows its rating", async () => {
  const h = await harness({ trakt: false, settings: { timezone: "Asia/Tokyo" } });
  await h.data("log_watch", { movieName: "Heat", watchedAt: "2024-03-01", rating: 8 });
  const { moved } = await h.data("edit_history", { playIds: [1], action: "move", watchedAt: "9:30pm" });
  expect(moved).toMatchObject([{ watchedAt: "2024-03-01T12:30:00.000Z", rating: 8 }]);
});

test("a status is described in the user's language", async () => {
  const h = await harness({ settings: { language: "ja" } });
  await h.data("update_show", { showName: "Sherlock", status: "dropped" });
  expect((await h.data("get_changes")).changes).toMatchObject([{ description: "Sherlock (2010) を断念" }]);
});

test.each([false, true])("a large import is undone and made again whole (one play corrected: %s)", async (corrects) => {
  const h = await harness({ trakt: false });
  const rows = Array.from({ length: 2_100 }, (_, row) => `Show ${row % 30},1,${Math.floor(row / 30) + 1},2024-03-01`);
  const path = join(h.home, "shows.csv");
  writeFileSync(path, ["Title,Season,Episode,Date", ...rows].join("\n"));
  const { receipt } = await h.data("import_history", { path, confirm: true });
  await h.data("log_watch", { showName: "Show 0", season: 1, episode: 1, watchedAt: "2024-03-01", note: "Twice" });
  const playIds = (await h.data("get_history", { search: "twice" })).plays.map(({ playId }) => playId);
  if (corrects) await h.data("edit_history", { playIds, action: "correct", title: "Another Show" });
  const before = await h.data("get_titles");

  expect(await h.data("undo_log", { receipt })).toMatchObject({ removed: { episodes: 2_099 }, kept: 1 });
  expect((await h.data("get_history")).plays).toMatchObject([{ note: "Twice" }]);
  await h.data("undo_log", { latest: true });
  expect(await h.data("get_titles")).toEqual(before);
  await h.data("undo_log", { receipt: "log-2" });
  expect((await h.data("get_history")).total).toBe(2_100);
});

test.each([
  ["watched The Office (2001) season 1", 6, { year: 2005 }, ["2005 1"]],
  ["watched The Office (2001) season 1", 6, { season: 2 }, ["2001 2"]],
  ["watched The Office (2001) season 1", 1, { year: 2005 }, ["2001 1"]],
  ["watched The Office (2001) up to episode 3", 3, { year: 2005 }, ["2005"]],
  ["watched The Office (2001) S1E1-2", 2, { episode: 2 }, ["2001 1 2", "2001 1 3"]],
])(
  "the rating of '%s' follows when %i of its plays get %j, and goes with the log",
  async (text, count, right, rated) => {
    const h = await harness();
    const { logged, receipt } = await h.data("log_text", { text, rating: 8, preview: false });
    const playIds = logged.slice(0, count).map(({ playId }) => playId);
    await h.data("edit_history", { playIds, action: "correct", ...right });
    const ratings = () =>
      h.trakt.ratings().map(({ year, season, episode }) => [year, season, episode].join(" ").trim());
    expect(ratings().sort()).toEqual(rated);
    await h.data("undo_log", { receipt });
    expect(ratings()).toEqual([]);
  },
);

test.each(SETUPS)("episodes corrected to one film are one viewing of it, %s", async (_, options) => {
  const h = await harness(options);
  const log = await h.data("bulk_log", { ...episodes("1-3"), watchedAt: "yesterday" });
  const { corrected, receipt } = await edit(h, log, "correct", { title: "Heat", type: "movie" });
  expect([corrected, await history(h)]).toMatchObject([[{ title: "Heat" }], [{ playId: idsOf(log)[0] }]]);
  expect(h.trakt.plays()).toHaveLength(options.trakt === false ? 0 : 1);
  await h.data("undo_log", { receipt });
  expect((await history(h)).map(({ episode }) => episode)).toEqual([3, 2, 1]);
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readDiary } from "../../../src/services/call/call.js";
import { harness, lines, writes } from "../../support/harness.js";
import { seedHistory } from "../../support/long-history.js";

const ADD = { method: "POST", path: /^\/sync\/history$/ };
const READS = { method: "GET", path: "/sync/history", times: Number.POSITIVE_INFINITY };
const alien = { movieName: "Alien", watchedAt: "2025-01-14" };
const ALIEN = "Alien 2025-01-14T00:00";

const inDiary = async (h) => lines((await h.data("get_history")).plays).sort();
const expectBoth = async (h, plays) => {
  expect(lines(h.trakt.plays()).sort()).toEqual(plays);
  expect(await inDiary(h)).toEqual(plays);
};

describe("a write that gets a 504 and lands later", () => {
  const undo = (h) => h.call("undo_log");
  const resend = (h) => h.data("sync_diary");
  const move = (h, playId) => h.data("edit_history", { action: "move", playIds: [playId], watchedAt: "2025-01-02" });
  const land = (h) => h.trakt.landLateWrites();

  test.each([
    ["an undo", [undo, land], []],
    ["a move", [move, land], ["Alien 2025-01-02T00:00"]],
    ["a resend", [resend, land], [ALIEN]],
    ["a resend, and before an undo", [resend, land, undo], []],
    ["an undo and a restart, a week on", [undo, (h) => h.restart(), land, (h) => h.clock.advance("7 days")], []],
  ])("after %s leaves no stray play", async (_, steps, left) => {
    const h = await harness();
    h.trakt.failNext("late", ADD);
    const [{ playId }] = (await h.call("log_watch", alien)).body.data.logged;
    for (const step of steps) await step(h, playId);
    await h.data("sync_diary");
    await expectBoth(h, left);
  });

  test.each([
    ["a move", move],
    ["a removal", (h, playId) => h.data("edit_history", { action: "remove", playIds: [playId] })],
  ])("cannot take away a play that the undo of %s brought back", async (_, edit) => {
    const h = await harness();
    const [{ playId }] = (await h.data("log_watch", alien)).logged;
    h.trakt.failNext("late", { method: "POST", path: "/sync/history/remove" });
    await expect(edit(h, playId)).rejects.toThrow("trakt_unavailable");
    await h.data("undo_log", { latest: true });
    land(h);
    await h.data("sync_diary");
    await expectBoth(h, [ALIEN]);
  });

  test("is not taken to have overwritten a play that was moved on the website", async () => {
    const h = await harness({ login: false });
    Object.assign(h.trakt.switches, { reportsMultiplePlays: false, mergesSameMinute: false });
    await h.login();
    h.trakt.failNext("late", ADD);
    const movieNames = ["Alien", "Heat", "Inception", "Interstellar"];
    await h.call("bulk_log", { type: "movies", movieNames, watchedAt: "2025-01-14" });
    await resend(h);
    h.trakt.movePlay(h.trakt.plays().find(({ title }) => title === "Alien").id, "2025-01-03");
    land(h);
    await h.data("sync_diary");
    await expectBoth(h, ["Alien 2025-01-03T00:00", ...movieNames.slice(1).map((name) => `${name} 2025-01-14T00:00`)]);
  });

  test.each([true, false])("gives back a date that it overwrote (under the same id: %s)", async (overwriteKeepsId) => {
    const h = await harness({ login: false });
    Object.assign(h.trakt.switches, { multiplePlays: false, overwriteKeepsId });
    h.trakt.addPlay({ title: "Alien", watchedAt: "2020-05-01" });
    await h.login();
    h.trakt.failNext("late", ADD);
    await h.call("log_watch", alien);
    await undo(h);
    land(h);
    await h.data("sync_diary");
    await expectBoth(h, ["Alien 2020-05-01T00:00"]);
  });

  test.each([
    ["it was refused outright", { status: 422 }, "1 minute"],
    ["a day has passed without it", "late", "25 hours"],
  ])("is not watched for once %s", async (_, fault, wait) => {
    const h = await harness();
    h.trakt.failNext(fault, ADD);
    await h.call("log_watch", alien);
    await undo(h);
    h.clock.advance(wait);
    await h.data("sync_diary");
    h.trakt.addPlay({ title: "Alien", watchedAt: "2025-01-14" });
    await h.data("sync_diary");
    await expectBoth(h, [ALIEN]);
  });
});

describe("after a lost reply that history could not confirm", () => {
  const lose = async (movieNames) => {
    const h = await harness();
    h.trakt.failNext("lose-reply", ADD);
    h.trakt.failNext("drop", { ...READS, skip: movieNames.length });
    await h.call("bulk_log", { type: "movies", movieNames, watchedAt: "2025-01-14" });
    h.trakt.clearFaults();
    return h;
  };

  test.each([[["Alien"]], [["Alien", "Heat", "Inception", "Interstellar"]]])(
    "a play of %j that was moved on the website is still the log's",
    async (movieNames) => {
      const h = await lose(movieNames);
      h.trakt.movePlay(h.trakt.plays().find(({ title }) => title === "Alien").id, "2025-01-03");
      await h.data("sync_diary");
      await expectBoth(h, ["Alien 2025-01-03T00:00", ...movieNames.slice(1).map((name) => `${name} 2025-01-14T00:00`)]);
      await h.data("undo_log");
      await expectBoth(h, []);
    },
  );

  test("so is one that was moved while the write hung", async () => {
    const h = await harness();
    const hanging = h.trakt.hold({ ...ADD, applied: true });
    const logging = h.call("log_watch", alien);
    await hanging.arrived;
    h.trakt.movePlay(h.trakt.plays()[0].id, "2025-01-03");
    h.clock.advance("20 seconds");
    await logging;
    await h.data("sync_diary");
    await expectBoth(h, ["Alien 2025-01-03T00:00"]);
  });

  test("a watch dated after the write is another play", async () => {
    const h = await lose(["Alien"]);
    h.trakt.removePlay(h.trakt.plays()[0].id);
    h.clock.advance("2 days");
    h.trakt.addPlay({ title: "Alien", watchedAt: "2025-01-16" });
    await h.data("sync_diary");
    await expectBoth(h, [ALIEN, "Alien 2025-01-16T00:00"]);
  });
});

describe("an answer with too few plays", () => {
  const BOTH = [ALIEN, "Heat 2025-01-14T00:00"];
  const logged = async () => {
    const h = await harness();
    await h.data("bulk_log", { type: "movies", movieNames: ["Alien", "Heat"], watchedAt: "2025-01-14" });
    await h.data("get_history");
    h.clock.advance("1 minute");
    return h;
  };

  test.each([
    ["empty", {}],
    ["none", {}],
    ["none", { statsEmpty: true }],
    ["none", { stampMoves: true }],
    ["truncated", {}],
    ["truncated", { stampMoves: true }],
  ])("is not believed, and undo works afterwards: %s %j", async (fault, { statsEmpty = false, stampMoves }) => {
    const h = await logged();
    h.trakt.switches.statsEmpty = statsEmpty;
    if (stampMoves) h.trakt.removePlay(h.trakt.addPlay({ title: "Inception", watchedAt: "2020-01-01" }).id);
    h.trakt.failNext(fault, READS);
    const { body } = await h.call("get_history");
    expect(body.data).toMatchObject({ total: 2, complete: false, incompleteReason: "history_not_believed" });
    expect(body.message).toContain("local copy");
    h.trakt.clearFaults();
    await expectBoth(h, BOTH);
    await h.data("undo_log");
    await expectBoth(h, []);
  });

  test("is not believed when the answer just before it counted more", async () => {
    const h = await logged();
    const [{ playId }] = (await h.data("get_history", { title: "Alien" })).plays;
    for (const fault of ["truncated", "none"]) h.trakt.failNext(fault, { method: "GET", path: "/sync/history/movies" });
    await h.call("edit_history", { action: "move", playIds: [playId], watchedAt: "2025-01-02" });
    await h.data("sync_diary");
    await expectBoth(h, ["Alien 2025-01-02T00:00", BOTH[1]]);
  });

  test.each(["empty", "none", "truncated"])("is not taken for all of a first read: %s", async (fault) => {
    const h = await harness();
    h.trakt.addPlays(["2020-01-01", "2021-01-01"].map((watchedAt) => ({ title: "Heat", watchedAt })));
    h.trakt.failNext(fault, READS);
    expect((await h.data("get_history")).complete).toBe(false);
    h.trakt.clearFaults();
    expect(await h.data("get_history")).toMatchObject({ total: 2, complete: true });
  });

  test.each(["empty", "none", "truncated"])("takes nothing off the watchlist: %s", async (fault) => {
    const h = await harness();
    await h.data("update_watchlist", { action: "add", titles: ["Alien", "Heat"] });
    h.trakt.failNext(fault, { ...READS, path: "/sync/watchlist" });
    await h.call("log_watch", { movieName: "Inception" });
    expect(h.trakt.requests.filter(({ method, path }) => `${method} ${path}` === "GET /sync/watchlist")).not.toEqual(
      [],
    );
    expect(await h.run(readDiary(({ marks }) => marks.select({ list: "watchlist" })))).toHaveLength(2);
  });

  test.each([0, 1])("is believed when every play really was deleted (refusals of the stats: %i)", async (times) => {
    const h = await logged();
    h.trakt.failNext({ status: 403 }, { path: "/users/me/stats", times });
    for (const { id } of h.trakt.plays()) h.trakt.removePlay(id);
    expect(await h.data("get_history")).toMatchObject({ total: 0, complete: true });
  });

  test("is not taken to show that a rewatch overwrote the earlier play", async () => {
    const h = await logged();
    h.trakt.failNext("truncated", { ...READS, skip: 1 });
    await h.call("log_watch", { movieName: "Alien", watchedAt: "2025-01-15" });
    h.trakt.clearFaults();
    await h.data("undo_log", { receipt: "log-1" });
    await h.data("sync_diary");
    await expectBoth(h, ["Alien 2025-01-15T00:00"]);
  });

  test("is believed after a day, as a withdrawn title stays so", async () => {
    const h = await logged();
    h.trakt.account().withdraw("Heat");
    expect(await h.data("get_history")).toMatchObject({ total: 2, complete: false });
    h.clock.advance("1 day");
    expect(await inDiary(h)).toEqual([ALIEN]);
    expect((await h.data("get_history")).complete).toBe(true);
  });
});

describe("a play that Trakt stops listing", () => {
  const deleted = async () => {
    const h = await harness();
    const [{ playId }] = (await h.data("log_watch", alien)).logged;
    const path = join(h.home, "diary.csv");
    writeFileSync(
      path,
      "Date,Name,Year,Letterboxd URI,Rating,Rewatch,Tags,Watched Date\n2025-01-14,Alien,1979,,,,cinema,2025-01-14\n",
    );
    const { receipt } = await h.data("import_history", { path, confirm: true });
    const rows = () => h.run(readDiary(({ plays }) => plays.select({})));
    const before = await rows();
    h.trakt.removePlay(h.trakt.plays()[0].id);
    await h.data("sync_diary");
    await expectBoth(h, []);
    return { h, playId, path, receipt, before, rows };
  };

  test("comes back whole when it is listed again, with its id, its receipt and its second source", async () => {
    const { h, playId, receipt, before, rows } = await deleted();
    const { id } = h.trakt.addPlay({ title: "Alien", watchedAt: "2025-01-14" });
    expect((await h.data("get_history")).plays).toMatchObject([{ playId, status: "synced" }]);
    expect(await rows()).toMatchObject([{ ...before[0], historyId: id }, before[1]]);
    await h.data("undo_log");
    await expectBoth(h, [ALIEN]);
    await h.data("undo_log", { receipt });
    await expectBoth(h, []);
  });

  test("can be imported again", async () => {
    const { h, path } = await deleted();
    await h.data("import_history", { path, confirm: true });
    await expectBoth(h, [ALIEN]);
  });
});

describe("with Multiple Plays off", () => {
  const DAYS = { Alien: ["03-01", "01-01", "02-01"], Heat: ["01-02", "02-02"], Inception: ["01-03", "02-03"] };
  const firstLogin = async (switches) => {
    const h = await harness({ login: false });
    Object.assign(h.trakt.switches, { multiplePlays: false, ...switches });
    for (const [movieName, days] of Object.entries(DAYS)) {
      for (const day of days) await h.data("log_watch", { movieName, watchedAt: `2024-${day}` });
    }
    h.trakt.addPlay({ title: "Heat", watchedAt: "2024-12-01" });
    await h.login();
    return h;
  };
  const LATEST = ["Inception 2024-02-03T00:00", "Alien 2024-03-01T00:00", "Heat 2024-12-01T00:00"];

  test.each([{}, { reportsMultiplePlays: false, overwriteKeepsId: false }])(
    "a first login keeps every play, gives Trakt the latest of each film and says how many stay local: %j",
    async (switches) => {
      const h = await firstLogin(switches);
      const { body } = await h.call("authenticate", { action: "status" });
      expect(body.data).toMatchObject({ pendingPlays: 0, localPlays: 5 });
      expect(body.message).toMatch(/Multiple Plays.*5 plays/);
      expect(lines(h.trakt.plays())).toEqual(LATEST);
      const { plays } = await h.data("get_history");
      expect(plays.map(({ status }) => status).sort()).toEqual([...Array(5).fill("local"), ...Array(3).fill("synced")]);
      expect(await h.data("sync_diary")).toMatchObject({ sent: 0, remaining: 0, waiting: [] });
    },
  );

  test("a local play goes to Trakt when the latest is removed, and all do when the setting is turned on", async () => {
    const h = await firstLogin();
    await h.data("undo_log", { receipt: "log-1" });
    expect(lines(h.trakt.plays())).toContain("Alien 2024-02-01T00:00");
    await h.data("log_watch", alien);
    h.trakt.switches.multiplePlays = true;
    await h.data("sync_diary", { full: true });
    expect(h.trakt.plays()).toHaveLength(8);
    await expectBoth(h, lines(h.trakt.plays()).sort());
  });

  test.each([
    ["2024-06-01", "Alien 2024-06-01T00:00"],
    ["2023-06-01", "Alien 2024-03-01T00:00"],
  ])("a local play that is moved to %s leaves the latest on Trakt", async (watchedAt, latest) => {
    const h = await firstLogin();
    const { plays } = await h.data("get_history");
    const { playId } = plays.find(({ title, status }) => title === "Alien" && status === "local");
    await h.data("edit_history", { action: "move", playIds: [playId], watchedAt });
    expect(lines(h.trakt.plays()).filter((line) => line.startsWith("Alien"))).toEqual([latest]);
    expect((await h.data("get_history")).total).toBe(8);
  });

  test("a move that is undone while Trakt falsely lists nothing leaves the play in its old row", async () => {
    const h = await harness();
    Object.assign(h.trakt.switches, { multiplePlays: false, overwriteKeepsId: true, reportsMultiplePlays: false });
    const [{ playId }] = (await h.data("log_watch", alien)).logged;
    h.trakt.failNext("none", READS);
    const { body } = await h.call("edit_history", { action: "move", playIds: [playId], watchedAt: "2025-01-02" });
    await h.call("undo_log", { receipt: body.data.receipt });
    h.trakt.clearFaults();
    expect(await h.data("sync_diary")).toMatchObject({ remaining: 0, waiting: [] });
    await expectBoth(h, [ALIEN]);
  });

  test("a rewatch waits until Trakt lists the play that it will overwrite", async () => {
    const h = await harness();
    h.trakt.switches.multiplePlays = false;
    await h.data("sync_diary", { full: true });
    h.trakt.failNext("none", { ...READS, skip: 1 });
    for (const watchedAt of ["2024-01-01", "2025-01-14"]) await h.call("log_watch", { ...alien, watchedAt });
    h.trakt.clearFaults();
    await h.data("sync_diary");
    await expectBoth(h, [ALIEN]);
  });

  test("an earlier date on Trakt that a login replaces stays in the diary", async () => {
    const h = await harness({ login: false });
    h.trakt.switches.multiplePlays = false;
    h.trakt.addPlay({ title: "Alien", watchedAt: "2020-05-01" });
    await h.data("log_watch", alien);
    await h.login();
    expect(writes(h.trakt)).toHaveLength(1);
    expect((await h.data("get_history")).plays).toMatchObject([{ status: "synced" }, { status: "local" }]);
    await h.data("undo_log");
    await expectBoth(h, ["Alien 2020-05-01T00:00"]);
  });

  test.each([
    ["in the diary", (h, playId) => h.data("edit_history", { action: "remove", playIds: [playId] })],
    ["on the website", (h) => h.trakt.removePlay(h.trakt.plays()[0].id)],
  ])("undoing a log brings back the date that it overwrote, though its play was removed %s", async (_, remove) => {
    const h = await harness();
    h.trakt.switches.multiplePlays = false;
    h.trakt.addPlay({ title: "Alien", watchedAt: "2020-05-01" });
    await remove(h, (await h.data("log_watch", alien)).logged[0].playId);
    await h.data("undo_log");
    await expectBoth(h, ["Alien 2020-05-01T00:00"]);
  });
});

test.each([1_001, 4_100])("among %i plays, a new date is seen beside an added play", async (size) => {
  const h = await harness();
  const plays = seedHistory(h.trakt, size);
  await h.data("summarize_history");
  h.clock.advance("1 minute");
  h.trakt.movePlay(plays[500].id, "2001-02-03T04:05Z");
  h.trakt.addPlay({ title: "Heat", watchedAt: h.clock.now() });
  h.trakt.clearRequests();
  expect(await h.data("summarize_history")).toMatchObject({
    total_watched: size + 1,
    first_day: "2001-02-03",
    complete: true,
  });
  expect(h.trakt.requests.length).toBeLessThanOrEqual(8);
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readDiary } from "../../../src/services/call/call.js";
import { ALIEN, alien, expectBoth, inDiary, READS } from "../../support/both-sides.js";
import { harness } from "../../support/harness.js";
import { seedHistory } from "../../support/long-history.js";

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

import { describe, expect, test } from "vitest";
import { ALIEN, alien, expectBoth, READS } from "../../support/both-sides.js";
import { harness, lines, writes } from "../../support/harness.js";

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

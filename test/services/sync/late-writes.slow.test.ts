import { describe, expect, test } from "vitest";
import { ADD, ALIEN, alien, expectBoth, READS } from "../../support/both-sides.js";
import { harness } from "../../support/harness.js";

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

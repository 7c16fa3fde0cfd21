import fc from "fast-check";
import { expect, test } from "vitest";
import { createHarness } from "../../../src/testing.js";
import { lines } from "../../support/harness.js";

// The model is what the user meant: for each item, the watches in the order that they were logged.
// It knows nothing of delivery, so no fault may change what it predicts.

const SUBJECTS = [
  { args: { type: "movies", movieNames: ["Alien"] }, items: ["Alien"] },
  { args: { type: "movies", movieNames: ["Alien", "Heat"] }, items: ["Alien", "Heat"] },
  { args: { type: "episodes", showName: "Severance", season: 1, episodes: "1" }, items: ["Severance S1E1"] },
  {
    args: { type: "episodes", showName: "Severance", season: 1, episodes: "1-2" },
    items: ["Severance S1E1", "Severance S1E2"],
  },
];

const FAULTS = [
  "drop",
  "lose-reply",
  { status: 429, headers: { "retry-after": "2" } },
  { status: 429, headers: { "retry-after": "120" } },
  { status: 500 },
  { status: 502, applied: true },
  { status: 503 },
];

const TARGETS = [
  { method: "POST", path: /^\/sync\/history$/ },
  { method: "POST", path: /^\/sync\/history$/ },
  { method: "POST", path: "/sync/history/remove" },
  { method: "GET", path: "/sync/history", times: 3 },
  { method: "GET", path: "/sync/history", skip: 1, times: 3 },
  { method: "GET", path: "/search", times: 6 },
];

const pick = fc.nat(99);
const step = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({ do: fc.constant("log"), subject: fc.nat(SUBJECTS.length - 1), twice: fc.boolean() }),
  },
  { weight: 2, arbitrary: fc.record({ do: fc.constant("undo"), pick }) },
  { weight: 2, arbitrary: fc.record({ do: fc.constant("undo newest") }) },
  { weight: 3, arbitrary: fc.record({ do: fc.constant("move"), pick }) },
  {
    weight: 5,
    arbitrary: fc.record({
      do: fc.constant("fault"),
      fault: fc.nat(FAULTS.length - 1),
      target: fc.nat(TARGETS.length - 1),
    }),
  },
  {
    weight: 7,
    arbitrary: fc.record({
      do: fc.constantFrom("sync", "restart", "read", "outage", "outage", "expire", "elsewhere", "wait"),
    }),
  },
);

const switches = fc.record({
  multiplePlays: fc.boolean(),
  overwriteKeepsId: fc.boolean(),
  reportsMultiplePlays: fc.boolean(),
  mergesSameMinute: fc.boolean(),
  inclusiveBounds: fc.boolean(),
  limitHeaders: fc.boolean(),
});

const itemOf = (play) => lines([play])[0].replace(/ \S+$/, "");

const live = async (chosen, startsLoggedIn, steps) => {
  const h = await createHarness({ login: false });
  try {
    Object.assign(h.trakt.switches, chosen);
    if (startsLoggedIn) await h.login();
    let watches = [];
    const receipts = [];
    let days = 0;
    // Out of order, so that the newest log is often not the latest watch.
    const freshDay = () => new Date(Date.UTC(2024, 0, 1 + ((++days * 37) % 353))).toISOString().slice(0, 10);
    const standing = () =>
      chosen.multiplePlays
        ? watches
        : watches.filter((watch) => watches.findLast(({ item }) => item === watch.item) === watch);
    const stored = async (tool, args) => {
      const { body } = await h.call(tool, args);
      expect(body.success || body.error?.details.saved, JSON.stringify(body)).toBe(true);
      return body.data;
    };
    const undo = async (receipt, args) => {
      expect((await stored("undo_log", args)).receipt).toBe(receipt);
      watches = watches.filter((watch) => watch.receipt !== receipt);
    };

    const actions = {
      log: async ({ subject, twice }) => {
        const day = freshDay();
        const args = { ...SUBJECTS[subject].args, watchedAt: day };
        const { logged, receipt } = await stored("bulk_log", args);
        expect(logged.map(itemOf)).toEqual(SUBJECTS[subject].items);
        watches.push(...logged.map((play) => ({ item: itemOf(play), day, receipt, playId: play.playId })));
        receipts.push(receipt);
        if (twice) expect((await stored("bulk_log", args)).logged).toEqual([]);
      },
      undo: ({ pick }) => {
        const receipt = receipts[pick % receipts.length];
        return receipt && undo(receipt, { receipt });
      },
      "undo newest": () => receipts.length > 0 && undo(receipts.at(-1), {}),
      move: async ({ pick }) => {
        const own = standing().filter(({ playId }) => playId);
        const watch = own[pick % own.length];
        if (!watch) return;
        watch.day = freshDay();
        await stored("edit_history", { action: "move", playIds: [watch.playId], watchedAt: watch.day });
      },
      fault: ({ fault, target }) => h.trakt.failNext(FAULTS[fault], TARGETS[target]),
      outage: () => {
        h.trakt.switches.down = !h.trakt.switches.down;
      },
      elsewhere: () => {
        if (watches.some(({ item }) => item === "Interstellar") && !chosen.multiplePlays) return;
        const day = freshDay();
        h.trakt.addPlay({ title: "Interstellar", watchedAt: day });
        watches.push({ item: "Interstellar", day });
      },
      sync: () => h.call("sync_diary"),
      read: () => h.call("get_history"),
      restart: () => h.restart(),
      expire: () => h.trakt.expireTokens(),
      wait: () => h.clock.advance("20 minutes"),
    };
    for (const next of steps) await actions[next.do](next);

    h.trakt.clearFaults();
    h.trakt.switches.down = false;
    if (!startsLoggedIn) await h.login();
    const { body } = await h.call("sync_diary");
    expect(body).toMatchObject({ success: true, data: { remaining: 0, waiting: [], complete: true } });
    const meant = standing()
      .map(({ item, day }) => `${item} ${day}T00:00`)
      .sort();
    expect(lines(h.trakt.plays()).sort()).toEqual(meant);
    const { plays } = (await h.call("get_history", { limit: 250 })).body.data;
    expect(lines(plays).sort()).toEqual(meant);
    expect(plays.filter(({ status }) => status !== "synced")).toEqual([]);
  } finally {
    await h.close();
  }
};

test("after any sequence of logs, undos, moves and faults, a last sync leaves Trakt with exactly the plays meant", async () => {
  const startsLoggedIn = fc.nat(5).map((roll) => roll > 0);
  const steps = fc.array(step, { minLength: 8, maxLength: 30, size: "max" });
  await fc.assert(fc.asyncProperty(switches, startsLoggedIn, steps, live), {
    numRuns: Number(process.env.FC_RUNS ?? 16),
  });
}, 900_000);

import fc from "fast-check";
import { test } from "vitest";
import { createHarness } from "../../../src/testing.js";
import { Model, SUBJECTS } from "../../support/sync-model.js";

const ADD = { method: "POST", path: /^\/sync\/history$/ };
const REMOVE = { method: "POST", path: "/sync/history/remove" };
const READ = { method: "GET", path: "/sync/history" };

const failure = fc.tuple(
  fc.constantFrom(
    "drop",
    "lose-reply",
    { status: 429, headers: { "retry-after": "2" } },
    { status: 429, headers: { "retry-after": "120" } },
    { status: 500 },
    { status: 502, applied: true },
    { status: 503 },
  ),
  fc.constantFrom(
    ADD,
    ADD,
    REMOVE,
    { ...READ, times: 3 },
    { ...READ, skip: 1, times: 3 },
    { path: "/search", times: 6 },
  ),
);
const lateWrite = fc.tuple(fc.constant("late"), fc.constantFrom(ADD, ADD, ADD, REMOVE));
const shortAnswer = fc.tuple(
  fc.constantFrom("empty", "none", "truncated"),
  fc.record({ skip: fc.nat(2), times: fc.constantFrom(1, 2, 8) }).map((when) => ({ ...READ, ...when })),
);

const pick = fc.nat(99);
const drawn = (weight, name, fields = {}) => ({ weight, arbitrary: fc.record({ do: fc.constant(name), ...fields }) });
const step = fc.oneof(
  drawn(14, "log", { subject: fc.nat(SUBJECTS.length - 1), twice: fc.nat(3).map((roll) => roll === 3) }),
  drawn(7, "undo", { pick, newest: fc.boolean() }),
  drawn(5, "move", { pick }),
  drawn(2, "remove", { pick }),
  drawn(4, "correct", { pick }),
  drawn(2, "annotate", { pick }),
  drawn(9, "undoEdit"),
  drawn(3, "secondSource", { pick }),
  drawn(4, "editOnWebsite", { pick, deletes: fc.boolean() }),
  drawn(1, "watchElsewhere"),
  drawn(2, "logInOrOut"),
  drawn(3, "read"),
  drawn(14, "fault", { fault: fc.oneof(failure, lateWrite, shortAnswer) }),
  drawn(4, "land"),
  drawn(3, "sync"),
  drawn(2, "outage"),
  ...["restart", "expire", "wait"].map((name) => drawn(1, name)),
);

/** The steps that change nothing in what the user meant. */
const surroundings = (h) => ({
  fault: ({ fault }) => h.trakt.failNext(...fault),
  land: () => h.trakt.landLateWrites(),
  outage: () => Object.assign(h.trakt.switches, { down: !h.trakt.switches.down }),
  sync: () => h.call("sync_diary"),
  restart: () => h.restart(),
  expire: () => h.trakt.expireTokens(),
  wait: () => h.clock.advance("20 minutes"),
});

const switches = fc.record({
  multiplePlays: fc.boolean(),
  overwriteKeepsId: fc.boolean(),
  reportsMultiplePlays: fc.boolean(),
  mergesSameMinute: fc.boolean(),
  inclusiveBounds: fc.boolean(),
  limitHeaders: fc.boolean(),
});

const live = async (chosen, startsLoggedIn, steps) => {
  const h = await createHarness({ login: false });
  try {
    Object.assign(h.trakt.switches, chosen);
    const [model, around] = [new Model(h), surroundings(h)];
    if (startsLoggedIn) await model.logInOrOut();
    for (const next of steps) await (around[next.do] ? around[next.do](next) : model[next.do](next));
    await model.check();
  } finally {
    await h.close();
  }
};

// For a long run, set FC_RUNS, and FC_SEED for other sequences.
test("after any sequence of changes and faults, a last sync leaves the diary and Trakt with the plays meant", async () => {
  const startsLoggedIn = fc.nat(4).map((roll) => roll > 0);
  const steps = fc.array(step, { minLength: 8, maxLength: 30, size: "max" });
  await fc.assert(fc.asyncProperty(switches, startsLoggedIn, steps, live), {
    numRuns: Number(process.env.FC_RUNS ?? 12),
    seed: Number(process.env.FC_SEED ?? 1),
  });
}, 3_600_000);

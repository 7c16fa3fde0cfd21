import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Stream from "effect/Stream";
import { expect, it } from "vitest";
import { calculate } from "../../../src/services/calculator/calculate.js";
import { timeRows } from "../../../src/services/calculator/time-rows.js";
import { Configuration } from "../../../src/services/ports/configuration.js";
import { Texts } from "../../../src/services/ports/texts.js";

const run = (effect, signal) =>
  Effect.runPromiseExit(
    effect.pipe(
      Effect.provideService(Configuration, { hostTimezone: "Asia/Tokyo", batchLimit: 100_000 }),
      Effect.provideService(Texts, { language: "en", report: ({ reason }) => ({ message: reason }) }),
    ),
    { signal },
  );

/** A request of 100,000 rows that tells how far the work has got. */
const watchedRequest = () => {
  const seen = { rows: 0 };
  const minutes = new Proxy(Array(100_000).fill(1), {
    get: (list, key) => {
      if (key !== "length") seen.rows += 1;
      return list[key];
    },
  });
  return { request: { operation: "add", minutes }, seen };
};

const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

it.each([
  ["a reply", calculate],
  ["a stream", (request) => Stream.runDrain(timeRows(request))],
])("lets other work in while building %s, and stops when cancelled", async (_, start) => {
  const { request, seen } = watchedRequest();
  const cancel = new AbortController();
  const running = run(start(request), cancel.signal);
  await nextTurn();
  const rowsAtCancel = seen.rows;
  cancel.abort();
  expect(Exit.isInterrupted(await running)).toBe(true);
  await nextTurn();
  expect(rowsAtCancel).toBeGreaterThan(0);
  expect(rowsAtCancel).toBeLessThan(10_000);
  expect(seen.rows).toBe(rowsAtCancel);
});

it("streams no further than it is read", async () => {
  const { request, seen } = watchedRequest();
  expect(await run(timeRows(request).pipe(Stream.take(3), Stream.runCount))).toEqual(Exit.succeed(3));
  expect(seen.rows).toBeLessThan(3_000);
});

it("streams the rows of the reply, in the host's zone when none is set", async () => {
  const request = {
    operation: "add",
    base_time: ["2024-01-01", null],
    days: Array.from({ length: 1101 }, (_, n) => n),
  };
  const { results } = (await run(calculate(request))).value;
  expect([...(await run(Stream.runCollect(timeRows(request)))).value]).toEqual(results);
  expect([results[0].result, results[2201]]).toEqual([
    "2024-01-01T00:00:00.000+09:00",
    { input_index: 2201, error: "unreadable_time" },
  ]);
});

it("fails the stream for a bad request", async () => {
  const failure = await run(Effect.flip(Stream.runDrain(timeRows({ operation: "add", days: [] }))));
  expect(failure.value.reason).toBe("empty_batch_list");
});

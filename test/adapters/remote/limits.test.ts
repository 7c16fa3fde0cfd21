import { once } from "node:events";
import { createServer } from "node:net";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Layer from "effect/Layer";
import { expect, it, onTestFinished, vi } from "vitest";
import { openConnections } from "../../../src/adapters/remote/node-client.js";
import { checkSettings } from "../../../src/adapters/settings/check.js";
import { makeEndpoints } from "../../../src/adapters/tmdb/endpoints.js";
import { makeWire } from "../../../src/adapters/trakt/wire.js";
import { createClock } from "../../../src/harness/clock.js";
import { Configuration, Transport } from "../../../src/index.js";
import { Caller, silentCaller } from "../../../src/services/ports/caller.js";
import { harness } from "../../support/harness.js";

const ADDRESS = "http://127.0.0.1:9";

/** Runs the work as a call with 40 seconds, on a Transport that answers at once. Gives the time of each request. */
const timed = async (work) => {
  const { clock, layer } = createClock(0);
  const times = [];
  const send = () => Effect.sync(() => times.push(clock.now()) && { status: 200, header: () => {}, text: "{}" });
  const settings = checkSettings({ traktClientId: "id", traktApiBaseUrl: ADDRESS }, {}, "UTC");
  const services = Layer.mergeAll(layer, Layer.succeed(Transport, send), Layer.succeed(Configuration, settings));
  const result = await Effect.gen(work).pipe(
    Effect.provideService(Caller, { ...silentCaller, deadline: 40_000 }),
    Effect.provide(services),
    Effect.runPromise,
  );
  return { times, result };
};

const numbers = (length) => Array.from({ length }, (_, index) => index);

it("TMDB gets 40 requests a second", async () => {
  const { times } = await timed(function* () {
    const { season } = yield* makeEndpoints;
    const read = (number) => season({ address: ADDRESS }, `/tv/1/season/${number}`, {});
    yield* Effect.forEach(numbers(100), read, { concurrency: "unbounded" });
  });
  expect(times).toEqual(numbers(100).map((index) => Math.floor(index / 40) * 1_000));
});

it("a read that Reeltime holds back is not put down to Trakt", async () => {
  const { times, result } = await timed(function* () {
    const wire = yield* makeWire;
    return yield* Effect.flip(Effect.forEach(numbers(481), () => wire.get("/movies/popular")));
  });
  expect(times).toHaveLength(480);
  expect(result).toMatchObject({ reason: "read_budget_spent", details: { status: undefined, retryAfter: 300 } });
});

it("after Trakt's 429 no request goes out until its time is up", async () => {
  const h = await harness({ login: false });
  h.trakt.failNext({ status: 429, headers: { "retry-after": "200" } });
  const popular = () => h.call("discover", { source: "popular", type: "movie" });
  await popular();
  h.clock.advance("50 seconds");
  expect((await popular()).body.error.details).toMatchObject({ reason: "rate_limited", retryAfter: 150 });
  expect(h.trakt.requests).toHaveLength(1);
  h.clock.advance("150 seconds");
  expect((await popular()).isError).toBe(false);
  expect(Object.keys(h.trakt.requests[1].headers).filter((name) => /^(b3|trace)/.test(name))).toEqual([]);
});

it("closing drops a connection that is still being made, so that a command can end", async () => {
  const silent = createServer().listen(0, "127.0.0.1");
  await once(silent, "listening");
  onTestFinished(() => void silent.close());
  const { send, close } = openConnections({});
  const sending = Effect.runFork(send({ method: "GET", url: new URL(`https://127.0.0.1:${silent.address().port}`) }));
  const [socket] = await once(silent, "connection");
  socket.on("error", () => {}).resume();
  await Effect.runPromise(Fiber.interrupt(sending)).then(close);
  await vi.waitFor(() => expect(socket.destroyed).toBe(true), { interval: 2, timeout: 5_000 });
});

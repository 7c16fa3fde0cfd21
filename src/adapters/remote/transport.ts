import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { Alarm } from "../../services/ports/alarm.js";
import { Configuration } from "../../services/ports/configuration.js";
import { NoReply, type Send } from "./exchange.js";
import type { Connections } from "./node-client.js";

/** One HTTP exchange, through the configured proxy. It follows no redirect and retries nothing. */
export class Transport extends Context.Tag("reeltime/Transport")<Transport, Send>() {}

const TIMEOUT_MS = 15_000;

/** Gives up on an exchange when the Alarm rings. */
export const within = <A>(millis: number, exchange: Effect.Effect<A, NoReply>): Effect.Effect<A, NoReply> =>
  Effect.flatMap(Alarm, (after) => after(millis)).pipe(
    Effect.zipRight(Effect.fail(new NoReply({ timedOut: true, code: "ETIMEDOUT" }))),
    Effect.interruptible,
    Effect.raceFirst(Effect.interruptible(exchange)),
  );

export const TransportLive: Layer.Layer<Transport, never, Configuration> = Layer.scoped(
  Transport,
  Effect.gen(function* () {
    const { proxy } = yield* Configuration;
    let opened: Promise<Connections> | undefined;
    yield* Effect.addFinalizer(() => Effect.promise(async () => (await opened)?.close()));

    // The platform takes longer to load than the rest of the server, so it waits for the first request.
    const connections = Effect.promise(() => {
      opened ??= import("./node-client.js").then(({ openConnections }) => openConnections(proxy));
      return opened;
    });
    return (request) =>
      within(
        TIMEOUT_MS,
        Effect.flatMap(connections, ({ send }) => send(request)),
      );
  }),
);

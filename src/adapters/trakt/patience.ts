import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { TraktError } from "../../domain/errors.js";
import { Caller } from "../../services/ports/caller.js";
import { rateLimited } from "./failures.js";

const MAX_WAIT_MS = 30_000;
// A caller with no deadline, such as an import at the command line, sits out a whole five-minute window.
const MAX_UNHURRIED_WAIT_MS = 330_000;

/** Waits out a rate limit if the call can afford to, counting what it has waited already. */
export const waitOut = (millis: number, waitedMs = 0): Effect.Effect<void, TraktError> =>
  Effect.gen(function* () {
    const { deadline } = yield* Caller;
    const now = yield* Clock.currentTimeMillis;
    const patience = Number.isFinite(deadline) ? MAX_WAIT_MS : MAX_UNHURRIED_WAIT_MS;
    const isTooLate = millis > 1_000 && now + millis > deadline + 10_000;
    if (waitedMs + millis > patience || isTooLate) return yield* rateLimited(Math.ceil(millis / 1000));
    yield* Effect.sleep(millis);
  });

const WINDOW_MS = 300_000;
// Trakt allows 500. The rest is left for the user's other processes.
const READS_A_WINDOW = 480;

/** Holds reads back so that no five minutes see more than Trakt allows. */
export const readLimiter = (): Effect.Effect<void, TraktError> => {
  const recent: number[] = [];
  const turn: Effect.Effect<void, TraktError> = Effect.flatMap(Clock.currentTimeMillis, (now) => {
    while (recent[0] !== undefined && (recent[0] <= now - WINDOW_MS || recent[0] > now)) recent.shift();
    const [oldest] = recent;
    if (oldest !== undefined && recent.length >= READS_A_WINDOW) {
      return Effect.zipRight(waitOut(oldest + WINDOW_MS - now), turn);
    }
    recent.push(now);
    return Effect.void;
  });
  return turn;
};

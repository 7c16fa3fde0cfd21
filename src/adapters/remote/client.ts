import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { ConfigError } from "../../domain/errors.js";
import { Caller } from "../../services/ports/caller.js";
import { Configuration } from "../../services/ports/configuration.js";
import type { Budget } from "./budget.js";
import type { Decode } from "./decode.js";
import { type HttpReply, type HttpRequest, type RemoteFailure, retryAfter } from "./exchange.js";
import { sharedLookup } from "./shared-lookup.js";
import type { SharedStore } from "./store.js";
import { Transport, within } from "./transport.js";

/** Until when a 429 holds back every request to a service. */
export interface Pause {
  /** How long it lasts if the 429 names no time. */
  readonly seconds: number;
  readonly read: (now: number) => Effect.Effect<number>;
  readonly write: (until: number, now: number) => Effect.Effect<void>;
}

export const processPause = (seconds: number): Pause => {
  let pause = { from: 0, until: 0 };
  return {
    seconds,
    read: (now) => Effect.sync(() => (now < pause.from ? 0 : pause.until)),
    write: (until, from) =>
      Effect.sync(() => {
        pause = { from, until };
      }),
  };
};

/** A pause that every process on the diary keeps to, so that the next command does not send at once. */
export const sharedPause = (store: SharedStore, service: string, seconds: number): Pause => {
  const own = processPause(seconds);
  return {
    seconds,
    read: (now) =>
      Effect.zipWith(own.read(now), store.get(`pause ${service}`, now), (until, kept) =>
        Math.max(until, Number(kept) || 0),
      ),
    write: (until, now) =>
      Effect.zipRight(own.write(until, now), store.put(`pause ${service}`, String(until), until, now)),
  };
};

/** All that is particular to one service. `timeLeft` is the caller's, in milliseconds, and may be infinite. */
export interface Policy<E> {
  readonly toError: (failure: RemoteFailure, request: HttpRequest) => E;
  /** The wait before each repeat of a read that failed in a way that may pass. A write is repeated only after a 429. */
  readonly backoffMs: readonly number[];
  /**
   * How long the service asks to be left alone after a 502, 503 or 504. A caller with a deadline cannot wait so long,
   * and so gives up at the second.
   */
  readonly overloadWaitMs?: number;
  /** The budget that a request counts against, if any. */
  readonly budgetOf: (request: HttpRequest) => Budget | undefined;
  readonly maxInFlight?: number;
  /** How long a request may wait for rate limits in all. */
  readonly maxWaitMs: (timeLeft: number) => number;
  /** A shorter timeout than the Transport's. It includes the time spent behind other requests. */
  readonly timeoutMs?: (timeLeft: number) => number;
  /** Without it, a 429 holds back only its own request. */
  readonly pause?: Pause;
}

type Answer<A, E> = Effect.Effect<A, E | ConfigError>;

/** One service, reached within its limits. */
export interface RemoteClient<E> {
  readonly request: <A>(request: HttpRequest, decode: Decode<A>) => Answer<A, E>;
  /** One try, whatever the status. */
  readonly once: (request: HttpRequest) => Answer<HttpReply, E>;
  /** Reads of one shape, which are kept for an hour by address and shared while in flight. */
  readonly cached: <A>(decode: Decode<A>, capacity: number) => Effect.Effect<(request: HttpRequest) => Answer<A, E>>;
}

// A timeout does not count, as the caller has waited long enough. Nor does 501, which says "never".
const mayPass = (failure: RemoteFailure): boolean => {
  if (failure._tag === "NoReply") return !failure.timedOut;
  if (failure._tag === "BadBody") return failure.field === undefined;
  const status = failure._tag === "BadStatus" ? failure.reply.status : 0;
  return status === 429 || (status >= 500 && status !== 501);
};

const isOverload = (failure: RemoteFailure): boolean =>
  failure._tag === "BadStatus" && failure.reply.status >= 502 && failure.reply.status <= 504;

const throttled = (millis: number, own: boolean, reply?: HttpReply): Effect.Effect<never, RemoteFailure> =>
  Effect.fail({ _tag: "Throttled", seconds: Math.ceil(millis / 1000), own, reply });

const callersTimeLeft = Effect.zipWith(Caller, Clock.currentTimeMillis, ({ deadline }, now) => deadline - now);

export const makeClient = <E>(policy: Policy<E>): Effect.Effect<RemoteClient<E>, never, Configuration | Transport> =>
  Effect.gen(function* () {
    const [{ proxy }, transport] = [yield* Configuration, yield* Transport];
    const inFlight = yield* Effect.makeSemaphore(policy.maxInFlight ?? Number.MAX_SAFE_INTEGER);
    const pausedUntil = (now: number): Effect.Effect<number> => policy.pause?.read(now) ?? Effect.succeed(0);

    /** The reply, or how long the request must wait for its turn. It gives up its place in flight meanwhile. */
    const sendIfDue = Effect.fnUntraced(function* (request: HttpRequest) {
      const now = yield* Clock.currentTimeMillis;
      const paused = (yield* pausedUntil(now)) - now;
      const wait = paused > 0 ? paused : yield* policy.budgetOf(request)?.(now) ?? Effect.succeed(0);
      return wait > 0 ? Either.left({ wait, own: paused <= 0 }) : Either.right(yield* transport(request));
    }, inFlight.withPermits(1));

    const exchange = Effect.fnUntraced(function* (request: HttpRequest) {
      for (;;) {
        const timeLeft = yield* callersTimeLeft;
        const timeout = policy.timeoutMs?.(timeLeft);
        const sent = yield* timeout === undefined ? sendIfDue(request) : within(timeout, sendIfDue(request));
        if (Either.isRight(sent)) return sent.right;
        const { wait, own } = sent.left;
        // A caller that was told of a pause and calls again may spend its own time on what is left of it.
        const endsInTime = !own && Number.isFinite(timeLeft) && wait < timeLeft;
        if (!endsInTime && wait > policy.maxWaitMs(timeLeft)) return yield* throttled(wait, own);
        yield* Effect.sleep(wait);
      }
    });

    // A request that was answered with 429 was not applied, so even a write may be repeated.
    const pastRateLimits = Effect.fnUntraced(function* (request: HttpRequest) {
      for (let mayWait = policy.maxWaitMs(yield* callersTimeLeft); ; ) {
        const reply = yield* exchange(request);
        const now = yield* Clock.currentTimeMillis;
        const seconds = reply.status === 429 ? (retryAfter(reply, now) ?? policy.pause?.seconds) : undefined;
        if (seconds === undefined) return reply;
        const millis = seconds * 1000;
        if (policy.pause) yield* policy.pause.write(Math.max(now + millis, yield* pausedUntil(now)), now);
        mayWait -= millis;
        if (mayWait < 0) return yield* throttled(millis, false, reply);
        yield* Effect.sleep(millis);
      }
    });

    const withRetries = Effect.fnUntraced(function* <A>(request: HttpRequest, decode: Decode<A>) {
      const attempt = Effect.flatMap(pastRateLimits(request), decode);
      let wasOverloaded = false;
      for (const backoff of request.method === "GET" ? policy.backoffMs : []) {
        const result = yield* Effect.either(attempt);
        if (Either.isRight(result) || !mayPass(result.left)) return yield* result;
        const rest = isOverload(result.left) ? policy.overloadWaitMs : undefined;
        const isHurried = Number.isFinite(yield* callersTimeLeft);
        if (rest && isHurried && wasOverloaded) return yield* result;
        wasOverloaded ||= rest !== undefined;
        yield* Effect.sleep(rest && !isHurried ? rest : backoff);
      }
      return yield* attempt;
    });

    // With a proxy that cannot be used, nothing may go out past it.
    const answer = <A>(request: HttpRequest, work: Effect.Effect<A, RemoteFailure>): Answer<A, E> =>
      proxy.problem ? Effect.fail(proxy.problem) : Effect.mapError(work, (failure) => policy.toError(failure, request));

    const request: RemoteClient<E>["request"] = (sent, decode) => answer(sent, withRetries(sent, decode));
    return {
      request,
      once: (sent) => answer(sent, exchange(sent)),
      cached: <A>(decode: Decode<A>, capacity: number) =>
        Effect.map(
          sharedLookup<A, E | ConfigError>({ capacity, timeToLive: "1 hour" }),
          (lookup) => (sent: HttpRequest) => lookup(sent.url.href, request(sent, decode)),
        ),
    };
  });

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
import { Transport } from "./transport.js";

/** All that is particular to one service. */
export interface Policy<E> {
  readonly toError: (failure: RemoteFailure, request: HttpRequest) => E;
  /** The pause before each repeat of a read that failed in a way that may pass. A write is repeated only after a 429. */
  readonly backoffMs: readonly number[];
  /** The budget that a request counts against, if any. */
  readonly budgetOf: (request: HttpRequest) => Budget | undefined;
  readonly maxInFlight?: number;
  /** How long a request may wait for rate limits in all, when its caller has a deadline and when it has none. */
  readonly maxWaitMs: { readonly hurried: number; readonly unhurried: number };
  /** Makes a 429 hold back every request, for these seconds if it names no time. Otherwise it holds back only its own. */
  readonly pauseSeconds?: number;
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

/** How far past its deadline a call may run for the sake of a rate limit. */
const GRACE_MS = 10_000;

// A timeout does not count, as the caller has waited long enough. Nor does 501, which says "never".
const mayPass = (failure: RemoteFailure): boolean => {
  if (failure._tag === "NoReply") return !failure.timedOut;
  if (failure._tag === "BadBody") return failure.field === undefined;
  const status = failure._tag === "BadStatus" ? failure.reply.status : 0;
  return status === 429 || (status >= 500 && status !== 501);
};

const throttled = (millis: number, own: boolean, reply?: HttpReply): Effect.Effect<never, RemoteFailure> =>
  Effect.fail({ _tag: "Throttled", seconds: Math.ceil(millis / 1000), own, reply });

export const makeClient = <E>(policy: Policy<E>): Effect.Effect<RemoteClient<E>, never, Configuration | Transport> =>
  Effect.gen(function* () {
    const [{ proxy }, transport] = [yield* Configuration, yield* Transport];
    const inFlight = yield* Effect.makeSemaphore(policy.maxInFlight ?? Number.MAX_SAFE_INTEGER);
    let pause = { from: 0, until: 0 };

    const canWait = Effect.fnUntraced(function* (millis: number, waitedMs = 0) {
      const [{ deadline }, now] = [yield* Caller, yield* Clock.currentTimeMillis];
      const most = policy.maxWaitMs[Number.isFinite(deadline) ? "hurried" : "unhurried"];
      return waitedMs + millis <= most && (millis <= 1_000 || now + millis <= deadline + GRACE_MS);
    });

    const takeTurn = Effect.fnUntraced(function* (request: HttpRequest) {
      for (;;) {
        const now = yield* Clock.currentTimeMillis;
        const isPaused = now >= pause.from && now < pause.until;
        const wait = isPaused ? pause.until - now : yield* policy.budgetOf(request)?.(now) ?? Effect.succeed(0);
        if (wait === 0) return;
        // A caller that was told of the pause and calls again has no more to wait than its deadline allows.
        const { deadline } = yield* Caller;
        const endsInTime = isPaused && Number.isFinite(deadline) && pause.until < deadline;
        if (!endsInTime && !(yield* canWait(wait))) return yield* throttled(wait, !isPaused);
        yield* Effect.sleep(wait);
      }
    });

    const exchange = (request: HttpRequest): Effect.Effect<HttpReply, RemoteFailure> =>
      inFlight.withPermits(1)(Effect.flatMap(takeTurn(request), () => transport(request)));

    // A request that was answered with 429 was not applied, so even a write may be repeated.
    const pastRateLimits = Effect.fnUntraced(function* (request: HttpRequest) {
      for (let waitedMs = 0; ; ) {
        const reply = yield* exchange(request);
        const now = yield* Clock.currentTimeMillis;
        const seconds = reply.status === 429 ? (retryAfter(reply, now) ?? policy.pauseSeconds) : undefined;
        if (seconds === undefined) return reply;
        const millis = seconds * 1000;
        if (policy.pauseSeconds !== undefined) pause = { from: now, until: Math.max(pause.until, now + millis) };
        if (!(yield* canWait(millis, waitedMs))) return yield* throttled(millis, false, reply);
        yield* Effect.sleep(millis);
        waitedMs += millis;
      }
    });

    const withRetries = Effect.fnUntraced(function* <A>(request: HttpRequest, decode: Decode<A>) {
      const attempt = Effect.flatMap(pastRateLimits(request), decode);
      for (const backoff of request.method === "GET" ? policy.backoffMs : []) {
        const result = yield* Effect.either(attempt);
        if (Either.isRight(result) || !mayPass(result.left)) return yield* result;
        yield* Effect.sleep(backoff);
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

import * as Cache from "effect/Cache";
import * as Cause from "effect/Cause";
import * as Data from "effect/Data";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import * as Equal from "effect/Equal";
import * as Hash from "effect/Hash";

export type Lookup<Value, Error> = (key: string, fetch: Effect.Effect<Value, Error>) => Effect.Effect<Value, Error>;

/** Compared by key alone, so that the first caller's way of fetching serves all who ask for the same thing. */
class Wanted<Value, Error> extends Data.Class<{ readonly key: string; readonly fetch: Effect.Effect<Value, Error> }> {
  [Equal.symbol](other: unknown): boolean {
    return other instanceof Wanted && other.key === this.key;
  }
  [Hash.symbol](): number {
    return Hash.string(this.key);
  }
}

/** A bounded cache in which equal look-ups in flight are one request, and a failure is never kept. */
export const sharedLookup = <Value, Error>(options: {
  readonly capacity: number;
  readonly timeToLive: Duration.DurationInput;
}): Effect.Effect<Lookup<Value, Error>> =>
  Effect.gen(function* () {
    const cache = yield* Cache.make({
      capacity: options.capacity,
      timeToLive: Duration.decode(options.timeToLive),
      lookup: (wanted: Wanted<Value, Error>) => wanted.fetch,
    });
    const lookup: Lookup<Value, Error> = (key, fetch) =>
      Effect.flatMap(Effect.context<never>(), (context) => {
        // The fetch runs with its caller's deadline and alarm, not with those of whoever built the cache.
        const wanted = new Wanted({ key, fetch: Effect.provide(fetch, context) });
        return cache.get(wanted).pipe(
          Effect.tapError(() => cache.invalidate(wanted)),
          // Reached only when another caller, whose request this one shared, was cancelled.
          Effect.catchAllCause((cause) =>
            Cause.isInterruptedOnly(cause) ? lookup(key, fetch) : Effect.failCause(cause),
          ),
        );
      });
    return lookup;
  });

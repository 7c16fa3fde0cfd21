import * as Cause from "effect/Cause";
import * as Clock from "effect/Clock";
import * as Deferred from "effect/Deferred";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";

export type Lookup<Value, Error> = (key: string, fetch: Effect.Effect<Value, Error>) => Effect.Effect<Value, Error>;

interface Entry<Value, Error> {
  readonly answer: Deferred.Deferred<Value, Error>;
  expiresAt: number;
}

/**
 * A bounded cache in which equal look-ups in flight are one request, and a failure is never kept. Effect's Cache would
 * hold on to the key of each entry that failed or expired, and so grow for as long as a server runs.
 */
export const sharedLookup = <Value, Error>(options: {
  readonly capacity: number;
  readonly timeToLive: Duration.DurationInput;
}): Effect.Effect<Lookup<Value, Error>> =>
  Effect.sync(() => {
    /** The least recently used comes first. */
    const entries = new Map<string, Entry<Value, Error>>();
    const use = (key: string, entry: Entry<Value, Error>): void => {
      entries.delete(key);
      entries.set(key, entry);
      const [oldest = key] = entries.keys();
      if (entries.size > options.capacity) entries.delete(oldest);
    };

    const lookup: Lookup<Value, Error> = (key, fetch) =>
      Effect.uninterruptibleMask((restore) =>
        Effect.gen(function* () {
          const [now, answer] = [yield* Clock.currentTimeMillis, yield* Deferred.make<Value, Error>()];
          const known = entries.get(key);
          const entry = known && now <= known.expiresAt ? known : { answer, expiresAt: Number.POSITIVE_INFINITY };
          use(key, entry);
          if (entry === known) {
            // The caller whose request this one shares may be cancelled.
            const again = (cause: Cause.Cause<Error>) =>
              Cause.isInterruptedOnly(cause) ? lookup(key, fetch) : Effect.failCause(cause);
            return yield* restore(Effect.catchAllCause(Deferred.await(entry.answer), again));
          }

          const exit = yield* Effect.exit(restore(fetch));
          entry.expiresAt = (yield* Clock.currentTimeMillis) + Duration.toMillis(options.timeToLive);
          if (Exit.isFailure(exit) && entries.get(key) === entry) entries.delete(key);
          yield* Deferred.done(answer, exit);
          return yield* exit;
        }),
      );
    return lookup;
  });

import { setTimeout } from "node:timers/promises";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { StorageError } from "../../domain/errors.js";
import { errorCode } from "../../services/thrown.js";
import { openOnUse, type WithConnection } from "./opener.js";

export type Lock = <A, E, R>(work: Effect.Effect<A, E, R>) => Effect.Effect<A, E | StorageError, R>;

// Real time, whatever the Clock says, since what is waited for is another process.
const POLL_MS = 20;
const PATIENCE_MS = 35_000;

const tryToTake = (file: WithConnection): Effect.Effect<boolean, StorageError> =>
  file((connection) => {
    try {
      connection.exec("BEGIN IMMEDIATE");
      return true;
    } catch (cause) {
      if (errorCode(cause)?.startsWith("SQLITE_BUSY")) return false;
      throw cause;
    }
  });

const release = (file: WithConnection): Effect.Effect<void> => Effect.ignore(file((held) => held.exec("ROLLBACK")));

/**
 * A lock across processes: an open write transaction on an empty SQLite file. The operating system ends it when its
 * process dies, so there is no lease to expire and no stale lock to break.
 */
export const fileLock = (path: string): Effect.Effect<Lock, never, Scope.Scope> =>
  Effect.gen(function* () {
    const open = (name: string): Effect.Effect<WithConnection, never, Scope.Scope> => openOnUse(name, 0, () => {});
    const room = yield* open(`${path}.lock`);
    // Whoever waits holds the door, so a process that takes the lock again and again cannot starve the others.
    const door = yield* open(`${path}.queue`);
    const inProcess = yield* Effect.makeSemaphore(1);

    const take = (
      file: WithConnection,
      giveUpAt: number,
      pause: Effect.Effect<void>,
    ): Effect.Effect<void, StorageError> =>
      Effect.gen(function* () {
        while (!(yield* tryToTake(file))) {
          if (performance.now() > giveUpAt) {
            return yield* new StorageError({ reason: "diary_busy", params: { path }, retryable: true });
          }
          yield* pause;
        }
      });

    return (work) =>
      inProcess.withPermits(1)(
        Effect.uninterruptibleMask((restore) =>
          Effect.gen(function* () {
            const giveUpAt = performance.now() + PATIENCE_MS;
            const pause = restore(Effect.promise(() => setTimeout(POLL_MS)));
            yield* take(door, giveUpAt, pause);
            yield* Effect.ensuring(take(room, giveUpAt, pause), release(door));
            return yield* Effect.ensuring(restore(work), release(room));
          }),
        ),
      );
  });

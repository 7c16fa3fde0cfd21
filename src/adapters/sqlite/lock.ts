import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import type { StorageError } from "../../domain/errors.js";
import { type Opening, openOnUse, type WithConnection, whenFree } from "./opener.js";

export type Lock = <A, E, R>(work: Effect.Effect<A, E, R>) => Effect.Effect<A, E | StorageError, R>;

// Nothing is ever committed, so a journal file would only be made and deleted at each turn.
const NO_JOURNAL: Opening = { prepare: ({ exec }) => exec("PRAGMA journal_mode = MEMORY") };

const release = (file: WithConnection): Effect.Effect<void> => Effect.ignore(file(({ rollBack }) => rollBack()));

/**
 * A lock across processes: an open write transaction on an empty SQLite file. The operating system ends it when its
 * process dies, so there is no lease to expire and no stale lock to break.
 */
export const fileLock = (path: string): Effect.Effect<Lock, never, Scope.Scope> =>
  Effect.gen(function* () {
    const room = yield* openOnUse(`${path}.lock`, NO_JOURNAL);
    // Whoever waits holds the door, so a process that takes the lock again and again cannot starve the others.
    const door = yield* openOnUse(`${path}.queue`, NO_JOURNAL);
    const inProcess = yield* Effect.makeSemaphore(1);

    return (work) =>
      inProcess.withPermits(1)(
        Effect.uninterruptibleMask((restore) =>
          Effect.gen(function* () {
            const take = (file: WithConnection): Effect.Effect<void, StorageError> =>
              whenFree(
                file((connection) => connection.exec("BEGIN IMMEDIATE")),
                restore,
              );
            yield* take(door);
            yield* Effect.ensuring(take(room), release(door));
            return yield* Effect.ensuring(restore(work), release(room));
          }),
        ),
      );
  });

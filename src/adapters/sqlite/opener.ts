import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import type { StorageError } from "../../domain/errors.js";
import { type Connection, connect } from "./connection.js";
import { storageFailure } from "./failure.js";

export type WithConnection = <A>(work: (connection: Connection) => A) => Effect.Effect<A, StorageError>;

/** A database that opens on first use and closes with the scope. One that failed to open is tried afresh each time. */
export const openOnUse = (
  path: string,
  busyTimeoutMs: number,
  prepare: (connection: Connection) => void,
): Effect.Effect<WithConnection, never, Scope.Scope> =>
  Effect.gen(function* () {
    let opening: Promise<Connection> | undefined;
    let opened: Connection | undefined;
    yield* Effect.addFinalizer(() => Effect.sync(() => opened?.close()));

    const open = async (): Promise<Connection> => {
      const connection = await connect(path, busyTimeoutMs);
      try {
        prepare(connection);
      } catch (cause) {
        connection.close();
        throw cause;
      }
      opened = connection;
      return connection;
    };
    const whenOpen = Effect.tryPromise({
      try: () => {
        opening ??= open().finally(() => {
          opening = undefined;
        });
        return opening;
      },
      catch: (cause) => cause,
    });

    return (work) =>
      Effect.suspend(() => (opened ? Effect.succeed(opened) : whenOpen)).pipe(
        Effect.tryMap({ try: work, catch: (cause) => cause }),
        Effect.catchAll((cause) => storageFailure(cause, path)),
      );
  });

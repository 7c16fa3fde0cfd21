import { setTimeout } from "node:timers/promises";
import * as Effect from "effect/Effect";
import * as ParseResult from "effect/ParseResult";
import type * as Scope from "effect/Scope";
import { StorageError } from "../../domain/errors.js";
import { errorCode } from "../../services/thrown.js";
import { type Connection, connect } from "./connection.js";

const classify = (cause: unknown, path: string): StorageError | undefined => {
  if (cause instanceof StorageError) return cause;
  const params = { path };
  const code = errorCode(cause) ?? "";
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/.test(code)) return new StorageError({ reason: "disk_full", params });
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code) || ParseResult.isParseError(cause)) {
    return new StorageError({ reason: "diary_corrupt", params });
  }
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) return new StorageError({ reason: "diary_busy", params, retryable: true });
  if (code.startsWith("SQLITE_IOERR")) return new StorageError({ reason: "diary_io_failed", params: { path, code } });
  const cannotOpen = cause instanceof Error && cause.message.includes("Unable to open");
  if (cannotOpen || /^(SQLITE_(READONLY|CANTOPEN|PERM)|E[A-Z]+$)/.test(code)) {
    return new StorageError({ reason: "diary_unusable", params: { path, code: code || "SQLITE_CANTOPEN" } });
  }
  return undefined;
};

// Real time, whatever the Clock says, since what is waited for is another process.
const POLL_MS = 20;
// Longer than another process needs to commit the largest import, or to wait out Trakt's rate limit.
const LONGEST_WAIT_MS = 35_000;

/** Tries again while another connection holds the file. Between tries the process goes on with its other calls. */
export const whenFree = <A>(
  attempt: Effect.Effect<A, StorageError>,
  restore: (pause: Effect.Effect<void>) => Effect.Effect<void> = (pause) => pause,
): Effect.Effect<A, StorageError> =>
  Effect.suspend(() => {
    const giveUpAt = performance.now() + LONGEST_WAIT_MS;
    const again: Effect.Effect<A, StorageError> = Effect.catchIf(
      attempt,
      ({ reason }) => reason === "diary_busy" && performance.now() < giveUpAt,
      () => Effect.zipRight(restore(Effect.promise(() => setTimeout(POLL_MS))), again),
    );
    return again;
  });

/** What SQLite or the file system throws in the work becomes a typed error. Anything else is a defect. */
export type WithConnection = <A>(work: (connection: Connection) => A) => Effect.Effect<A, StorageError>;

/**
 * A database that opens on first use and closes with the scope. One that failed to open is tried afresh each time.
 * Errors name `path`, even where `file` is a scratch copy of it.
 */
export const openOnUse = (
  path: string,
  prepare: (connection: Connection) => void = () => {},
  file: string = path,
): Effect.Effect<WithConnection, never, Scope.Scope> =>
  Effect.gen(function* () {
    let opened: Connection | undefined;
    let isPrepared = false;
    yield* Effect.addFinalizer(() => Effect.sync(() => opened?.close()));

    const open = Effect.tryPromise({
      try: async () => {
        opened = await connect(file);
        return opened;
      },
      catch: (cause) => cause,
    }).pipe(Effect.uninterruptible);
    const prepared = (connection: Connection): Connection => {
      try {
        if (!isPrepared) prepare(connection);
      } catch (cause) {
        // The file may be replaced before the next try, unless it is only held by someone else.
        if (classify(cause, path)?.reason !== "diary_busy") {
          opened = undefined;
          connection.close();
        }
        throw cause;
      }
      isPrepared = true;
      return connection;
    };
    const oneOpening = (yield* Effect.makeSemaphore(1)).withPermits(1);
    const withConnection = <A>(work: (connection: Connection) => A): Effect.Effect<A, unknown> =>
      Effect.suspend(() => (opened ? Effect.succeed(opened) : open)).pipe(
        Effect.tryMap({ try: (connection) => work(prepared(connection)), catch: (cause) => cause }),
      );

    return (work) =>
      Effect.suspend(() => (isPrepared ? withConnection(work) : oneOpening(withConnection(work)))).pipe(
        Effect.catchAll((cause) => {
          const error = classify(cause, path);
          return error ? Effect.fail(error) : Effect.die(cause);
        }),
      );
  });

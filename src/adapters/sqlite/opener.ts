import { setTimeout } from "node:timers/promises";
import * as Effect from "effect/Effect";
import * as ParseResult from "effect/ParseResult";
import type * as Scope from "effect/Scope";
import { StorageError } from "../../domain/errors.js";
import { errorCode } from "../../services/thrown.js";
import { type Connection, connect } from "./connection.js";
import { resultCode } from "./drivers.js";

const classify = (cause: unknown, path: string): StorageError | undefined => {
  if (cause instanceof StorageError) return cause;
  const params = { path };
  const code = resultCode(cause) ?? errorCode(cause) ?? "";
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/.test(code)) return new StorageError({ reason: "disk_full", params });
  const isBadCell =
    ParseResult.isParseError(cause) || cause instanceof SyntaxError || String(cause).includes("malformed JSON");
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code) || isBadCell) {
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

export const attempt = <A>(work: () => A): Effect.Effect<A, unknown> =>
  Effect.try({ try: work, catch: (cause) => cause });

/** What SQLite or the file system threw becomes a typed error. Anything else is a defect. */
export const typed =
  (path: string) =>
  <A>(work: Effect.Effect<A, unknown>): Effect.Effect<A, StorageError> =>
    Effect.catchAll(work, (cause) => {
      const error = classify(cause, path);
      return error ? Effect.fail(error) : Effect.die(cause);
    });

// Real time, whatever the Clock says, since what is waited for is another process.
const POLL_MS = 20;
// Longer than another process needs to commit the largest import, or to wait out Trakt's rate limit.
const LONGEST_WAIT_MS = 35_000;

/** Tries again while another connection holds the file. Between tries the process goes on with its other calls. */
export const whenFree = <A>(
  work: Effect.Effect<A, StorageError>,
  restore: (pause: Effect.Effect<void>) => Effect.Effect<void> = (pause) => pause,
): Effect.Effect<A, StorageError> =>
  Effect.suspend(() => {
    const giveUpAt = performance.now() + LONGEST_WAIT_MS;
    const again: Effect.Effect<A, StorageError> = Effect.catchIf(
      work,
      ({ reason }) => reason === "diary_busy" && performance.now() < giveUpAt,
      () => Effect.zipRight(restore(Effect.promise(() => setTimeout(POLL_MS))), again),
    );
    return again;
  });

export type WithConnection = <A>(work: (connection: Connection) => A) => Effect.Effect<A, StorageError>;

export interface Opening {
  /** By default, connects to the path. */
  readonly open?: () => Promise<Connection>;
  readonly prepare?: (connection: Connection) => void;
  /** Asked before each use. If not, the database is opened afresh. */
  readonly isCurrent?: (connection: Connection) => boolean;
}

/**
 * A database that opens on first use and closes with the scope. One that failed to open is tried afresh each time.
 * Errors name `path`, even where what is opened is a scratch copy of it.
 */
export const openOnUse = (
  path: string,
  { open: connectTo = () => connect(path), prepare, isCurrent }: Opening = {},
): Effect.Effect<WithConnection, never, Scope.Scope> =>
  Effect.gen(function* () {
    let opened: Connection | undefined;
    let isPrepared = false;
    const close = (): void => {
      opened?.close();
      opened = undefined;
      isPrepared = false;
    };
    yield* Effect.addFinalizer(() => Effect.sync(close));

    const open = Effect.tryPromise({
      try: async () => {
        opened = await connectTo();
        return opened;
      },
      catch: (cause) => cause,
    }).pipe(Effect.uninterruptible);
    /** The file may be replaced before the next try, unless it is only held by someone else. */
    const closingOnFailure = <A>(work: () => A): A => {
      try {
        return work();
      } catch (cause) {
        if (classify(cause, path)?.reason !== "diary_busy") close();
        throw cause;
      }
    };
    const oneOpening = (yield* Effect.makeSemaphore(1)).withPermits(1);
    const openAndUse = <A>(work: (connection: Connection) => A): Effect.Effect<A, unknown> =>
      Effect.suspend(() => (opened ? Effect.succeed(opened) : open)).pipe(
        Effect.flatMap((connection) =>
          attempt(() => {
            if (!isPrepared) closingOnFailure(() => prepare?.(connection));
            isPrepared = true;
            return work(connection);
          }),
        ),
        oneOpening,
      );
    /** The check and the work are one step, so that no other fiber closes the connection between them. */
    const use = <A>(work: (connection: Connection) => A): Effect.Effect<A, unknown> =>
      Effect.flatten(
        attempt(() => {
          const connection = isPrepared ? opened : undefined;
          if (connection && closingOnFailure(() => isCurrent?.(connection) ?? true)) {
            return Effect.succeed(work(connection));
          }
          if (connection) close();
          return openAndUse(work);
        }),
      );

    return (work) => typed(path)(use(work));
  });

import * as Effect from "effect/Effect";
import * as ParseResult from "effect/ParseResult";
import { StorageError } from "../../domain/errors.js";
import { errorCode } from "../../services/thrown.js";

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

/** What SQLite or the file system threw, as a typed error. Anything else is a defect. */
export const storageFailure = (cause: unknown, path: string): Effect.Effect<never, StorageError> => {
  const error = classify(cause, path);
  return error ? Effect.fail(error) : Effect.die(cause);
};

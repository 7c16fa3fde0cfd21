import { existsSync, linkSync, mkdirSync, renameSync, statSync } from "node:fs";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type * as Scope from "effect/Scope";
import { StorageError } from "../../domain/errors.js";
import { backupFolder, listBackups, writeBackup } from "./backup-folder.js";
import { type Connection, connect } from "./connection.js";
import { type Destination, withDraft } from "./copy.js";
import { checkJson, checkPages } from "./damage.js";
import { APPLICATION_ID, checkedVersion, FORMAT_VERSION, migrate } from "./migrations.js";
import { openOnUse, type WithConnection } from "./opener.js";

/** A new diary is never empty, not even for a moment, so that an empty one is known to have lost what it held. */
const create = async (diary: Destination): Promise<void> => {
  const { path } = diary;
  if (listBackups(path).length > 0) throw new StorageError({ reason: "diary_missing", params: { path } });
  const scratch = await connect("");
  const place = (draft: string): void => {
    try {
      // Unlike a rename, a link cannot replace a diary that another process has just made. Not every disk has links.
      linkSync(draft, path);
    } catch {
      if (!existsSync(path)) renameSync(draft, path);
    }
  };
  try {
    withDraft(scratch, diary, () => scratch.exec(`PRAGMA other.application_id = ${APPLICATION_ID}`), place);
    mkdirSync(backupFolder(path), { recursive: true, mode: 0o700 });
  } finally {
    scratch.close();
  }
};

export const configure = (connection: Connection, { isDurable }: Destination): void => {
  // So that a token is gone from the file after a logout, and not just unlinked.
  connection.exec("PRAGMA secure_delete = ON");
  if (!isDurable) connection.exec("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY");
};

const checkAndUpgrade = (connection: Connection, diary: Destination, now: number): void => {
  const version = connection.transaction("read", () => {
    const found = checkedVersion(connection, diary.path);
    checkPages(connection, diary.path, "quick");
    if (found > 0) checkJson(connection, diary.path);
    return found;
  });
  if (version === FORMAT_VERSION) return;
  if (version > 0) writeBackup(connection, diary, "upgrade", now);
  migrate(connection, diary.path);
};

interface Stamp {
  readonly file?: bigint;
  readonly changedAt?: bigint;
}

const stampOf = (path: string): Stamp => {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return { file: stats?.ino, changedAt: stats?.mtimeNs };
};

/** It changes when another connection commits. */
const dataVersion = (connection: Connection): number => connection.value(Schema.Number, "PRAGMA data_version");

/**
 * The diary, made, checked and upgraded on first use. SQLite would go on with a file that was replaced, and with its
 * cache of one that was written over. So a file that changed without a commit is opened and checked afresh.
 */
export const openDiary = (diary: Destination): Effect.Effect<WithConnection, never, Scope.Scope> =>
  Effect.gen(function* () {
    const { path } = diary;
    const clock = yield* Effect.clock;
    let seen: Stamp = {};
    let commits: number | undefined;

    const withDiary = yield* openOnUse(path, {
      open: async () => {
        if (!existsSync(path)) await create(diary);
        seen = stampOf(path);
        return connect(path);
      },
      prepare: (connection) => {
        configure(connection, diary);
        checkAndUpgrade(connection, diary, clock.unsafeCurrentTimeMillis());
        commits = dataVersion(connection);
      },
      isCurrent: (connection) => {
        const { file, changedAt } = stampOf(path);
        if (file !== seen.file) return false;
        if (changedAt === seen.changedAt) return true;
        const before = commits;
        commits = dataVersion(connection);
        return commits !== before && connection.value(Schema.Number, "PRAGMA user_version") === FORMAT_VERSION;
      },
    });
    return (work) =>
      withDiary((connection) => {
        try {
          return work(connection);
        } finally {
          seen = { ...stampOf(path), file: seen.file };
        }
      });
  });

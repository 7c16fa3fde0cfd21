import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { mergeViewings } from "../../domain/diary/sources.js";
import type { StorageError } from "../../domain/errors.js";
import { NOBODY } from "../../domain/sync/account.js";
import { Configuration } from "../../services/ports/configuration.js";
import type { Diary, PlayTable } from "../../services/ports/diary-store.js";
import { DiaryStore, type Tables, type Transactions } from "../../services/ports/diary-store.js";
import { accountTable } from "./accounts.js";
import { listBackups } from "./backup-folder.js";
import { backupSchedule } from "./backup-schedule.js";
import { type Connection, connect, type Mode } from "./connection.js";
import { attached, copySchema } from "./copy.js";
import { checkWhole } from "./damage.js";
import { configure, openDiary } from "./diary-file.js";
import { fileLock } from "./lock.js";
import { markTable } from "./marks.js";
import { checkStillKnown, FORMAT_VERSION } from "./migrations.js";
import { attempt, type Opening, openOnUse, typed, whenFree } from "./opener.js";
import { playTable } from "./plays.js";
import { pullTable } from "./pulls.js";
import { receiptTable } from "./receipts.js";
import { playsIn, putBack } from "./restore.js";
import { revisionTable } from "./revisions.js";
import { titleTable } from "./titles.js";
import type { View } from "./view.js";

const tablesOf = (connection: Connection, accountId: number | undefined): Tables => {
  const accounts = accountTable(connection);
  const account = accountId === undefined ? accounts.current() : accounts.get(accountId);
  const view: View =
    accountId === undefined
      ? {
          connection,
          owned: `owner IN (${NOBODY}, ${account?.id ?? NOBODY})`,
          newOwner: account && !account.loggedOut ? account.id : NOBODY,
        }
      : { connection, owned: `owner = ${accountId}`, newOwner: accountId };
  const receipts = receiptTable(view);
  const titles = titleTable(view, (merged) => {
    plays.apply(
      mergeViewings(plays.select({ titles: merged }), receipts.zoneOf, () => true),
      account?.id,
    );
  });
  const plays: PlayTable = playTable(view, titles);
  return {
    account,
    accounts,
    titles,
    plays,
    marks: markTable(view, titles),
    receipts,
    revisions: revisionTable(view, titles),
    pulls: pullTable(view),
  };
};

/** Whether a commit waits for the disk. Only the harness turns it off, as its diaries need not outlive a power cut. */
export class Durable extends Context.Reference<Durable>()("reeltime/Durable", { defaultValue: () => true }) {}

export const DiaryStoreLive: Layer.Layer<DiaryStore, never, Configuration> = Layer.scoped(
  DiaryStore,
  Effect.gen(function* () {
    const { home } = yield* Configuration;
    const path = join(home, "diary.db");
    const file = { path, isDurable: yield* Durable };
    const withDiary = yield* openDiary(file);
    const { take, afterRead, afterWrite } = yield* backupSchedule(file, withDiary);
    const oneLongWrite = (yield* Effect.makeSemaphore(1)).withPermits(1);
    const locks = yield* Effect.all({
      history: fileLock(join(home, "locks", "history")),
      token: fileLock(join(home, "locks", "token")),
      write: fileLock(join(home, "locks", "write")),
    });

    const transactions = (accountId?: number): Transactions => {
      const inMode =
        (mode: Mode): Transactions["read"] =>
        (work) =>
          whenFree(
            withDiary((connection) =>
              connection.transaction(mode, () => {
                checkStillKnown(connection, path);
                return work(tablesOf(connection, accountId));
              }),
            ),
          ).pipe(Effect.zipLeft(mode === "write" ? afterWrite : afterRead));
      return { read: inMode("read"), write: inMode("write"), rehearse: inMode("rehearse") };
    };

    // A long transaction has a connection of its own, so that calls made meanwhile do not become part of it.
    const forLongWork: Readonly<Record<"write" | "rehearse", Opening>> = {
      write: { prepare: (connection) => configure(connection, file) },
      rehearse: {
        open: () => connect(""),
        prepare: (scratch) => attached(scratch, path, () => copySchema(scratch, "other", "main", "with tokens")),
      },
    };
    const inSteps: Diary["inSteps"] = (mode, work) =>
      Effect.gen(function* () {
        yield* transactions().read(() => {});
        if (mode === "write") yield* take("import");
        const on = yield* openOnUse(path, forLongWork[mode]);
        const exec = (sql: string): Effect.Effect<void, StorageError> => on((connection) => connection.exec(sql));
        yield* Effect.acquireRelease(whenFree(exec("BEGIN IMMEDIATE"), Effect.interruptible), () =>
          Effect.ignore(on(({ rollBack }) => rollBack())),
        );
        // The indexes of a large import do not fit in the usual two megabytes.
        yield* exec("PRAGMA cache_size = -6000");
        const result = yield* work((step) =>
          Effect.zipLeft(
            on((connection) => step(tablesOf(connection, undefined))),
            Effect.promise(() => setImmediate()),
          ),
        );
        if (mode === "write") yield* Effect.zipRight(whenFree(exec("COMMIT")), afterWrite);
        return result;
      }).pipe(Effect.scoped, mode === "write" ? oneLongWrite : (rehearsal) => rehearsal);

    return {
      ...transactions(),
      inSteps,
      path,
      of: transactions,
      backups: { take, list: typed(path)(attempt(() => listBackups(path))), playsIn, putBack: putBack(file) },
      exclusively: (lock) => locks[lock],
      verify: Effect.as(
        whenFree(withDiary((connection) => connection.transaction("read", () => checkWhole(connection, path)))),
        FORMAT_VERSION,
      ),
    };
  }),
);

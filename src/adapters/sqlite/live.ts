import { join } from "node:path";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { NOBODY } from "../../domain/sync/account.js";
import { Configuration } from "../../services/ports/configuration.js";
import { DiaryStore, type Tables, type Transactions } from "../../services/ports/diary-store.js";
import { accountTable } from "./accounts.js";
import type { Connection, Mode } from "./connection.js";
import { fileLock } from "./lock.js";
import { markTable } from "./marks.js";
import { checkIntegrity, checkStillKnown, FORMAT_VERSION, migrate } from "./migrations.js";
import { openOnUse } from "./opener.js";
import { playTable } from "./plays.js";
import { receiptTable } from "./receipts.js";
import { titleTable } from "./titles.js";
import type { View } from "./view.js";

// Longer than another process needs to commit the largest import.
const BUSY_TIMEOUT_MS = 30_000;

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
  const titles = titleTable(view);
  return {
    account,
    accounts,
    titles,
    plays: playTable(view, titles),
    marks: markTable(view, titles),
    receipts: receiptTable(view),
  };
};

/** Whether a commit waits for the disk. Only the harness turns it off, as its diaries need not outlive a power cut. */
export class Durable extends Context.Reference<Durable>()("reeltime/Durable", { defaultValue: () => true }) {}

export const DiaryStoreLive: Layer.Layer<DiaryStore, never, Configuration> = Layer.scoped(
  DiaryStore,
  Effect.gen(function* () {
    const { home } = yield* Configuration;
    const path = join(home, "diary.db");
    const isDurable = yield* Durable;
    const withDiary = yield* openOnUse(path, BUSY_TIMEOUT_MS, (connection) => {
      // So that a token is gone from the file after a logout, and not just unlinked.
      connection.exec("PRAGMA secure_delete = ON");
      if (!isDurable) connection.exec("PRAGMA synchronous = OFF");
      migrate(connection, path);
    });
    const locks = yield* Effect.all({
      history: fileLock(join(home, "locks", "history")),
      token: fileLock(join(home, "locks", "token")),
      write: fileLock(join(home, "locks", "write")),
    });

    const transactions = (accountId?: number): Transactions => {
      const inMode =
        (mode: Mode): Transactions["read"] =>
        (work) =>
          withDiary((connection) =>
            connection.transaction(mode, () => {
              checkStillKnown(connection, path);
              return work(tablesOf(connection, accountId));
            }),
          );
      return { read: inMode("read"), write: inMode("write"), rehearse: inMode("rehearse") };
    };

    return {
      ...transactions(),
      path,
      of: transactions,
      exclusively: (lock) => locks[lock],
      verify: withDiary((connection) => {
        checkIntegrity(connection, path, "integrity");
        return FORMAT_VERSION;
      }),
    };
  }),
);

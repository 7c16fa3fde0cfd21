import * as Schema from "effect/Schema";
import { type Account, emptyCopy, NOBODY } from "../../domain/sync/account.js";
import type { AccountTable } from "../../services/ports/diary-store.js";
import { type Connection, toJson } from "./connection.js";
import { StoredAccount } from "./documents.js";
import { readFact, writeFact } from "./facts.js";

export const accountTable = (connection: Connection): AccountTable => {
  const get = (id: number | undefined): Account | undefined => {
    if (id === undefined) return undefined;
    const [state] = connection.rows(StoredAccount, "SELECT state AS row FROM accounts WHERE id = :id", { id });
    return state && { id, ...state };
  };
  const current = (): Account | undefined => get(readFact(connection, "current_account"));

  const save = ({ id, ...state }: Account): void =>
    connection.run("INSERT OR REPLACE INTO accounts VALUES (:id, :uuid, :state)", {
      id,
      uuid: state.profile.uuid,
      state: toJson(Schema.encodeSync(StoredAccount)(state)),
    });

  const change = (id: number, changed: (account: Account) => Account): void => {
    const before = get(id);
    const after = before && changed(before);
    // Tokens compare by identity, since JSON hides them. An answer that changed nothing then costs no disk write.
    if (after && (after.tokens !== before.tokens || toJson(after) !== toJson(before))) save(after);
  };

  return {
    current,
    get,
    update: (id, changes) => change(id, (account) => ({ ...account, ...changes })),
    updateCopy: (id, changed) => change(id, (account) => ({ ...account, copy: changed(account.copy) })),
    logIn: (profile, tokens) => {
      const previous = current();
      if (previous) save({ ...previous, tokens: undefined, loggedOut: true });
      const id = connection.value(
        Schema.Number,
        "SELECT coalesce((SELECT id FROM accounts WHERE uuid = :uuid), (SELECT max(id) + 1 FROM accounts), 1)",
        { uuid: profile.uuid },
      );
      const account: Account = { id, profile, tokens, loggedOut: false, copy: get(id)?.copy ?? emptyCopy };
      save(account);
      writeFact(connection, "current_account", id);
      for (const table of ["plays", "receipts", "marks", "pulls"]) {
        connection.run(`UPDATE OR REPLACE ${table} SET owner = :id WHERE owner = ${NOBODY}`, { id });
      }
      connection.run(
        "UPDATE plays SET predates_login = 1 WHERE owner = :id AND delivery = 'unsent' AND origin <> 'edit'",
        { id },
      );
      return account;
    },
    lastWriteAt: () => readFact(connection, "last_write_at"),
    noteWrite: (at) => writeFact(connection, "last_write_at", Math.ceil(at)),
  };
};

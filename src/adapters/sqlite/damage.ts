import * as Schema from "effect/Schema";
import { StoredTitle } from "../../domain/diary/stored.js";
import { StorageError } from "../../domain/errors.js";
import { NOBODY } from "../../domain/sync/account.js";
import type { Connection } from "./connection.js";
import { StoredAccount, StoredEpisode } from "./documents.js";
import { markTable } from "./marks.js";
import { playTable } from "./plays.js";
import { receiptTable } from "./receipts.js";
import { titleTable } from "./titles.js";
import { VISIBLE } from "./view.js";

export const damaged = (path: string): StorageError => new StorageError({ reason: "diary_corrupt", params: { path } });

export const checkPages = (connection: Connection, path: string, depth: "quick" | "integrity"): void => {
  if (connection.value(Schema.String, `PRAGMA ${depth}_check(1)`) !== "ok") throw damaged(path);
};

const JSON_COLUMNS = {
  accounts: ["state"],
  titles: ["facts"],
  episode_lists: ["episodes"],
  plays: ["mentions", "problem", "annotations"],
  marks: ["mentions", "problem"],
  pulls: ["cursor"],
  revisions: ["entry"],
};

/** SQLite's own check does not look inside a cell. This one is cheap enough to run at each opening and backup. */
export const checkJson = (connection: Connection, path: string): void => {
  for (const [table, columns] of Object.entries(JSON_COLUMNS)) {
    // A diary that is yet to be upgraded lacks some.
    const present = connection.rows(Schema.String, `SELECT json_quote(name) AS row FROM pragma_table_info('${table}')`);
    const broken = columns
      .filter((column) => present.includes(column))
      .map((column) => `(${column} NOT NULL AND NOT json_valid(${column}))`);
    const sql = `SELECT EXISTS (SELECT 1 FROM ${table} WHERE ${broken.join(" OR ")})`;
    if (broken.length > 0 && connection.value(Schema.Number, sql) === 1) throw damaged(path);
  }
};

/** Reads every page, and every row of every account as a call would. Gives the number of plays that a user sees. */
export const checkWhole = (connection: Connection, path: string): number => {
  checkPages(connection, path, "integrity");
  const cells = <A, I>(schema: Schema.Schema<A, I>, column: string, table: string): readonly A[] =>
    connection.rows(schema, `SELECT ${column} AS row FROM ${table}`);
  cells(StoredAccount, "json(state)", "accounts");
  cells(StoredTitle, "json(facts)", "titles");
  cells(Schema.Array(StoredEpisode), "json(episodes)", "episode_lists");

  const view = { connection, owned: "1", newOwner: NOBODY };
  const [titles, receipts] = [titleTable(view, () => {}), receiptTable(view)];
  for (const id of cells(Schema.Number, "id", "receipts")) receipts.get(id);
  markTable(view, titles).select({});
  for (const _play of playTable(view, titles).each({}));
  return connection.value(Schema.Number, `SELECT count(*) FROM plays WHERE ${VISIBLE}`);
};

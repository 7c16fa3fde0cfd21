import { rmSync } from "node:fs";
import * as Schema from "effect/Schema";
import { type Connection, createPrivately } from "./connection.js";

/** Runs the work with a file attached as the schema `other`. It must not be called within a transaction. */
export const attached = <A>(connection: Connection, path: string, work: () => A): A => {
  connection.run("ATTACH :path AS other", { path });
  try {
    return work();
  } finally {
    connection.exec("DETACH other");
  }
};

const Definition = Schema.Tuple(Schema.String, Schema.String, Schema.String);

/**
 * Fills an empty schema with a diary, as it was at one moment. The tokens are left out as the rows are read, so that
 * they are never written, not even to a page that is freed afterwards.
 */
export const copySchema = (
  connection: Connection,
  from: "main" | "other",
  to: "main" | "other",
  tokens: "with tokens" | "without tokens",
): void => {
  // With no keys to check, SQLite copies each table and index whole instead of row by row.
  connection.exec("PRAGMA foreign_keys = OFF");
  try {
    connection.transaction("read", () => {
      const definitions = connection.rows(
        Definition,
        `SELECT json_array(type, name, sql) AS row FROM ${from}.sqlite_schema
          WHERE sql NOT NULL AND name NOT GLOB 'sqlite_*' ORDER BY type <> 'table', rowid`,
      );
      const ofType = (wanted: string): typeof definitions => definitions.filter(([type]) => type === wanted);
      const create = (type: string): void => {
        for (const [, , sql] of ofType(type)) connection.exec(sql.replace(/^CREATE (UNIQUE )?\w+ /, `$&${to}.`));
      };
      create("table");
      create("index");
      for (const [, name] of ofType("table")) {
        const hides = name === "accounts" && tokens === "without tokens";
        const columns = hides ? "id, uuid, json_remove(state, '$.tokens')" : "*";
        connection.exec(`INSERT INTO ${to}."${name}" SELECT ${columns} FROM ${from}."${name}"`);
      }
      create("trigger");
      for (const pragma of ["application_id", "user_version"]) {
        connection.exec(`PRAGMA ${to}.${pragma} = ${connection.value(Schema.Number, `PRAGMA ${from}.${pragma}`)}`);
      }
    });
  } finally {
    connection.exec("PRAGMA foreign_keys = ON");
  }
};

export interface Destination {
  readonly path: string;
  /** Whether a commit waits for the disk. */
  readonly isDurable: boolean;
}

/**
 * Writes a database beside `path` as the schema `other`, closes it, and hands it to `place`. So no process ever sees
 * half of one.
 */
export const withDraft = (
  connection: Connection,
  { path, isDurable }: Destination,
  fill: () => void,
  place: (draft: string) => void,
): void => {
  const draft = `${path}.${crypto.randomUUID()}.draft`;
  createPrivately(draft);
  try {
    attached(connection, draft, () => {
      const synchronous = isDurable ? "FULL" : "OFF";
      connection.exec(`PRAGMA other.journal_mode = MEMORY; PRAGMA other.synchronous = ${synchronous}`);
      fill();
    });
    place(draft);
  } finally {
    rmSync(draft, { force: true });
  }
};

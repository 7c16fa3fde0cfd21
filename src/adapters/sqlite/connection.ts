import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import * as Schema from "effect/Schema";
import { errorCode } from "../../services/thrown.js";
import { loadDriver, type Parameters, type Statement } from "./drivers.js";

export type { Parameters };

export type Mode = "read" | "write" | "rehearse";

/** One SQLite connection. Rows cross it as one JSON text, which is several times quicker than a call for each value. */
export interface Connection {
  readonly exec: (sql: string) => void;
  readonly run: (sql: string, parameters: Parameters) => void;
  /** The first column of the first row. */
  readonly value: <A, I>(schema: Schema.Schema<A, I>, sql: string, parameters?: Parameters) => A;
  /** Runs a query whose one column, `row`, is JSON. */
  readonly rows: <A, I>(schema: Schema.Schema<A, I>, sql: string, parameters?: Parameters) => A[];
  readonly transaction: <A>(mode: Mode, work: () => A) => A;
  /** Ends a transaction that was not committed, if there is one. */
  readonly rollBack: () => void;
  readonly close: () => void;
}

// Neither a NUL nor half a surrogate pair survives SQLite's UTF-8.
const UNSTORABLE = /\\\\|\\u(?:0000|d[89a-f][0-9a-f]{2})/g;

export const toJson = (value: unknown): string =>
  JSON.stringify(value).replace(UNSTORABLE, (escaped) => (escaped === "\\\\" ? escaped : "\uFFFD"));

export const createPrivately = (path: string): void => {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    // `wx` never opens a file that exists: closing it again would drop this process's locks on it.
    closeSync(openSync(path, "wx", 0o600));
  } catch (cause) {
    if (errorCode(cause) !== "EEXIST") throw cause;
  }
};

// SQLite waits for a lock with the whole process stopped, so a longer wait is left to the caller.
const BUSY_TIMEOUT_MS = 10;

/** An empty path gives a private database, which SQLite deletes when it is closed. */
export const connect = async (path: string): Promise<Connection> => {
  const open = await loadDriver();
  if (path !== "") createPrivately(path);
  const database = open(path);
  database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);

  const statements = new Map<string, Statement>();
  const prepared = (sql: string): Statement => {
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement;
  };

  const rollBack = (): void => {
    try {
      database.exec("ROLLBACK");
    } catch (cause) {
      // SQLite has already rolled back after some failures, such as a full disk.
      if (!String(cause).includes("no transaction is active")) throw cause;
    }
  };

  return {
    rollBack,
    exec: database.exec,
    run: (sql, parameters) => prepared(sql).run(parameters),
    value: (schema, sql, parameters = {}) => Schema.decodeUnknownSync(schema)(prepared(sql).first(parameters)),
    rows: (schema, sql, parameters = {}) => {
      const text = prepared(`SELECT '[' || coalesce(group_concat(row), '') || ']' FROM (${sql})`).first(parameters);
      const parsed: unknown[] = JSON.parse(String(text));
      const decode = Schema.decodeUnknownSync(schema);
      return parsed.map((row) => decode(row));
    },
    transaction: (mode, work) => {
      database.exec(mode === "read" ? "BEGIN" : "BEGIN IMMEDIATE");
      try {
        const result = work();
        database.exec(mode === "rehearse" ? "ROLLBACK" : "COMMIT");
        return result;
      } catch (cause) {
        rollBack();
        throw cause;
      }
    },
    close: database.close,
  };
};

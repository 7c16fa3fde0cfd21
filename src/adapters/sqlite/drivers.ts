import { StorageError } from "../../domain/errors.js";

export type Parameters = Readonly<Record<string, string | number | null>>;

export interface Statement {
  readonly run: (parameters: Parameters) => void;
  /** The first column of the first row, or null. */
  readonly first: (parameters: Parameters) => unknown;
}

/** What Reeltime needs of a SQLite driver. */
export interface Database {
  readonly exec: (sql: string) => void;
  readonly prepare: (sql: string) => Statement;
  /** libsql keeps the file open until its statements are collected. Detaching a file releases it in both drivers. */
  readonly close: () => void;
}

type Driver = (path: string) => Database;

/** The part of `node:sqlite` that is used here. Node 20's types do not have it. */
interface BuiltIn {
  readonly DatabaseSync: new (
    path: string,
  ) => Omit<Database, "prepare"> & {
    readonly prepare: (sql: string) => {
      readonly run: (parameters: Parameters) => unknown;
      readonly get: (parameters: Parameters) => object | undefined;
    };
  };
}

/** Some versions of Node warn, as it loads, that the module is experimental. A user can do nothing about that. */
const loadBuiltIn = (): BuiltIn | undefined => {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule("node:sqlite") as BuiltIn | undefined;
  } finally {
    process.emitWarning = emitWarning;
  }
};

const builtInDriver =
  ({ DatabaseSync }: BuiltIn): Driver =>
  (path) => {
    const database = new DatabaseSync(path);
    return {
      exec: (sql) => database.exec(sql),
      prepare: (sql) => {
        const statement = database.prepare(sql);
        // It refuses a parameter that the statement does not name.
        const names = new Set(sql.match(/(?<=:)\w+/g));
        const named = (parameters: Parameters): Parameters =>
          Object.fromEntries(Object.entries(parameters).filter(([name]) => names.has(name)));
        return {
          run: (parameters) => void statement.run(named(parameters)),
          first: (parameters) => Object.values(statement.get(named(parameters)) ?? {})[0] ?? null,
        };
      },
      close: () => database.close(),
    };
  };

const libsqlDriver = async (): Promise<Driver> => {
  const { default: Sqlite } = await import("libsql").catch(() => {
    throw new StorageError({ reason: "sqlite_missing", params: { node: process.versions.node } });
  });
  return (path) => {
    const database = new Sqlite(path);
    return {
      exec: (sql) => void database.exec(sql),
      prepare: (sql) => {
        const statement = database.prepare(sql);
        return {
          run: (parameters) => void statement.run(parameters),
          first: (parameters) => {
            const row = statement.raw(true).get(parameters);
            return Array.isArray(row) ? row[0] : null;
          },
        };
      },
      close: () => void database.close(),
    };
  };
};

/** Node's own SQLite, from 22.13 on, and otherwise the native module libsql. */
export const loadDriver = async (): Promise<Driver> => {
  const builtIn = loadBuiltIn();
  return builtIn ? builtInDriver(builtIn) : libsqlDriver();
};

// node:sqlite gives SQLite's result codes as numbers, whose low byte is the primary code.
const RESULT_CODES: Readonly<Record<number, string>> = {
  3: "SQLITE_PERM",
  5: "SQLITE_BUSY",
  6: "SQLITE_LOCKED",
  8: "SQLITE_READONLY",
  10: "SQLITE_IOERR",
  11: "SQLITE_CORRUPT",
  13: "SQLITE_FULL",
  14: "SQLITE_CANTOPEN",
  26: "SQLITE_NOTADB",
};

/** The name that libsql would give to an error of `node:sqlite`. */
export const resultCode = (thrown: unknown): string | undefined =>
  thrown instanceof Error && "errcode" in thrown ? RESULT_CODES[Number(thrown.errcode) & 0xff] : undefined;

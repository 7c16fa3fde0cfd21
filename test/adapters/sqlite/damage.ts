import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import * as Schema from "effect/Schema";
import { connect } from "../../../src/adapters/sqlite/connection.js";

/** Through the driver that the product uses: two copies of SQLite in one process do not see each other's locks. */
const inDatabase = async (path, work) => {
  const connection = await connect(path);
  try {
    return work(connection);
  } finally {
    connection.close();
  }
};

export const runSql = (path, sql) => inDatabase(path, ({ exec }) => exec(sql));

export const DAMAGE = {
  "cut to 0 bytes": (path) => truncateSync(path),
  "an index page zeroed": async (path) => {
    const sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'plays_by_title'";
    const [page, size] = await inDatabase(path, ({ value }) =>
      [sql, "PRAGMA page_size"].map((query) => value(Schema.Number, query)),
    );
    writeFileSync(path, readFileSync(path).fill(0, (page - 1) * size, page * size));
  },
  "a JSON cell damaged": (path) => {
    const bytes = readFileSync(path);
    writeFileSync(path, bytes.fill("#", bytes.indexOf('{"kind":"movie"'), bytes.indexOf('{"kind":"movie"') + 4));
  },
};

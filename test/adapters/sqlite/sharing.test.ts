import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../../src/adapters/sqlite/connection.js";
import { harness } from "../../support/harness.js";

/** Stands for another process: SQLite locks connections against each other in the same way. */
const otherConnection = async (h) => {
  const database = await connect(join(h.home, "diary.db"));
  database.exec("PRAGMA busy_timeout = 0");
  onTestFinished(() => database.close());
  return database;
};

const manyFilms = (h) => {
  const path = join(h.home, "films.csv");
  const rows = Array.from({ length: 2_000 }, (_, row) => `Film ${row},1999,2024-03-01`);
  writeFileSync(path, ["title,year,date", ...rows].join("\n"));
  return path;
};

test("while the diary is held, a call that needs it waits and one that does not is answered", async () => {
  const h = await harness({ trakt: false });
  await h.data("get_history");
  const other = await otherConnection(h);
  other.exec("BEGIN EXCLUSIVE");
  const order = [];
  const logging = h.data("log_watch", { movieName: "Heat" }).then(() => order.push("logged"));
  await h.call("GET_TIME").then(() => order.push("time"));
  other.exec("ROLLBACK");
  await logging;
  expect(order).toEqual(["time", "logged"]);
});

test("a preview needs no write lock, and sees the diary as it is", async () => {
  const h = await harness({ trakt: false });
  await h.data("log_watch", { movieName: "Film 7", watchedAt: "2024-03-01" });
  const other = await otherConnection(h);
  other.exec("BEGIN IMMEDIATE");
  expect(await h.data("import_history", { path: manyFilms(h) })).toMatchObject({ plays: 1_999, skipped: 1, added: 0 });
  other.exec("ROLLBACK");
  expect((await h.data("get_history")).plays).toEqual([expect.not.objectContaining({ year: 1999 })]);
});

test("an import that is cancelled part-way stores nothing, and frees the diary", async () => {
  const h = await harness({ trakt: false });
  const [path, cancel] = [manyFilms(h), new AbortController()];
  const options = { signal: cancel.signal, onprogress: () => cancel.abort() };
  await expect(h.call("import_history", { path, confirm: true }, options)).rejects.toThrow();
  await h.data("log_watch", { movieName: "Heat" });
  expect((await h.data("get_history")).total).toBe(1);
  expect((await h.data("import_history", { path, confirm: true })).added).toBe(2_000);
});

import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../support/built-server.js";
import { harness, lines, saved } from "../../support/harness.js";
import { runSql } from "./damage.js";

// Made by the release that wrote format version 1: three imports and two logs, the last two while Trakt was down.
// One Netflix row names an episode that the catalogue lacks, and waits.
const FIXTURE = new URL("fixtures/version-1-logged-in.db", import.meta.url);

const IMPORTED = {
  "netflix.csv": [
    "Title,Date",
    '"Severance: Season 1: Good News About Hell","25/04/2024"',
    '"Interstellar","26/04/2024"',
  ],
  "watched.csv": ["Date,Name,Year,Letterboxd URI", "2024-07-01,Alien,1979,"],
  "ids.csv": ["type,title,year,imdb_id,date", "movie,Paper Kites,2017,tt9000001,2024-03-15T20:00:00Z"],
};

const upgraded = async (options) => {
  const home = scratchFolder();
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  copyFileSync(FIXTURE, join(home, "diary.db"));
  const h = await harness({ ...options, login: false, settings: { home, timezone: "America/Denver" } });
  h.trakt.switches.down = true;
  const load = (name, rows) => {
    writeFileSync(join(home, name), rows.join("\n"));
    return h.data("import_history", { path: join(home, name), confirm: true });
  };
  return Object.assign(h, { load, history: async () => (await h.data("get_history")).plays });
};

test("a version-1 diary keeps its login, its plays and what is pending", async () => {
  const h = await upgraded({});
  expect(await h.data("authenticate", { action: "status" })).toMatchObject({ status: "logged_in", pendingPlays: 4 });
  const plays = await h.history();
  expect(lines(plays).map((line, index) => `${line} ${plays[index].status}`)).toEqual([
    "Severance S1E3 2025-01-14T19:00 pending",
    "Severance S1E2 2025-01-14T19:00 pending",
    "Alien 2024-07-01T18:00 synced",
    "Heat 2024-05-01T18:00 synced",
    "Interstellar 2024-04-26T18:00 synced",
    "Severance 2024-04-25T18:00 pending",
    "Paper Kites 2024-03-15T20:00 pending",
  ]);
});

test("its imports are still recognised, and each of its receipts still undoes", async () => {
  const h = await upgraded({ trakt: false });
  for (const [name, rows] of Object.entries(IMPORTED)) {
    const { added, skipped, receipt } = await h.load(name, rows);
    expect([added, skipped, receipt]).toEqual([0, rows.length - 1, undefined]);
  }
  const left = [];
  for (const receipt of [undefined, "import-1", "import-2", "log-3", "import-5"]) {
    await h.data("undo_log", { receipt });
    left.push((await h.history()).length);
  }
  expect(left).toEqual([5, 3, 2, 1, 0]);
});

test.each([
  ["Western titles that are now taken for Chinese", "Amélie", "cp1252", "big5"],
  ["Polish titles that it took for Western", "Cz³owiek", "cp1252", "windows-1250"],
  ["an episode's name in UTF-8, in a file that is otherwise Western", "Lupin: Season 1: Arsène", "utf-8", "cp1252"],
])("an import that version 0.1 read in another encoding is recognised: %s", async (_, title, then, now) => {
  const h = await harness({ trakt: false });
  const path = saved(h, "views.csv", iconv.encode(`Title,Date\n${title},2024-03-10`, then));
  await h.data("import_history", { path, encoding: then, confirm: true });
  // A receipt of that version names no format.
  await runSql(join(h.home, "diary.db"), "UPDATE receipts SET format = NULL");
  const { data, message } = (await h.call("import_history", { path, encoding: now, confirm: true })).body;
  expect([data.added, data.skipped]).toEqual([0, 1]);
  expect(message).toContain("undo import-1");
});

test("its titles are found by their ids, and its seen marks give way", async () => {
  const h = await upgraded({ trakt: false });
  await h.load("more.csv", ["title,year,imdb_id,date", "Cometas,,tt9000001,2024-03-15", "Alien,1979,,2024-06-01"]);
  const films = (await h.history()).filter(({ title }) => /Kites|Cometas|Alien/.test(title));
  expect(lines(films)).toEqual(["Alien 2024-06-01T18:00", "Paper Kites 2024-03-15T20:00"]);
});

test("its receipts are described in words, also once they are undone", async () => {
  const h = await upgraded({ trakt: false });
  await h.data("undo_log", { receipt: "log-3" });
  const descriptions = (await h.data("get_changes")).changes.map(({ description }) => description);
  expect(descriptions).toEqual(expect.arrayContaining(["Undid: Logged Heat (1995), 2024-05-01", "Imported 2 plays"]));
});

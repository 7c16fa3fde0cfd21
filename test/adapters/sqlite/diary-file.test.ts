import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cleanEnvironment, executable, scratchFolder } from "../../support/built-server.js";
import { harness, lines } from "../../support/harness.js";
import { runSql } from "./damage.js";

const VERSION_1 = new URL("fixtures/version-1.db", import.meta.url);

const homeWithDiary = () => {
  const home = scratchFolder();
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  copyFileSync(VERSION_1, join(home, "diary.db"));
  return home;
};

test("a version-1 diary opens whole: its plays, its question, its watchlist, its ratings and its receipts", async () => {
  const h = await harness({ login: false, settings: { home: homeWithDiary() } });
  const { plays } = await h.data("get_history");
  expect(lines(plays).map((line, index) => `${line} ${plays[index].status}`)).toEqual([
    "Dune 2025-01-15T00:00 pending",
    "Severance S1E2 2025-01-14T21:30 synced",
    "Severance S1E1 2025-01-14T21:30 synced",
    "Alien 2025-01-10T00:00 synced",
    "Heat unknown synced",
  ]);
  expect(await h.data("summarize_history")).toMatchObject({ total_watched: 5, undated: 1, plays_without_runtime: 1 });
  expect((await h.call("sync_diary")).body.data.waiting).toMatchObject([{ title: "Dune", reason: "which_title" }]);
  expect(await h.data("undo_log", { receipt: "log-1" })).toMatchObject({ backOnWatchlist: ["Severance (2022)"] });
  const { restored, ratingsRestored } = await h.data("undo_log", { receipt: "log-2" });
  expect([lines(restored), ratingsRestored]).toEqual([["Alien 2020-05-01T20:00"], 1]);
});

const DAMAGE = {
  diary_corrupt: [
    (path) => writeFileSync(path, "my films, in no order"),
    (path) => writeFileSync(path, readFileSync(path).subarray(0, 10_000)),
    (path) => writeFileSync(path, readFileSync(path).fill(0xff, 30_000, 45_000)),
  ],
  diary_newer: [(path) => runSql(path, "PRAGMA user_version = 99")],
  diary_foreign: [(path) => runSql(path, "PRAGMA application_id = 7")],
};

test.each(Object.entries(DAMAGE).flatMap(([reason, ways]) => ways.map((damage) => [reason, damage])))(
  "%s is named, with the path, and the file is left untouched",
  async (reason, damage) => {
    const home = homeWithDiary();
    const path = join(home, "diary.db");
    await damage(path);
    const before = readFileSync(path);
    const h = await harness({ trakt: false, settings: { home } });
    for (const [tool, args] of [["log_watch", { movieName: "Heat" }], ["get_history"], ["undo_log"]]) {
      const { error } = (await h.call(tool, args)).body;
      expect(error).toMatchObject({
        code: "CONFIG_ERROR",
        details: { reason },
        message: expect.stringContaining(path),
      });
    }
    expect((await h.call("GET_TIME")).isError).toBe(false);
    expect(readFileSync(path).equals(before)).toBe(true);

    copyFileSync(VERSION_1, path);
    expect((await h.data("get_history")).total).toBe(5);
  },
);

test("a diary that a newer release upgrades is refused by a server that is still running", async () => {
  const h = await harness({ trakt: false });
  await h.data("log_watch", { movieName: "Heat" });
  await runSql(join(h.home, "diary.db"), "PRAGMA user_version = 3");
  expect((await h.call("log_watch", { movieName: "Alien" })).body.error.details.reason).toBe("diary_newer");
});

// A cap on file size fails the write as a full disk does, and needs no privileges.
test.skipIf(process.platform === "win32")("with no room to grow, a log fails clearly and the file is as it was", () => {
  const home = homeWithDiary();
  const before = readFileSync(join(home, "diary.db"));
  const args = JSON.stringify({ type: "episodes", showName: "Long Runner", season: 1, episodes: "1-2000" });
  const limited = `trap '' XFSZ; ulimit -f ${before.length / 1024}; exec "$@"`;
  const { stdout } = spawnSync(
    "bash",
    ["-c", limited, "bash", process.execPath, executable(), "call", "bulk_log", args],
    {
      env: cleanEnvironment({ REELTIME_HOME: home }),
      encoding: "utf8",
    },
  );
  expect(JSON.parse(stdout)).toMatchObject({
    success: false,
    error: { message: expect.stringMatching(/disk.* full/) },
  });
  expect(readFileSync(join(home, "diary.db")).equals(before)).toBe(true);
});

test("a lock that cannot be opened keeps the play, and is not blamed on Trakt", async () => {
  const h = await harness();
  await h.restart();
  const lock = join(h.home, "locks", "history.lock");
  rmSync(lock);
  mkdirSync(lock);
  const { error } = (await h.call("log_watch", { movieName: "Heat" })).body;
  expect(error).toMatchObject({ code: "CONFIG_ERROR", details: { reason: "diary_unusable", saved: true } });
});

test("a home that cannot be a folder names the setting to change", async () => {
  const h = await harness({ trakt: false, settings: { home: join(homeWithDiary(), "diary.db", "inside") } });
  const { error } = (await h.call("get_history")).body;
  expect([error.details.reason, error.suggestions[0]]).toEqual([
    "diary_unusable",
    expect.stringContaining("REELTIME_HOME"),
  ]);
});

test.skipIf(process.platform === "win32")(
  "the folder and its files are private, and a logout erases the tokens",
  async () => {
    const h = await harness({ settings: { home: join(homeWithDiary(), "new") } });
    await h.data("log_watch", { movieName: "Heat" });
    const token = h.trakt.requests.find(({ method }) => method === "POST").headers.authorization.replace("Bearer ", "");
    const stats = [".", ...readdirSync(h.home, { recursive: true })].map((name) => statSync(join(h.home, name)));
    expect(stats.map(({ mode }) => mode & 0o777)).toEqual(stats.map((stat) => (stat.isDirectory() ? 0o700 : 0o600)));

    expect(readFileSync(join(h.home, "diary.db")).includes(token)).toBe(true);
    await h.data("authenticate", { action: "logout" });
    expect(readFileSync(join(h.home, "diary.db")).includes(token)).toBe(false);
  },
);

test.runIf(process.platform === "linux" && process.getBuiltinModule("node:sqlite"))(
  "with Node's own SQLite, closing releases every file",
  async () => {
    const h = await harness();
    const openFiles = () =>
      readdirSync("/proc/self/fd")
        .map((descriptor) => `/proc/self/fd/${descriptor}`)
        .filter((link) => existsSync(link) && readlinkSync(link).startsWith(h.home));
    await h.data("log_watch", { movieName: "Heat" });
    expect(openFiles()).not.toEqual([]);
    await h.restart();
    expect(openFiles()).toEqual([]);
  },
);

test("any text survives as a title, and none is read as SQL", async () => {
  const h = await harness({ trakt: false });
  const titles = ["'); DROP TABLE plays; --", 'Back\\slash "\\u0000"', "千と千尋 🎬", "{{what}} $t(x) :id"];
  await h.data("bulk_log", { type: "movies", movieNames: [...titles, "Half \ud83c pair"] });
  await h.restart();
  expect((await h.data("get_history")).plays.map(({ title }) => title).toReversed()).toEqual([
    ...titles,
    "Half \ufffd pair",
  ]);
  for (const title of titles) expect((await h.data("get_history", { title })).total).toBe(1);
});

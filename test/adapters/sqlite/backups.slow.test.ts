import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { harness } from "../../support/harness.js";
import { commandLine } from "../cli/command-line.js";
import { DAMAGE, runSql } from "./damage.js";

const DAY = 86_400_000;

const backupsIn = (home) => readdirSync(join(home, "backups")).sort((a, b) => parseInt(a, 10) - parseInt(b, 10));
const occasionsIn = (home) => backupsIn(home).map((name) => /(\w+)\.db$/.exec(name)[1]);
const titles = ({ plays }) => plays.map(({ title }) => title).sort();
const check = ({ data }, name) => data.checks.find((found) => found.name === name);

const importFilms = (h, names) => {
  const path = join(h.home, "films.csv");
  writeFileSync(path, ["title,year,date", ...names.map((name) => `${name},1999,2024-03-01`)].join("\n"));
  return h.data("import_history", { path, confirm: true });
};

describe("a damaged diary", () => {
  test.each(Object.entries(DAMAGE))("%s after its first log is refused, and then restored", async (_, damage) => {
    const { json, home } = await commandLine();
    const server = await harness({ trakt: false, settings: { home } });
    const path = join(home, "diary.db");
    await server.data("log_watch", { movieName: "Heat" });
    await damage(path);
    const bytes = readFileSync(path);

    const refusal = {
      details: { reason: "diary_corrupt" },
      suggestions: [expect.stringContaining("reeltime restore")],
    };
    expect((await server.call("log_watch", { movieName: "Alien" })).body.error).toMatchObject(refusal);
    expect((await json("history")).error).toMatchObject(refusal);
    expect(check(await json("doctor"), "diary")).toMatchObject({ status: "failed", suggestions: refusal.suggestions });
    expect((await json("restore")).data.backups).toMatchObject([{ occasion: "daily", sound: true, plays: 1 }]);
    expect(readFileSync(path).equals(bytes)).toBe(true);

    const { kept } = (await json("restore --confirm")).data;
    expect(readFileSync(kept).equals(bytes)).toBe(true);
    await server.data("log_watch", { movieName: "Alien" });
    expect(titles((await json("history")).data)).toEqual(["Alien", "Heat"]);
    expect((await json("doctor")).success).toBe(true);
  });

  test("that is deleted is not begun anew while its backups are there", async () => {
    const { run, json, home } = await commandLine();
    await run("log saw Heat");
    rmSync(join(home, "diary.db"));
    expect((await json("log saw Alien")).error.details.reason).toBe("diary_missing");
    expect((await run("restore --confirm")).stdout).toContain("Restored 1 play from 1-2025-01-15T120000Z-daily.db");
    expect(titles((await json("history")).data)).toEqual(["Heat"]);
  });

  test.each([
    "UPDATE titles SET facts = '{}'",
    "UPDATE plays SET annotations = '[3]'",
    "UPDATE plays SET delivery = 'sideways'",
    "UPDATE receipts SET kind = '?'",
    "PRAGMA foreign_keys = OFF; DELETE FROM titles",
  ])("is found by doctor after %s", async (sql) => {
    const { run, json, home } = await commandLine();
    await run("log saw Heat");
    await runSql(join(home, "diary.db"), sql);
    expect(check(await json("doctor"), "diary").reason).toBe("diary_corrupt");
  });
});

describe("restore", () => {
  test("passes over a damaged backup, takes one by name, and changes nothing when none is sound", async () => {
    const { run, json, home, clock } = await commandLine();
    for (const film of ["Heat", "Alien", "Ran"]) {
      await run(`log saw ${film}`);
      clock.advance(DAY);
    }
    const [first, second, third] = backupsIn(home);
    await DAMAGE["an index page zeroed"](join(home, "backups", third));
    expect((await run("restore")).stdout).toMatch(/puts back 2-.*itself is sound, with 3 plays.*3-.*damaged/s);
    expect((await json("restore --confirm")).data.restored).toBe(second);
    expect((await json(`restore ${first} --confirm`)).data.restored).toBe(first);
    expect(readdirSync(home).filter((name) => name.startsWith("diary-replaced"))).toHaveLength(2);

    for (const name of [first, second]) DAMAGE["cut to 0 bytes"](join(home, "backups", name));
    const reasons = [];
    for (const name of [[], [third], ["../diary.db"]]) {
      reasons.push((await json(["restore", ...name, "--confirm"])).error.details.reason);
    }
    expect(reasons).toEqual(["no_sound_backup", "backup_unsound", "backup_unknown"]);
    expect(titles((await json("history")).data)).toEqual(["Heat"]);
  });

  test.each([
    ["sent", true, false],
    ["sent at a later login", false, false],
    ["never sent", true, true],
  ])("leaves a rewatch that the backup holds as unsent, and that was %s, on Trakt once", async (_, login, down) => {
    const { run, json, logIn, trakt, clock } = await commandLine({ trakt: true, login });
    await run("log saw Heat 2025-01-10");
    clock.advance(DAY);
    trakt.switches.down = down;
    await run("log saw Heat 2025-01-10 --allow-duplicates");
    trakt.switches.down = false;
    if (!login) await logIn();
    await run("restore --confirm");
    await logIn();
    await run("sync");
    expect([trakt.plays().length, (await json("history")).data.total]).toEqual([2, 2]);
  });

  test("doubles no play that reached Trakt after the backup, and later ones come back", async () => {
    const { run, json, logIn, home, trakt } = await commandLine({ trakt: true });
    await run("log saw Heat yesterday");
    await run("log saw Alien yesterday");
    DAMAGE["cut to 0 bytes"](join(home, "diary.db"));
    expect((await run("restore --confirm")).stdout).toContain("reeltime login");
    await logIn();
    await run("sync");
    expect(titles((await json("history")).data)).toEqual(["Alien", "Heat"]);
    expect(trakt.plays()).toHaveLength(2);
  });
});

describe("backups", () => {
  test("are made before an upgrade, an import and a login, and hold no token", async () => {
    const { json, home } = await commandLine();
    mkdirSync(home);
    copyFileSync(new URL("fixtures/version-1-logged-in.db", import.meta.url), join(home, "diary.db"));
    const h = await harness({ login: false, settings: { home } });
    const tokens = [];
    const noteTokens = () => {
      const stored = readFileSync(join(home, "diary.db"), "latin1");
      tokens.push(...stored.match(/(?<="(access|refresh)":")[^"]+/g));
    };
    noteTokens();
    await h.login();
    await importFilms(h, ["Heat"]);
    noteTokens();

    expect(occasionsIn(home)).toEqual(expect.arrayContaining(["upgrade", "login", "import"]));
    const bytes = backupsIn(home).map((name) => readFileSync(join(home, "backups", name), "latin1"));
    expect(tokens).toHaveLength(4);
    expect(tokens.filter((token) => bytes.join().includes(token))).toEqual([]);
    await json(["restore", backupsIn(home)[0], "--confirm"]);
    expect((await json("history")).data.total).toBe(7);
  });

  test("are made once a day, only after a change, and are bounded", async () => {
    const h = await harness({ trakt: false });
    await h.data("log_watch", { movieName: "Heat" });
    await h.data("log_watch", { movieName: "Alien" });
    expect(backupsIn(h.home)).toHaveLength(1);
    for (let day = 0; day < 3; day++) {
      h.clock.advance(DAY);
      await h.data("get_history");
    }
    // The first of those reads found the second log uncovered.
    expect(backupsIn(h.home)).toEqual(["1-2025-01-15T120000Z-daily.db", "2-2025-01-16T120000Z-daily.db"]);

    for (let day = 0; day < 8; day++) {
      h.clock.advance(DAY);
      await importFilms(h, [`Film ${day}`]);
    }
    expect(occasionsIn(h.home).sort()).toEqual([...Array(7).fill("daily"), ...Array(3).fill("import")]);
  });

  test("of a large diary wait until the call is answered", async () => {
    const h = await harness({ trakt: false });
    await h.data("log_watch", { movieName: "Heat" });
    await runSql(join(h.home, "diary.db"), "UPDATE plays SET episode_title = hex(zeroblob(1100000))");
    h.clock.advance(DAY);
    await h.data("log_watch", { movieName: "Alien" });
    expect(backupsIn(h.home)).toHaveLength(1);
    await h.restart();
    expect(backupsIn(h.home)).toHaveLength(2);
  });

  test("that cannot be written lose no log, and doctor warns", async () => {
    const { run, json, home } = await commandLine();
    await run("history");
    rmSync(join(home, "backups"), { recursive: true });
    writeFileSync(join(home, "backups"), "");
    expect((await json("log saw Heat")).success).toBe(true);
    expect(check(await json("doctor"), "backups").status).toBe("warning");
  });
});

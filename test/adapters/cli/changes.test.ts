import { readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { commandLine } from "./command-line.js";

const HOSTILE = '=HYPERLINK("x")<script>\u001b[2J\u009b31m';

it("rates, lists and corrects in plain words, and says how to take each back", async () => {
  const { run, trakt } = await commandLine({ trakt: true });
  const printed = async (argv) => (await run(argv)).stdout;
  await run("log saw Dune yesterday --year 2021");
  expect(await printed("edit 1 --year 1984")).toMatch(
    /Corrected Dune \(2021\) to Dune \(1984\).*reeltime undo correct-2/s,
  );
  expect(await printed("edit 1 --date monday")).toMatch(/2025-01-13 Mon +Dune \(1984\) +synced/);
  expect(await printed("rate Heat 9/10")).toMatch(/Heat \(1995\).*9\/10.*reeltime undo rating-4/s);
  await run("watchlist add Alien");
  expect(await printed("watchlist")).toMatch(/Alien \(1979\) +film/);
  expect(await printed("undo --latest")).toMatch(/Undid: Put Alien.*reeltime undo undo-6/s);
  expect([trakt.watchlist(), trakt.ratings()]).toMatchObject([[], [{ rating: 9 }]]);
  expect(await printed("changes")).toMatch(
    /watchlist-5 +2025-01-15 12:00 +Put Alien \(1979\) on the watchlist +undone/,
  );
  expect(await printed("undo")).toMatch(/reeltime undo rating-4/);
});

it("lists titles with ratings and progress, and sets a show's status", async () => {
  const { run } = await commandLine({ trakt: true });
  await run("log watched Severance S1E1,3 yesterday --with Sam,Kim --tags cosy");
  expect((await run("history --search kim")).stdout).toContain("Sam, Kim · #cosy");
  await run("rate Severance 8");
  await run("rate Severance 10 --season 1 --episode 3");
  expect((await run("status Severance paused")).stdout).toMatch(/Paused Severance.*reeltime next.*undo status-4/s);
  expect((await run("titles Severance")).stdout).toMatch(
    /\(2022\) +8 +2 .*2025-01-14 +paused +S1E3 +S1E2.*S1E3: 10\/10/s,
  );
  expect((await run("titles --status finished --period 2025")).stdout).toContain("No titles found.");
});

it("edits a run of ids, and says why a list is empty", async () => {
  const { run } = await commandLine();
  await run("log watched Lost S1E1-5 yesterday");
  expect((await run("edit 1-3,5 --remove")).stdout).toContain("Removed Lost S1E1-3,5.");
  expect((await run("history --search Lost")).stdout).toContain("use --title");
  expect((await run("history --page 3")).stdout).toContain("The last page is 1.");
  expect((await run("changes --page 3")).stdout).toContain("ends before page 3");
});

it("names the mistake in a command, in its own words", async () => {
  const { run } = await commandLine();
  for (const [argv, message] of [
    ["edit 1", /--date, --title/],
    ["edit 1 --remove --note x", /--note.*--remove/],
    ["edit one --remove", /<ids>/],
    ["edit 5-3 --remove", /"5-3"/],
    ["edit 1-999999999 --remove", /up to 250/],
    ["rate Heat 7.5", /whole number/],
    ["rate Heat", /reeltime rate Heat 9/],
    ["rate Heat 11", /10/],
    ["status Lost", /reeltime status Lost dropped/],
    ["watchlist Heat", /add or remove/],
    ["watchlist add Heat --genre drama", /--genre/],
    ["undo log-1 --latest", /--latest.*<receipt>/],
  ]) {
    expect(await run(argv), argv).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  }
});

it("keeps markup, formulas and escapes as text on the terminal and in every export", async () => {
  const { run, json, path } = await commandLine();
  await run("log saw Heat");
  const fields = ["--note", HOSTILE, "--with", `${HOSTILE},Sam`, "--where", HOSTILE, "--tags", HOSTILE];
  for (const argv of [
    ["edit", "1", ...fields],
    ["edit", "1", "--title", HOSTILE],
    "changes",
    "titles",
    "history --search hyperlink",
  ]) {
    const { code, stdout } = await run(argv);
    expect([code, /[^\P{Cc}\n]/u.test(stdout)], stdout).toEqual([0, false]);
  }
  expect((await run("history --search Sam")).stdout).toContain("<script>\ufffd[2J\ufffd31m, Sam");
  for (const file of ["a.csv", "a.json", "a.html"]) await run(["export", path(file)]);
  expect(readFileSync(path("a.csv"), "utf8").match(/,"'=HYPERLINK/g)).toHaveLength(5);
  expect(readFileSync(path("a.html"), "utf8")).toMatch(/&lt;script&gt;/);
  expect(readFileSync(path("a.html"), "utf8")).not.toMatch(/<script>/);

  const said = { note: HOSTILE, with: [HOSTILE, "Sam"], where: HOSTILE, tags: [HOSTILE] };
  for (const file of ["a.csv", "a.json"]) {
    const env = { REELTIME_HOME: path(`${file}.home`) };
    await json(["import", path(file), "--confirm"], { env });
    await json(["export", path(`${file}.json`)], { env });
    expect(JSON.parse(readFileSync(path(`${file}.json`), "utf8"))).toMatchObject([said]);
  }
});

it("lets no escape through in any command that prints a title or a note", async () => {
  const { run, path } = await commandLine();
  const note = ["--note", HOSTILE, "--rating", "8"];
  for (const argv of [
    ["log", "watched Lost S1E1", ...note],
    ["edit", "1", "--title", HOSTILE],
    ["status", HOSTILE, "paused"],
    ["rate", HOSTILE, "7", "--type", "show"],
    ["watchlist", "add", HOSTILE],
    ...["watchlist", "history", "summary", "next", "undo", "undo --latest", "edit 1 --remove", "undo --latest"],
    ["export", path("a.json")],
    ["import", path("a.json")],
    ["titles", `${HOSTILE} too`],
  ]) {
    const { code, stdout, stderr } = await run(argv);
    expect([code, /[^\P{Cc}\n]/u.test(stdout + stderr)], stdout + stderr).toEqual([0, false]);
  }
});

it("tells a person at a terminal that it waits for an MCP client", async () => {
  const serveStdio = vi.fn(async () => {});
  const { stdout, stderr } = await (await commandLine()).run("serve", { serveStdio, terminal: true });
  expect([stdout, stderr]).toEqual(["", expect.stringMatching(/waiting for an MCP client.*reeltime\s--help/s)]);
  expect(serveStdio).toHaveBeenCalledOnce();
});

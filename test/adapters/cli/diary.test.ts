import { describe, expect, it } from "vitest";
import { lines } from "../../support/harness.js";
import { commandLine, typing } from "./command-line.js";

describe("log", () => {
  it("names a command, and no tool, for a sentence that is no watch", async () => {
    const { run } = await commandLine();
    expect((await run(["log", "might see Rocky on Friday"])).stderr).toContain("use reeltime watchlist add");
  });

  it("shows the three plays of the first command, with no setting at all", async () => {
    const { run } = await commandLine();
    expect(await run(["log", "watched Breaking Bad S1E1-3 last night"])).toEqual({
      code: 0,
      stderr: "",
      stdout: `✓ Logged Breaking Bad S1E1-3 on 2025-01-14.

  Date            Title         Episode
  2025-01-14 Tue  Breaking Bad  S1E1
  2025-01-14 Tue  Breaking Bad  S1E2
  2025-01-14 Tue  Breaking Bad  S1E3

Kept as typed. To have titles checked, set TRAKT_CLIENT_ID or TMDB_API_KEY.
Saved on this machine. It goes to Trakt if you ever log in.
To take it back: reeltime undo log-1
`,
    });
  });

  it("names the flag for a rewatch, while --json keeps the tool's words", async () => {
    const { run, json, trakt } = await commandLine({ trakt: true });
    expect((await run("log saw Heat yesterday")).stdout).toMatch(/Heat \(1995\) +synced/);
    expect((await run("log saw Heat yesterday")).stdout).toContain("add --allow-duplicates");
    const reply = await json("log saw Heat yesterday");
    expect(reply).toEqual(await json(["call", "log_text", '{"text":"saw Heat yesterday"}']));
    expect(reply.message).toContain("allowDuplicates: true");
    await run("log saw Heat yesterday --allow-duplicates");
    expect(trakt.plays()).toHaveLength(2);
  });

  it("logs a whole show only after --yes or a typed yes", async () => {
    const { run, trakt } = await commandLine({ trakt: true });
    expect((await run("log finished Sherlock")).stdout).toContain("run it again with --yes");
    await run("log finished Sherlock", typing(""));
    await run("log finished Sherlock --preview", typing("y"));
    expect((await run("log finished Sherlock --yes --preview")).stderr).toContain(
      "--yes cannot be used with --preview",
    );
    expect(trakt.plays()).toEqual([]);
    await run("log finished Sherlock --yes");
    expect(trakt.plays()).toHaveLength(12);
  });

  it("asks which show once, though a whole show takes two calls", async () => {
    const { run, trakt } = await commandLine({ trakt: true });
    const { stderr } = await run("log finished The Office --type show", typing("2", "y"));
    expect(stderr.match(/Which "The Office"/g)).toHaveLength(1);
    expect(trakt.plays().map(({ year }) => year)).toEqual(Array(12).fill(2001));
  });

  it("lets the person pick a title, asking again after a bad number", async () => {
    const { run, trakt } = await commandLine({ trakt: true });
    const { code, stderr } = await run("log saw Dune yesterday", typing("9", "２"));
    expect([code, trakt.plays().map(({ year }) => year)]).toEqual([0, [1984]]);
    expect(stderr).toContain("  2  Dune (1984), movie\n");
  });

  it.each([
    ["nobody can be asked", {}],
    ["the person declines", typing("")],
    ["input ends", typing()],
  ])("offers flags that work when %s", async (_, how) => {
    const { run, trakt } = await commandLine({ trakt: true });
    const { code, stdout, stderr } = await run("log saw Dune yesterday", how);
    expect([code, stdout, trakt.plays()]).toEqual([4, "", []]);
    await run(`log saw Dune yesterday ${/Dune \(1984\), movie +(--trakt-id \d+)/.exec(stderr)[1]}`);
    expect(trakt.plays().map(({ year }) => year)).toEqual([1984]);
  });

  it("offers TMDB's ids when TMDB is the catalogue", async () => {
    const { run } = await commandLine({ tmdb: true });
    const flag = /Dune \(1984\), movie +(--tmdb-id \d+)/.exec((await run("log saw Dune")).stderr)[1];
    expect((await run(`log saw Dune ${flag}`)).stdout).toContain("Logged Dune (1984)");
  });

  it("writes nothing after Ctrl-C at the picker", async () => {
    const { run, json } = await commandLine({ trakt: true });
    const onWrite = (text, interrupt) => text.includes("Number") && setImmediate(interrupt);
    const { code, stderr } = await run("log saw Dune yesterday", { terminal: true, onWrite });
    expect([code, (await json("history")).data.total]).toEqual([130, 0]);
    expect(stderr).toContain("Cancelled");
  });

  it("shows the saved play beside an outage, and sync sends it later", async () => {
    const { run, trakt } = await commandLine({ trakt: true });
    trakt.switches.down = true;
    const { code, stdout, stderr } = await run("log saw Heat yesterday");
    expect(code).toBe(5);
    expect(stdout).toMatch(/Heat +pending[\s\S]*reeltime sync/);
    expect(stderr).toMatch(/^✗ .*Trakt/);
    trakt.switches.down = false;
    expect((await run("sync")).stdout).toContain("Plays sent to Trakt: 1.");
    expect(lines(trakt.plays())).toEqual(["Heat 2025-01-14T00:00"]);
  });
});

describe("reading and undoing", () => {
  const withPlays = async () => {
    const cli = await commandLine({ trakt: true });
    await cli.run("log watched Severance S1E1-3 on monday");
    await cli.run("log saw Heat 2024-12-20");
    return cli;
  };

  it("filters and pages the history", async () => {
    const { run, json } = await withPlays();
    const titles = async (argv) => (await json(argv)).data.plays.map(({ title }) => title);
    expect(await titles("history last month")).toEqual(["Heat"]);
    expect(await titles("history --from 2024-12-01 --to 2024-12-31")).toEqual(["Heat"]);
    expect(await titles("history --type movie")).toEqual(["Heat"]);
    expect(await titles("history --title severance --limit 2 --page 2")).toEqual(["Severance"]);
    expect((await run("history --limit 3")).stdout).toMatch(/3 of 4 plays\nFor older ones, use --page 2\.\n$/);
    expect((await run("history 2020")).stdout).toMatch(
      /^No plays found.\n+This covers 2020-01-01 to 2020-12-31 \(.+\).\n$/,
    );
  });

  it("sums up a period", async () => {
    const { stdout } = await (await withPlays()).run("summary this month");
    expect(stdout).toMatch(/^January 2025 · 3 plays\n/);
    expect(stdout).toMatch(/Time watched +2\.5 hours[\s\S]*Top shows\n {2}Severance \(2022\) +3/);
    expect(stdout).not.toContain("Heat");
  });

  it("names the next episode and what is left", async () => {
    const { run } = await withPlays();
    expect((await run("next")).stdout).toMatch(/Severance \(2022\) +S1E4 +Episode 4 +6 +5 hr/);
    expect((await run("next Breaking Bad")).stdout).toMatch(/S1E1 +Pilot +62/);
  });

  it("undoes the newest log, or the one of a receipt", async () => {
    const { run, trakt } = await withPlays();
    expect((await run("undo")).stdout).toContain("✓ Took back Heat (1995).");
    expect(trakt.plays()).toHaveLength(3);
    await run("undo log-1");
    expect(trakt.plays()).toEqual([]);
  });
});

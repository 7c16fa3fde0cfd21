import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { commandLine, typing } from "./command-line.js";

const withFile = async (text = "Title,Year,Date\nHeat,1995,2024-03-01\nAlien,1979,2024-03-02\n,,2024-03-03\n") => {
  const cli = await commandLine({ trakt: true });
  writeFileSync(cli.path("seen.csv"), text);
  return { ...cli, file: cli.path("seen.csv") };
};

describe("import", () => {
  it("previews until it is confirmed, and names the receipt that takes it back", async () => {
    const { run, trakt, file } = await withFile();
    const preview = await run(["import", file]);
    expect(preview.stdout).toMatch(/New plays: 2[\s\S]*1 +The row has no title\. +line 4[\s\S]*with --confirm/);
    await run(["import", file], typing("n"));
    expect(trakt.plays()).toEqual([]);
    const { stdout, stderr } = await run(["import", file, "--confirm"]);
    expect([trakt.plays().length, stderr]).toEqual([2, ""]);
    await run(/reeltime (undo .*)/.exec(stdout)[1]);
    expect(trakt.plays()).toEqual([]);
  });

  it("imports after a typed yes, with a progress bar that it erases", async () => {
    const { run, trakt, file } = await withFile();
    const { stdout, stderr } = await run(["import", file], typing("y"));
    expect(trakt.plays()).toHaveLength(2);
    expect(stderr).toMatch(/[█░]{20} \d+\/\d+ /);
    expect([stderr.endsWith("\r\x1b[K"), stdout.includes("█")]).toEqual([true, false]);
  });

  it("asks for --date-order by that name", async () => {
    const { run, trakt, file } = await withFile("Title,Year,Date\nHeat,1995,03/04/2024\n");
    expect(await run(["import", file])).toMatchObject({ code: 2, stderr: expect.stringContaining("--date-order dmy") });
    await run(["import", file, "--confirm", "--date-order", "dmy"]);
    expect(trakt.plays()[0].watchedAt).toContain("2024-04-03");
  });
});

describe("export and report", () => {
  const withPlays = async () => {
    const cli = await commandLine();
    await cli.run("log saw Heat yesterday");
    await cli.run("log saw Alien 2024-06-01");
    return { ...cli, read: (name) => readFileSync(cli.path(name), "utf8") };
  };

  it("takes the format from the flag, else the extension, and never guesses", async () => {
    const { run, json, path, read } = await withPlays();
    expect((await json(["export", path("a.JSON"), "2024"])).data).toMatchObject({ format: "json", plays: 1 });
    expect(read("a.JSON")).toContain('"Alien"');
    expect((await json(["export", path("b.csv"), "--format", "letterboxd"])).data.format).toBe("letterboxd");
    expect(await run(["export", path("c.txt")])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--format"),
    });
  });

  it("writes the period's report, and never over a file", async () => {
    const { run, path, read } = await withPlays();
    expect((await run(["report", "2024", "-o", path("r.html")])).code).toBe(0);
    expect((await run(["report", "--out", path("r.html")])).code).toBe(2);
    expect([read("r.html").includes("Alien"), read("r.html").includes("Heat")]).toEqual([true, false]);
  });

  it("numbers the default name when it is taken", async () => {
    const { run, path } = await withPlays();
    mkdirSync(path("here"));
    const cwd = vi.spyOn(process, "cwd").mockReturnValue(path("here"));
    onTestFinished(() => cwd.mockRestore());
    await run("report");
    await run("report");
    expect(readdirSync(path("here")).sort()).toEqual(["reeltime-report-2.html", "reeltime-report.html"]);
  });

  it("says on the page and in the terminal when plays may be missing", async () => {
    const { run, trakt, path } = await commandLine({ trakt: true });
    trakt.switches.down = true;
    expect((await run(["report", "-o", path("r.html")])).stdout).toMatch(/^! Wrote[\s\S]*Trakt did not answer/);
    expect(readFileSync(path("r.html"), "utf8")).toContain("Trakt did not answer");
  });
});

import { readFileSync } from "node:fs";
import { Writable } from "node:stream";
import stringWidth from "string-width";
import { describe, expect, it, vi } from "vitest";
import { COMMAND_GROUPS } from "../../../src/adapters/cli/commands/all.js";
import { EXIT } from "../../../src/adapters/cli/exit-codes.js";
import { typedAs } from "../../../src/adapters/cli/flags.js";
import { createTranslator } from "../../../src/adapters/edge/translator.js";
import { TOOLS } from "../../../src/services/tools/registry.js";
import { VERSION } from "../../../src/services/version.js";
import { sampleMovie } from "../../../src/testing.js";
import { commandLine, typing } from "./command-line.js";

const COMMANDS = Object.values(COMMAND_GROUPS).flat();
const repoFile = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

describe("failures", () => {
  it.each([
    ["histroy", 2, "Did you mean history?"],
    ["help histroy", 2, "Did you mean history?"],
    ["log Heat --prevew", 2, "Did you mean --preview?"],
    ["log", 2, "reeltime log needs <sentence>"],
    ["history --limit", 2, "--limit <n> needs a value"],
    ["undo log-1 log-2", 2, "more words than it takes"],
    ["history --limit 0", 2, "--limit must be a whole number"],
    ["history --type film", 2, "--type cannot take that value"],
    ["history --from yesteday", 2, "Did you mean yesterday?"],
    ["summary 2024 --to today", 2, "--from or --to"],
    ["sync --play-id 1", 2, "--trakt-id is needed too"],
    ["serve --port 80", 2, "only with --http"],
    ["serve --http --port 1e3", 2, "--port must be a whole number"],
    ["log saw Blade Runer", 3, "Did you mean Blade Runner (1982)"],
    ["undo", 3, "There is no log to undo"],
    ["serve --http", 6, "REELTIME_HTTP_TOKEN"],
  ])("%s exits with %i", async (argv, code, message) => {
    const { run } = await commandLine({ trakt: true, login: false });
    expect(await run(argv)).toEqual({ code, stdout: "", stderr: expect.stringContaining(message) });
    const asJson = await run(`--json ${argv}`);
    expect([asJson.code, asJson.stderr, JSON.parse(asJson.stdout).success]).toEqual([code, "", false]);
  });

  it("counts a missing login as setup and not as an outage", async () => {
    const { run } = await commandLine({ trakt: true, login: false });
    expect((await run("sync")).code).toBe(6);
  });

  it("reports a defect without its message", async () => {
    const { run } = await commandLine();
    const { code, stderr } = await run("demo", { loadDemo: () => Promise.reject(new Error("token hush")) });
    expect([code, stderr.includes("defect"), stderr.includes("hush")]).toEqual([1, true, false]);
  });

  it.each([
    ["EPIPE", 0, ""],
    ["ENOSPC", 7, "✗ The command ran, but its output could not be written (ENOSPC).\n"],
  ])("output that ends in %s exits with %i", async (failure, code, stderr) => {
    const { run } = await commandLine();
    const stdout = new Writable({ write: (_, __, done) => done(Object.assign(new Error(), { code: failure })) });
    expect(await run("log saw Heat", { stdout })).toMatchObject({ code, stderr });
  });
});

describe("the terminal", () => {
  it("has colour only at a terminal, and never with NO_COLOR or --json", async () => {
    const { run } = await commandLine();
    await run("log saw Heat");
    const hasColour = async (argv, options) => (await run(argv, options)).stdout.includes("\x1b");
    for (const argv of ["history", "--help"]) {
      expect(await hasColour(argv, { terminal: true })).toBe(true);
      expect(await hasColour(argv)).toBe(false);
      expect(await hasColour(argv, typing())).toBe(false);
      expect(await hasColour(argv, { terminal: true, env: { TERM: "dumb" } })).toBe(false);
    }
    expect(await hasColour("history --json", { terminal: true })).toBe(false);
  });

  it("aligns wide characters, and cuts long titles only at a terminal", async () => {
    const { run } = await commandLine();
    const long = "The Assassination of Jesse James by the Coward Robert Ford";
    for (const title of ["千と千尋の神隠し", "Amélie", long]) await run(["log", `saw "${title}"`]);
    const table = async (options) => (await run("history", options)).stdout.split("\n").slice(0, 4);
    expect((await table({ ...typing(), columns: 40 })).map((row) => stringWidth(row))).toEqual([40, 40, 40, 40]);
    expect((await table()).join()).toContain(long);
  });

  it.each(["en", "zh-CN", "ja"])("wraps notes to the width in %s", async (language) => {
    const { run } = await commandLine();
    const env = { NO_COLOR: "1", REELTIME_LANG: language };
    const narrow = (await run("log saw Heat --preview", { terminal: true, columns: 30, env })).stdout;
    const piped = (await run("log saw Heat --preview", { env })).stdout;
    expect(Math.max(...narrow.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(30);
    expect(narrow.replace(/\s/g, "")).toBe(piped.replace(/\s/g, ""));
  });

  it("prints no control character from a title, while JSON keeps its value", async () => {
    const { run, json, trakt } = await commandLine({ trakt: true });
    const title = "Red\x1b[31m\x9b2J\u202e\nAlert";
    trakt.addTitles({ movies: [sampleMovie({ title, ids: { trakt: 7 } })] });
    const commands = ["log saw Red Alert --trakt-id 7", "history", "summary", "history --json"];
    for (const argv of commands) {
      const { stdout } = await run(argv);
      expect(stdout).toMatch(/Red.*Alert/);
      expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
    }
    expect((await json("history")).data.plays[0].title).toBe(title);
  });
});

describe("call and serve", () => {
  it("calls any tool with JSON from an argument or from stdin", async () => {
    const { run } = await commandLine();
    const args = '{"operation":"add","base_time":"2025-01-31","months":1}';
    const direct = await run(["call", "TIME_CALCULATOR", args]);
    expect(JSON.parse(direct.stdout).result).toContain("2025-02-28");
    expect(await run("call TIME_CALCULATOR -", { input: args })).toEqual(direct);
    const { code, stdout } = await run("call tmdb-search {keyword");
    expect([code, JSON.parse(stdout)]).toMatchObject([2, { data: null, code: "VALIDATION_ERROR" }]);
  });

  it("hands stdio to the host and prints nothing itself", async () => {
    const serveStdio = vi.fn(async () => {});
    expect(await (await commandLine()).run("serve", { serveStdio })).toEqual({ code: 0, stdout: "", stderr: "" });
    expect(serveStdio).toHaveBeenCalledOnce();
  });

  it("serves HTTP at the address on stderr until it is stopped", async () => {
    const { run } = await commandLine({ tmdb: true });
    const token = "a-long-enough-token-for-this-test";
    let status = 0;
    const onWrite = async (text, stop) => {
      const url = `${/\S+\/api\/tmdb/.exec(text)[0]}/search?keyword=Heat&type=movie`;
      ({ status } = await fetch(url, { headers: { authorization: `Bearer ${token}` } }).finally(stop));
    };
    const { code, stdout } = await run("serve --http --port 0", { env: { REELTIME_HTTP_TOKEN: token }, onWrite });
    expect([code, stdout, status]).toEqual([0, "", 200]);
  });
});

describe("help and the manual", () => {
  it.each(["en", "zh-CN", "ja"])("has a text for every command and flag in %s", async (language) => {
    const { run } = await commandLine();
    for (const argv of ["--help", ...COMMANDS.map(({ name }) => `${name} --help`)]) {
      const { code, stdout } = await run(argv, { env: { REELTIME_LANG: language } });
      expect([code, stdout.includes("cli."), stdout.includes("Usage:")]).toEqual([0, false, language === "en"]);
    }
    expect((await run("--version")).stdout).toBe(`${VERSION}\n`);
  });

  it("overrides only texts that exist, with no other placeholder and no name from a tool", () => {
    const texts = createTranslator("en");
    const leaves = (node, key) =>
      typeof node === "string" ? [[key, node]] : Object.entries(node).flatMap(([k, v]) => leaves(v, `${key}.${k}`));
    const { notes, errors } = JSON.parse(repoFile("locales/en/cli.json")).cli.overrides;
    const toolWords = new RegExp(
      `\\b(${TOOLS.flatMap(({ name }) => name.match(/.*_.*/) ?? []).join("|")}|[a-z]+[A-Z]\\w*)\\b`,
    );
    for (const [key, text] of [...leaves(notes, "notes"), ...leaves(errors, "errors")]) {
      expect(texts.has(key), key).toBe(true);
      const source = texts.say({ key: key.replace(/advice\.\d+$/, "message") }) + texts.say({ key });
      for (const [, name] of text.matchAll(/\{\{(\w+)/g)) expect(source, key).toMatch(new RegExp(`{{${name}[,}]`));
      expect(text.replace(/\{\{.*?\}\}/g, ""), key).not.toMatch(toolWords);
    }
  });

  it("documents every command, flag and exit code", () => {
    const rows = repoFile("docs/command-line.md").split("\n");
    for (const { name, flags } of COMMANDS) {
      const row = rows.find((line) => new RegExp(`^\\| \`${name}\\b`).test(line));
      for (const flag of [name, ...flags.map(typedAs)]) expect(row, name).toContain(flag);
    }
    expect(rows.flatMap((line) => /^\| (\d+) +\|/.exec(line)?.[1] ?? []).map(Number)).toEqual(Object.values(EXIT));
  });
});

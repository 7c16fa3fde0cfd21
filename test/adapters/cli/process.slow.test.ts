import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, it, onTestFinished } from "vitest";
import { cleanEnvironment, executable, runCommand, scratchFolder } from "../../support/built-server.js";

const scratchHome = () => {
  const home = scratchFolder();
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return { REELTIME_HOME: home };
};

const start = (args, env) => {
  const child = spawn(process.execPath, [executable(), ...args], { env: cleanEnvironment(env) });
  onTestFinished(() => child.kill("SIGKILL"));
  return child;
};

describe("the executable", () => {
  it("logs though nobody reads its output", async () => {
    const env = scratchHome();
    const child = start(["log", "watched Breaking Bad S1E1-3 last night"], env);
    child.stdout.destroy();
    expect(await once(child, "exit")).toEqual([0, null]);
    expect((await runCommand(["history"], env)).stdout).toMatch(/S1E3[\s\S]*S1E2[\s\S]*S1E1[\s\S]*3 plays/);
  });

  it.each([
    ["Windows-1252", ["Amélie", "Les Misérables", "Das weiße Band", "À bout de souffle"]],
    ["Big5", ["臥虎藏龍", "花樣年華", "悲情城市", "那些年我們一起追的女孩"]],
  ])("tells %s by itself, though the bundle holds only part of the detector", async (encoding, titles) => {
    const env = scratchHome();
    const file = join(env.REELTIME_HOME, "films.csv");
    writeFileSync(
      file,
      iconv.encode(["title,date", ...titles.map((title) => `${title},2024-03-01`)].join("\n"), encoding),
    );
    const { stdout } = await runCommand(["import", file], env);
    for (const text of [encoding, ...titles]) expect(stdout).toContain(text);
  });

  it("replaces a code cache that V8 rejects, and runs where it can save none", async () => {
    const env = scratchHome();
    const copy = env.REELTIME_HOME;
    cpSync(dirname(dirname(executable())), copy, { recursive: true });
    const cache = join(copy, "bin/main.cjs.command.cache");
    const run = () =>
      once(
        spawn(process.execPath, [join(copy, "bin/reeltime.js"), "--version"], { env: cleanEnvironment(env) }),
        "exit",
      );

    writeFileSync(cache, "from another Node");
    expect(await run()).toEqual([0, null]);
    expect(readFileSync(cache, "latin1")).not.toContain("another Node");

    rmSync(cache);
    mkdirSync(cache);
    expect(await run()).toEqual([0, null]);
  });

  it.each(["SIGINT", "SIGTERM"])("stops serving HTTP cleanly on %s", async (signal) => {
    const child = start(["serve", "--http", "--port", "0"], { ...scratchHome(), REELTIME_HTTP_TOKEN: "t".repeat(32) });
    expect(String(await once(child.stderr, "data"))).toMatch(/http:\/\/127\.0\.0\.1:\d+\/mcp/);
    child.kill(signal);
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  it("leaves signals alone while it serves stdio", async () => {
    const child = start(["serve"], scratchHome());
    child.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
    expect(JSON.parse(await once(child.stdout, "data"))).toMatchObject({ id: 1, result: {} });
    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual([null, "SIGTERM"]);
  });
});

import { describe, expect, it } from "vitest";
import { commandLine, typing } from "./command-line.js";

describe("login and logout", () => {
  it("prints the code before it is entered, and works in read-only mode", async () => {
    const { run, json, logIn } = await commandLine({ trakt: true, login: false });
    const env = { REELTIME_READ_ONLY: "true" };
    const status = async () => (await json(["call", "authenticate", '{"action":"status"}'])).data.status;
    const { code, stdout } = await logIn({ env });
    expect(stdout).toMatch(/Open +http:\S+\n +Enter the code +\w+\n[\s\S]*✓ Logged in to Trakt as viewer\./);
    expect([code, await status()]).toEqual([0, "logged_in"]);
    expect([(await run("logout", { env })).code, await status()]).toEqual([0, "logged_out"]);
  });

  it("gives two lines of JSON, the code and the ending", async () => {
    const { run, trakt } = await commandLine({ trakt: true, login: false });
    const { stdout } = await run("login --json", { onWrite: (text) => text.includes("userCode") && trakt.approve() });
    expect(stdout.match(/.+/g).map((line) => JSON.parse(line).data.status)).toEqual(["pending", "logged_in"]);
  });

  it("fails when the code is denied, and stops at Ctrl-C", async () => {
    const { logIn, trakt } = await commandLine({ trakt: true, login: false });
    const denied = await logIn({ onWrite: (text) => text.includes("Waiting") && trakt.deny() });
    expect([denied.code, denied.stdout.includes("✓")]).toEqual([6, false]);
    expect(denied.stderr).toContain("Run reeltime login again");
    const onWrite = (text, interrupt) => text.includes("Waiting") && setImmediate(interrupt);
    expect((await logIn({ onWrite })).code).toBe(130);
  });

  it("names a bad setting instead of saying that there is none", async () => {
    const { run } = await commandLine({ trakt: true, login: false });
    const { code, stderr } = await run("login", { env: { TRAKT_API_BASE_URL: "nonsense" } });
    expect([code, stderr]).toEqual([6, expect.stringContaining("TRAKT_API_BASE_URL is not")]);
  });
});

describe("sync", () => {
  const withQuestions = async (...sentences) => {
    const cli = await commandLine({ trakt: true });
    for (const sentence of sentences) await cli.run(["log", sentence], { env: { TRAKT_CLIENT_ID: "" } });
    return cli;
  };

  it("puts each waiting question once, and leaves a skipped one waiting", async () => {
    const { run, trakt } = await withQuestions("watched Doctor Who S1E1-2 yesterday", "watched The Office S1E1");
    const { code, stdout, stderr } = await run("sync", typing("", "2"));
    expect(stderr.match(/Which "[^"]+"/g)).toEqual(['Which "Doctor Who"', 'Which "The Office"']);
    expect([code, trakt.plays()]).toMatchObject([0, [{ title: "The Office", year: 2001 }]]);
    expect(stdout).toContain("? Doctor Who (entries waiting: 2)");
  });

  it("prints commands that settle or drop what waits", async () => {
    const { run, json, trakt } = await withQuestions("watched Doctor Who S1E1-2 yesterday", "saw Zzyzx Road");
    const { stdout } = await run("sync");
    await run(/\(1963\), show +reeltime (.*)/.exec(stdout)[1]);
    await run(/To drop: reeltime (.*)/.exec(stdout)[1].replaceAll("'", ""));
    expect(trakt.plays().map(({ year }) => year)).toEqual([1963, 1963]);
    expect((await json("sync")).data.waitingTotal).toBe(0);
  });
});

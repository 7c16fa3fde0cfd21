import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { startTvmazeStandIn, startWikidataStandIn } from "../../../src/testing.js";
import { commandLine } from "./command-line.js";

const statuses = ({ data }) => Object.fromEntries(data.checks.map(({ name, status }) => [name, status]));

describe("doctor", () => {
  it("passes with no setting, and contacts nothing", async () => {
    const { run, trakt, tmdb } = await commandLine();
    const { code, stdout } = await run("doctor");
    expect([code, trakt.requests, tmdb.requests]).toEqual([0, [], []]);
    expect(stdout).toMatch(/TRAKT_CLIENT_ID +not set[\s\S]*UTC, from this machine[\s\S]*Every check passed/);
  });

  it("asks the open catalogues each time, and only warns of one that is out of reach", async () => {
    const { run } = await commandLine();
    const [tvmaze, wikidata] = [await startTvmazeStandIn(), await startWikidataStandIn()];
    onTestFinished(() => Promise.all([tvmaze.close(), wikidata.close()]));
    const env = { REELTIME_OPEN_CATALOGUES: "true", TVMAZE_BASE_URL: tvmaze.url, WIKIDATA_BASE_URL: wikidata.url };
    expect((await run("doctor", { env })).stdout).toMatch(/Catalogue +TVmaze[\s\S]*Every check passed/);
    wikidata.fail({ outcome: "drop" });
    const { code, stdout } = await run("doctor", { env });
    expect([code, stdout]).toEqual([0, expect.stringMatching(/! Catalogue +Wikidata could not be reached/)]);
  });

  it("confirms the login and both services, and says where the zone came from", async () => {
    const { run, json, logIn, trakt } = await commandLine({ trakt: true, tmdb: true, login: false });
    trakt.account().timezone = "Asia/Tokyo";
    await logIn();
    expect(new Set(Object.values(statuses(await json("doctor"))))).toEqual(new Set(["ok"]));
    expect((await run("doctor")).stdout).toContain("Asia/Tokyo, from the Trakt account");
    const { stdout } = await run("doctor", { env: { REELTIME_TIMEZONE: "Europe/Paris" } });
    expect(stdout).toContain("Europe/Paris, from REELTIME_TIMEZONE");
  });

  it.each(["doctor", "doctor --json"])("%s prints no secret", async (argv) => {
    const { run, trakt, tmdb } = await commandLine({ trakt: true, tmdb: true });
    const { host } = new URL(trakt.url);
    const env = {
      TRAKT_CLIENT_SECRET: "hush-1",
      REELTIME_HTTP_TOKEN: "hush-2",
      HTTPS_PROXY: `http://hush-3:hush-4@${host}`,
      NO_PROXY: "127.0.0.1",
      TMDB_ALLOWED_BASE_URLS: `http://me:hush-5@${host}/3?key=hush-6`,
    };
    const { stdout, stderr } = await run(argv, { env });
    expect(stdout).toMatch(new RegExp(`HTTPS_PROXY\\W+http://${host}`));
    for (const secret of ["hush", trakt.clientId, tmdb.apiKey]) expect(stdout + stderr).not.toContain(secret);
  });

  it("goes on past a corrupt diary and an outage", async () => {
    const { run, json, home, trakt } = await commandLine({ trakt: true, tmdb: true, login: false });
    mkdirSync(home, { mode: 0o700 });
    writeFileSync(join(home, "diary.db"), "not a database ".repeat(100));
    trakt.switches.down = true;
    expect(statuses(await json("doctor"))).toMatchObject({ zone: "ok", diary: "failed", trakt: "failed", tmdb: "ok" });
    const { code, stdout, stderr } = await run("doctor");
    expect([code, stderr]).toEqual([7, "✗ Checks that failed: Diary, Trakt.\n"]);
    expect(stdout).toContain("→ Restore it from a backup");
  });

  it("fails on each bad setting, a refused key and a dead login", async () => {
    const { json, trakt } = await commandLine({ trakt: true, tmdb: true });
    trakt.revokeTokens();
    const env = { REELTIME_TIMEZONE: "Mars/Olympus", REELTIME_BATCH_LIMIT: "0", TMDB_API_KEY: "0".repeat(32) };
    const { success, data } = await json("doctor", { env });
    const failed = data.checks.filter(({ status }) => status === "failed").map(({ name }) => name);
    expect([success, failed]).toEqual([false, ["settings", "settings", "login", "tmdb"]]);
  });

  it("warns of open permissions, pending plays and waiting ones, without failing", async () => {
    const { run, json, home } = await commandLine({ trakt: true });
    const offline = { env: { TRAKT_CLIENT_ID: "" } };
    await run("log watched Doctor Who S1E1", offline);
    await run("sync");
    await run("log saw Heat", offline);
    chmodSync(home, 0o755);
    const reply = await json("doctor");
    expect(statuses(reply)).toMatchObject({ permissions: "warning", pending: "warning", waiting: "warning" });
    expect(reply.success).toBe(true);
  });
});

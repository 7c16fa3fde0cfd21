import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "vitest";
import { sampleShow, startTraktStandIn } from "../../src/testing.js";
import { executable, NODES, scratchFolder, startServer } from "../support/built-server.js";
import { writes } from "../support/harness.js";

const ADD = { method: "POST", path: /^\/sync\/history$/ };

/** A logged-in diary that any number of real servers can share, on each Node in turn. */
const sharedDiary = async ({ expect, onTestFinished }) => {
  const trakt = await startTraktStandIn({ switches: { autoApprove: true, pollInterval: 0 } });
  const home = scratchFolder();
  const servers = [];
  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.close()));
    await trakt.close();
    rmSync(home, { recursive: true, force: true });
  });
  const start = async () => {
    const env = { REELTIME_HOME: home, TRAKT_CLIENT_ID: trakt.clientId, TRAKT_API_BASE_URL: trakt.url };
    const server = await startServer(env, undefined, [NODES[servers.length % 2], executable()]);
    servers.push(server);
    return server;
  };
  const first = await start();
  await first.call("authenticate");
  const status = async () => (await first.call("authenticate", { action: "status" })).body.data.status;
  await expect.poll(status, { timeout: 20_000 }).toBe("logged_in");
  return { trakt, home, first, start };
};

const killDuring = async (server, held, tool, args) => {
  const dying = server.call(tool, args).catch(() => "killed");
  await held.arrived;
  process.kill(server.pid, "SIGKILL");
  return dying;
};

describe.concurrent("real processes on one diary", () => {
  test.for([true, false])(
    "SIGKILL in mid-write (Trakt applied it: %s) frees the lock and ends in one play each",
    async (applied, context) => {
      const { expect } = context;
      const { trakt, first, start } = await sharedDiary(context);
      const survivor = await start();
      const held = trakt.hold({ ...ADD, applied });
      expect(await killDuring(first, held, "log_text", { text: "watched Severance S1E1-3 yesterday" })).toBe("killed");

      expect((await survivor.call("sync_diary")).body).toMatchObject({
        success: true,
        data: { sent: applied ? 0 : 3, remaining: 0 },
      });
      expect(trakt.plays().map(({ episode }) => episode)).toEqual([1, 2, 3]);
      await survivor.call("undo_log");
      expect(trakt.plays()).toEqual([]);
    },
  );

  test("three servers logging at once send each play once, a second apart, with one token refresh", async (context) => {
    const { expect } = context;
    const { trakt, first, start } = await sharedDiary(context);
    const servers = [first, ...(await Promise.all([start(), start()]))];
    trakt.expireTokens();
    trakt.clearRequests();

    const replies = await Promise.all(
      servers.flatMap((server, index) =>
        [index + 1, 7].map((episode) =>
          server.call("log_watch", { showName: "Breaking Bad", season: 1, episode, watchedAt: "2024-06-01" }),
        ),
      ),
    );
    expect(replies.filter(({ isError }) => isError)).toEqual([]);
    expect(replies.reduce((sum, { body }) => sum + body.data.added.episodes, 0)).toBe(4);
    expect(
      trakt
        .plays()
        .map(({ episode }) => episode)
        .sort(),
    ).toEqual([1, 2, 3, 7]);
    expect(writes(trakt).filter(({ status }) => status !== 201)).toEqual([]);
    expect(trakt.requests.filter(({ path }) => path === "/oauth/token")).toHaveLength(1);
  });

  test("servers that all find no diary make one, and log one viewing once", async ({ expect, onTestFinished }) => {
    const home = scratchFolder();
    const servers = await Promise.all(
      NODES.map((node) => startServer({ REELTIME_HOME: home }, undefined, [node, executable()])),
    );
    onTestFinished(async () => {
      await Promise.all(servers.map((server) => server.close()));
      rmSync(home, { recursive: true, force: true });
    });
    const logAll = (server) =>
      Promise.all(
        ["Heat", "Alien", "Ran"].map((movieName) => server.call("log_watch", { movieName, watchedAt: "2024-06-01" })),
      );
    expect((await Promise.all(servers.map(logAll))).flat().filter(({ isError }) => isError)).toEqual([]);
    for (const server of servers) expect((await server.call("get_history")).body.data.total).toBe(3);
  });

  test("an import killed halfway and run again ends with each play once", async (context) => {
    const { expect } = context;
    const { trakt, home, first, start } = await sharedDiary(context);
    trakt.addTitles({ shows: [sampleShow({ title: "Long Runner", year: 2010, seasons: [250] })] });
    const path = join(home, "watched.csv");
    const rows = Array.from({ length: 250 }, (_, index) => `Long Runner,1,${index + 1},2024-06-01`);
    writeFileSync(path, ["show,season,episode,date", ...rows].join("\n"));

    const firstBatch = trakt.hold({ ...ADD, applied: true });
    const secondBatch = firstBatch.arrived.then(() => {
      const held = trakt.hold({ ...ADD, applied: true });
      firstBatch.release();
      return held.arrived;
    });
    await killDuring(first, { arrived: secondBatch }, "import_history", { path, confirm: true });
    expect(trakt.plays()).toHaveLength(200);

    const { body } = await (await start()).call("import_history", { path, confirm: true });
    expect(body.data).toMatchObject({ added: 0, skipped: 250, sent: 50, remaining: 0 });
    expect(new Set(trakt.plays().map(({ episode }) => episode)).size).toBe(250);
    expect(trakt.plays()).toHaveLength(250);
  });
});

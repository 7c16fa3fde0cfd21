import { existsSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as TestClock from "effect/TestClock";
import * as TestContext from "effect/TestContext";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { createClock } from "../../src/harness/clock.js";
import {
  Configuration,
  createClient,
  DiaryStore,
  DiaryStoreLive,
  Files,
  Logins,
  NoReply,
  ReeltimeError,
  reeltimeLayer,
  runTool,
  Texts,
  Tmdb,
  Trakt,
  Transport,
  TransportLive,
} from "../../src/index.js";
import { harness } from "../support/harness.js";
import { librarySettings } from "../support/library-settings.js";
import { settingsFor, standIn } from "../support/tmdb.js";

let settings: object;

beforeEach(() => {
  settings = librarySettings();
});

const runOn = (layer, program) => Effect.runPromise(Effect.provide(program, layer));

const open = (given, replacements) => {
  const client = createClient(given, replacements);
  onTestFinished(client.close);
  return client;
};

describe("runTool", () => {
  it("succeeds with the data, and fails with an error that is caught by its tag", async () => {
    const h = await harness();
    const caught = (movieName) =>
      runTool("log_watch", { movieName }).pipe(
        Effect.map(({ added }) => added.movies),
        Effect.catchTags({
          AmbiguousTitle: ({ options }) => Effect.succeed(options.map(({ year }) => year)),
          NotFound: ({ code }) => Effect.succeed(code),
        }),
      );
    expect(await h.run(Effect.forEach(["Alien", "Dune", "Zzyzx"], caught))).toEqual([
      1,
      expect.arrayContaining([1984, 2021]),
      "NOT_FOUND",
    ]);
  });

  it("keeps in the error what was done before it", async () => {
    const h = await harness();
    h.trakt.switches.down = true;
    const error = await h.run(Effect.flip(runTool("log_watch", { movieName: "Alien" })));
    expect(error).toBeInstanceOf(ReeltimeError);
    expect(error).toMatchObject({
      _tag: "TraktError",
      code: "TRAKT_API_ERROR",
      details: { retryable: true },
      data: { logged: [{ title: "Alien" }] },
    });
  });
});

describe("a Transport", () => {
  const nothingFound = JSON.stringify({ page: 1, results: [], total_pages: 0, total_results: 0 });
  const search = runTool("tmdb-search", { keyword: "Dune", type: "movie" });

  it.each([
    ["given to reeltimeLayer", (given, own) => runOn(reeltimeLayer(given, own), search)],
    ["provided to the Layer", (given, own) => runOn(Layer.provide(reeltimeLayer(given), own), search)],
    ["merged with the Layer", (given, own) => runOn(Layer.merge(reeltimeLayer(given), own), search)],
    ["provided after the Layer", (given, own) => runOn(own, Effect.provide(search, reeltimeLayer(given)))],
    ["provided before the Layer", (given, own) => runOn(reeltimeLayer(given), Effect.provide(search, own))],
    ["given to createClient", (given, own) => open(given, own).tmdbSearch({ keyword: "Dune", type: "movie" })],
  ])("%s takes the requests", async (_, searchWith) => {
    const tmdb = await standIn();
    const send = vi.fn(() => Effect.succeed({ status: 200, header: () => undefined, text: nothingFound }));
    const { results } = await searchWith({ ...settings, ...settingsFor(tmdb) }, Layer.succeed(Transport, send));
    expect([results, send.mock.calls.length, tmdb.requests]).toEqual([[], 1, []]);
  });

  it("may wrap the standard one, and fail as the network would", async () => {
    const wrap = (send) => (request) =>
      request.url.pathname === "/sync/history" ? new NoReply({ timedOut: false, code: "ECONNRESET" }) : send(request);
    const replacements = Layer.provide(Layer.effect(Transport, Effect.map(Transport, wrap)), TransportLive);
    const h = await harness({ replacements });
    await expect(h.reeltime.logWatch({ movieName: "Alien" })).rejects.toThrow("ECONNRESET");
    await h.restart({ replacements: undefined });
    await h.reeltime.syncDiary();
    expect(h.trakt.plays()).toHaveLength(1);
  });
});

describe("a replacement", () => {
  it.each([Configuration, Texts, DiaryStore, Trakt, Tmdb, Files, Logins].map((tag) => [tag.key, tag]))(
    "for %s is the service in force, whether it is given or provided",
    async (_, tag) => {
      const own = { ...(await runOn(reeltimeLayer(settings), tag)) };
      expect(await runOn(reeltimeLayer(settings, Layer.succeed(tag, own)), tag)).toBe(own);
      expect(await runOn(Layer.provide(reeltimeLayer(settings), Layer.succeed(tag, own)), tag)).toBe(own);
    },
  );

  it("reaches the services that depend on it", async () => {
    const home = join(settings.home, "other");
    const changed = Effect.map(Configuration, (checked) => ({ ...checked, home, language: "ja" }));
    const client = open(settings, Layer.effect(Configuration, changed));
    await client.logWatch({ movieName: "Heat" });
    expect([home, settings.home].map((folder) => existsSync(join(folder, "diary.db")))).toEqual([true, false]);
    await expect(client.logWatch({ movieName: "Heat", watchedAt: "yesteday" })).rejects.toThrow(/\p{Script=Hiragana}/u);
  });

  it("for the diary is the one that Trakt's client takes its token from", async () => {
    const h = await harness();
    const loggedIn = Layer.effect(
      Configuration,
      Effect.map(Configuration, (checked) => ({ ...checked, home: h.home })),
    );
    const given = { ...settings, traktClientId: h.trakt.clientId, traktApiBaseUrl: h.trakt.url };
    const replacements = Layer.merge(Layer.provide(DiaryStoreLive, loggedIn), createClock(h.clock.now() + 5_000).layer);
    await open(given, replacements).logWatch({ movieName: "Alien" });
    expect(h.trakt.plays()).toHaveLength(1);
  });

  it("is never taken from another Reeltime that runs around this one", async () => {
    const inner = reeltimeLayer({ ...settings, home: join(settings.home, "inner") });
    const program = Effect.zipRight(
      runTool("log_watch", { movieName: "Heat" }),
      Effect.all([runTool("get_history"), Effect.provide(runTool("get_history"), inner)]),
    );
    expect(await runOn(reeltimeLayer(settings), program)).toMatchObject([{ total: 1 }, { total: 0 }]);
  });
});

describe("the Clock", () => {
  const NOW = Date.parse("2021-06-10T12:00:00Z");
  const YESTERDAY = { logged: [{ watchedAt: expect.stringContaining("2021-06-09") }] };
  const watch = { movieName: "Heat", watchedAt: "yesterday" };

  it.each([
    ["around the Layer", (program) => runOn(TestContext.TestContext, Effect.provide(program, reeltimeLayer(settings)))],
    ["as a replacement", (program) => runOn(reeltimeLayer(settings, TestContext.TestContext), program)],
  ])("may be Effect's TestClock, %s", async (_, run) => {
    expect(await run(Effect.zipRight(TestClock.setTime(NOW), runTool("log_watch", watch)))).toMatchObject(YESTERDAY);
  });

  it("may be given to createClient", async () => {
    expect(await open(settings, createClock(NOW).layer).logWatch(watch)).toMatchObject(YESTERDAY);
  });

  it("is the harness's own for its typed client and its Effects, across a restart", async () => {
    const { reeltime, run, clock, restart } = await harness({ trakt: false, now: NOW });
    expect(await reeltime.logWatch(watch)).toMatchObject(YESTERDAY);
    await restart();
    clock.advance("1 day");
    await run(runTool("log_watch", watch));
    const { plays } = await reeltime.getHistory();
    expect(plays.map(({ watchedAt }) => watchedAt.slice(0, 10))).toEqual(["2021-06-10", "2021-06-09"]);
  });
});

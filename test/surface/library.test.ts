import * as Effect from "effect/Effect";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { callTool, createClient, DiaryStore, ReeltimeError, reeltimeLayer } from "../../src/index.js";
import { TOOLS } from "../../src/services/tools/registry.js";
import { harness } from "../support/harness.js";
import { librarySettings } from "../support/library-settings.js";

let settings: object;

beforeEach(() => {
  settings = librarySettings();
});

const open = (more) => {
  const client = createClient({ ...settings, ...more });
  onTestFinished(client.close);
  return client;
};

it("has a method for each tool, which calls that tool", async () => {
  const { close, timeCalculatorRows, ...methods } = open();
  expect(Object.keys(methods)).toEqual(
    expect.arrayContaining(["logWatch", "tmdbGetTvShow", "timeCalculator", "getTime"]),
  );
  const refusals = await Promise.all(
    Object.values(methods).map((method) => method({ zzz: 1 }).catch((error) => error)),
  );
  expect(refusals.map(({ message }) => message)).toEqual(TOOLS.map(({ name }) => `${name} has no argument "zzz".`));
});

it("resolves to the tool's data", async () => {
  const client = open();
  expect((await client.logText({ text: "watched Lost S1E1-3 on 2024-03-03" })).added).toEqual({
    movies: 0,
    episodes: 3,
  });
  expect(await client.getHistory()).toMatchObject({ total: 3, hasMore: false });
});

it("rejects with the typed error, in the client's language", async () => {
  const mistyped = (client) => client.logWatch({ movieName: "Heat", watchedAt: "yesteday" }).catch((error) => error);
  const error = await mistyped(open());
  expect(error).toBeInstanceOf(ReeltimeError);
  expect(error).toMatchObject({
    _tag: "UnreadableDate",
    code: "TRAKT_API_ERROR",
    details: { reason: "date_unparseable", retryable: false },
    suggestions: expect.arrayContaining(["yesterday"]),
  });
  expect((await mistyped(open({ language: "ja" }))).message).toMatch(/\p{Script=Hiragana}/u);
});

it("rejects with the signal's reason, and writes nothing, when a call is cancelled", async () => {
  const client = open();
  await expect(client.logWatch({ movieName: "Heat" }, { signal: AbortSignal.abort("enough") })).rejects.toBe("enough");
  expect((await client.getHistory()).total).toBe(0);
});

it("gives a batch row by row, and refuses a bad one with the typed error", async () => {
  const client = open();
  const rowsOf = async (request) => {
    const rows = [];
    for await (const row of client.timeCalculatorRows(request)) rows.push(row);
    return rows;
  };
  const days = Array.from({ length: 3_000 }, (_, day) => day + 1);
  const request = { operation: "add", base_time: "2024-01-01T00:00:00Z", days };
  const rows = await rowsOf(request);
  expect(rows.map(({ result }) => Date.parse(result))).toEqual(days.map((day) => Date.UTC(2024, 0, 1 + day)));
  expect(rows).toEqual((await client.timeCalculator(request)).results);
  await expect(rowsOf({ operation: "divide" })).rejects.toMatchObject({
    name: "ReeltimeError",
    code: "VALIDATION_ERROR",
  });
});

it("runs tools and services in a program's own Effect runtime", async () => {
  const program = Effect.gen(function* () {
    const logged = yield* callTool("log_watch", { movieName: "Heat" });
    const refused = yield* callTool("log_watch", { showName: "Lost", season: 1, episode: 0 });
    return { logged, refused, stored: yield* (yield* DiaryStore).read(({ plays }) => plays.count({})) };
  });
  expect(await Effect.runPromise(Effect.provide(program, reeltimeLayer(settings)))).toMatchObject({
    logged: { body: { success: true }, data: { added: { movies: 1 } } },
    refused: { body: { success: false }, error: { code: "INVALID_INPUT" } },
    stored: 1,
  });
});

it.each([true, false])("refuses calls once it is closed, and may be closed again (used before: %s)", async (isUsed) => {
  const client = open();
  if (isUsed) await client.getHistory();
  await Promise.all([client.close(), client.close()]);
  const rows = client.timeCalculatorRows({ operation: "add", days: [1] })[Symbol.asyncIterator]();
  for (const error of await Promise.all([client.getHistory(), rows.next()].map((call) => call.catch((e) => e)))) {
    expect(error).toBeInstanceOf(ReeltimeError);
    expect(error).toMatchObject({ code: "CONFIG_ERROR", details: { reason: "closed", retryable: false } });
  }
});

it("lets a call that is under way finish before it closes", async () => {
  const client = open();
  await client.getHistory();
  const [logged] = await Promise.all([client.logWatch({ movieName: "Heat" }), client.close()]);
  expect([logged.added.movies, (await open().getHistory()).total]).toEqual([1, 1]);
});

it("cancels a call that would keep it from closing", async () => {
  const { reeltime, trakt } = await harness();
  const search = trakt.hold({ path: "/search", applied: false });
  const refusal = reeltime.searchShow({ query: "Lost" }).catch((error) => error);
  await search.arrived;
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const closed = reeltime.close();
  vi.advanceTimersByTime(3_000).useRealTimers();
  await closed;
  expect(await refusal).toMatchObject({ name: "ReeltimeError", details: { reason: "closed" } });
});

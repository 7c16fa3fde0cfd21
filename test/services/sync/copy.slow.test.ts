import { describe, expect, onTestFinished, test } from "vitest";
import { startLoopback } from "../../../src/adapters/stand-ins/loopback.js";
import { harness, lines } from "../../support/harness.js";
import { seedHistory } from "../../support/long-history.js";

/** The all-time summary a minute later, and what it cost. */
const summarize = async (h, args = {}) => {
  h.clock.advance("1 minute");
  h.trakt.clearRequests();
  return { ...(await h.data("summarize_history", args)), requests: h.trakt.requests.length };
};

test("10,000 plays are counted exactly: in 45 requests cold, 2 after a restart, and 20 after a change at any date", async () => {
  const h = await harness();
  const plays = seedHistory(h.trakt, 10_000);
  const cold = await summarize(h);
  expect(cold).toMatchObject({ total_watched: 10_000, unique_shows: 100, total_minutes: 450_000, complete: true });
  expect(cold.requests).toBeLessThanOrEqual(45);

  await h.restart();
  expect(await summarize(h)).toMatchObject({ total_watched: 10_000, requests: 2 });

  for (const [turn, index] of [0, 2_499, 7_351, 9_999].entries()) {
    h.trakt.switches.inclusiveBounds = turn % 2 === 0;
    h.trakt.addPlay({ title: "Heat", watchedAt: turn === 0 ? "unknown" : plays[index].watchedAt });
    const added = await summarize(h);
    expect(added).toMatchObject({ total_watched: 10_001, total_movies: turn + 1, undated: 1, complete: true });
    h.trakt.removePlay(plays[index].id);
    const deleted = await summarize(h);
    expect(deleted).toMatchObject({ total_watched: 10_000, total_episodes: 9_999 - turn, complete: true });
    expect(Math.max(added.requests, deleted.requests)).toBeLessThanOrEqual(20);
  }

  await h.data("log_watch", { movieName: "Alien", watchedAt: "2018-01-01" });
  expect(await summarize(h)).toMatchObject({ total_watched: 10_001, requests: 2 });
});

describe("a history of several pages", () => {
  const SIZE = 1_500;
  const withHistory = async () => {
    const h = await harness();
    return { h, plays: seedHistory(h.trakt, SIZE) };
  };

  test("a change that counts cannot explain has everything read again", async () => {
    const { h, plays } = await withHistory();
    await summarize(h);
    h.trakt.movePlay(plays[700].id, "2001-02-03T04:05Z");
    expect(await summarize(h)).toMatchObject({ total_watched: SIZE, first_day: "2001-02-03" });

    h.trakt.removePlay(plays[300].id);
    h.trakt.addPlay({ title: "Heat", watchedAt: plays[300].watchedAt });
    expect(await summarize(h)).toMatchObject({ total_watched: SIZE, total_movies: 1 });
  });

  test("a range is exact after a play was moved into it while another was added", async () => {
    const { h, plays } = await withHistory();
    await summarize(h);
    h.clock.advance("1 minute");
    h.trakt.movePlay(plays[700].id, "2001-02-03T04:05Z");
    h.trakt.addPlay({ title: "Heat", watchedAt: h.clock.now() });
    expect(await summarize(h, { period: "2001" })).toMatchObject({ total_watched: 1, complete: true });
  });

  test("a change made elsewhere is not hidden by a log that follows it", async () => {
    const { h, plays } = await withHistory();
    await summarize(h);
    h.trakt.movePlay(plays[700].id, "2001-02-03T04:05Z");
    h.clock.advance("1 minute");
    await h.data("log_watch", { movieName: "Alien" });
    expect(await summarize(h)).toMatchObject({ total_watched: SIZE + 1, first_day: "2001-02-03" });
  });

  test("a first read reports progress, and resumes where it was cut off even if history has shifted", async () => {
    const { h, plays } = await withHistory();
    const progress = [];
    h.trakt.failNext("drop", { path: "/sync/history", skip: 5, times: 3 });
    const { body } = await h.call(
      "summarize_history",
      {},
      { onprogress: (report) => progress.push([report.progress, report.total]) },
    );
    expect(body.data).toMatchObject({ total_watched: 1_000, complete: false, incompleteReason: "trakt_unreachable" });
    expect(progress).toEqual([1, 2, 3, 4].map((page) => [page, 6]));

    h.trakt.removePlay(plays.at(-300).id);
    await h.restart();
    expect(await summarize(h)).toMatchObject({ total_watched: SIZE - 1, complete: true });
    expect(h.trakt.requests.find(({ path }) => path === "/sync/history").query.page).toBe("5");
  });

  test("a narrow range does not wait for the first read", async () => {
    const { h, plays } = await withHistory();
    const inMarch = plays.filter(({ watchedAt }) => watchedAt.startsWith("2017-03"));
    const march = await summarize(h, { period: "March 2017" });
    expect(march).toMatchObject({ total_watched: inMarch.length, complete: true });
    // One of them reads the ratings.
    expect(march.requests).toBeLessThanOrEqual(4);
    expect((await summarize(h)).total_watched).toBe(SIZE);
  });

  test("plays that Trakt counts but withholds are reported, and do not make it read again and again", async () => {
    const { h } = await withHistory();
    h.trakt.account().withdraw("Serial 7");
    expect((await h.call("summarize_history")).body.message).toMatch(/withdrawn: 100/);
    expect(await summarize(h)).toMatchObject({ total_watched: SIZE - 100, complete: true, requests: 2 });
  });
});

test("with no paging headers, a play deleted among many at one time is noticed", async () => {
  const h = await harness();
  const bare = await startLoopback(async ({ path, query, headers }) => {
    const reply = await fetch(`${h.trakt.url}${path}?${new URLSearchParams(query)}`, { headers });
    return { status: reply.status, body: await reply.json() };
  });
  onTestFinished(bare.close);
  await h.restart({ settings: { traktApiBaseUrl: bare.url } });
  const plays = h.trakt.addPlays(
    Array.from({ length: 600 }, (_, index) => ({ title: "Heat", watchedAt: index < 300 ? "unknown" : "2020-01-01" })),
  );
  await summarize(h);
  h.clock.advance("1 minute");
  for (const index of [5, 305]) h.trakt.removePlay(plays[index].id);
  expect(await summarize(h)).toMatchObject({ total_watched: 598, undated: 299, complete: true });
});

test("with Trakt down, the answer comes from the copy and says how old it is", async () => {
  const h = await harness();
  h.trakt.addPlay({ title: "Heat", watchedAt: "2024-06-01T20:00Z" });
  await h.data("get_history");
  const asOf = new Date(h.clock.now()).toISOString();
  h.clock.advance("3 days");
  h.trakt.switches.down = true;
  const { body } = await h.call("get_history");
  expect(body).toMatchObject({ success: true, data: { complete: false, asOf } });
  expect(lines(body.data.plays)).toEqual(["Heat 2024-06-01T20:00"]);
  expect(body.message).toContain(asOf);
});

test("a refusal that waiting will not mend is an error, with the copy's answer beside it", async () => {
  const h = await harness();
  h.trakt.failNext({ status: 423 });
  expect((await h.call("summarize_history")).body).toMatchObject({
    error: { details: { reason: "account_locked" } },
    data: { complete: false },
  });
});

test("reads stop short of Trakt's limit of 500 in five minutes", async () => {
  const h = await harness();
  for (let call = 0; call < 255; call++) await h.data("get_history");
  expect(h.trakt.requests.length).toBeGreaterThan(450);
  expect(h.trakt.requests.filter(({ status }) => status === 429)).toEqual([]);
  h.clock.advance("5 minutes");
  expect((await h.data("get_history")).complete).toBe(true);
});

test("a summary counts a rewatch of something seen before its range, and undated plays only for all time", async () => {
  const h = await harness();
  h.trakt.addPlays(["2020-01-01", "2024-06-01", "unknown"].map((watchedAt) => ({ title: "Heat", watchedAt })));
  expect(await summarize(h, { period: "2024" })).toMatchObject({ total_watched: 1, rewatches: 1, undated: 0 });
  expect(await summarize(h, { endDate: "2024-12-31" })).toMatchObject({ total_watched: 2, undated: 0 });
  expect(await summarize(h)).toMatchObject({ total_watched: 3, undated: 1 });
});

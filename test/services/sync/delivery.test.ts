import { describe, expect, test } from "vitest";
import { harness, lines, writes } from "../../support/harness.js";

const ADD = { method: "POST", path: /^\/sync\/history$/ };
const alien = { movieName: "Alien", watchedAt: "yesterday" };
const ALIEN = ["Alien 2025-01-14T00:00"];

describe("a write whose fate is unknown", () => {
  test.each([["lose-reply"], [{ status: 502, applied: true }]])(
    "%j is confirmed from history and never resent",
    async (fault) => {
      const h = await harness();
      h.trakt.failNext(fault, ADD);
      expect((await h.data("log_watch", alien)).logged).toMatchObject([{ status: "synced" }]);
      await h.data("sync_diary");
      expect(lines(h.trakt.plays())).toEqual(ALIEN);
      expect(writes(h.trakt)).toHaveLength(1);
    },
  );

  test("one that did not arrive is kept, and history is read before it goes again", async () => {
    const h = await harness();
    h.trakt.failNext("drop", ADD);
    h.trakt.failNext({ status: 503 }, { method: "GET", path: "/sync/history", skip: 1, times: 3 });
    const { body } = await h.call("log_watch", alien);
    expect(body).toMatchObject({
      error: { code: "TRAKT_API_ERROR", details: { reason: "trakt_unreachable", saved: true, retryable: true } },
      data: { logged: [{ status: "pending" }] },
    });
    await h.restart();
    h.trakt.clearRequests();
    expect(await h.data("sync_diary")).toMatchObject({ sent: 1, remaining: 0 });
    const history = h.trakt.requests.filter(({ path }) => path.startsWith("/sync/history"));
    expect(history[0].method).toBe("GET");
    expect(lines(h.trakt.plays())).toEqual(ALIEN);
  });

  test('a repeat of "next 2" whose write failed means the same two episodes, and the one after means more', async () => {
    const h = await harness();
    const nextTwo = { type: "episodes", showName: "Severance", episodes: "next 2" };
    h.trakt.failNext({ status: 500 }, ADD);
    expect((await h.call("bulk_log", nextTwo)).body.error.details.saved).toBe(true);
    await h.data("bulk_log", nextTwo);
    expect(h.trakt.plays().map(({ episode }) => episode)).toEqual([1, 2]);
    await h.data("bulk_log", nextTwo);
    expect(h.trakt.plays()).toHaveLength(4);
  });

  test("one that timed out and lands after its resend is removed again", async () => {
    const h = await harness();
    const slow = h.trakt.hold({ ...ADD, applied: false });
    const logging = h.call("log_watch", alien);
    await slow.arrived;
    h.clock.advance("20 seconds");
    expect((await logging).body.error.details).toMatchObject({ reason: "trakt_timeout", saved: true });
    await h.data("sync_diary");
    h.clock.advance("5 seconds");
    slow.release();
    await expect.poll(() => h.trakt.plays().length).toBe(2);

    expect(await h.data("sync_diary")).toMatchObject({ removed: 1 });
    expect(lines(h.trakt.plays())).toEqual(ALIEN);
    expect((await h.data("get_history")).total).toBe(1);
  });

  test("one that Trakt acknowledged but does not list is resent only when a person asks", async () => {
    const h = await harness();
    h.trakt.failNext({ status: 201, body: { added: { movies: 1, episodes: 0 } } }, ADD);
    await h.data("log_watch", alien);
    h.clock.advance("1 hour");
    expect((await h.data("sync_diary")).waiting).toMatchObject([{ title: "Alien", reason: "play_not_listed" }]);
    expect(writes(h.trakt)).toHaveLength(1);
    await h.data("sync_diary", { full: true });
    expect(lines(h.trakt.plays())).toEqual(ALIEN);
  });
});

describe("rate limits", () => {
  test("a 429 of up to 30 s is waited out within the call", async () => {
    const h = await harness();
    h.trakt.failNext({ status: 429, headers: { "retry-after": "30" } }, ADD);
    await h.data("log_watch", alien);
    const [refused, accepted] = writes(h.trakt);
    expect(accepted.at - refused.at).toBeGreaterThanOrEqual(30_000);
    expect(lines(h.trakt.plays())).toEqual(ALIEN);
  });

  test("a longer one leaves the play pending, and the next write takes it along", async () => {
    const h = await harness();
    h.trakt.failNext({ status: 429, headers: { "retry-after": "31" } }, ADD);
    expect((await h.call("log_watch", alien)).body.error.details).toMatchObject({
      reason: "rate_limited",
      saved: true,
    });
    await h.data("log_watch", { movieName: "Heat" });
    expect(h.trakt.plays().map(({ title }) => title)).toEqual(["Alien", "Heat"]);
  });

  test("calls made at once send each play once, a second apart", async () => {
    const h = await harness();
    await Promise.all(
      [1, 2, 3, 1, 2, 3].map((episode) => h.data("log_watch", { showName: "Severance", season: 1, episode })),
    );
    expect(h.trakt.plays()).toHaveLength(3);
    expect(h.trakt.requests.filter(({ status }) => status === 429)).toEqual([]);
  });
});

describe("plays logged without Trakt", () => {
  test("go out after a login, and an ambiguous or unknown one holds up no other", async () => {
    const h = await harness({ trakt: false });
    for (const text of ["Doctor Who S1E1-2", "Zzyzx Road Trip", "Breaking Bad S1E99", "breaking bad S1E1", "Alien"]) {
      await h.data("log_text", { text: `watched ${text} yesterday` });
    }
    await h.restart({ trakt: true });
    await h.login();
    expect(lines(h.trakt.plays())).toEqual([...ALIEN, "Breaking Bad S1E1 2025-01-14T00:00"]);

    const { waiting } = await h.data("sync_diary");
    expect(waiting.map(({ reason, entries }) => [reason, entries])).toEqual([
      ["which_title", 2],
      ["movie_not_found", 1],
      ["episode_unmatched", 1],
    ]);
    const { traktId } = waiting[0].options.find(({ year }) => year === 2005);
    expect(await h.data("sync_diary", { playId: waiting[0].playId, traktId })).toMatchObject({
      sent: 2,
      waitingTotal: 2,
    });
    expect(h.trakt.plays().filter((play) => play.traktId === traktId)).toHaveLength(2);

    await h.data("edit_history", { action: "remove", playIds: waiting.slice(1).map(({ playId }) => playId) });
    expect((await h.data("sync_diary")).waiting).toEqual([]);
  });

  test("stay apart when their names differ only by a country or an article", async () => {
    const h = await harness({ trakt: false });
    for (const text of ["The Office (US) S1E1", "The Office (UK) S1E2", "The Room on monday", "Room yesterday"]) {
      await h.data("log_text", { text: `watched ${text}` });
    }
    await h.restart({ trakt: true });
    await h.login();
    expect(
      h.trakt
        .plays()
        .map(({ title, year }) => `${title} ${year}`)
        .sort(),
    ).toEqual(["The Office 2001", "The Office 2005", "The Room 2003"]);
    expect((await h.data("sync_diary")).waiting).toMatchObject([{ title: "Room", reason: "which_title" }]);
  });

  test("take a show off the local watchlist, and what fits of that list reaches Trakt", async () => {
    const h = await harness({ trakt: false });
    h.trakt.switches.watchlistLimit = 2;
    await h.data("update_watchlist", { action: "add", titles: ["Dark", "Alien", "Heat", "Inception"] });
    await h.data("log_text", { text: "watched Dark S1E1" });
    await h.restart({ trakt: true });
    await h.login();
    expect(h.trakt.watchlist().map(({ title }) => title)).toEqual(["Alien", "Heat"]);
    expect((await h.data("sync_diary")).waiting).toMatchObject([
      { title: "Inception", reason: "account_limit_reached" },
    ]);
  });

  test("are not sent if Trakt has that watch already, and their undo leaves Trakt's own alone", async () => {
    const h = await harness({ login: false });
    h.trakt.addPlay({ title: "Alien", watchedAt: "2025-01-14T21:30:00Z" });
    const { receipt } = await h.data("log_watch", alien);
    await h.login();
    await h.data("undo_log", { receipt });
    expect(lines(h.trakt.plays())).toEqual(["Alien 2025-01-14T21:30"]);
    expect(writes(h.trakt)).toEqual([]);
  });

  test("a call repeated during and after an outage is one play", async () => {
    const h = await harness();
    h.trakt.switches.down = true;
    await h.call("log_watch", alien);
    expect((await h.call("log_watch", alien)).body.error.details.saved).toBe(true);
    h.trakt.switches.down = false;
    expect(await h.data("log_watch", alien)).toMatchObject({ logged: [], skipped: [{ status: "synced" }] });
    expect(lines(h.trakt.plays())).toEqual(ALIEN);
  });

  test.each([
    [{ playId: 1 }, "missing_argument"],
    [{ traktId: 5 }, "missing_argument"],
    [{ playId: 99, traktId: 5 }, "unknown_plays"],
    [{ playId: 1, traktId: 5 }, "play_has_no_question"],
  ])("the answer %j is refused as %s", async (args, reason) => {
    const h = await harness();
    await h.data("log_watch", alien);
    expect((await h.call("sync_diary", args)).body.error.details.reason).toBe(reason);
  });
});

test("repeating a failed call with allowDuplicates is one play, and repeating one that succeeded is another", async () => {
  const h = await harness();
  const again = { ...alien, allowDuplicates: true };
  h.trakt.failNext({ status: 503 }, ADD);
  expect((await h.call("log_watch", again)).body.error.details.saved).toBe(true);
  expect((await h.call("log_watch", again)).body.message).not.toContain("allowDuplicates");
  expect(h.trakt.plays()).toHaveLength(1);
  await h.data("log_watch", again);
  expect(h.trakt.plays()).toHaveLength(2);
});

test("a second account gets neither the first one's history nor its pending plays, which wait for their owner", async () => {
  const h = await harness();
  const { receipt } = await h.data("log_watch", alien);
  h.trakt.failNext({ status: 500 }, ADD);
  await h.call("log_watch", { movieName: "Heat", watchedAt: "yesterday" });

  await h.login("guest");
  await h.data("log_watch", { movieName: "Inception" });
  await h.data("sync_diary");
  expect((await h.data("get_history")).plays.map(({ title }) => title)).toEqual(["Inception"]);
  expect((await h.call("undo_log", { receipt })).body.error.code).toBe("NOT_FOUND");

  await h.login("viewer");
  expect(h.trakt.plays().map(({ title }) => title)).toEqual(["Alien", "Heat"]);
  expect(h.trakt.account("guest").plays()).toMatchObject([{ title: "Inception" }]);
  expect((await h.data("get_history")).total).toBe(2);
});

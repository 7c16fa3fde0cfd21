import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { sampleShow } from "../../../src/testing.js";
import { harness, lines } from "../../support/harness.js";

const SOURCES = ["jellyfin", "plex"];
const HEAT = { title: "Heat", year: 1995 };
const episode = (number, at, more = {}) => ({ title: "Breaking Bad", season: 1, episode: number, at, ...more });

const pulling = async (source, options = {}) => {
  const h = await harness({ [source]: true, trakt: false, ...options });
  const pull = (args) => h.data("pull_history", { confirm: true, ...args });
  const diary = async () => lines((await h.data("get_history")).plays).reverse();
  return { h, server: h[source], pull, diary };
};
const skips = ({ problems }) => problems.map(({ item, reason }) => `${item}: ${reason}`);

describe.each(SOURCES)("%s", (source) => {
  it("previews, takes one person's plays once, and gives them back to one undo", async () => {
    const { h, server, pull } = await pulling(source, { trakt: true });
    server.limit.pageSize = 2;
    server.play({ ...HEAT, at: "2024-11-02T20:00Z" });
    server.play(episode(1, "2025-01-13T20:00Z", { lastEpisode: 3 }));
    server.play(episode(4, "2025-01-14T20:00Z"));
    server.play(episode(5, "2025-01-14T21:00Z", { user: "guest" }));

    expect(await pull({ confirm: false })).toMatchObject({ format: source, preview: true, newPlays: 5, added: 0 });
    const { receipt, ...first } = await pull();
    expect(first).toMatchObject({ rows: 5, added: 5, sent: 5, skipped: 0, waitingTotal: 0 });
    expect(lines(h.trakt.plays())).toEqual([
      "Heat 2024-11-02T20:00",
      ...[1, 2, 3].map((number) => `Breaking Bad S1E${number} 2025-01-13T20:00`),
      "Breaking Bad S1E4 2025-01-14T20:00",
    ]);
    expect(await pull()).toMatchObject({ added: 0, rows: 4 });
    expect(await pull({ startDate: "2020-01-01" })).toMatchObject({ added: 0, rows: 5 });

    await h.data("undo_log", { receipt });
    expect(h.trakt.plays()).toEqual([]);
    expect(await pull()).toMatchObject({ added: 5 });
    expect(new Set(server.requests.map(({ method }) => method))).toEqual(new Set(["GET"]));
  });

  it("merges with a scrobbler's play across midnight and with a log, and brings back neither once removed", async () => {
    const { h, server, pull, diary } = await pulling(source, { trakt: true });
    h.clock.advance("1 minute");
    h.trakt.addPlay({ ...HEAT, watchedAt: "2025-01-14T01:40Z" });
    await h.data("log_text", { text: "watched Breaking Bad S1E1 last night" });
    server.play({ ...HEAT, at: "2025-01-13T22:50Z" });
    server.play(episode(1, "2025-01-15T00:30Z"));
    server.play(episode(2, "2025-01-15T01:30Z"));
    expect(await pull()).toMatchObject({ added: 1, skippedByReason: [{ reason: "duplicate", rows: 2 }] });

    const playIds = (await h.data("get_history")).plays.map(({ playId }) => playId);
    await h.data("edit_history", { action: "remove", playIds });
    server.remove("Breaking Bad");
    expect(await pull()).toMatchObject({ added: 0 });
    expect(await diary()).toEqual([]);
  });

  it("keeps a removed play away from a pull of everything, and deletes nothing for the server", async () => {
    const { h, server, pull, diary } = await pulling(source);
    server.play({ ...HEAT, at: "2024-03-01T20:00Z" });
    server.play(episode(1, "2025-01-14T20:00Z"));
    await pull();
    const { plays } = await h.data("get_history", { type: "movie" });
    await h.data("edit_history", { action: "remove", playIds: [plays[0].playId] });
    server.remove("Breaking Bad");
    expect(skips(await pull({ startDate: "2020-01-01" }))).toContain("Heat (1995): removed_before");
    expect(await diary()).toEqual(["Breaking Bad S1E1 2025-01-14T20:00"]);
  });

  it("lists marks made in bulk, even the last of them where a later pull begins", async () => {
    const { server, pull, diary } = await pulling(source);
    for (const number of [1, 2, 3]) server.play(episode(number, `2025-01-12T20:00:0${number * 3}Z`));
    for (const number of [4, 5]) server.play(episode(number, "2025-01-11T20:00Z"));
    server.play({ ...HEAT, at: "2025-01-14T20:00:08Z" });
    const { problems } = await pull();
    expect(problems.map(({ reason }) => reason)).toEqual(Array(5).fill("marked_in_bulk"));
    expect(problems.at(-1)).toMatchObject({ item: "Breaking Bad S1E3", date: "2025-01-12" });
    expect(skips(await pull())).toEqual(["Breaking Bad S1E3: marked_in_bulk", "Heat (1995): pulled_before"]);
    expect(await diary()).toEqual(["Heat 2025-01-14T20:00"]);
  });

  it.each(["Pacific/Auckland", "America/Los_Angeles"])("overlaps the last pull, in %s", async (timezone) => {
    const { server, pull } = await pulling(source, { settings: { timezone } });
    const day = timezone.startsWith("Pacific") ? "2025-01-13" : "2025-01-12";
    server.play(episode(1, "2025-01-13T07:00Z"));
    expect(await pull()).toMatchObject({ added: 1, firstDate: day });
    server.play(episode(2, "2025-01-12T01:00Z"));
    server.play(episode(3, "2025-01-13T08:00Z"));
    expect(await pull()).toMatchObject({ added: 2 });
  });

  it("carries on from a start date, and leaves no gap behind a later one", async () => {
    const { server, pull } = await pulling(source);
    server.play(episode(1, "2025-01-01T20:00Z"));
    server.play(episode(2, "2025-01-02T20:00Z"));
    expect([(await pull({ startDate: "January 2" })).added, (await pull()).added]).toEqual([1, 0]);
    server.play(episode(3, "2025-01-05T20:00Z"));
    server.play(episode(4, "2025-01-14T20:00Z"));
    expect([(await pull({ startDate: "yesterday" })).added, (await pull()).added]).toEqual([1, 1]);
  });

  it("tells namesakes apart by the show's ids, and asks when an episode's name and date are another's", async () => {
    const shows = [2001, 2005].map((trakt) =>
      sampleShow({ title: "Twins", ids: { trakt }, seasons: [{ episodes: ["Dawn", "Noon", "Dusk", "Night"] }] }),
    );
    const { h, server, pull } = await pulling(source, { trakt: true, catalogue: { movies: [], shows } });
    const [name, aired] = source === "plex" ? ["title", "originallyAvailableAt"] : ["Name", "PremiereDate"];
    const fields = [{ [name]: "Noon" }, { [name]: "Dämmerung" }, { [name]: "The Lost One", [aired]: "2021-06-01" }];
    for (const [at, number] of [1, 3, 4].entries()) {
      server.play({ title: "Twins", season: 1, episode: number, at: `2025-01-1${at}T20:00Z`, fields: fields[at] });
    }
    expect(await pull()).toMatchObject({ waiting: [{ reason: "episode_unmatched" }] });
    expect(h.trakt.plays().map(({ episode }) => episode)).toEqual([2, 3]);
    expect((await h.data("get_history")).plays.map(({ traktId }) => traktId)).toEqual([2001, 2001, 2001]);
  });

  it("stores nothing when the server goes down part-way, and all of it once the server is back", async () => {
    const { h, server, pull, diary } = await pulling(source);
    server.limit.pageSize = 1;
    for (const number of [1, 2, 3]) server.play(episode(number, `2025-01-0${number}T20:00Z`));
    const onprogress = () => server.fail({ outcome: "drop", times: Number.POSITIVE_INFINITY });
    const { body } = await h.call("pull_history", { confirm: true }, { onprogress });
    expect(body.error).toMatchObject({ code: "MEDIA_SERVER_ERROR", details: { reason: "server_unavailable" } });
    expect(await diary()).toEqual([]);
    server.clearFaults();
    server.fail({ outcome: { status: 503 } });
    expect(await pull()).toMatchObject({ added: 3 });
  });

  it("does not take a list that stops short of its own count for the whole history", async () => {
    const { h, server, pull } = await pulling(source);
    server.limit.pageSize = 1;
    for (const number of [1, 2, 3]) server.play(episode(number, `2025-01-0${number * 3}T20:00Z`));
    const onprogress = () => Object.assign(server.limit, { pageSize: 0 });
    const { body } = await h.call("pull_history", { confirm: true }, { onprogress });
    expect(body.error.details).toMatchObject({ reason: "server_cut_short", retryable: true });
    server.limit.pageSize = 2;
    expect(await pull()).toMatchObject({ added: 3 });
  });

  it("speaks of plays and the server, and not of a file's rows", async () => {
    const { h, server } = await pulling(source);
    const reply = async (args) => (await h.call("pull_history", args)).body;
    server.play({ ...HEAT, at: "2025-01-14T20:00Z" });
    expect((await reply({})).message).toMatch(/^Preview only\. This would add 1 play from (Jellyfin|Plex)\. Repeat/);
    expect((await reply({ confirm: true })).message).toMatch(/^Added 1 play from \w+\. Read the whole history/);
    const { message, data } = await reply({ startDate: "2025-01-01" });
    expect(message).toMatch(/^\w+ has nothing new to add\. Read/);
    expect(data.skippedByReason).toEqual([{ reason: "duplicate", rows: 1, message: "The diary has it already." }]);
  });

  it("keeps a play where the user moved it to, or as the title that they corrected it to", async () => {
    const { h, server, pull, diary } = await pulling(source, { trakt: true });
    server.play({ ...HEAT, at: "2025-01-13T20:00Z" });
    server.play({ title: "Dune", year: 2021, at: "2025-01-14T20:00Z" });
    await pull();
    const [dune, heat] = (await h.data("get_history")).plays.map(({ playId }) => [playId]);
    await h.data("edit_history", { action: "move", playIds: heat, watchedAt: "2024-06-01" });
    await h.data("edit_history", { action: "correct", playIds: dune, title: "Alien" });
    const edited = await diary();
    expect([(await pull()).added, (await pull({ startDate: "2020-01-01" })).added]).toEqual([0, 0]);
    expect(await diary()).toEqual(edited);
  });

  it("names each thing that is wrong, and lets the token go nowhere else", async () => {
    const { h, server, pull } = await pulling(source);
    const good = { Url: `${server.url}/web/index.html#!/home`, Token: server.token, User: "GUEST" };
    const set = (changes) =>
      h.restart({
        settings: Object.fromEntries(Object.entries({ ...good, ...changes }).map(([key, to]) => [source + key, to])),
      });
    const cases = [
      ["server_token_refused", { Token: `${server.token}x` }],
      ["bad_server_token", { Token: `"${server.token}"` }],
      ["server_not_set", { Token: "" }],
      ["bad_address_setting", { Url: server.token }],
      ["server_turned_down", { Url: `${server.url}/elsewhere` }],
      ["server_user_unknown", { User: server.token }],
      ["server_redirects", {}, { status: 302, headers: { location: `${h.tmdb.url}/?token=${server.token}` } }],
      ["server_bad_reply", {}, { status: 200, body: { MediaContainer: server.token } }],
    ];
    for (const [reason, changes, outcome] of cases) {
      await set(changes);
      if (outcome) server.fail({ outcome });
      const { body } = await h.call("pull_history", { confirm: true });
      expect(body.error?.details.reason).toBe(reason);
      expect(JSON.stringify(body)).not.toMatch(new RegExp(`${server.token}|\\{\\{`));
    }
    server.play({ ...HEAT, user: "guest" });
    expect(await pull()).toMatchObject({ added: 1 });
    expect(h.tmdb.requests).toEqual([]);
    expect(JSON.stringify(server.requests.map(({ path, query }) => [path, query]))).not.toContain(server.token);
    const files = readdirSync(h.home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1")).join();
    expect([stored.includes("Heat"), stored.includes(server.token)]).toEqual([true, false]);
  });
});

describe("Jellyfin", () => {
  it("logs neither a replay left part-way nor a look at something seen, but a first play that was resumed", async () => {
    const { server, pull, diary } = await pulling("jellyfin");
    server.play(episode(1, "2025-01-01T18:00Z", { until: 0.5 }));
    expect(await pull()).toMatchObject({ rows: 0 });
    server.play(episode(1, "2025-01-01T20:00Z"));
    server.play({ ...HEAT, at: "2025-01-02T20:00Z" });
    await pull();
    server.play(episode(1, "2025-01-14T20:00Z", { until: 0.01 }));
    server.play({ ...HEAT, at: "2025-01-14T21:00Z", until: 0.4 });
    const doubts = ["Breaking Bad S1E1: already_watched", "Heat (1995): part_way"];
    expect([skips(await pull()), skips(await pull())]).toEqual([doubts, doubts]);
    expect(await diary()).toEqual(["Breaking Bad S1E1 2025-01-01T20:00", "Heat 2025-01-02T20:00"]);
  });

  it("reads a time with no zone as UTC, lists an undated mark, and counts two copies of a film once", async () => {
    const { server, pull, diary } = await pulling("jellyfin", { settings: { timezone: "Asia/Tokyo" } });
    const played = (LastPlayedDate) => ({ UserData: { Played: true, LastPlayedDate } });
    for (const Id of ["hd", "uhd"]) server.play({ ...HEAT, fields: { Id, ...played("2025-01-14T20:00:00.1234567") } });
    server.play(episode(1, 0, { fields: played(null) }));
    expect(skips(await pull())).toEqual(["Breaking Bad S1E1: no_play_date", "Heat (1995): played_again_soon"]);
    expect(await diary()).toEqual(["Heat 2025-01-14T20:00"]);
    expect(server.requests[1].query.collapseBoxSetItems).toBe("false");
  });

  it("needs a user beside an API key", async () => {
    const { h, server } = await pulling("jellyfin");
    await h.restart({ settings: { jellyfinToken: server.token } });
    expect((await h.call("pull_history")).body.error.suggestions).toEqual([
      "Set JELLYFIN_USER to one of: owner, guest",
    ]);
  });
});

describe("Plex", () => {
  it("counts a doubled row and a restart past midnight once, a rewatch twice, and music not at all", async () => {
    const { server, pull, diary } = await pulling("plex");
    for (const at of ["10T23:00", "10T23:00", "11T03:30", "14T20:00"]) server.play(episode(1, `2025-01-${at}Z`));
    server.play({ ...HEAT, fields: { type: "track" } });
    expect(await pull()).toMatchObject({ rows: 4, skippedByReason: [{ reason: "played_again_soon", rows: 2 }] });
    expect(await diary()).toEqual(["Breaking Bad S1E1 2025-01-10T23:00", "Breaking Bad S1E1 2025-01-14T20:00"]);
  });

  it("looks up no file for a whole show that was marked", async () => {
    const shows = [sampleShow({ title: "Long", seasons: [400] })];
    const { server, pull } = await pulling("plex", { catalogue: { movies: [], shows } });
    for (let number = 1; number <= 400; number++) server.play({ title: "Long", season: 1, episode: number });
    expect(await pull()).toMatchObject({ added: 0, skippedByReason: [{ reason: "marked_in_bulk", rows: 400 }] });
    expect(server.requests).toHaveLength(2);
  });

  it("finds what has left the library by its name, with a token that is not the owner's", async () => {
    const { h, server, pull } = await pulling("plex", { trakt: true });
    await h.restart({ settings: { plexToken: server.tokenOf("guest") } });
    server.play({ title: "Dune", year: 1984, at: "2025-01-10T20:00Z", user: "guest" });
    server.play(episode(1, "2025-01-11T20:00Z", { user: "guest", fields: { grandparentKey: undefined } }));
    server.play(HEAT);
    server.remove("Dune");
    await pull();
    expect(h.trakt.plays()).toMatchObject([{ title: "Dune", year: 1984 }, { title: "Breaking Bad" }]);
  });
});

it("keeps the backup from before the last real pull, however many find nothing new", async () => {
  const { h, server, pull } = await pulling("plex");
  const backups = () => readdirSync(join(h.home, "backups")).filter((name) => name.endsWith("import.db"));
  await h.data("log_watch", { movieName: "Alien" });
  server.play(HEAT);
  await pull();
  const before = backups();
  h.clock.advance("1 hour");
  await pull();
  expect([before.length, backups()]).toEqual([1, before]);
});

it("says when there is no server to pull from, or a choice of two", async () => {
  const h = await harness({ trakt: false });
  const reason = async (args) => (await h.call("pull_history", args)).body.error?.details.reason;
  expect([await reason(), await reason({ source: "plex" })]).toEqual(["no_media_server", "server_not_set"]);
  await h.restart({ jellyfin: true, plex: true });
  expect([await reason(), await reason({ source: "plex" })]).toEqual(["which_server", undefined]);
  expect(h.jellyfin.requests).toEqual([]);
});

import { describe, expect, it } from "vitest";
import { sampleShow } from "../../src/testing.js";
import { writes } from "../support/harness.js";
import { daysAgo, expectDay, expectRealDay, last, loggedInHarness, loggedInServer } from "./logging-server.js";

const items = (plays) =>
  plays.map(({ title, year, season, episode }) => `${title} ${episode ? `S${season}E${episode}` : year}`).sort();
const numbers = (plays) => plays.map(({ episode }) => episode).sort((a, b) => a - b);
const pilot = { type: "episode", showName: "Breaking Bad", season: 1, episode: 1 };
const season = { type: "episodes", showName: "24", season: 1 };

// A real server sends one write a second, so these wait side by side.
describe.concurrent("logging over stdio", () => {
  it("follows the usage patterns, from a first log to a summary", async (context) => {
    const { stores, call } = await loggedInServer(context);
    const logs = async (day, tool, args) => items(await expectRealDay(day, () => stores(tool, args)));
    expect(await logs(daysAgo(1), "log_watch", { ...pilot, watchedAt: "yesterday" })).toEqual(["Breaking Bad S1E1"]);
    const dune = { type: "movie", movieName: "Dune", year: 2021, watchedAt: "last night" };
    expect(await logs(daysAgo(1), "log_watch", dune)).toEqual(["Dune 2021"]);
    const binge = { ...season, showName: "Demon Slayer", episodes: "1-5", watchedAt: "last weekend" };
    expect(await logs(last(6), "bulk_log", binge)).toEqual(
      [1, 2, 3, 4, 5].map((episode) => `Demon Slayer: Kimetsu no Yaiba S1E${episode}`),
    );
    const films = { type: "movies", movieNames: ["Dune", "Interstellar", "The Matrix"], watchedAt: "3 days ago" };
    expect(await call("bulk_log", films)).toMatchObject({
      needs_disambiguation: true,
      data: { added: { movies: 2, episodes: 0 }, unresolved: [{ title: "Dune" }] },
    });
    expect(await logs(daysAgo(3), "bulk_log", { ...films, year: 2021 })).toEqual(["Dune 2021"]);
    await stores("log_watch", { movieName: "Heat", watchedAt: "2025-01-31" });

    const summary = async (range) => (await call("summarize_history", range)).data;
    expect(await summary({ startDate: "2025-01-01", endDate: "2025-01-31" })).toMatchObject({ total_watched: 1 });
    expect(await summary({ startDate: "8 days ago", endDate: "today" })).toMatchObject({ total_watched: 10 });
    expect(await summary({ startDate: "last week", endDate: "today" })).toMatchObject({ unique_movies: 3 });
    expect(await summary({})).toMatchObject({ total_watched: 11, total_episodes: 6, unique_shows: 2, complete: true });
    expect(await summary({ startDate: "2030-01-01" })).toMatchObject({ total_watched: 0 });
  });

  it("names a limit, a lock and a block, tries each once, and gives away no secret", async (context) => {
    const { call, trakt, said } = await loggedInServer(context, { TRAKT_CLIENT_SECRET: "the-app-secret" });
    const token = trakt.requests.findLast(({ headers }) => headers.authorization).headers.authorization.slice(7);
    for (const [fault, words] of [
      [{ status: 420 }, /limit reached/i],
      [{ status: 423 }, /account locked/i],
      [{ status: 403, headers: { "content-type": "text/html" }, body: `<html>${token}</html>` }, /blocked/],
    ]) {
      const before = writes(trakt).length;
      trakt.failNext(fault, { method: "POST", path: "/sync" });
      const { error } = await call("log_watch", { movieName: "Heat", allowDuplicates: true });
      expect(error).toMatchObject({ code: "TRAKT_API_ERROR", message: expect.stringMatching(words) });
      expect(writes(trakt)).toHaveLength(before + 1);
    }
    expect(trakt.plays()).toEqual([]);
    trakt.expireTokens();
    await call("get_history");
    await call("authenticate", { action: "logout" });

    const sent = trakt.requests.flatMap(({ body }) => [
      body?.code,
      body?.refresh_token,
      body?.token,
      body?.client_secret,
    ]);
    const secrets = new Set([token, ...sent.filter(Boolean)]);
    expect(secrets.size).toBe(5);
    for (const secret of secrets) expect(said()).not.toContain(secret);
  });
});

describe("logging", () => {
  it("reads each spelling of one episode, and a special", async () => {
    const { stores } = await loggedInHarness();
    for (const [index, spelling] of ["S1E1", "S01E01", "s1e1", "season 1 episode 1"].entries()) {
      const text = `watched Breaking Bad ${spelling} on 2025-01-0${index + 1}`;
      expect(items(await stores("log_text", { text }))).toEqual(["Breaking Bad S1E1"]);
    }
    expect(items(await stores("log_watch", { ...pilot, season: 0 }))).toEqual(["Breaking Bad S0E1"]);
  });

  it("reads each spelling of a range", async () => {
    const { stores } = await loggedInHarness();
    for (const [episodes, expected] of [
      ["1-5", [1, 2, 3, 4, 5]],
      ["E1-E5", [1, 2, 3, 4, 5]],
      ["episodes 1 through 5", [1, 2, 3, 4, 5]],
      ["1,3,5", [1, 3, 5]],
      ["1-3,5,7-9", [1, 2, 3, 5, 7, 8, 9]],
      ["1,3-5,8,10-12", [1, 3, 4, 5, 8, 10, 11, 12]],
    ]) {
      expect(numbers(await stores("bulk_log", { ...season, episodes, allowDuplicates: true }))).toEqual(expected);
    }
  });

  it("takes every verb, and says what a sentence lacks", async () => {
    const { stores, call, trakt } = await loggedInHarness();
    for (const text of [
      "watched Breaking Bad",
      "binged 5 episodes",
      "logged Breaking Bad as watched",
      "finished season 1",
    ]) {
      expect((await call("log_text", { text })).error.code, text).toBe("VALIDATION_ERROR");
    }
    expect((await call("log_text", { text: "saw Dune yesterday" })).needs_disambiguation).toBe(true);
    expect(writes(trakt)).toEqual([]);
    const logs = (text) => stores("log_text", { text });
    expect(numbers(await logs("watched Breaking Bad S1E1"))).toEqual([1]);
    expect(numbers(await logs("binged 5 episodes of Breaking Bad"))).toEqual([2, 3, 4, 5, 6]);
    expect(numbers(await logs("finished Breaking Bad season 1"))).toEqual([7]);
    expect(items(await logs("logged Heat as watched"))).toEqual(["Heat 1995"]);
    expect(items(await expectDay(daysAgo(1), () => logs("saw Dune (2021) yesterday")))).toEqual(["Dune 2021"]);
  });

  it("asks about a shared name, and takes a year or an id as the answer", async () => {
    const { stores, call, trakt } = await loggedInHarness();
    const options = async (tool, args) => (await call(tool, args)).options.map(({ type, year }) => `${type} ${year}`);
    const traktId = trakt.movie("Dune", 2021).ids.trakt;
    const question = await call("log_watch", { title: "Dune" });
    expect(question).toMatchObject({
      success: false,
      needs_disambiguation: true,
      message: `Multiple matches found for "Dune". Please retry with the year parameter (e.g., year: 2021) or traktId parameter (e.g., traktId: ${traktId}).`,
    });
    expect(question.options[0]).toMatchObject({ title: "Dune", year: 2021, traktId, type: "movie" });
    expect(question.options).toContainEqual(expect.objectContaining({ title: "Dune: Prophecy", type: "show" }));
    expect(await options("log_watch", { ...pilot, showName: "Hawaii Five-0" })).toEqual(["show 2010", "show 1968"]);
    expect(await options("log_text", { text: "watched Fargo" })).toEqual(["show 2014", "movie 1996"]);
    expect(await options("log_text", { text: "Doctor Who S1E1" })).toEqual(["show 2005", "show 1963"]);
    expect(writes(trakt)).toEqual([]);

    expect(items(await stores("log_watch", { type: "movie", title: "Dune", year: 1984 }))).toEqual(["Dune 1984"]);
    expect(items(await stores("log_watch", { type: "movie", movieName: "Dune", traktId }))).toEqual(["Dune 2021"]);
    expect(await stores("log_text", { text: "Doctor Who (2005) S1E1" })).toMatchObject([{ year: 2005, episode: 1 }]);
    const aliased = { type: "episode", title: "Breaking Bad", season: 1, episode: 1 };
    expect(items(await stores("log_watch", aliased))).toEqual(["Breaking Bad S1E1"]);
  });

  it("takes no year, date or episode out of a title", async () => {
    const { stores } = await loggedInHarness();
    const logs = (text) => stores("log_text", { text });
    const yesterday = async (text) => items(await expectDay(daysAgo(1), () => logs(text)));
    expect(await yesterday("saw Blade Runner 2049 yesterday")).toEqual(["Blade Runner 2049 2017"]);
    expect(await yesterday("saw The Day After Tomorrow yesterday")).toEqual(["The Day After Tomorrow 2004"]);
    expect(items(await logs("watched 1917"))).toEqual(["1917 2019"]);
    expect(items(await logs("24 season 2 episodes 1-3"))).toEqual(["24 S2E1", "24 S2E2", "24 S2E3"]);
  });

  it("finds titles with punctuation", async () => {
    const { stores, call } = await loggedInHarness();
    expect(items(await stores("log_watch", { movieName: "Face/Off" }))).toEqual(["Face/Off 1997"]);
    for (const showName of ["M*A*S*H", "Law & Order", "Grey’s Anatomy"]) {
      const title = showName.replace("’", "'");
      expect((await call("search_show", { query: showName })).data.results[0].title).toBe(title);
      expect(items(await stores("log_watch", { ...pilot, showName }))).toEqual([`${title} S1E1`]);
    }
  });

  it("counts an episode through the seasons, and keeps a day in its zone", async () => {
    const { call, stores, trakt } = await loggedInHarness({ timezone: "America/Denver" });
    expect((await call("log_text", { text: "watched Harbour Lights episode 15" })).message).toContain("S2E3");
    expect(items(trakt.plays())).toEqual(["Harbour Lights S2E3"]);
    expect(await stores("log_watch", { movieName: "Heat", watchedAt: "2025-03-14" })).toMatchObject([
      { watchedAt: "2025-03-14T18:00:00.000Z" },
    ]);
    const found = await call("search_episode", { showName: "Breaking Bad", season: 1, episode: 1 });
    expect(found.data).toMatchObject({ title: "Breaking Bad", episodeTitle: "Pilot" });
  });

  it("refuses bad input in the documented words, and writes nothing", async () => {
    const { call, trakt } = await loggedInHarness();
    const refuses = async (tool, args, code, words) => {
      const { error } = await call(tool, args);
      expect(error, JSON.stringify(args)).toMatchObject({ code, message: expect.stringContaining(words) });
      return error;
    };
    const { type: _, ...wanted } = pilot;
    for (const tool of ["log_watch", "search_episode"]) {
      for (const episode of [0, -1, 1.5])
        await refuses(tool, { ...wanted, episode }, "INVALID_INPUT", "Episode number must be a positive integer");
      for (const season of [-1, 2.5])
        await refuses(tool, { ...wanted, season }, "INVALID_INPUT", "Season number must be a non-negative integer");
      for (const showName of ["", "   "])
        await refuses(tool, { ...wanted, showName }, "INVALID_INPUT", "parameter cannot be empty or whitespace");
      for (const showName of [undefined, null])
        await refuses(tool, { ...wanted, showName }, "VALIDATION_ERROR", "showName");
      await refuses(tool, { showName: "Sherlock", season: 3, episode: 4 }, "NOT_FOUND", "S3E4");
      const misspelt = { ...wanted, showName: "Breaking Bed" };
      expect((await refuses(tool, misspelt, "NOT_FOUND", 'No show found matching "Breaking Bed"')).suggestions).toEqual(
        [
          expect.stringContaining("Breaking Bad"),
          "Check the spelling of the show name",
          "Try using search_show to browse available titles",
          "Use the exact title as it appears on Trakt.tv",
          "Try including the year if there are multiple versions",
        ],
      );
    }
    for (const episodes of ["5-1", "1-", "-5", "abc", "one-five", "0-5"])
      await refuses("bulk_log", { ...season, episodes }, "VALIDATION_ERROR", "Invalid episode range");
    expect(writes(trakt)).toEqual([]);
  });

  it("waits out a 429 on the second of three batches, and resends that one alone", async () => {
    const { call, trakt } = await loggedInHarness();
    trakt.failNext({ status: 429, headers: { "retry-after": "2" } }, { method: "POST", path: "/sync", skip: 1 });
    trakt.addTitles({ shows: [sampleShow({ title: "Long Runner", year: 1990, seasons: Array(20).fill(26) })] });
    const { data } = await call("log_text", { text: "finished Long Runner", preview: false });
    const [first, refused, resent, third] = writes(trakt);
    expect(writes(trakt).map(({ status }) => status)).toEqual([201, 429, 201, 201]);
    expect(resent.body).toEqual(refused.body);
    expect(resent.at - refused.at).toBeGreaterThanOrEqual(1_990);
    expect(Math.min(refused.at - first.at, third.at - resent.at)).toBeGreaterThanOrEqual(1_000);
    expect([data.added.episodes, trakt.plays().length]).toEqual([520, 520]);
  });

  it("reads all of 260 plays", async () => {
    const { call, trakt } = await loggedInHarness();
    trakt.addPlays(Array.from({ length: 260 }, (_, day) => ({ title: "Heat", watchedAt: Date.UTC(2023, 0, day + 1) })));
    const { data: first } = await call("get_history", { limit: 250 });
    const { data: second } = await call("get_history", { limit: 250, page: 2 });
    expect([first.total, first.hasMore, second.hasMore]).toEqual([260, true, false]);
    expect([...first.plays, ...second.plays].map(({ watchedAt }) => watchedAt).reverse()).toEqual(
      trakt.plays().map(({ watchedAt }) => watchedAt),
    );
  });
});

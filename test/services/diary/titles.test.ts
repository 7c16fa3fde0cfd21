import { describe, expect, it } from "vitest";
import { sampleMovie, sampleShow } from "../../../src/testing.js";
import { harness, lines, writes } from "../../support/harness.js";

const labels = (titles) => titles.map(({ title, year }) => `${title} ${year}`);

describe("a name", () => {
  it.each([
    ["amelie", "Amélie 2001"],
    ["The Room", "The Room 2003"],
    ["The Matrix", "The Matrix 1999"],
    ["Dune (1984)", "Dune 1984"],
    ["Dune: Part One", "Dune 2021"],
    ["mission impossible", "Mission: Impossible 1996"],
    ["盗梦空间", "Inception 2010"],
    [1917, "1917 2019"],
  ])("%s is the film %s", async (movieName, label) => {
    const h = await harness();
    await h.data("log_watch", { movieName });
    expect(labels(h.trakt.plays())).toEqual([label]);
  });

  it.each([
    ["law and order", "Law & Order 1990"],
    ["The Office (UK)", "The Office 2001"],
    ["The Office US", "The Office 2005"],
    ["Kimetsu no Yaiba", "Demon Slayer: Kimetsu no Yaiba 2019"],
  ])("%s is the show %s", async (showName, label) => {
    const h = await harness();
    await h.data("log_watch", { showName, season: 1, episode: 1 });
    expect(labels(h.trakt.plays())).toEqual([label]);
  });

  it("one year off is taken, and the reply says so", async () => {
    const h = await harness();
    expect((await h.call("log_watch", { movieName: "Heat", year: 1996 })).body.message).toMatch(/1996/);
    expect(labels(h.trakt.plays())).toEqual(["Heat 1995"]);
  });

  it("that two shows share is the one in the history, even if it was added elsewhere a moment ago", async () => {
    const h = await harness();
    h.trakt.addPlay({ title: "Doctor Who", year: 1963, season: 1, episode: 1, watchedAt: "2025-01-01" });
    await h.data("log_text", { text: "watched Doctor Who S1E2" });
    expect(labels(h.trakt.plays())).toEqual(["Doctor Who 1963", "Doctor Who 1963"]);
  });

  it("with no whole word spelt right still gets a suggestion", async () => {
    const h = await harness();
    const { body } = await h.call("log_text", { text: "saw Interstelar" });
    expect(body.error.suggestions[0]).toBe("Interstellar (2014)");
    expect(h.trakt.plays()).toEqual([]);
  });

  it("that holds an episode is refused, and not kept as a film", async () => {
    const h = await harness({ trakt: false });
    const { body } = await h.call("log_watch", { title: "Lost S1E4" });
    expect(body.error.details.reason).toBe("title_holds_episode");
  });

  it("finds its history in translation, and a misspelt one is told what is near", async () => {
    const h = await harness();
    h.trakt.addPlay({ title: "Inception", watchedAt: "2025-01-01" });
    expect((await h.data("get_history", { title: "盗梦空间" })).total).toBe(1);
    const { body } = await h.call("get_history", { title: "Incepton" });
    expect(body).toMatchObject({ data: { total: 0 }, message: expect.stringContaining("Inception (2010)") });
  });

  it("in a list does not hold back the clear ones", async () => {
    const h = await harness();
    const { body } = await h.call("bulk_log", { type: "movies", movieNames: '["Alein", "Heat", "Dune"]' });
    expect(body).toMatchObject({
      error: { code: "NOT_FOUND" },
      data: { added: { movies: 1 }, unresolved: [{ title: "Alein" }, { title: "Dune", options: expect.any(Array) }] },
    });
    expect(labels(h.trakt.plays())).toEqual(["Heat 1995"]);
  });
});

describe("a sentence", () => {
  it.each([
    ["saw Yesterday yesterday", "Yesterday 2025-01-14T00:00"],
    ["watched Friday on friday", "Friday 2025-01-10T00:00"],
    ["watched Friday the 13th", "Friday the 13th 2025-01-15T12:00"],
    ["saw Saw last night at 9", "Saw 2025-01-14T21:00"],
    ["watched Black Friday", "Black Friday 2025-01-15T12:00"],
    ["watched black friday", "Black Friday 2025-01-15T12:00"],
    ["watched Black on friday", "Black 2025-01-10T00:00"],
    ["watched Black 3 Days Ago", "Black 3 Days Ago 2025-01-15T12:00"],
    ["watched Dune 2021 yesterday", "Dune 2025-01-14T00:00"],
    ["watched Severance last night S1E1", "Severance S1E1 2025-01-14T00:00"],
    ["watched Severance yesterday, season 1 episode 2", "Severance S1E2 2025-01-14T00:00"],
    ["watched Last Week Tonight S1E1", "Last Week Tonight S1E1 2025-01-15T12:00"],
    ["binged 1 episode of Dark Tonight", "Dark Tonight S1E1 2025-01-15T12:00"],
    ["watched dark tonight S1E1", "Dark Tonight S1E1 2025-01-15T12:00"],
  ])("%s", async (text, line) => {
    const h = await harness();
    h.trakt.addTitles({
      movies: ["Black", "Black Friday", "Black 3 Days Ago"].map((title) => sampleMovie({ title })),
      shows: ["Last Week Tonight", "Dark Tonight"].map((title) => sampleShow({ title })),
    });
    await h.data("log_text", { text });
    expect(lines(h.trakt.plays())).toEqual([line]);
  });
});

describe("a client that can ask the person", () => {
  it("logs the title they choose", async () => {
    const asked = [];
    const h = await harness({
      answer: (question, choices) => {
        asked.push(question);
        return choices.find((choice) => choice.includes("1984"));
      },
    });
    await h.data("log_text", { text: "saw Dune yesterday" });
    expect(asked).toEqual([expect.stringContaining("Dune")]);
    expect(h.trakt.plays()).toMatchObject([{ year: 1984, watchedAt: "2025-01-14T00:00:00.000Z" }]);
  });

  it("gets the question back if they decline", async () => {
    const h = await harness({ answer: () => undefined });
    expect((await h.call("log_watch", { movieName: "Dune" })).body.needs_disambiguation).toBe(true);
    expect(writes(h.trakt)).toEqual([]);
  });
});

describe("search_show", () => {
  it("puts the very name first, best known first, and keeps to the type", async () => {
    const h = await harness();
    const found = async (args) => labels((await h.data("search_show", args)).results);
    expect(await found({ query: "dune" })).toEqual([
      "Dune 2021",
      "Dune 1984",
      "Dune: Part Two 2024",
      "Dune: Prophecy 2024",
    ]);
    expect(await found({ query: "dune", type: "show" })).toEqual(["Dune: Prophecy 2024"]);
    expect((await found({ query: "Dune (1984)" }))[0]).toBe("Dune 1984");
  });

  it("suggests a near title for a slip, and needs no login", async () => {
    const h = await harness({ login: false });
    const { error } = (await h.call("search_show", { query: "Breaking Bed" })).body;
    expect([error.code, error.suggestions[0]]).toEqual(["NOT_FOUND", expect.stringContaining("Breaking Bad")]);
  });

  it("names the setting it needs", async () => {
    const { error } = (await (await harness({ trakt: false })).call("search_show", { query: "Heat" })).body;
    expect(error.code).toBe("CONFIG_ERROR");
    expect(JSON.stringify(error)).toMatch(/TRAKT_CLIENT_ID.*TMDB_API_KEY/);
  });
});

describe("get_history", () => {
  it("filters by title, type and whole local days", async () => {
    const h = await harness({ settings: { timezone: "Asia/Tokyo" } });
    h.trakt.addPlays([
      { title: "Fargo", watchedAt: "2024-12-31T14:59Z" },
      { title: "Fargo", season: 1, episode: 1, watchedAt: "2024-12-31T15:00Z" },
      { title: "Amélie", watchedAt: "2025-01-02T10:00Z" },
    ]);
    const days = async (args) => (await h.data("get_history", args)).plays.map(({ localDate }) => localDate);
    expect(await days({ title: "fargo" })).toEqual(["2025-01-01", "2024-12-31"]);
    expect(await days({ title: "amelie" })).toEqual(["2025-01-02"]);
    expect(await days({ type: "episode" })).toEqual(["2025-01-01"]);
    expect(await days({ period: "January 2025" })).toEqual(["2025-01-02", "2025-01-01"]);
    expect(await days({ endDate: "December 2024" })).toEqual(["2024-12-31"]);
    expect(await days({ title: "Alien" })).toEqual([]);
  });
});

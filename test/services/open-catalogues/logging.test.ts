import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { harness } from "../../support/harness.js";
import { CONTACT, openHarness } from "./open.js";

describe("finding a title", () => {
  it.each([
    [{ movieName: "Heat" }, { title: "Heat", year: 1995 }],
    [{ showName: "Sherlock", season: 2, episode: 2 }, { episodeTitle: "The Hounds of Baskerville" }],
  ])("%j takes at most three requests, and then none in any process", async (args, play) => {
    const h = await openHarness();
    expect((await h.data("log_watch", args)).logged).toMatchObject([play]);
    expect(h.asked()).toBeLessThanOrEqual(3);
    await h.restart();
    h.clock.advance("2 days");
    expect((await h.data("log_watch", args)).logged).toMatchObject([play]);
    expect(h.asked()).toBe(0);
  });

  it("reads Chinese and Japanese names, regional ones and a label for all languages", async () => {
    const h = await openHarness(CONTACT);
    h.wikidata.addMovie({ title: "Yi Yi", year: 2000 }, { labels: { mul: "Yi Yi", "zh-tw": "一一" } });
    const logged = async (args) => (await h.data("log_watch", { ...args, preview: true })).logged[0].title;
    for (const movieName of ["盗梦空间", "インセプション"]) expect(await logged({ movieName })).toBe("Inception");
    expect(await logged({ movieName: "一一" })).toBe("Yi Yi");
    for (const showName of ["绝命毒师", "ブレイキング・バッド"]) {
      expect(await logged({ showName, season: 1, episode: 1 })).toBe("Breaking Bad");
    }
    expect(await logged({ showName: "Kimetsu no Yaiba", season: 1, episode: 1 })).toMatch(/^Demon Slayer/);
    expect(h.wikidata.requests[0].headers["user-agent"]).toMatch(/^reeltime\/\S+ \(me@example\.org\) /);
  });

  it.each(["Love OR -Money", "NOT insource:Me", 'The "Quoted" One*?', "A|B ~2", "Long ".repeat(90).trim()])(
    "%s is a name and no search syntax",
    async (title) => {
      const h = await openHarness();
      h.wikidata.addMovie({ title, year: 2001 });
      expect((await h.data("log_watch", { movieName: title })).logged).toMatchObject([{ year: 2001 }]);
    },
  );

  it("takes from an item only what holds, and nothing that is no film", async () => {
    const h = await openHarness(CONTACT);
    const minutes = (amount, rank, unit = "Q7727") => ({
      value: { amount, unit: `http://wikidata.test/${unit}` },
      rank,
    });
    const claims = {
      P577: [{ value: { time: "+2016-04-08T00:00:00Z" } }, { value: { time: "+2015-09-00T00:00:00Z" } }, {}],
      P2047: [minutes("+9", "deprecated"), minutes("+90"), minutes("+2", "preferred", "Q25235")],
      P161: Array(2_000).fill({ value: { id: "Q5" } }),
    };
    const film = h.wikidata.addMovie({ title: "Wrecked" }, { claims });
    h.wikidata.addMovie({ title: "Wrecked", year: 2016 }, { claims: { P31: [{ value: { id: "Q7889" } }] } });
    h.wikidata.remove("Q77", film.id);
    expect((await h.call("log_watch", { movieName: "Wrecked", year: 2016 })).body.message).toMatch(
      /^Logged Wrecked \(2015\)/,
    );
    expect((await h.data("log_watch", { movieName: "Wrecked", id: "wikidata:Q77" })).skipped).toHaveLength(1);
    expect((await h.data("summarize_history")).total_minutes).toBe(120);
  });

  it("finds a namesake behind many hits, still in three requests", async () => {
    const h = await openHarness();
    for (let year = 1950; year < 1980; year++) h.wikidata.addMovie({ title: year % 2 ? "Home" : `Home ${year}`, year });
    expect((await h.data("log_watch", { movieName: "Home", year: 1979 })).logged).toMatchObject([{ year: 1979 }]);
    expect(h.asked()).toBe(3);
  });
});

describe("namesakes", () => {
  it("are put to a person who can be asked", async () => {
    const h = await openHarness({ answer: (_, choices) => choices.find((choice) => choice.includes("1984")) });
    const data = await h.log("saw Dune yesterday at 9pm");
    expect([data.logged[0].year, data.question]).toEqual([1984, undefined]);
  });

  it.each([
    ["saw Dune yesterday", 2021, { title: "Dune", year: 2021 }],
    ["watched The Office S1E2", 2001, { year: 2001, episode: 2, episodeTitle: "Episode 2" }],
  ])("are otherwise saved with a question: %s", async (text, year, play) => {
    const h = await openHarness();
    const { question, logged } = await h.log(text);
    expect([logged[0].year, question.playId]).toEqual([undefined, logged[0].playId]);
    expect((await h.log(text)).question.playId).toBe(question.playId);
    const { id } = question.options.find((option) => option.year === year);
    h.wikidata.fail({ outcome: "drop", times: Number.POSITIVE_INFINITY });
    expect(await h.data("sync_diary", { playId: question.playId, id })).toMatchObject({ waiting: [], complete: true });
    expect((await h.data("get_history")).plays).toMatchObject([play]);
  });

  it.each([
    ["watched Dune on 2023-03-03", "watched Dune (1984)", "Dune (1984)"],
    ["watched The Office S5E3 last week", "watched The Office UK S1E1", "The Office (2001)"],
  ])("that a later log settles are named in its reply: %s", async (first, later, title) => {
    const h = await openHarness();
    const { playId } = (await h.log(first)).question;
    expect((await h.say(later, { preview: true })).message).not.toContain("Earlier plays");
    expect((await h.say(later)).message).toContain(
      `now count as ${title}. If that is wrong, correct them with edit_history (playIds ${playId}).`,
    );
  });

  it("wait for the person, even where one is a film and the other a show", async () => {
    const h = await openHarness();
    const { playId, options } = (await h.log("watched Fargo")).question;
    expect((await h.data("sync_diary")).waiting).toMatchObject([{ playId, options }]);
    const { id } = options.find(({ type }) => type === "show");
    expect((await h.call("sync_diary", { playId, id })).body.error.suggestions[0]).toContain("edit_history");
    await h.data("edit_history", { playIds: [playId], action: "correct", id, season: 1, episode: 2 });
    expect((await h.data("get_history")).plays).toMatchObject([{ year: 2014, episode: 2 }]);
    expect((await h.data("sync_diary")).waiting).toEqual([]);
  });

  it("give way to the diary's only one, unless another is spelt as given", async () => {
    const h = await openHarness(CONTACT);
    for (const text of ["watched The Room yesterday", "watched The Matrix (1999) yesterday"]) await h.log(text);
    expect((await h.log("watched Matrix")).logged).toMatchObject([{ title: "The Matrix", year: 1999 }]);
    expect(await h.log("watched Room")).toMatchObject({ logged: [{ title: "Room" }], question: {} });
  });

  it.each([
    ["rate", { title: "Dune", rating: 8 }],
    ["update_watchlist", { action: "add", titles: ["Dune"] }],
  ])("are asked about by %s as by a log", async (tool, args) => {
    const h = await openHarness(CONTACT);
    const { playId, options } = (await h.data(tool, args)).question;
    expect((await h.data(tool, args)).question.options).toEqual(options);
    const [waiting] = (await h.data("sync_diary")).waiting;
    expect(waiting).toMatchObject({ playId, options });
    await h.data("sync_diary", { playId, id: options.find(({ year }) => year === 1984).id });
    const again = await h.data(tool, args);
    expect(again).toMatchObject(tool === "rate" ? { year: 1984, previousRating: 8 } : { skipped: [{ year: 1984 }] });
    expect([again.question, (await h.data("sync_diary")).waiting]).toEqual([undefined, []]);
  });

  it("that an import settles are listed in its reply", async () => {
    const h = await openHarness(CONTACT);
    const { playId } = (await h.log("watched Dune yesterday")).question;
    await h.data("rate", { title: "Dune", rating: 8 });
    const { message } = await h.importRows("title,year,date", "Dune,1984,2024-03-01");
    expect(message).toContain(
      `now count as Dune (1984). If that is wrong, correct them with edit_history (playIds ${playId}).`,
    );
    expect(message).toContain("waited for a decision, and is now of Dune (1984).");
  });

  it("are rated as the diary's own, which the reply names", async () => {
    const h = await openHarness();
    await h.log("watched Dune (1984)");
    const { message } = (await h.call("rate", { title: "Dune", rating: 8 })).body;
    expect(message).toMatch(/^Rated Dune \(1984\) 8\/10\. Took "Dune" to mean Dune \(1984\)\. It is saved/);
  });

  it("are ordered by TVmaze's weight, and never settled by it", async () => {
    const h = await openHarness();
    h.tvmaze.addShow({ title: "Ghosts", year: 2019 }, { fields: { weight: 0 } });
    h.tvmaze.addShow({ title: "Ghosts", year: 2021 }, { fields: { weight: 100 } });
    expect((await h.say("finished Ghosts season 1")).options.map(({ year }) => year)).toEqual([2021, 2019]);
    expect(await h.log("finished Ghosts")).toMatchObject({ logged: [], question: { options: { length: 2 } } });
    expect((await h.call("plan_binge", { showName: "Ghosts", episodesPerDay: 1 })).body.options).toHaveLength(2);
  });
});

describe("a show with no episode named", () => {
  it.each(["watched Sherlock", "saw Sherlock yesterday, 9/10", "昨天看了绝命毒师", "鬼滅の刃を見た"])(
    "is not logged as a film: %s",
    async (text) => {
      const h = await openHarness();
      const { data, message } = await h.say(text);
      expect(data).toMatchObject({ logged: [], unresolved: [{ reason: "episodes_not_named_next_known" }] });
      expect(message).toMatch(/^Not logged: .* Your next episode is S1E1\. .*type "movie"/);
      expect([data.receipt, (await h.data("get_titles")).total]).toEqual([undefined, 0]);
    },
  );

  it("nor is one of several shows, or one whose episodes cannot be read", async () => {
    const h = await openHarness();
    expect(await h.log("watched The Office")).toMatchObject({ logged: [], question: { options: { length: 2 } } });
    h.tvmaze.fail({ outcome: "drop", path: "/episodes" });
    expect((await h.say("finished Sherlock")).error.code).toBe("CATALOGUE_ERROR");
  });

  it.each([true, false])("is said to be taken for a film when nothing can tell (catalogues on: %s)", async (isOn) => {
    const h = await openHarness({ settings: { openCatalogues: isOn } });
    h.failBoth("drop");
    expect((await h.say("watched Sherlock")).message).toContain("Taken for a film: Sherlock.");
    expect((await h.say("watched Heat", { type: "movie" })).message).not.toContain("Taken for a film");
  });

  it("is a film for a caller who says so, and no sync doubts it", async () => {
    const h = await openHarness();
    expect((await h.log("watched Sherlock", { type: "movie" })).logged).toMatchObject([{ type: "movie" }]);
    expect(await h.data("sync_diary")).toMatchObject({ waiting: [], complete: true });
  });

  it("that passed for a film in an outage is pointed out by each sync", async () => {
    const h = await openHarness();
    h.wikidata.fail({ outcome: "drop" });
    const [{ playId }] = (await h.log("watched Sherlock")).logged;
    for (const _ of [1, 2]) {
      expect((await h.data("sync_diary")).waiting).toMatchObject([{ playId, reason: "episodes_not_named" }]);
    }
  });
});

describe("a call that succeeds with no catalogue", () => {
  const CALLS = [
    ["log_text", { text: "watched Breaking Bad S1E1-3 last night" }],
    ["log_text", { text: "watched Breaking Bad episode 6" }],
    ["log_text", { text: "watched Sherlock S9E9" }],
    ["log_text", { text: "watched Severance S2E9" }],
    ["log_text", { text: "watched Dark" }],
    ["log_text", { text: "watched Our Wedding Video" }],
    ["log_watch", { movieName: "Heat", traktId: 5 }],
    ["bulk_log", { type: "movies", movieNames: ["Dune", "Alien", "Saw", "Room", "1917", "Friday", "Nothing Like It"] }],
    ["rate", { title: "Fargo", rating: 8 }],
    ["update_watchlist", { action: "add", titles: ["Doctor Who", "No Such Film"] }],
    ["get_history", { title: "Nope" }],
    ["up_next", {}],
    ["up_next", { showName: "Sherlock" }],
  ];

  it.each([
    ["still does with none", false],
    ["still does with them", true],
    ["still does offline", true, "drop"],
    ["still does when they refuse", true, { status: 403, body: "No" }],
    ["still does when they are busy", true, { status: 429, headers: { "retry-after": "50" }, body: "Slow down" }],
    ["still does when they fail with status 200", true, { status: 200, body: { error: { code: "maxlag" } } }],
  ])("%s", async (_, openCatalogues, fault?) => {
    const h = await openHarness({ settings: { openCatalogues } });
    const start = h.clock.now();
    if (fault) h.failBoth(fault);
    for (const [tool, args] of CALLS.slice(0, -2)) await h.data(tool, args);
    expect(h.clock.now() - start).toBeLessThan(5_000);
    for (const [tool, args] of CALLS.slice(-2)) await h.data(tool, args);
    // Only a catalogue that answers can tell that Dark is no film.
    expect((await h.data("get_history")).total).toBe(openCatalogues && !fault ? 15 : 16);
    expect([...h.tvmaze.requests, ...h.wikidata.requests].filter(({ status }) => status === 429 && !fault)).toEqual([]);
    expect(h.asked() > 0).toBe(openCatalogues);
  });

  it("says what the catalogues had against it", async () => {
    const h = await openHarness();
    expect((await h.say("watched Sherlock S1E9")).message).toMatch(/kept as typed.*S1E9/);
    expect((await h.say("watched Our Wedding Video")).message).toMatch(/kept as typed.*Our Wedding Video/);
    expect((await h.say("watched Braking Bad S1E1")).message).toMatch(/kept as typed.*nearest title is Breaking Bad/);
    for (const movieName of ["Heat", "Alien", "Saw", "Room", "1917"]) await h.data("log_watch", { movieName });
    expect((await h.say("watched Inception")).message).toMatch(
      /not checked, as Wikidata allows no more requests.*REELTIME_CONTACT/,
    );
  });

  it("waits under three seconds for a host that hangs", async () => {
    const h = await openHarness();
    h.failBoth("hang");
    const reply = h.data("bulk_log", {
      type: "movies",
      movieNames: ["Heat", "Alien", "Saw", "Room", "1917", "Friday"],
    });
    await vi.waitFor(() => expect(h.wikidata.requests).toHaveLength(3), { interval: 2, timeout: 20_000 });
    h.clock.advance(2_500);
    expect((await reply).added.movies).toBe(6);
  });
});

it("a show that was logged by its Chinese name is found by it offline", async () => {
  const h = await openHarness();
  await h.log("看了绝命毒师第一季第1集");
  await h.restart();
  h.clock.advance("40 days");
  h.failBoth("drop");
  expect((await h.log("看完了绝命毒师第一季")).added.episodes).toBe(6);
});

it("a show that was seen before works offline", async () => {
  const h = await openHarness();
  await h.log("watched Severance S1E1");
  await h.restart();
  h.clock.advance("40 days");
  h.failBoth("drop");
  expect((await h.log("binged 3 episodes of Severance")).logged.map(({ episode }) => episode)).toEqual([2, 3, 4]);
  expect((await h.data("up_next")).shows).toMatchObject([{ next: { episode: 5 } }]);
  const { error } = await h.say("finished Dark season 1");
  expect(error).toMatchObject({
    code: "CATALOGUE_ERROR",
    details: { reason: "catalogue_unavailable", retryable: true },
  });
});

it("with no catalogue, up_next gives the last episode seen", async () => {
  const h = await harness({ trakt: false });
  for (const text of ["watched Lost S1E4-5 yesterday", "watched Lost episode 6"]) await h.data("log_text", { text });
  expect(await h.data("up_next")).toMatchObject({ shows: [], lastSeen: [{ title: "Lost", season: 1, episode: 6 }] });
  await h.data("log_text", { text: "watched Lost S2E1" });
  expect((await h.call("log_text", { text: "watched Lost episode 7" })).isError).toBe(true);
  expect([...h.tvmaze.requests, ...h.wikidata.requests]).toEqual([]);
});

it.each([
  [{ trakt: true }, /on Trakt\./, ["tmdb-search"]],
  [{ tmdb: true }, /on TMDB\./, ["discover"]],
  [{}, /on TVmaze \(https:/, ["discover", "tmdb-search"]],
  [{ settings: { openCatalogues: false } }, /No catalogue/, ["discover", "plan_binge", "tmdb-search"]],
])("with %j the server says %s, and which tools cannot work", async (options, words, unavailable) => {
  const h = await openHarness(options);
  const tools = (await h.client.listTools()).tools.filter(({ description }) => description.includes("Unavailable:"));
  expect(h.client.getInstructions()).toMatch(words);
  expect(["discover", "plan_binge", "tmdb-search"].filter((name) => tools.some((tool) => tool.name === name))).toEqual(
    unavailable,
  );
  await h.data("log_watch", { movieName: "Heat" });
  expect(h.asked() > 0).toBe(words.source.includes("TVmaze"));
});

it("whole seasons, the watchlist by length, hours and genres need no account", async () => {
  const h = await openHarness();
  await h.log("watched Severance S1E1-2 yesterday");
  expect((await h.log("I finished Severance season 1")).added.episodes).toBe(7);
  expect(await h.log("finished Sherlock")).toMatchObject({ preview: true, logged: { length: 12 } });
  await h.data("update_watchlist", { action: "add", titles: ["Heat", "Alien"], type: "movie" });
  expect((await h.data("get_watchlist", { maxMinutes: 120 })).items).toMatchObject([{ title: "Alien" }]);
  await h.log("watched Alien");
  const summary = await h.data("summarize_history");
  expect(summary.total_minutes).toBe(9 * 50 + 117);
  expect(summary.top_genres[0]).toMatchObject({ genre: "science-fiction", plays: 10 });
});

it("TVmaze is credited, with a link, wherever its data is listed", async () => {
  const h = await openHarness();
  await h.log("watched Severance S1E1");
  const calls = {
    search_show: { query: "Dark", type: "show" },
    search_episode: { showName: "Dark", season: 1, episode: 1 },
    up_next: {},
    plan_binge: { showName: "Severance", episodesPerDay: 2 },
    get_upcoming: {},
  };
  for (const [tool, args] of Object.entries(calls)) {
    expect((await h.call(tool, args)).body.message).toContain("TVmaze (https://www.tvmaze.com), CC BY-SA 4.0");
  }
  const { path } = await h.data("export_history", { path: join(h.home, "report.html"), format: "report" });
  expect(readFileSync(path, "utf8")).toMatch(/<a href="https:\/\/www\.tvmaze\.com">[^<]*CC BY-SA 4\.0/);
});

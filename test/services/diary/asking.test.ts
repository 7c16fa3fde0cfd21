import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { harness, writes } from "../../support/harness.js";

const titlesOf = ({ titles, plays }) => (titles ?? plays).map(({ title }) => title);

const scratchFolder = () => {
  const folder = mkdtempSync(join(tmpdir(), "reeltime-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
};

describe.each([
  ["Trakt", {}],
  ["no account", { trakt: false }],
])("with %s", (_, options) => {
  it("keeps what is said of a viewing, adds to it when the log is said again, and finds it", async () => {
    const h = await harness(options);
    const fargo = { movieName: "Fargo", year: 1996, watchedAt: "2024-03-02" };
    await h.data("log_watch", { ...fargo, with: ["sister"], where: "Café Lumière", tags: ["35mm"], rating: 9 });
    await h.data("log_text", { text: "watched Room (2015) with Sam yesterday", note: "和姐姐在电影院看的" });
    const again = await h.data("log_watch", { ...fargo, note: "Cried twice" });
    expect(again.skipped).toMatchObject([{ note: "Cried twice", with: ["sister"], rating: 9 }]);
    expect((await h.data("log_watch", { ...fargo, note: "Cried twice" })).receipt).toBeUndefined();

    await h.data("edit_history", { action: "move", playIds: [again.skipped[0].playId], watchedAt: "2024-03-03" });
    if (options.trakt !== false) await h.data("sync_diary", { full: true });
    expect((await h.data("get_history", { search: "my sister cafe" })).plays).toMatchObject([
      { localDate: "2024-03-03", note: "Cried twice", where: "Café Lumière", tags: ["35mm"], rating: 9 },
    ]);
    expect(titlesOf(await h.data("get_history", { search: "姐姐 sam" }))).toEqual(["Room"]);
    expect(JSON.stringify(writes(h.trakt))).not.toMatch(/sister|Cried|35mm|Lumi/);

    await h.data("undo_log", { receipt: again.receipt });
    expect(await h.data("get_history", { search: "cried" })).toMatchObject({ total: 0 });
  });

  it("lists titles with their ratings, and ranks a year's", async () => {
    const h = await harness(options);
    await h.data("log_watch", { movieName: "Fargo", year: 1996, watchedAt: "2024-03-02", rating: 7 });
    await h.data("log_watch", { movieName: "Fargo", year: 1996, watchedAt: "2024-09-02" });
    await h.data("log_watch", { movieName: "Room", year: 2015, watchedAt: "2024-01-05", rating: 9 });
    await h.data("rate", { movieName: "Dune", year: 1984, rating: 4 });

    expect((await h.data("get_titles", { title: "fargo" })).titles).toMatchObject([
      { type: "movie", plays: 2, firstWatched: "2024-03-02", lastWatched: "2024-09-02", rating: 7 },
    ]);
    expect((await h.data("get_titles", { title: "Dune" })).titles).toMatchObject([{ plays: 0, rating: 4 }]);
    expect(titlesOf(await h.data("get_titles", { period: "2024", sort: "rating" }))).toEqual(["Room", "Fargo"]);
    expect(titlesOf(await h.data("get_titles", { minRating: 8 }))).toEqual(["Room"]);
    expect(await h.data("get_titles", { sort: "plays", limit: 1 })).toMatchObject({
      titles: [{ title: "Fargo" }],
      total: 3,
      hasMore: true,
    });

    const { ratings, total_minutes } = await h.data("summarize_history", { period: "2024" });
    expect(ratings).toMatchObject({ total: 2, average: 8, best_movies: [{ title: "Room" }, { rating: 7 }] });
    expect(ratings.spread.map(({ count }) => count)).toEqual([0, 0, 0, 0, 0, 0, 1, 0, 1, 0]);
    const { titles } = await h.data("get_titles", {});
    expect(titles.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(total_minutes);
  });

  it("names the episodes that were missed, and spreads a binge over its days", async () => {
    const h = await harness(options);
    const binge = { type: "episodes", showName: "Breaking Bad", season: 1, episodes: "1,2,5,6" };
    const { logged } = await h.data("bulk_log", { ...binge, watchedAt: "2024-05-01", watchedUntil: "2024-05-02" });
    expect(logged.map(({ localDate }) => localDate.slice(-2))).toEqual(["01", "01", "02", "02"]);
    expect((await h.data("get_titles", { status: "unfinished" })).titles).toMatchObject([
      { title: "Breaking Bad", status: "watching", furthest: "S1E6", missing: "S1E3-4" },
    ]);
  });
});

it("takes a title for that name, and only failing that for whole words of one", async () => {
  const h = await harness({ trakt: false });
  await h.data("bulk_log", { type: "movies", movieNames: ["It Follows", "Little Women", "千与千寻"] });
  const near = await h.data("get_history", { title: "It" });
  expect([titlesOf(near), near.partial]).toEqual([["It Follows"], true]);
  expect(titlesOf(await h.data("get_titles", { title: "千寻" }))).toEqual(["千与千寻"]);
  await h.data("log_watch", { movieName: "It" });
  const exact = await h.data("get_titles", { title: "it" });
  expect([titlesOf(exact), exact.partial]).toEqual([["It"], undefined]);
});

it("refuses what is past a limit or makes no sense, and writes nothing", async () => {
  const h = await harness({ trakt: false });
  const episodes = { type: "episodes", showName: "Lost", season: 1, episodes: "1-4" };
  for (const [tool, args, reason] of [
    ["log_watch", { title: "Heat", note: "x".repeat(5_001) }, "text_too_long"],
    ["log_text", { text: "watched Heat", tags: new Array(51).fill("a") }, "list_too_long"],
    ["log_text", { text: "watched Lost S1E1-4", watchedUntil: "today" }, "until_without_first_day"],
    ["bulk_log", { ...episodes, watchedUntil: "today" }, "missing_argument"],
    ["get_history", { search: " ?! " }, "search_without_words"],
    ["get_titles", { type: "movie", status: "paused" }, "conflicting_arguments"],
    ["update_show", { showName: "Lost", status: "dropped" }, "show_not_in_diary"],
  ]) {
    expect((await h.call(tool, args)).body.error.details.reason).toBe(reason);
  }
  expect(await h.data("get_titles", {})).toMatchObject({ total: 0 });
});

it("the report ranks films by rating and not by a single play, and shows each note once, as text", async () => {
  const h = await harness({ trakt: false });
  await h.data("log_watch", { movieName: "Fargo", rating: 9, note: '<img src=x onerror="x()">\u001b[2J' });
  await h.data("log_text", { text: "watched Lost S1E1-8", note: "One long night" });
  const path = join(scratchFolder(), "report.html");
  await h.data("export_history", { path, format: "report" });
  const page = readFileSync(path, "utf8");
  expect(page).toMatch(/Best-rated films.*Fargo.*<b>9<\/b>\/10.*Latest notes.*img src=x/s);
  expect(page.match(/One long night/g)).toHaveLength(1);
  for (const unwanted of ["Top films", "<img", "\u001b"]) expect(page).not.toContain(unwanted);
});

describe("what is said with a season that is watched already", () => {
  const withDark = async () => {
    const h = await harness();
    await h.data("log_text", { text: "watched Dark season 1 between 2024-03-01 and 2024-03-02" });
    return h;
  };
  const noted = async (h) => (await h.data("get_history", { search: "gripping" })).total;

  it("goes to its plays, and can be taken back", async () => {
    const h = await withDark();
    const { body } = await h.call("log_text", { text: "finished Dark season 1", note: "Gripping", rating: 8 });
    expect(body.message).toMatch(/Rated Dark \(2017\) S1 8\/10.*added to the play/);
    expect([body.data.skipped[0].note, await noted(h), h.trakt.plays().length]).toEqual(["Gripping", 10, 10]);
    const undone = await h.call("undo_log", { receipt: body.data.receipt });
    expect(undone.body.message).toMatch(/annotations of Dark \(2017\) S1E1-10/);
    expect([await noted(h), h.trakt.plays().length]).toEqual([0, 10]);
  });

  it.each([
    ["on 2024-03-02", 5, /added to the play/],
    ["yesterday", 0, /was not saved/],
  ])("goes only to those of the day that is named: %s", async (day, plays, message) => {
    const h = await withDark();
    const { body } = await h.call("log_text", { text: `finished Dark season 1 ${day}`, note: "Gripping" });
    expect([await noted(h), body.message]).toEqual([plays, expect.stringMatching(message)]);
  });
});

it("does not report an argument as words split off the title, or let repeated logs pass a limit", async () => {
  const h = await harness({ trakt: false });
  const log = async (more) => (await h.call("log_watch", { movieName: "Heat", watchedAt: "yesterday", ...more })).body;
  expect((await log({ note: "a".repeat(4_000), with: ["Sam"] })).message).not.toMatch(/aaa|Sam/);
  expect((await log({ note: "b".repeat(4_000) })).message).toMatch(/would pass their limit/);
  expect((await log({ tags: ["noir"] })).data.skipped).toMatchObject([{ note: "a".repeat(4_000), tags: ["noir"] }]);
});

it("keeps the times that a spread states, and says what is wrong with its days", async () => {
  const h = await harness({ trakt: false });
  const binge = (watchedAt, watchedUntil) =>
    h.call("bulk_log", { type: "episodes", showName: "Lost", season: 1, episodes: "1-3", watchedAt, watchedUntil });
  const { logged } = (await binge("2024-05-01 at 9pm", "2024-05-03 at 10pm")).body.data;
  expect(logged.map(({ watchedAt }) => watchedAt.slice(8, 16))).toEqual(["01T21:00", "02T00:00", "03T22:00"]);
  for (const days of [
    ["2024-05-03", "2024-05-01"],
    ["today", "monday"],
    ["monday", "friday"],
  ]) {
    expect((await binge(...days)).body.error.details.reason).toBe("spread_reversed");
  }
  expect((await binge("unknown", "2024-05-01")).body.error.details.reason).toBe("spread_without_day");
});

it("says that a title was never watched, lists a show dropped unseen, and warns that a log leaves it dropped", async () => {
  const h = await harness();
  expect((await h.call("get_titles", { title: "Alien" })).body.message).toBe('The diary has no watch of "Alien".');
  await h.data("update_show", { showName: "Sherlock", status: "dropped" });
  for (const args of [{ status: "dropped" }, { title: "Sherlock" }]) {
    expect((await h.data("get_titles", args)).titles).toMatchObject([{ plays: 0, status: "dropped" }]);
  }
  expect((await h.data("get_titles", {})).total).toBe(0);
  expect((await h.call("log_text", { text: "watched Sherlock S1E1" })).body.message).toMatch(/still marked as dropped/);
});

it.each([
  ["Quiz Night", 2021, "rewatching"],
  ["Quiz Night", 2022, "watching"],
  ["Quiz Night (2021)", 2021, "rewatching"],
  ["Quiz Night (1990)", 2021, "watching"],
])("where seasons are years, a repeat of %s %i episode 1 leaves it %s", async (showName, season, status) => {
  const h = await harness({ trakt: false });
  for (const year of [2021, 2022]) {
    await h.data("bulk_log", { type: "episodes", showName, season: year, episodes: "1-3", watchedAt: "2023-01-01" });
  }
  await h.data("log_watch", { showName, season, episode: 1 });
  expect((await h.data("get_titles", {})).titles).toMatchObject([{ status }]);
});

it("tells namesakes apart by their article and their year", async () => {
  const h = await harness({ trakt: false });
  for (const movieName of ["Room (2015)", "The Room (2003)", "Heat"]) await h.data("log_watch", { movieName });
  for (const [title, found] of [
    ["room", ["Room"]],
    ["The Room", ["The Room"]],
    ["Heat (1995)", ["Heat"]],
  ]) {
    expect(titlesOf(await h.data("get_titles", { title }))).toEqual(found);
  }
  expect((await h.call("get_titles", { title: "Room (1999)" })).body.message).toContain('"Room (1999)"');
});

it("gives a model a binge's long note once in each reply, and a program every note whole", async () => {
  const h = await harness({ trakt: false });
  const note = "🍿".repeat(2_500);
  const binge = { text: "watched Lost S1E1-3 yesterday", note };
  const expectOnce = ([first, ...later]) => {
    const short = { note: `${"🍿".repeat(100)}…`, sameNoteAs: first.playId };
    expect(first.note).toBe(note);
    expect(later.map(({ note, sameNoteAs }) => ({ note, sameNoteAs }))).toEqual([short, short]);
  };

  expectOnce((await h.data("log_text", { ...binge, preview: true })).logged);
  const { logged, receipt } = await h.data("log_text", binge);
  expectOnce(logged);
  expectOnce((await h.data("log_text", binge)).skipped);
  expectOnce((await h.data("get_history")).plays);
  const playIds = logged.map(({ playId }) => playId);
  expectOnce((await h.data("edit_history", { action: "annotate", playIds, where: "home" })).annotated);
  expect((await h.reeltime.getHistory()).plays.map((play) => play.note)).toEqual([note, note, note]);
  expectOnce((await h.data("undo_log", { receipt })).plays);
});

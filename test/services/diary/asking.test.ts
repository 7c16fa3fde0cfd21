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

it("the report ranks films by rating and not by a single play, and keeps a note as text", async () => {
  const h = await harness({ trakt: false });
  await h.data("log_watch", { movieName: "Fargo", rating: 9, note: '<img src=x onerror="x()">\u001b[2J' });
  const path = join(scratchFolder(), "report.html");
  await h.data("export_history", { path, format: "report" });
  const page = readFileSync(path, "utf8");
  expect(page).toMatch(/Best-rated films.*Fargo.*<b>9<\/b>\/10.*Latest notes.*img src=x/s);
  for (const unwanted of ["Top films", "<img", "\u001b"]) expect(page).not.toContain(unwanted);
});

import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sampleMovie, sampleShow } from "../../../src/testing.js";
import { harness, saved } from "../../support/harness.js";
import { openHarness } from "../open-catalogues/open.js";

const confirm = (h, path, more) => h.data("import_history", { path, confirm: true, ...more });

const history = async (h) =>
  (await h.data("get_history", { limit: 250 })).plays
    .map(({ title, season = "", episode, localDate }) =>
      [title, episode && `S${season}E${episode}`, localDate].filter(Boolean).join(" "),
    )
    .sort();

const withCatalogue = async () => {
  const h = await harness();
  h.trakt.addTitles({
    shows: [
      sampleShow({
        title: "Tide Line",
        year: 2020,
        runtime: 45,
        votes: 9000,
        seasons: [{ episodes: ["Ebb (1)", "Ebb (2)", "Flood"] }, 2],
      }),
      sampleShow({ title: "潮汐", year: 2020, seasons: [1, 2] }),
    ],
    movies: [
      sampleMovie({ title: "Tide Line", year: 2020, votes: 15 }),
      sampleMovie({ title: "Long Film", year: 2010, runtime: 120 }),
    ],
  });
  return h;
};

const activity = (...rows) =>
  [
    "Profile Name,Start Time,Duration,Title",
    ...rows.map(([length, title]) => `Main,2024-05-02 20:00:00,${length}:00,${title}`),
  ].join("\n");
const SIMKL = `SIMKL_ID,Title,Type,Watchlist,LastEpWatched,WatchedDate,Rating
1,Tide Line,tv,watching,s02e02,2024-05-02,7
2,Long Film,movie,plantowatch,,,`;
const on2May = (...items) => items.map((item) => `${item} 2024-05-02`);

describe("a row", () => {
  test.each([
    {
      name: "of a double episode is both parts, and the name of the next beats its number",
      text: activity(
        ["01:30", "Tide Line: Season 1: Ebb (Episode 1)"],
        ["00:45", "Tide Line: Season 1: Flood (Episode 2)"],
      ),
      checked: on2May("Tide Line S1E1", "Tide Line S1E2", "Tide Line S1E3"),
      asTyped: on2May("Tide Line S1E1", "Tide Line S1E2"),
    },
    {
      name: "of a double episode is its first part when that is all that was played",
      text: activity(["00:45", "Tide Line: Season 1: Ebb"]),
      checked: on2May("Tide Line S1E1"),
      asTyped: on2May("Tide Line"),
    },
    {
      name: "with two episode numbers is both",
      text: "Title,Date\nTide Line S02E01E02,2024-05-02",
      checked: on2May("Tide Line S2E1", "Tide Line S2E2"),
      asTyped: on2May("Tide Line S2E1", "Tide Line S2E2"),
    },
    {
      name: "of progress is every episode so far, and only the last is dated",
      text: SIMKL,
      checked: [
        ...["S1E1", "S1E2", "S1E3", "S2E1"].map((code) => `Tide Line ${code} unknown`),
        "Tide Line S2E2 2024-05-02",
      ],
      asTyped: ["Tide Line S2E1 unknown", "Tide Line S2E2 2024-05-02"],
    },
    {
      name: "of a season is that season",
      text: "title,star,star_time,card\n潮汐 第二季,4,2024-05-02,2021",
      checked: on2May("潮汐 S2E1", "潮汐 S2E2"),
      asTyped: [],
    },
    {
      name: "that was left before half a known runtime is no play",
      text: activity(["00:59", "Long Film"]),
      checked: [],
      asTyped: on2May("Long Film"),
    },
  ])("$name", async ({ text, checked, asTyped }) => {
    for (const [h, expected] of [
      [await withCatalogue(), checked],
      [await harness({ trakt: false }), asTyped],
    ]) {
      const path = saved(h, "history.csv", text);
      const { rows, plays, ratings, skipped, added } = await confirm(h, path);
      expect([plays + ratings + skipped, added]).toEqual([rows, expected.length]);
      expect(await confirm(h, path)).toMatchObject({ added: 0, ratings: 0, skipped: rows });
      expect(await history(h)).toEqual(expected);
    }
  });

  test("of a little-known film that shares its name and year with a famous show is a question", async () => {
    const h = await withCatalogue();
    const { waiting } = await confirm(
      h,
      saved(h, "diary.csv", "Name,Year,Letterboxd URI,Watched Date\nTide Line,2020,,2024-05-02"),
    );
    expect(waiting).toMatchObject([{ options: [{ type: "show" }, { type: "movie" }] }]);
    expect(h.trakt.plays()).toEqual([]);
  });

  test("with no catalogue counts the time played, or is held against a runtime that the diary has", async () => {
    const h = await harness({ trakt: false });
    await confirm(h, saved(h, "mine.csv", "Film,Date,Runtime\nLong Film,2023-01-01,120"));
    const result = await confirm(
      h,
      saved(h, "activity.csv", activity(["00:20", "Long Film"], ["00:50", "Short Film"])),
    );
    expect(result.problems).toEqual([{ line: 2, reason: "abandoned" }]);
    expect((await h.data("summarize_history")).total_minutes).toBe(170);
  });
});

test("the open catalogues give a season its episodes and a view its runtime", async () => {
  const h = await openHarness();
  await h.importRows(activity(["00:05", "Heat (1995)"], ["00:05", "Dark: Season 1: Episode 1"]));
  expect(await history(h)).toEqual([]);
  const { data } = await h.importRows("SIMKL_ID,Title,Type,Watchlist,LastEpWatched", "1,Dark,tv,watching,s02e01");
  expect(data.added).toBe(h.trakt.show("Dark").seasons[0].episodes.length + 1);
});

test("an episode that one file names and another numbers is one play, once the open catalogues know it", async () => {
  const h = await openHarness();
  const { title } = h.trakt.show("Dark").seasons[0].episodes[1];
  await h.importRows("Title,Date", `Dark: Season 1: ${title},2024-05-02`);
  await h.importRows("title,season,episode,is_watched,watched_at", "Dark (2017),1,2,true,2024-05-02 12:00:00");
  expect(await history(h)).toEqual(["Dark S1E2 2024-05-02"]);
});

test("a preview quotes the episodes and notes that a wrong encoding would spoil", async () => {
  const h = await harness({ trakt: false });
  const content = Buffer.from("Show,Episode,Notes\nDark,L\xfcgen,tr\xe8s bien", "latin1");
  const { body } = await h.call("import_history", { path: saved(h, "mine.csv", content) });
  expect(body.message).toContain("which gives: Lügen, très bien.");
});

test.each(["csv", "json"])("tags and company with any signs in them come back whole from %s", async (format) => {
  const [from, to] = [await harness({ trakt: false }), await harness({ trakt: false })];
  const labels = { tags: ["a|b", "c\\", "d\\|e"], with: ["Mum | Dad"] };
  await from.data("log_watch", { movieName: "Heat", ...labels });
  const path = join(from.home, `history.${format}`);
  await from.data("export_history", { path, format });
  await confirm(to, path);
  expect((await to.data("get_history")).plays).toMatchObject([labels]);
});

test("the message counts the plays and ratings that are stored, and says how many rows they come from", async () => {
  const h = await withCatalogue();
  const { data, message } = (await h.call("import_history", { path: saved(h, "simkl.csv", SIMKL) })).body;
  expect(data).toMatchObject({ rows: 2, plays: 1, ratings: 0, skipped: 1, newPlays: 5 });
  expect(message).toMatch(/add 5 plays and 1 rating, and skip 1 row\..*The plays come from 1 row,/);
});

test("a watchlist comes in only when asked for, once, and undo takes it out", async () => {
  const h = await withCatalogue();
  const path = saved(h, "simkl.csv", SIMKL);
  const titles = async () => JSON.stringify(await h.data("get_watchlist")).match(/Long Film/g) ?? [];
  const { body } = await h.call("import_history", { path, confirm: true });
  expect(body).toMatchObject({
    data: { listed: 0, skipped: 1 },
    message: expect.stringContaining("watchlist of 1 title is left out"),
  });
  const { receipt, ...counts } = await confirm(h, path, { watchlist: true });
  expect(counts).toMatchObject({ listed: 1, skipped: 2, remaining: 0 });
  expect((await confirm(h, path, { watchlist: true })).listed).toBe(0);
  expect(await titles()).toHaveLength(1);
  expect(await h.data("undo_log", { receipt })).toMatchObject({ backOnWatchlist: [], ratingsRestored: 0 });
  expect(await titles()).toEqual([]);
});

test("a preview shows how the file was understood, once its question is answered", async () => {
  const h = await harness({ trakt: false });
  const plain = ["A", "B", "C", "D", "E"].map((title) => `${title},,Box\n`).join("");
  const path = saved(h, "mine.csv", Buffer.from(`Film,Night,Shelf\n${plain}Pel\xed\x9aky,2024-05-02,Box`, "latin1"));
  const { error } = (await h.call("import_history", { path })).body;
  expect(error).toMatchObject({ code: "VALIDATION_ERROR", details: { reason: "columns_needed" } });
  expect(error.suggestions).toEqual(expect.arrayContaining(["date=Night", "ignore=Shelf"]));

  const { body } = await h.call("import_history", {
    path,
    columns: "date=Night, ignore=Shelf",
    encoding: "windows-1250",
  });
  expect(body.data).toMatchObject({
    format: "spreadsheet",
    encoding: "windows-1250",
    columns: { used: ["film=Film", "date=Night"], ignored: ["Shelf"] },
    undated: 5,
  });
  expect(body.data.samples).toHaveLength(5);
  expect(body.data.samples[0]).toMatchObject({ title: "Pelíšky", localDate: "2024-05-02", status: "planned" });
  expect(body.message).toContain("read as windows-1250, which gives: Pelíšky.");
});

test("a TMDB id in a row that may be a film or a show is left out with a way to have it used", async () => {
  const h = await harness({ trakt: false });
  const path = saved(h, "mine.csv", ["Title,Year,Date,TMDB ID", "Heat,1995,2024-04-01,949", "Up,2009,2024-04-02,"]);
  expect((await h.call("import_history", { path })).body.message).toMatch(/ids were not used in 1 row.* film=title\./);

  const { message } = (await h.call("import_history", { path, columns: ["film=title"], confirm: true })).body;
  expect(message).not.toContain("not used");
  expect((await h.data("get_titles", { title: "Heat" })).titles).toMatchObject([{ id: "tmdb:949" }]);
});

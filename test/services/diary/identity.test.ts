import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { harness, lines } from "../../support/harness.js";

const importer = (h) => {
  let files = 0;
  return (rows, name = `history-${++files}.csv`) => {
    const path = join(h.home, name);
    writeFileSync(path, rows.join("\n"));
    return h.data("import_history", { path, confirm: true });
  };
};

const diary = async (options = { trakt: false }) => {
  const h = await harness(options);
  const plays = async () => (await h.data("get_history", { limit: 250 })).plays;
  const days = async () => (await plays()).map(({ title, year, localDate }) => `${title} ${year} ${localDate}`).sort();
  const films = async () => (await h.data("summarize_history")).unique_movies;
  return Object.assign(h, { load: importer(h), plays, days, films });
};

const byIds = (...rows) => ["type,title,year,imdb_id,tmdb_id,date", ...rows.map((row) => `movie,${row}`)];
const letterboxd = (...rows) => [
  "Date,Name,Year,Letterboxd URI,Rating,Rewatch,Tags,Watched Date",
  ...rows.map(([name, year, day]) => `2024-12-01,${name},${year},https://boxd.it/a,,,,${day}`),
];
const watched = (name, year, day) => ["Date,Name,Year,Letterboxd URI", `${day},${name},${year},https://boxd.it/a`];
const netflix = (name, day) => [
  "Profile Name,Start Time,Duration,Attributes,Title,Supplemental Video Type,Device Type,Bookmark,Latest Bookmark,Country",
  `Me,${day} 20:00:00,02:40:00,,${name},,TV,02:40:00,02:40:00,US`,
];

describe("one title", () => {
  test("is found by whichever of its ids a row has, once a row has linked them", async () => {
    const h = await diary();
    await h.load(byIds("Heat,,tt0113277,,2024-03-01"));
    await h.load(byIds("Fuego contra fuego,,,949,2024-04-01"));
    await h.data("rate", { title: "Fuego contra fuego", rating: 9 });
    expect(await h.films()).toBe(2);
    const both = await h.load(byIds("Heat,1995,tt0113277,949,2024-03-01", "Heat,1995,tt0113277,949,2024-04-01"));
    expect([both.added, await h.films()]).toEqual([0, 1]);
    expect(await h.days()).toEqual(["Heat 1995 2024-03-01", "Heat 1995 2024-04-01"]);
    expect(await h.data("rate", { title: "Heat", rating: 8 })).toMatchObject({ previousRating: 9 });
  });

  const NAMED = ["Fuego contra fuego,1995,,949,2024-03-01", "Heat,1995,,949,2024-04-01", "Heat,1995,,,2024-03-01"];

  test.each(["012", "021", "102", "120", "201", "210"])(
    "answers to every name that it came under (%s)",
    async (order) => {
      const h = await diary();
      for (const index of order) await h.load(byIds(NAMED[index]));
      const path = join(h.home, "backup.json");
      await h.data("export_history", { path, format: "backup" });
      const restored = await diary();
      await restored.data("import_history", { path, confirm: true });
      for (const each of [h, restored]) {
        for (const title of ["Heat", "Fuego contra fuego"]) {
          expect((await each.data("log_watch", { movieName: title, watchedAt: "2024-04-01" })).logged).toEqual([]);
          expect((await each.data("get_titles", { title })).titles).toMatchObject([{ plays: 2 }]);
          expect((await each.data("get_history", { title })).total).toBe(2);
        }
        await each.data("rate", { title: "Heat", rating: 8 });
        expect(await each.data("rate", { title: "Fuego contra fuego", rating: 9 })).toMatchObject({
          previousRating: 8,
        });
      }
    },
  );

  test("learns no name from a row with the wrong id, and says when earlier plays count once", async () => {
    const h = await diary();
    await h.load(byIds("Heat,1995,,949,2024-03-01", "Alien,1979,,949,2024-04-01", "Fuego,1995,,,2024-03-01"));
    expect((await h.data("log_watch", { movieName: "Alien" })).logged).toMatchObject([{ title: "Alien" }]);
    const path = join(h.home, "tie.csv");
    writeFileSync(path, byIds("Fuego,1995,,949,2024-04-01").join("\n"));
    const said = async (confirm) => (await h.call("import_history", { path, confirm })).body.message;
    for (const confirm of [false, true]) expect(await said(confirm)).toContain("1 play in the diary repeated another");
    expect(await said(true)).not.toContain("repeated another");
  });

  test("does not join, by two of its names, two films that differ", async () => {
    const h = await diary();
    await h.load(byIds("The Ring,2002,,,2024-01-01", "Ringu,1998,,,2024-02-01"));
    await h.load(byIds("Ringu,,,2671,2024-03-01", "The Ring,,,2671,2024-04-01"));
    expect(await h.films()).toBe(2);
  });

  test("is what a name with no year means, in a log and an import, and learns its year", async () => {
    const h = await diary();
    await h.load(letterboxd(["The Abyss", 1989, "2024-03-01"]));
    expect((await h.data("log_text", { text: "rewatched The Abyss" })).logged).toMatchObject([{ year: 1989 }]);
    await h.data("log_watch", { showName: "Dark", season: 1, episode: 1 });
    await h.data("log_watch", { showName: "Dark (2017)", season: 1, episode: 2 });
    expect((await h.plays()).map(({ year }) => year).sort()).toEqual([1989, 1989, 2017, 2017]);
    expect(await h.films()).toBe(1);
  });

  test("is not guessed among namesakes, nor from an entry that was taken back", async () => {
    const h = await diary();
    await h.load(["title,year,date", "Dune,,2024-01-01", "Dune,1984,2024-02-01", "Dune,2021,2024-03-01"]);
    await h.load(byIds("Crash,2004,,1640,2024-01-01", "Crash,2004,,9999,2024-01-01"));
    await h.data("log_watch", { movieName: "Solaris (2002)" });
    await h.data("undo_log");
    expect((await h.data("log_watch", { movieName: "Solaris" })).logged[0].year).toBeUndefined();
    expect(await h.films()).toBe(6);
  });

  test("is left to the catalogue while that is only down", async () => {
    const h = await diary({});
    await h.data("log_watch", { movieName: "Dune (1984)", watchedAt: "2024-01-01" });
    await h.restart();
    h.trakt.switches.down = true;
    await h.call("log_watch", { movieName: "Dune" });
    h.trakt.switches.down = false;
    expect((await h.data("sync_diary")).waiting).toMatchObject([{ title: "Dune", reason: "which_title" }]);
    expect(h.trakt.plays()).toHaveLength(1);
  });
});

test("the titles and plays do not depend on the order in which ids and sources arrive", async () => {
  const h = await diary();
  const LANGUAGES = ["Film", "Película", "映画"];
  const record = fc.record({
    film: fc.nat(1),
    day: fc.constantFrom("2024-03-01", "2024-03-02", "2024-06-01"),
    how: fc.constantFrom("log", "netflix", "letterboxd", "mark", "imdb", "tmdb", "both"),
    language: fc.constantFrom(...LANGUAGES),
  });
  // Somewhere among the records, a row ties each name that is used to both ids.
  const tied = (records) => [
    ...records,
    ...new Map(
      records.map((each) => [each.film + each.language, { ...each, day: "2023-01-01", how: "both" }]),
    ).values(),
  ];
  const orders = fc
    .array(record, { minLength: 3, maxLength: 6 })
    .map(tied)
    .chain((records) => fc.tuple(fc.constant(records), fc.shuffledSubarray(records, { minLength: records.length })));
  let worlds = 0;

  /** Each order has films of its own, so that one diary serves them all. */
  const live = async (records) => {
    const world = ++worlds;
    for (const { film, day, how, language } of records) {
      const [name, id] = [`World ${world} ${language} ${"AB"[film]}`, 1000 + world * 2 + film];
      if (how === "log") await h.data("log_watch", { movieName: name, watchedAt: day });
      else if (how === "mark") await h.load(watched(name, 1995, "2024-07-01"), "watched.csv");
      else {
        const files = {
          netflix: netflix(name, day),
          letterboxd: letterboxd([name, 1995, day]),
          imdb: byIds(`${name},,tt000${id},,${day}`),
          tmdb: byIds(`${name},1995,,${id},${day}`),
          both: byIds(`${name},1995,tt000${id},${id},${day}`),
        };
        await h.load(files[how]);
      }
    }
    const { plays } = await h.data("get_history", { title: `World ${world}` });
    return plays.map(({ title, year, localDate }) => `${title.slice(-1)} ${year} ${localDate}`).sort();
  };

  await fc.assert(
    fc.asyncProperty(orders, async ([records, shuffled]) => {
      const meant = records.flatMap(({ film, day, how }) =>
        ["2023-01-01", ...(how === "mark" ? [] : [day])].map((each) => `${"AB"[film]} 1995 ${each}`),
      );
      const result = await live(records);
      expect(result).toEqual([...new Set(meant)].sort());
      expect(await live(shuffled)).toEqual(result);
    }),
    { numRuns: Number(process.env.FC_RUNS ?? 12) },
  );
}, 600_000);

describe("one episode, with no catalogue", () => {
  const ARRIVALS = [
    (h) => h.load(netflix("Dark: Season 1: Secrets", "2024-03-01")),
    (h) => h.load(["show,season,episode,episode title,date", "Dark,1,1,Secrets,2024-03-01"]),
    (h) => h.data("log_watch", { showName: "Dark", season: 1, episode: 1, watchedAt: "2024-03-01" }),
  ];

  test.each(["01", "10", "012", "021", "102", "120", "201", "210"])(
    "is tied by a record that has its number and its name (%s)",
    async (order) => {
      const h = await diary();
      const receipts = [];
      for (const index of order) receipts.push((await ARRIVALS[index](h)).receipt);
      for (const receipt of receipts) {
        expect(await h.plays()).toMatchObject([{ season: 1, episode: 1, episodeTitle: "Secrets" }]);
        await h.data("undo_log", { receipt });
      }
      expect(await h.plays()).toEqual([]);
    },
  );

  test.each([
    [0, 1],
    [1, 0],
  ])("is tied by a backup too (%i, then %i)", async (own, other) => {
    const [h, elsewhere] = [await diary(), await diary()];
    await ARRIVALS[own](h);
    await ARRIVALS[other](elsewhere);
    const { path } = await elsewhere.data("export_history", { path: join(h.home, "backup.json"), format: "backup" });
    expect((await h.data("import_history", { path, confirm: true })).added).toBe(0);
    expect(await h.plays()).toMatchObject([{ episode: 1, episodeTitle: "Secrets" }]);
  });

  test("takes its rating along, and is not guessed from a name that two episodes have", async () => {
    const h = await diary();
    const header = "show,season,episode,episode title,date,rating";
    await h.load([header, "Dark,1,,Secrets,2024-03-01,9", "Dark,1,,Lies,2024-03-02,", "Dark,2,,Secrets,2024-03-03,"]);
    await h.load([header, "Dark,1,1,Secrets,2024-03-01,", "Dark,1,2,Lies,2023-01-01,", "Dark,1,3,Lies,2023-01-02,"]);
    expect((await h.plays()).map(({ episode }) => episode)).toEqual([undefined, undefined, 1, 3, 2]);
    expect(await h.data("rate", { title: "Dark", season: 1, episode: 1, rating: 8 })).toMatchObject({
      previousRating: 9,
    });
  });
});

describe("a title that loses all its plays to a correction", () => {
  const marksOf = async (h) => ({
    titles: (await h.data("get_titles")).titles.map(({ title, rating, status }) => [title, rating, status]),
    listed: (await h.data("get_watchlist")).items.map(({ title }) => title),
  });

  test("gives up its status, rating and listing if it was misspelt, and an undo gives them back", async () => {
    const h = await diary();
    await h.data("log_text", { text: "watched Severence S1E1-2" });
    await h.data("rate", { title: "Severence", rating: 9 });
    await h.data("update_show", { showName: "Severence", status: "dropped" });
    await h.data("update_watchlist", { action: "add", titles: ["Severence"] });
    const [first, second] = await h.plays();
    const correct = ({ playId }) =>
      h.data("edit_history", { action: "correct", playIds: [playId], title: "Severance" });
    await correct(first);
    const before = await marksOf(h);
    expect(before.titles).toContainEqual(["Severence", 9, "dropped"]);
    const { receipt } = await correct(second);
    expect(await marksOf(h)).toEqual({ titles: [["Severance", 9, "dropped"]], listed: [] });
    await h.data("undo_log", { receipt });
    expect(await marksOf(h)).toEqual(before);
  });

  test("keeps its rating and listing if it may be a title of its own", async () => {
    const h = await diary();
    await h.data("update_watchlist", { action: "add", titles: ["Alien"], type: "movie" });
    await h.data("rate", { movieName: "Alien", rating: 9 });
    const { playId } = (await h.data("log_watch", { movieName: "Alien" })).logged[0];
    await h.data("edit_history", { action: "correct", playIds: [playId], title: "Aliens" });
    expect((await marksOf(h)).listed).toEqual(["Alien"]);
    expect(await h.data("rate", { movieName: "Alien", rating: 8 })).toMatchObject({ previousRating: 9 });
  });
});

describe("one viewing", () => {
  test.each([[[0, 1]], [[1, 0]]])("from Netflix and from Letterboxd is one play (order %j)", async (order) => {
    const h = await diary();
    const files = [netflix("Heat", "2024-03-01"), letterboxd(["Heat", 1995, "2024-03-01"])];
    for (const index of order) await h.load(files[index]);
    expect(await h.days()).toEqual(["Heat 1995 2024-03-01"]);
  });

  test("reaches across midnight, by the runtime and an hour or by the words for a night", async () => {
    const h = await diary({});
    h.trakt.addPlay({ title: "Alien", watchedAt: "2025-01-15T00:40:00Z" });
    h.trakt.addPlay({ title: "Heat", watchedAt: "2024-03-14T23:59:55Z" });
    const added = async (movieName, watchedAt) =>
      (await h.data("log_watch", { movieName, watchedAt, preview: true })).logged.length;
    expect([await added("Alien", "last night"), await added("Alien", "yesterday")]).toEqual([0, 1]);
    expect([await added("Alien", "yesterday at 10pm"), await added("Alien", "yesterday at 8pm")]).toEqual([0, 1]);
    expect((await h.load(["Title,Year,Date", "Heat,1995,2024-03-15T00:00:04Z"])).added).toBe(0);
    expect(h.trakt.plays()).toHaveLength(2);
  });

  test("is found by the same rule in a play logged offline, and by find_duplicates", async () => {
    const h = await diary({ login: false });
    h.trakt.addPlay({ title: "Alien", watchedAt: "2025-01-15T00:40:00Z" });
    for (const time of ["01T23:30", "02T00:20", "02T21:00"])
      h.trakt.addPlay({ title: "Heat", watchedAt: `2024-03-${time}:00Z` });
    await h.data("log_text", { text: "watched Alien last night" });
    await h.login();
    expect(h.trakt.plays()).toHaveLength(4);
    const { duplicates } = await h.data("find_duplicates");
    expect(duplicates.map(({ plays }) => lines(plays))).toEqual([["Heat 2024-03-01T23:30", "Heat 2024-03-02T00:20"]]);
  });

  test("is not made of repeats within one export, or of a log with allowDuplicates", async () => {
    const h = await diary({ trakt: false });
    for (const watchedAt of ["2024-03-01T23:50:00Z", "2024-03-02T00:20:00Z"])
      await h.data("log_watch", { movieName: "Heat (1995)", watchedAt, allowDuplicates: true });
    const path = join(h.home, "export.json");
    await h.data("export_history", { path, format: "json" });
    const other = await diary({});
    expect((await other.data("import_history", { path, confirm: true })).added).toBe(2);
    expect(other.trakt.plays()).toHaveLength(2);
  });
});

describe("a seen mark", () => {
  const [MARK, REAL] = [watched("Alien", 1979, "2024-07-01"), letterboxd(["Alien", 1979, "2024-03-01"])];

  test.each([true, false])(
    "gives way to a real date, and is back when that is undone (Multiple Plays: %s)",
    async (on) => {
      const h = await diary({ login: false });
      h.trakt.switches.multiplePlays = on;
      await h.login();
      await h.load(MARK, "watched.csv");
      const { receipt } = await h.load(REAL);
      expect(lines(h.trakt.plays())).toEqual(["Alien 2024-03-01T00:00"]);
      expect((await h.load(MARK, "watched.csv")).added).toBe(0);
      await h.data("undo_log", { receipt });
      expect([lines(h.trakt.plays()), await h.days()]).toEqual([["Alien 2024-07-01T00:00"], ["Alien 1979 2024-07-01"]]);
    },
  );

  test("gives way to a log of that viewing, but stands beside a later rewatch", async () => {
    const h = await diary();
    await h.load(MARK, "watched.csv");
    await h.data("log_watch", { movieName: "Alien", watchedAt: "2025-01-10" });
    expect(await h.days()).toEqual(["Alien 1979 2024-07-01", "Alien 1979 2025-01-10"]);
    const { body } = await h.call("log_watch", { movieName: "Alien", watchedAt: "2024-06-20" });
    expect(body.message).toContain("gave way");
    expect(await h.days()).toEqual(["Alien 1979 2024-06-20", "Alien 1979 2025-01-10"]);
  });
});

describe("a play's sources", () => {
  test.each([[[0, 1, 2]], [[2, 0, 1]], [[1, 2, 0]]])("keep it until the last is undone (order %j)", async (order) => {
    const h = await diary({});
    await h.data("update_watchlist", { action: "add", titles: ["Alien"] });
    const receipts = [
      (await h.load(letterboxd(["Alien", 1979, "2024-03-01"]))).receipt,
      (await h.load(["title,year,watched", "Alien,1979,2024-03-01"])).receipt,
      (await h.data("log_watch", { movieName: "Alien", watchedAt: "2024-03-01" })).receipt,
    ];
    const left = [];
    for (const index of order) {
      await h.data("undo_log", { receipt: receipts[index] });
      left.push([h.trakt.plays().length, h.trakt.watchlist().length]);
    }
    expect(left).toEqual([
      [1, 0],
      [1, 0],
      [0, 1],
    ]);
  });

  test("do not include a log said again or a row imported again", async () => {
    const h = await diary();
    const log = () => h.data("log_watch", { movieName: "Heat", watchedAt: "2024-05-01" });
    const first = [await log(), await h.load(letterboxd(["Alien", 1979, "2024-03-01"]))];
    expect((await log()).receipt).toBeUndefined();
    await h.load(letterboxd(["Alien", 1979, "2024-03-01"], ["Rocky", 1976, "2024-04-01"]));
    for (const { receipt } of first) await h.data("undo_log", { receipt });
    expect(await h.days()).toEqual(["Rocky 1976 2024-04-01"]);
  });

  test("go with a play that is removed, so that no undo brings it back", async () => {
    const h = await diary();
    const { receipt } = await h.load(letterboxd(["Heat", 1995, "2024-03-01"]));
    await h.load(netflix("Heat", "2024-03-01"));
    await h.data("edit_history", { action: "remove", playIds: [(await h.plays())[0].playId] });
    await h.data("undo_log", { receipt });
    expect(await h.days()).toEqual([]);
    expect((await h.load(netflix("Heat", "2024-03-01"))).added).toBe(1);
  });
});

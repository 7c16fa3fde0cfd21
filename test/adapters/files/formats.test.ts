import { describe, expect, it } from "vitest";
import { day, firstMentions, fixture, instant, scratchFiles, skips, zipOf } from "./scratch-files.js";

const { read, refusal } = scratchFiles();

describe("Netflix", () => {
  it("reads the viewing history, with the date order that one of its dates shows", async () => {
    const file = await read(fixture("NetflixViewingHistory.csv"));
    expect(file).toMatchObject({ format: "netflix-history", listsEachPlayOnce: false, skipped: [] });
    expect(file.rows.slice(0, 2)).toEqual([
      {
        line: 2,
        mentions: [{ kind: "show", name: "Sherlock", season: 2, episodeName: "The Hounds of Baskerville" }],
        watched: day("2024-04-25"),
      },
      { line: 3, mentions: [{ kind: "movie", name: "Amélie" }], watched: day("2024-04-03") },
    ]);
  });

  it("skips a blank title with its line", async () => {
    const file = await read("Title,Date\nAlien,4/25/24\n,4/24/24\nHeat,4/23/24\n");
    expect(file.rows.map(({ line }) => line)).toEqual([2, 4]);
    expect(skips(file)).toEqual([[3, "no_title"]]);
  });

  it("keeps one play a viewing for the chosen profile, timed in UTC", async () => {
    const file = await read(fixture("ViewingActivity.csv"), { profile: " main" });
    expect(file.rows).toEqual([
      {
        line: 2,
        mentions: [{ kind: "movie", name: "Amélie" }],
        watched: instant("2024-04-26T19:00:00Z"),
        viewed: { minutes: 121, reached: 121 },
      },
      {
        line: 7,
        mentions: [{ kind: "show", name: "Dark", season: 1, episode: 1, episodeName: "Geheimnisse" }],
        watched: instant("2024-03-02T22:30:00Z"),
        viewed: { minutes: 50, reached: 50 },
      },
    ]);
    expect(skips(file)).toEqual([
      [3, "same_viewing"],
      [4, "trailer"],
      [5, "too_short"],
      [6, "other_profile"],
    ]);
  });

  it("asks which profile, and refuses one that the file lacks", async () => {
    const offers = ["Main", "Kids"];
    const activity = fixture("ViewingActivity.csv");
    expect(await refusal(activity)).toMatchObject({ _tag: "ValidationError", reason: "profile_needed", offers });
    expect(await refusal(activity, { profile: "Guest" })).toMatchObject({ reason: "profile_unknown", offers });
  });

  it.each([
    ["watched through again the next day", "2024-04-02 20:00:00,01:30:00,Up,01:30:00", "01:30:00", 2],
    ["resumed a week later", "2024-04-08 20:00:00,00:50:00,Up,01:30:00", "00:40:00", 1],
    ["started again a month later", "2024-05-01 20:00:00,01:30:00,Up,01:30:00", "00:40:00", 2],
  ])("counts a film %s", async (_name, later, earlier, plays) => {
    const rows = `Main,${later}\nMain,2024-04-01 20:00:00,${earlier},Up,${earlier}`;
    expect((await read(`Profile Name,Start Time,Duration,Title,Bookmark\n${rows}`)).rows).toHaveLength(plays);
  });

  it("finds the activity in the whole download", async () => {
    const zip = zipOf({
      "CONTENT_INTERACTION/Ratings.csv": "Profile Name,Title Name,Thumbs Value\n",
      "CONTENT_INTERACTION/ViewingActivity.csv": fixture("ViewingActivity.csv"),
    });
    expect(firstMentions(await read(zip, { profile: "Kids" }))).toEqual([{ kind: "movie", name: "Paddington" }]);
  });
});

describe("Letterboxd", () => {
  const alien = [{ kind: "movie", name: "Alien", year: 1979 }];
  const heat = [{ kind: "movie", name: "Heat", year: 1995 }];

  it("takes a diary's watched date, and doubles its stars", async () => {
    expect((await read(fixture("diary.csv"))).rows).toEqual([
      { line: 2, mentions: alien, watched: day("2024-01-18"), rating: 8 },
      { line: 3, mentions: alien, watched: day("2024-04-25"), rating: 9 },
      { line: 4, mentions: [{ kind: "movie", name: "Amélie" }], watched: day("2024-05-02") },
    ]);
  });

  it("takes a rating as no watch", async () => {
    expect((await read(fixture("ratings.csv"))).rows[1]).toEqual({ line: 3, mentions: heat, rating: 7 });
  });

  it("tells watched films from a watchlist by the file's name, and asks about any other", async () => {
    const list = fixture("watched.csv");
    expect((await read(list, { name: "Watched (1).CSV" })).rows).toHaveLength(2);
    expect(skips(await read(list, { name: "watchlist.csv" }))).toEqual([
      [2, "watchlist"],
      [3, "watchlist"],
    ]);
    for (const name of ["films.csv", "unwatched.csv"]) {
      expect(await refusal(list, { name })).toMatchObject({ _tag: "ValidationError", reason: "watched_or_watchlist" });
    }
  });

  it("does not take a totals row in its import format for a film", async () => {
    const file = await read("Title,tmdbID,WatchedDate,Rating10,Rewatch\nUp,7,2024-01-05,8,false\nTotal,,,8,");
    expect(skips(file)).toEqual([[3, "not_an_entry"]]);
  });

  it("never takes a list as watched", async () => {
    const list =
      "Letterboxd list export v7\nDate,Name,Tags,URL\n2024-01-01,Best,,u\n\nPosition,Name,Year,URL\n1,Up,2009,u";
    expect(await read(list)).toMatchObject({ rows: [], skipped: [{ line: 6, reason: "watchlist" }] });
  });

  it.each(["", "letterboxd-export/"])("merges the ZIP without doubling, under %j", async (folder) => {
    const removed = fixture("diary.csv").replaceAll("Alien", "Jaws");
    const file = await read(
      zipOf({
        [`${folder}watched.csv`]: fixture("watched.csv"),
        [`${folder}deleted/diary.csv`]: removed,
        [`${folder}diary.csv`]: fixture("diary.csv"),
        [`${folder}reviews.csv`]: fixture("diary.csv"),
        [`${folder}ratings.csv`]: fixture("ratings.csv"),
        [`${folder}watchlist.csv`]: fixture("watched.csv").replace("Heat", "Jaws"),
      }),
    );
    expect(file.format).toBe("letterboxd-zip");
    expect(
      file.rows.map(({ mentions, watched, rating, isLoggingDate }) => [
        mentions[0].name,
        watched?.day,
        rating,
        isLoggingDate,
      ]),
    ).toEqual([
      ["Alien", "2024-01-18", undefined, undefined],
      ["Alien", "2024-04-25", undefined, undefined],
      ["Amélie", "2024-05-02", undefined, undefined],
      ["Alien", undefined, 10, undefined],
      ["Heat", undefined, 7, undefined],
      ["Heat", "2023-11-05", undefined, true],
    ]);
    expect(file.skipped).toEqual([{ file: `${folder}watched.csv`, line: 2, reason: "in_diary" }]);
  });
});

describe("IMDb", () => {
  it.each([
    ["14", fixture("imdb.csv")],
    [
      "13",
      'Const,Your Rating,Date Rated,Title,URL,Title Type,IMDb Rating,Runtime (mins),Year,Genres,Num Votes,Release Date,Directors\ntt0078748,9,18/01/2024,Alien,u,Film,8.5,117,1979,"Horror, Sci-Fi",1,1979-05-25,d',
    ],
    [
      "16",
      'position,const,created,modified,description,Title,Title type,Directors,You rated,IMDb Rating,Runtime (mins),Year,Genres,Num. Votes,Release Date (month/day/year),URL\n1,tt0078748,Thu Jan 18 00:00:00 2024,,,Alien,Feature Film,d,9,8.5,117,1979,"horror, sci_fi",1,1979-05-25,u',
    ],
  ])("reads a rating from the layout of %s columns", async (_columns, text) => {
    const genres = ["horror", "science-fiction"];
    const mentions = [{ kind: "movie", name: "Alien", year: 1979, ids: { imdb: "tt0078748" }, runtime: 117, genres }];
    expect((await read(text)).rows[0]).toEqual({ line: 2, mentions, rating: 9 });
  });

  it("leaves an episode to its id, and takes a show's rating as no watch", async () => {
    const { rows } = await read(fixture("imdb.csv").replace("TV Series", "Serie TV"));
    expect(rows[1]).toMatchObject({ mentions: [{ kind: "show", ids: { imdb: "tt0903747" } }], rating: 10 });
    expect(rows[2].mentions).toEqual([{ kind: "show", name: "Pilot", episodeIds: { imdb: "tt0959621" } }]);
    expect(rows.filter((row) => row.watched)).toEqual([]);
  });

  it("never takes a watchlist as watched", async () => {
    const file = await read("Position,Const,Created,Title,Year,Your Rating\n1,tt0113277,2024-01-01,Heat,1995,");
    expect(file).toMatchObject({ rows: [], skipped: [{ line: 2, reason: "watchlist" }] });
  });
});

describe("Trakt", () => {
  it.each(["trakt-history.json", "trakt-vip.csv"])("reads %s, with no community score as a rating", async (name) => {
    const file = await read(fixture(name));
    expect(file.listsEachPlayOnce).toBe(true);
    expect(file.rows.map(({ watched, rating }) => [watched, rating])).toEqual([
      [instant("2024-04-25T20:00:00Z"), undefined],
      [instant("2024-03-02T21:30:00Z"), undefined],
    ]);
    expect(firstMentions(file)).toMatchObject([
      { kind: "movie", name: "Amélie", year: 2001, ids: { trakt: 11, imdb: "tt0211915", tmdb: 194 } },
      { kind: "show", name: "Severance", ids: { trakt: 22 }, episodeIds: { trakt: 2202 }, season: 1, episode: 2 },
    ]);
  });

  it("reads the layout that Trakt imports, and never watches a whole show", async () => {
    const file = await read(fixture("trakt-import.csv"));
    expect(file.rows.slice(1)).toEqual([
      {
        line: 3,
        mentions: [{ kind: "show", name: "trakt:2202", episodeIds: { trakt: 2202 } }],
        watched: { kind: "unknown" },
      },
      { line: 4, mentions: [{ kind: "show", name: "tt0903747", ids: { imdb: "tt0903747" } }], rating: 10 },
    ]);
    expect(skips(file)).toEqual([
      [5, "watchlist"],
      [6, "no_episode"],
    ]);
  });

  it("accounts for every item of a JSON list", async () => {
    const movie = { title: "Up", ids: { trakt: 3 } };
    const file = await read(
      JSON.stringify([
        { watched_at: "1970-01-01T00:00:00.000Z", movie },
        { tmdb_id: 348, type: "movie", watched_at: "2024-01-18" },
        { listed_at: "2024-01-01T00:00:00Z", movie },
        { plays: 2, last_watched_at: "2024-01-01T00:00:00Z", movie },
        7,
      ]),
    );
    expect(file.rows.map(({ watched }) => watched)).toEqual([
      { kind: "unknown" },
      day("2024-01-18"),
      instant("2024-01-01T00:00:00Z"),
    ]);
    expect(skips(file)).toEqual([
      [3, "watchlist"],
      [5, "not_an_entry"],
    ]);
  });

  it("reads the history pages and ratings of the ZIP, and warns of an incomplete one", async () => {
    const season = { rating: 7, type: "season", season: { number: 1 }, show: { title: "Dark", ids: { trakt: 5 } } };
    const file = await read(
      zipOf({
        "watched-history-10.json": fixture("trakt-history.json"),
        "watched-history-2.json": fixture("trakt-history.json"),
        "watched-movies.json": fixture("trakt-history.json"),
        "ratings-seasons.json": JSON.stringify([season]),
        "ratings-movies.json": "[]",
        "_errors.json": "[]",
      }),
    );
    expect(file).toMatchObject({ format: "trakt-zip", warnings: [{ key: "notes.export_incomplete" }] });
    expect(file.rows[0]).toMatchObject({ mentions: [{ kind: "show", name: "Dark", season: 1 }], rating: 7 });
    expect(file.rows.slice(1).map((row) => row.file.match(/\d+/)[0])).toEqual(["2", "2", "10", "10"]);
  });
});

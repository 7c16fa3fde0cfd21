import { describe, expect, it } from "vitest";
import { day, firstMentions, instant, scratchFiles, skips } from "./scratch-files.js";

const { read, refusal } = scratchFiles();

const dated = (...dates) => `Film;Date\n${dates.map((date) => `Up;${date}`).join("\n")}`;

describe("a person's own spreadsheet", () => {
  const episode = { kind: "show", name: "Dark", season: 1, episode: 5 };

  it.each([
    ["Show,Season,Episode\nDark,1,5", episode],
    ["TV Show,Season #,Ep\nDark,Season 1,E05", episode],
    ["Title,Series,Episode\nDark,1,5", episode],
    ["Title,Episode\nDark,S01E05", episode],
    ["Title,Year\nDark 1x05,", episode],
    ...["S1 Ep5", "S01.E05", "S1:E5", "- S1 - E5", "Staffel 1 Folge 5"].map((code) => [
      `Title,Date\nDark ${code},`,
      episode,
    ]),
    ["Title,Date\nDark ep 5,", { kind: "show", name: "Dark", episode: 5 }],
    ["Show,Season,Episodes watched\nDark,1,5", { ...episode, run: { kind: "progress" } }],
    ["Title,Type,Episodes watched\nAkira,Movie,1", { kind: "movie", name: "Akira" }],
    ["Title,Date\nDark season 1 episode 5,", episode],
    ["剧名,季,集\nDark,1,5", episode],
    ["片名,日期\nDark 第一季 第5集,", episode],
    ["タイトル,視聴日\nDark シーズン1 第5話,", episode],
    ["タイトル,視聴日\nDark 第1期 第五話 真実,", { ...episode, episodeName: "真実" }],
    ["片名,日期\n繁花第5集,", { kind: "show", name: "繁花", episode: 5 }],
    ["片名,日期\n《英雄》（2002）,", { kind: "movie", name: "英雄", year: 2002 }],
    ["Film\nJaws [1975]", { kind: "movie", name: "Jaws", year: 1975 }],
    ["Show,Title,Season,Episode\nDark,Truths,1,5", { ...episode, episodeName: "Truths" }],
    ["Show,Episode\nDark,Truths", { kind: "show", name: "Dark", episodeName: "Truths" }],
    ["Name,Type,Year\nDune (2021),Film,", { kind: "movie", name: "Dune", year: 2021 }],
    ["Movie,Show,Episode\nUp,,", { kind: "movie", name: "Up" }],
    ["Title,Year\nBlade Runner 2049,2017.0", { name: "Blade Runner 2049", year: 2017 }],
    ["Title,Year,Season,Episode\nOpen Season 2,2008,,", { name: "Open Season 2", year: 2008 }],
    ["Title\nI, Tonya", { name: "I, Tonya" }],
  ])("reads %j as an undated play", async (text, mention) => {
    expect((await read(text)).rows).toEqual([{ line: 2, mentions: [mention], watched: { kind: "unknown" } }]);
  });

  it.each([
    ["Show,Season,Episode\nDark,1,", "no_episode"],
    ["Show,Date\nDark,2024-01-01", "no_episode"],
    ["Title,Type\nDark,TV show", "no_episode"],
    ["Title,Year\nDark - Season 2,", "no_episode"],
    ["Show,Season,Episode\nDark,1,1-3", "bad_episode"],
    ["Show,Season,Episode\nDark,1,0", "bad_episode"],
    ["Show,Season,Episode\nDark,1,03-Jan", "bad_episode"],
    ["Show,Season,Episode\nDark,-1,2", "bad_episode"],
    ["Title,Year\nDark S1E1-E3,", "bad_episode"],
    ["Title,Year\nI, Tonya,2017", "extra_cells"],
    ["Title,Year\nTotal,4001", "not_an_entry"],
    ["Title,Date\nMarch 2024,", "not_an_entry"],
    ["Title,Date\n2024,", "not_an_entry"],
    ["片名,日期\n2024年3月,", "not_an_entry"],
    ["Title,Year\nTitle,Year", "not_an_entry"],
    ["Title,Status\nUp,Want to watch", "not_watched"],
    [`Title,Year\n${"a".repeat(501)},`, "title_too_long"],
  ])("skips %j", async (text, reason) => {
    expect(await read(text)).toMatchObject({ rows: [], skipped: [{ line: 2, reason }] });
  });

  it("takes a film that is named like a heading, when its row says more", async () => {
    const file = await read("Title,Year,Date\n2012,,2024-01-05\nMay,2002,\nUnseen,2023,\nUp,,");
    expect(firstMentions(file).map(({ name }) => name)).toEqual(["2012", "May", "Unseen", "Up"]);
  });

  it.each([
    ["a table", "Title,Year\nTo watch,\nJaws,1975\nDropped\nCats,2019\nWatched\nUp,2009"],
    ["a table with a caption", "Films to watch,\n\nTitle,Year\nJaws,1975\nWatching\nCats,2019\nSeen\nUp,2009"],
    ["a list", "# Someday\n- Jaws (1975)\n# Gave up\n- Cats (2019)\n# Seen\n- Up (2009)"],
    ["a Chinese list", "想看\nJaws（1975）\n在看\nCats（2019）\n看过\nUp（2009）"],
  ])("follows the headings in %s", async (_name, text) => {
    const file = await read(text);
    expect([firstMentions(file), file.listed]).toMatchObject([[{ name: "Up" }], [{ mentions: [{ name: "Jaws" }] }]]);
  });

  it("takes only the ticked rows when some are ticked, and no undated row of a watchlist", async () => {
    expect(skips(await read("Film,Watched\nUp,yes\nHeat,\nJaws,no"))).toEqual([
      [3, "not_watched"],
      [4, "not_watched"],
    ]);
    const list = await read("Film,Watched\nUp,2024-01-05\nHeat,", { name: "My Watchlist.csv" });
    expect(firstMentions(list)).toEqual([{ kind: "movie", name: "Up" }]);
    expect(skips(list)).toEqual([[3, "watchlist"]]);
  });

  it("finds the watch date under another name, and does not take the release for it", async () => {
    const file = await read("Film,Release date,Date finished,Time\nUp,2009-05-29,2024-01-05,21:30");
    expect(file.rows[0]).toMatchObject({ mentions: [{ year: 2009 }], watched: instant("2024-01-05T20:30:00Z") });
  });

  it.each([
    ["Rating", ["4", "9"], [4, 9]],
    ["Rating", ["4", "3,5"], [8, 7]],
    ["Stars", ["4", "0"], [8, undefined]],
    ["Rating10", ["4", "n/a"], [4, undefined]],
    ["Rating", ["4/5", "★★★½"], [8, 7]],
  ])("reads a column %s of %j", async (column, cells, ratings) => {
    const file = await read(`Film;${column}\nUp;${cells[0]}\nHeat;${cells[1]}`);
    expect(file.rows.map(({ rating }) => rating)).toEqual(ratings);
  });

  it("asks for the scale when no rating shows it", async () => {
    const params = { line: 2, value: "4" };
    expect(await refusal("Film,Rating\nUp,4")).toMatchObject({ reason: "rating_scale_needed", params });
  });

  it("keeps a play whose rating cannot be read, and says so", async () => {
    const file = await read("Film,Rating\nUp,9\nHeat,great\nJaws,85");
    expect(file.rows.map(({ rating }) => rating)).toEqual([9, undefined, undefined]);
    expect(file.warnings).toEqual([{ key: "notes.ratings_left_out", params: { line: 3, rows: 2 } }]);
  });
});

describe("dates", () => {
  it.each([
    ...["2024-04-25", "2024/4/25", "20240425", "2024年4月25日", "4/25/24", "25/04/2024", "25-04-24", "25.4.2024"],
    ...["25 Apr 2024", "25-Apr-24", "Thursday, April 25th, 2024", "25 avril 2024", "25 de abril de 2024", "45407"],
  ])("reads %s as a day", async (date) => {
    expect((await read(dated(date))).rows[0].watched).toEqual(day("2024-04-25"));
  });

  it.each([
    ...["2024-04-25 21:30", "4/25/24 9:30 PM", "25.04.2024, 21:30:00", "2024-04-25T19:30:00.000Z"],
    ...[
      "2024-04-26T01:00:00+05:30",
      "2024-04-25 15:30:00 -0400",
      "2024-04-25 19:30 UTC",
      "1714073400",
      "45407.8958333",
    ],
  ])("reads %s as an instant, in the user's zone if it has no offset", async (date) => {
    expect((await read(dated(date))).rows[0].watched).toEqual(instant("2024-04-25T19:30:00Z"));
  });

  it("skips dates that are impossible, partial or ahead", async () => {
    const file = await read(
      dated("2025-06-01", "2025-06-02", "2023-02-29", "April 2024", "2024-04-25 25:00", "2031-01-01T00:00Z"),
    );
    expect(file.rows).toHaveLength(1);
    expect(skips(file)).toEqual([
      [3, "future_date"],
      [4, "bad_date"],
      [5, "bad_date"],
      [6, "bad_date"],
      [7, "future_date"],
    ]);
  });

  it("asks for the order only when the file cannot show it", async () => {
    expect(await refusal(dated("04/04/2024", "03/04/2024"))).toMatchObject({
      _tag: "ValidationError",
      reason: "date_order_needed",
      params: { line: 3, value: "03/04/2024" },
    });
    expect((await read(dated("03/04/2024"), { dateOrder: "mdy" })).rows[0].watched).toEqual(day("2024-03-04"));
    expect((await read(dated("03/04/2024", "04/25/2024"))).rows[0].watched).toEqual(day("2024-03-04"));
    expect((await read(dated("04/04/2024"))).rows[0].watched).toEqual(day("2024-04-04"));
  });

  it("does not guess between orders that disagree", async () => {
    const mixed = dated("25/04/2024", "04/26/2024");
    expect(await refusal(mixed)).toMatchObject({ reason: "date_order_mixed", params: { line: 2, otherLine: 3 } });
    expect(skips(await read(mixed, { dateOrder: "dmy" }))).toEqual([[3, "bad_date"]]);
    const contradicted = await refusal(dated("03/04/2024", "25/04/2024"), { dateOrder: "mdy" });
    expect(contradicted).toMatchObject({ reason: "date_order_contradicted", params: { line: 3 } });
  });
});

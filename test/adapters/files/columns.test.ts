import * as Either from "effect/Either";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { day, firstMentions, instant, scratchFiles, skips } from "./scratch-files.js";

const { attempt, read, refusal } = scratchFiles();

const withColumn = (heading, first, second, base = ["Title,Date,Rating", "Up,2024-01-05,8", "Heat,2024-01-06,7"]) =>
  [heading, first, second].map((cell, at) => `${base[at]},${cell}`).join("\n");
const names = (file) => firstMentions(file).map(({ name }) => name);

describe("a column that may change what a row means", () => {
  it.each([
    ["status", "Shelf", "gezien", "nog zien"],
    ["status", "Mood", "fine", "plan to watch"],
    ["status", "Status", "Completed", "Lent out"],
    ["status", "✓", "x", ""],
    ["status", "", "TRUE", "FALSE"],
    ["status", "Remark", "", "haven't seen it"],
    ["status", "Outcome", "watched", "lent out"],
    ["status", "Stage", "done", "paused"],
    ["status", "Tags", "noir", "to-watch"],
    ["status", "Times watched", "2", "0"],
    ["status", "Want to watch", "yes", "yes"],
    ["type", "Medium", "film", "manga"],
    ["type", "Medium", "film", "radio play"],
    ["type", "Format", "Blu-ray", "Paperback"],
    ["type", "Album", "Low", "Heroes"],
    ["progress", "How far", "1", "0.1"],
    ["type", "Type", "Movie", "Recipe"],
    ["user", "Profile", "Main", "Kids"],
    ["progress", "How far", "100%", "12%"],
    ["date", "Day", "2024-02-01", "2024-02-02"],
    ["date", "Date", "2024-02-01", "2024-02-02"],
    ["rating", "Mine", "2", "5"],
    ["rating", "Score", "9", "3"],
  ])("is a question about %s: %j", async (role, ...cells) => {
    const question = await refusal(withColumn(...cells));
    expect(question).toMatchObject({ reason: "columns_needed", details: { columns: [{ role }] } });
    expect(names(await read(withColumn(...cells), { columns: [question.offers[1]] }))).toEqual(["Up", "Heat"]);
  });

  it.each([
    ["Rewatch", "Yes", "No"],
    ["Where", "TV", "Cinema"],
    ["Watched with", "Mum", "Dad"],
    ["Times watched", "1", "3"],
    ["Premiere", "2009-05-29", "1995-12-15"],
    ["Updated", "2024-03-01", "2024-03-02"],
    ["IMDb Rating", "8.3", "8.2"],
    ["Category", "Action", "Drama"],
    ["User", "Main", "Main"],
    ["Studio", "Pixar", "Plan B"],
    ["Format", "Blu-ray", "DVD"],
    ["Certificate", "PG", "Not Rated"],
    ["movie_id", "1", "2"],
    ["Notes", "No", "Want to see it again"],
  ])("is not %j", async (...cells) => {
    expect((await read(withColumn(...cells))).rows).toMatchObject([
      { watched: day("2024-01-05"), rating: 8 },
      { rating: 7 },
    ]);
  });

  it.each([
    [["Shelf", "seen", "nog zien"], { columns: ["status=shelf"] }, "unknown_status"],
    [["Medium", "film", "manga"], { columns: ["type=Medium"] }, "not_a_title"],
    [["Who", "Main", "Kids"], { columns: ["user=Who"], profile: "main" }, "other_profile"],
    [["How far", "100%", "12%"], { columns: ["progress=How far"] }, "abandoned"],
    [["How far", "0.9", "0.1"], { columns: ["progress=How far"] }, "abandoned"],
    [["Status", "Completed", "Dropped"], {}, "not_watched"],
    [["Times watched", "2", "0"], { columns: ["status=Times watched"] }, "not_watched"],
    [["Notes", "Great", "Didn't finish"], {}, "not_watched"],
    [["DNF", "", "x"], { columns: ["status=DNF"] }, "not_watched"],
    [["Watchlist", "no", "yes"], { columns: ["status=Watchlist"] }, "not_watched"],
  ])("%j decides the rows once it has a role", async (cells, options, reason) => {
    const file = await read(withColumn(...cells), options);
    expect([names(file), skips(file)]).toEqual([["Up"], [[3, reason]]]);
  });

  it.each([
    ["lastEpisode", "Show,Season,Episodes\nDark,1,10"],
    ["rating", "Titre;Vu le;Note\nHeat;14/03/2024;8"],
    ["year", "Film,Year,Month,Day\nHeat,2024,3,14"],
    ["status", "Film,Year,Priority\nHeat,1995,High"],
  ])("is a question about %s where its heading has two meanings", async (role, text) => {
    expect(await refusal(text)).toMatchObject({ reason: "columns_needed", details: { columns: [{ role }] } });
  });

  it("never gives a play that it denies, without a question", async () => {
    const table = fc.constantFrom(
      ["Title,Date", "Up,2024-01-05", "Heat,2024-01-06"],
      ["Film,Year", "Up,2009", "Heat,1995"],
      ["片名,观看日期", "Up,2024/1/5", "Heat,2024/1/6"],
      ["Title,tmdbID,Rating10,WatchedDate", "Up,1,8,2024-01-05", "Heat,2,7,2024-01-06"],
      ["title,imdb_id,type,watched_at", "Up,tt1,movie,2024-01-05", "Heat,tt2,movie,2024-01-06"],
    );
    const heading = fc.oneof(
      fc.stringMatching(/^[A-Z][a-z]{3,9}$/),
      fc.constantFrom("State", "List", "Format", "Kind", "is_seen", "区分", "Stage", "Shown"),
    );
    const cells = fc.oneof(
      fc.tuple(
        fc.constantFrom("watched", "Yes", "true", "看过"),
        fc.constantFrom("No", "FALSE", "plantowatch", "On-Hold", "Dropped", "想看", "à voir"),
      ),
      fc.tuple(
        fc.constantFrom("movie", "Film"),
        fc.constantFrom("game", "Book", "manga", "Trailer", "podcast", "TV Series"),
      ),
      fc.constant(["1", "0"]),
      fc.constant(["2023-07-01", ""]),
    );
    await fc.assert(
      fc.asyncProperty(table, heading, cells, async (base, name, [first, second]) => {
        // An empty date denies a viewing only where it is the table's one date.
        fc.pre(second !== "" || base[0] === "Film,Year");
        const outcome = await attempt(withColumn(name, first, second, base));
        if (Either.isRight(outcome)) expect(names(outcome.right)).not.toContain("Heat");
        else expect(outcome.left.reason).toBe("columns_needed");
      }),
      { seed: 16, numRuns: 150 },
    );
  });
});

describe("columns", () => {
  it("reads a table with no known heading, and shows what it used", async () => {
    const columns = ["title=Flick, date=Night out", "stars=Mine", "note=Said"];
    const file = await read("Flick,Night out,Rating,Mine,Said\nUp,2024-01-05,8.9,2,Sad start", { columns });
    expect(file.rows).toMatchObject([
      { mentions: [{ name: "Up" }], watched: day("2024-01-05"), rating: 4, note: "Sad start" },
    ]);
    expect(file.layout).toMatchObject({
      used: ["title=Flick", "date=Night out", "stars=Mine", "note=Said"],
      ignored: ["Rating"],
    });
  });

  it.each([
    [["Title"], "bad_column_pair"],
    [["colour=Title"], "bad_column_pair"],
    [["date=Title", "date=Year"], "bad_column_pair"],
    [["date=Seen"], "columns_not_found"],
  ])("refuses %j", async (columns, reason) => {
    expect((await refusal("Title,Year\nUp,2009", { columns })).reason).toBe(reason);
  });

  it.each(["Release Date", "pubdate", "Air date", "上映日期"])("never takes %s for the watch date", async (heading) => {
    expect((await read(`Film,${heading}\nUp,2009-05-29`)).rows[0].watched).toEqual({ kind: "unknown" });
  });
});

describe("Chinese and Japanese dates", () => {
  it.each([
    "2024/4/25 下午 9:30",
    "2024/4/25 下午09:30:00",
    "2024/4/25 9:30 午後",
    "2024年4月25日(木) 21時30分",
    "2024年4月25日 星期四 21:30",
    "令和6年4月25日 午後9時30分",
    "R6.4.25 21:30",
    "民國113年4月25日 下午 09:30",
  ])("reads %s", async (date) => {
    expect((await read(`タイトル,視聴日\nUp,${date}`)).rows[0].watched).toEqual(instant("2024-04-25T19:30:00Z"));
  });

  it.each(["片名,日期\nUp,24/04/25", "Film,Date\nUp,24/04/25\nHeat,24/04/30"])(
    "asks before %j is read day first",
    async (text) => {
      expect(await refusal(text)).toMatchObject({ reason: "date_order_needed", offers: ["ymd", "dmy", "mdy"] });
      expect((await read(text, { dateOrder: "ymd" })).rows[0].watched).toEqual(day("2024-04-25"));
    },
  );
});

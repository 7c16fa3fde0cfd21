import { describe, expect, it } from "vitest";
import { scratchFiles } from "./scratch-files.js";

const { read, refusal } = scratchFiles();

/** What became of each row from `line` on: a skip's reason, or the play. */
const outcomes = ({ rows, skipped }, line) =>
  [...rows, ...skipped]
    .filter((row) => row.line >= line)
    .sort((a, b) => a.line - b.line)
    .map(({ reason, mentions: [{ name, episode, episodeName } = {}] = [], watched, rating }) =>
      [reason ?? name, episode, episodeName, watched?.day, rating].filter(Boolean).join(" "),
    );

describe("a list of titles", () => {
  const SEEN = "Up (2009)\nAlien (1979)\nRan (1985)\nBig (1988)\n";

  it.each([
    ["2024-03-14 Heat (1995)", "Heat 2024-03-14"],
    ["14 March 2024: Heat (1995)", "Heat 2024-03-14"],
    ["Heat - March 14th, 2024", "Heat 2024-03-14"],
    ["Dark S1E4 (14/03/2024)", "Dark 4 2024-03-14"],
    ["Mar 14 - Heat (1995)", "bad_date"],
    ["Heat (1995) 8/10", "Heat 8"],
    ["+ **Heat** (1995) - 2024-03-14 ★★★½", "Heat 2024-03-14 7"],
    ["Heat (1995) (rewatch)", "Heat"],
    ["Heat (not seen yet)", "not_watched"],
    ["Dark S1E2 - didn't finish", "not_watched"],
    ["❌ Heat (1995)", "not_watched"],
    ["- [-] Heat (1995)", "not_watched"],
    ["☐ Heat (1995)", "watchlist"],
    ["Heat - want to watch\nJaws (1975)", "watchlist", "Jaws"],
    ["Recommended by Sam:\nHeat (1995)", "not_an_entry", "watchlist"],
    ["Books\nDune (1965)\nFilms\nDune (2021)", "not_an_entry", "not_a_title", "not_an_entry", "Dune"],
    ["Films I haven't watched yet:\nHeat (1995)", "not_an_entry", "watchlist"],
    ["Heat (1995) not seen\nJaws (1975)", "unclear_line", "Jaws"],
    ["March 2024\nHeat (1995)", "not_an_entry", "Heat"],
    ["Lost S2E6 - Abandoned", "Lost 6 Abandoned"],
    ["9/11 (2002)\n22 July (2018)\nBlade Runner 2049\nGames (1967)", "9/11", "22 July", "Blade Runner 2049", "Games"],
  ])("reads %j", async (text, ...expected) => {
    expect(outcomes(await read(SEEN + text), 5)).toEqual(expected);
  });

  it("is no table for having the word Title above it in a text file", async () => {
    const file = await read("Title\n1. Up\n2. Alien 8/10", { name: "mine.txt" });
    expect(outcomes(file, 2)).toEqual(["Up", "Alien 8"]);
  });

  it("takes only the ticked titles, where some are", async () => {
    const file = await read("✅ Up (2009)\nAlien (1979)\nRan (1985) ✓\nBig (1988) 2024-03-14");
    expect(outcomes(file, 1)).toEqual(["Up", "not_watched", "Ran", "Big 2024-03-14"]);
  });
});

describe("a table", () => {
  it.each([
    ["| Title | Year |\n|:---|---:|\n| Heat | 1995 |", "no_title", "Heat"],
    ["Film,Date\nTBD,2024-03-14\n#REF!,2024-03-15", "no_title", "no_title"],
    ["Film,Rating\nHeat,8\nUp,DNF\nAverage,8\nCount,2", "Heat 8", "not_watched", "not_an_entry", "not_an_entry"],
    ["Title,Date\nHeat (rewatch),2024-03-14\nUp (gave up),2024-03-15", "Heat 2024-03-14", "not_watched"],
    ["Title,Date\nBooks read\nDune,2024-03-15", "not_an_entry", "not_a_title"],
    ["Film,Year\nNot seen yet,\nHeat,1995", "not_an_entry", "watchlist"],
    ["Films I haven't seen\nFilm,Year\nHeat,1995", "watchlist"],
    ["Recent watched\nFilm,Year\nHeat,1995", "Heat"],
    ["Film,Date,Notes\nHeat,2024-03-14,walked out", "not_watched"],
    ["Film,Year,Seen\nHeat,1995,", "not_watched"],
    ["Film,Rating\nHeat,0.8\nUp,1", "Heat 8", "Up 10"],
    ["Film,Rating\nHeat,85\nUp,9\nRan,70", "Heat 9", "Up 1", "Ran 7"],
    ["Film,Rating\nHeat,80%\nUp,4 stars\nRan,***", "Heat 8", "Up 8", "Ran 6"],
  ])("reads %j", async (text, ...expected) => {
    expect(outcomes(await read(text), 2)).toEqual(expected);
  });

  it("in a file that is named for books has no plays", async () => {
    const file = await read("Title,Date\nDune,2024-03-15", { name: "books-2024.csv" });
    expect(outcomes(file, 2)).toEqual(["not_a_title"]);
  });

  it("with an unknown header is not read from a row that says movie", async () => {
    expect((await refusal("What,Sort,Made\nHeat,movie,1995\nUp,movie,2009")).reason).toBe("not_a_history");
  });
});

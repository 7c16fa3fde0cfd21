import { describe, expect, it } from "vitest";
import { netflixTitleReader } from "../../../src/domain/imports/netflix/titles.js";

const readAmong = (title, ...others) => netflixTitleReader([title, ...others])(title);
const namesAmong = (...titles) => readAmong(...titles).map(({ kind, name }) => `${kind} ${name}`);

describe("a Netflix title", () => {
  it.each([
    ...["Season 2", "Series 2", "Staffel 2", "Saison 2", "Temporada 2", "Seizoen 2", "Kausi 2", "Sæson 2"],
    ...["2. Sezon", "シーズン2", "シーズン２", "시즌 2", "第 2 季", "第二季", "Season Two", "2nd Season"],
  ])("gives one mention with %s", (season) => {
    expect(readAmong(`Dark: ${season}: Ghosts`)).toEqual([
      { kind: "show", name: "Dark", season: 2, episodeName: "Ghosts" },
    ]);
  });

  it.each([
    ["Maid: Limited Series: Ponies", { name: "Maid", season: 1, episodeName: "Ponies" }],
    ["Star Trek: Voyager: Season 3: Basics: Part 2", { name: "Star Trek: Voyager", episodeName: "Basics: Part 2" }],
    ["Dark: Season 1: Episode 6", { season: 1, episode: 6 }],
    ["Dark: Season 1: Lies (Episode 2)", { episode: 2, episodeName: "Lies" }],
    ["Dark : Saison 1 : Secrets", { name: "Dark", episodeName: "Secrets" }],
    ["Ozark: Season 4: Part 2: Mud (Episode 6)", { season: 4, looseSeason: true, episode: undefined }],
    ["Lupin: Part 2: Chapter 6", { name: "Lupin", season: 2, looseSeason: true, episode: undefined }],
    [
      "Stranger Things: Stranger Things 3: Chapter One: Suzie",
      { name: "Stranger Things", season: 3, episodeName: "Chapter One: Suzie" },
    ],
    ["Beef: Episode 3", { kind: "show", name: "Beef", episode: 3 }],
    ["3:10 to Yuma", { kind: "movie", name: "3:10 to Yuma" }],
    ["Open Season 2", { kind: "movie", name: "Open Season 2" }],
    ["Dune: Part Two", { kind: "movie", name: "Dune: Part Two" }],
  ])("reads %s", (title, mention) => {
    expect(readAmong(title)[0]).toMatchObject(mention);
  });

  it("is never a whole season", () => {
    expect(readAmong("Dark: Season 2")).toBe("no_episode");
  });

  it("with no season is first a film, unless the file shows otherwise", () => {
    const asEpisode = ["show Beef", "movie Beef: Figures of Light"];
    expect(namesAmong("Beef: Figures of Light", "Beef: Figures of Light")).toEqual(asEpisode.toReversed());
    expect(namesAmong("Beef: Figures of Light", "Beef: The Great Fabricator")).toEqual(asEpisode);
    expect(namesAmong("Beef: Figures of Light", "Beef: Season 2: Other")).toEqual(asEpisode);
  });

  it("stays a film among its sequels", () => {
    const films = ["Mission: Impossible II", "Mission: Impossible", "Mission: Impossible - Fallout"];
    expect(namesAmong(...films)[0]).toBe("movie Mission: Impossible II");
    const saga = ["Star Wars: The Last Jedi", "Star Wars: The Force Awakens", "Star Wars: A New Hope"];
    expect(namesAmong(...saga)).toContain("movie Star Wars: The Last Jedi");
    expect(namesAmong("Fear Street: Part 1: 1994")).toContain("movie Fear Street: Part 1: 1994");
  });

  it("tries the longest shared name first, and gives at most three", () => {
    expect(namesAmong("A: B: C: D: E: F", "A: B: G", "A: H")).toEqual([
      "show A: B",
      "show A",
      "movie A: B: C: D: E: F",
    ]);
  });
});

import { describe, expect, it } from "vitest";
import { episodeCode } from "../../../src/domain/episodes/episode.js";
import { matchEpisode } from "../../../src/domain/imports/episode-match.js";

const showOf = (...seasons) =>
  seasons.flatMap((titles, season) => titles.map((title, index) => ({ season, number: index + 1, title })));

const SHOW = showOf(
  ["Pilot", "The Bride"],
  ["Pilot", "Chapter Two: The Weirdo", "Finale", "Episode 4"],
  ["The Hounds", "Basics (1)", "Basics (2)", "Finale", "Chapter 9", "Episode 6", "Twice", "Twice"],
);

const codeOf = (mention, episodes = SHOW, translated = undefined) => {
  const episode = matchEpisode(mention, episodes, translated);
  return episode && episodeCode(episode);
};

describe("matchEpisode", () => {
  it.each([
    [{ season: 2, episode: 1, episodeName: "Die Hunde" }, "S2E1"],
    [{ season: 2, episodeName: "HOUNDS!" }, "S2E1"],
    [{ season: 2, episodeName: "Finale" }, "S2E4"],
    [{ season: 5, looseSeason: true, episode: 3, episodeName: "The Hounds" }, "S2E1"],
    [{ season: 1, episodeName: "The Hounds" }, "S2E1"],
    [{ episodeName: "Pilot" }, "S1E1"],
    [{ episodeName: "The Bride" }, "S0E2"],
    [{ episodeName: "Basics: Part 2" }, "S2E3"],
    [{ episodeName: "Basics, Pt. I" }, "S2E2"],
    [{ episodeName: "Basics (Part Two)" }, "S2E3"],
    [{ episodeName: "The Weirdo" }, "S1E2"],
    [{ episodeName: "Chapter 1: The Hounds" }, "S2E1"],
    [{ episodeName: "Murder House: Pilot" }, "S1E1"],
    [{ season: 2, episodeName: "Folge 3" }, "S2E3"],
    [{ season: 2, episodeName: "第3話" }, "S2E3"],
    [{ season: 2, episodeName: "Capítulo 3" }, "S2E3"],
    [{ season: 2, episodeName: "Chapter 9" }, "S2E5"],
    [{ season: 1, looseSeason: true, episodeName: "Episode 2" }, "S1E2"],
    [{ episode: 6 }, "S2E2"],
    [{ season: 2, episode: 2, episodeName: "The Hounds" }, "S2E1"],
    [{ season: 1, episode: 3, episodeName: "The Hounds" }, "S2E1"],
    [{ season: 2, episode: 2, episodeName: "Basics" }, "S2E2"],
    [{ season: 2, episode: 1, episodeName: "Twice" }, "S2E1"],
    [{ season: 2, episode: 1, episodeName: "Episode 6" }, "S2E1"],
  ])("finds %j", (mention, code) => {
    expect(codeOf(mention)).toBe(code);
  });

  it.each([
    { season: 2 },
    { season: 3, episode: 4 },
    { season: 2, episodeName: "The Hound" },
    { season: 2, episodeName: "Twice" },
    { season: 2, episodeName: "Basics" },
    { season: 2, episodeName: "Basics: Part 3" },
    { season: 2, episodeName: "The Hounds: Part 2" },
    { episodeName: "Finale" },
    { episodeName: "Episode 4" },
    { season: 1, episodeName: "Episode 6" },
    { season: 2, looseSeason: true, episode: 6, episodeName: "Episode 6" },
    { season: 2, looseSeason: true, episodeName: "Part 2: Episode 6" },
  ])("does not guess at %j", (mention) => {
    expect(codeOf(mention)).toBeUndefined();
  });

  it("takes a generic name with no season in a show that has only one", () => {
    expect(codeOf({ looseSeason: true, episodeName: "Épisode 2" }, showOf(["Extra"], ["A", "B"]))).toBe("S1E2");
  });

  it("finds a translated name, also one added to the same map later", () => {
    const translated = new Map([["S1E1", ["Geheimnisse"]]]);
    expect(codeOf({ season: 1, episodeName: "Geheimnisse" })).toBeUndefined();
    expect(codeOf({ season: 1, episodeName: "Geheimnisse" }, SHOW, translated)).toBe("S1E1");
    translated.set("S2E1", ["Die Hunde"]);
    expect(codeOf({ episodeName: "Die Hunde" }, SHOW, translated)).toBe("S2E1");
  });
});

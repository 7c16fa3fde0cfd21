import { describe, expect, it } from "vitest";
import { fillListing, fillSeason } from "../../../src/domain/tmdb/english-fallback.js";

describe("a title", () => {
  const original = { id: 1, title: "羅生門", original_title: "羅生門", original_language: "ja" };
  const english = { ...original, title: "Rashomon", overview: "Four accounts." };

  it("becomes the English one when nothing is translated", () => {
    expect(fillListing(original, english, "de")).toStrictEqual(english);
  });

  it("stays when a translation kept the original on purpose", () => {
    expect(fillListing({ ...original, overview: "四種說法。" }, english, "zh-TW").title).toBe("羅生門");
  });

  it("stays in its own language", () => {
    expect(fillListing(original, english, "ja-JP")).toMatchObject({ title: "羅生門", overview: "Four accounts." });
  });
});

describe("an episode's name", () => {
  const season = (name) => ({ season_number: 1, episodes: [{ episode_number: 3, name }] });
  const filled = (name, english) => fillSeason(season(name), season(english)).episodes[0].name;

  it.each([undefined, "Episode 3", "Epizóda 3", "3. Bölüm", "第 3 集", "第３話", "3화"])(
    "%s gives way to English",
    (name) => {
      expect(filled(name, "The Storm")).toBe("The Storm");
    },
  );

  it.each(["Der Sturm", "Zimmer 13", "第3次冲击"])("%s is kept", (name) => {
    expect(filled(name, "The Storm")).toBe(name);
  });

  it("stays numbered in its own language when English is no better", () => {
    expect(filled("第3話", "Episode 3")).toBe("第3話");
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { validateEpisode, validateSeason } from "../../../src/domain/episodes/numbers.js";
import { formatEpisodeRange, readEpisodeRange } from "../../../src/domain/episodes/range.js";

describe("episode and season numbers", () => {
  it.each([0, -1, 1.5, Number.NaN, 1e300])("refuses episode %d", (episode) =>
    expect(validateEpisode(episode).left).toMatchObject({ _tag: "InvalidInput", reason: "bad_episode_number" }),
  );

  it.each([-1, 2.5, Number.POSITIVE_INFINITY])("refuses season %d", (season) =>
    expect(validateSeason(season).left).toMatchObject({ _tag: "InvalidInput", reason: "bad_season_number" }),
  );

  it("takes episode 1 and season 0", () => expect([validateEpisode(1).right, validateSeason(0).right]).toEqual([1, 0]));
});

describe("readEpisodeRange", () => {
  it.each([
    [
      ["1-5", "E1-E5", "episodes 1 through 5", "1–5", "1 to 5", "１～５", "episodes one to five"],
      [1, 2, 3, 4, 5],
    ],
    [["S1E1", "S01E01", "s1e1", "season 1 episode 1", "1x01", "ep. 1", " 1 "], [1]],
    [
      ["1,3,5", "5, 3, 1, 3", "１，３、５", "1, 3 and 5", "1, 3, and 5"],
      [1, 3, 5],
    ],
    [["1-3,5,7-9"], [1, 2, 3, 5, 7, 8, 9]],
    [["1,3-5,8,10-12"], [1, 3, 4, 5, 8, 10, 11, 12]],
    [
      ["第十一到十二集", "第11話から第12話まで", "S2E11E12", "S2E11-S2E12"],
      [11, 12],
    ],
    [["第一百零五集"], [105]],
  ])("reads %j", (texts, numbers) => {
    for (const text of texts) expect(readEpisodeRange(text).right, text).toEqual(numbers);
  });

  it.each([
    ...["", "1-", "-5", "abc", "one-five", "1.5", "1 2", "1,,2", "1,", "1-3-5", "1-3 please", "1e3", "第一二集"].map(
      (text) => [text, "bad_episode_range"],
    ),
    ["9".repeat(30), "bad_episode_range"],
    ["5-1", "episode_range_reversed"],
    ["0-5", "episode_range_from_zero"],
    ["1-2001", "list_too_long"],
    ["1-999999999", "list_too_long"],
    ["S1E6-S2E3", "episode_range_not_plain"],
    ["next 3", "episode_range_not_plain"],
  ])("refuses %j", (text, reason) =>
    expect(readEpisodeRange(text).left).toMatchObject({ _tag: "ValidationError", reason }),
  );

  it("takes 2,000 episodes, as a range or one by one", () => {
    const all = readEpisodeRange("1-2000").right;
    expect(all).toHaveLength(2000);
    expect(readEpisodeRange(all.join(", ")).right).toEqual(all);
  });

  const numbers = fc.uniqueArray(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 40 });

  it("reads back what was printed", () => {
    expect(formatEpisodeRange([9, 1, 2, 3, 5, 8, 2])).toBe("1-3,5,8-9");
    fc.assert(
      fc.property(numbers, (list) => {
        expect(readEpisodeRange(formatEpisodeRange(list)).right).toEqual(list.toSorted((a, b) => a - b));
      }),
    );
  });

  it("ignores no stray word or sign, wherever it stands", () => {
    fc.assert(
      fc.property(numbers, fc.nat(), fc.constantFrom("q", "?", "/", "x y", "%", "猫", "(", "."), (list, at, stray) => {
        const text = formatEpisodeRange(list);
        const cut = at % (text.length + 1);
        expect(readEpisodeRange(text.slice(0, cut) + stray + text.slice(cut))._tag).toBe("Left");
      }),
    );
  });
});

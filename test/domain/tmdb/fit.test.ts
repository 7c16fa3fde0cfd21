import fc from "fast-check";
import { expect, it } from "vitest";
import { fitShow } from "../../../src/domain/tmdb/fit.js";

const showOf = (lengths, overviewLength = 200) => ({
  id: 1,
  seasons: lengths.map((length, season_number) => ({
    season_number,
    episodes: Array.from({ length }, (_, index) => ({
      episode_number: index + 1,
      name: `The "${index}" affair`,
      overview: "x".repeat(overviewLength),
      still_url: `https://images.example/${"y".repeat(40)}.jpg`,
    })),
  })),
});

it("always fits, and accounts for every season and episode", () => {
  const lengths = fc.oneof(
    fc.array(fc.nat(60), { minLength: 1, maxLength: 60, size: "max" }),
    fc.array(fc.nat(2_000), { minLength: 1, maxLength: 3 }),
  );
  fc.assert(
    fc.property(lengths, fc.nat(300), (sizes, overviewLength) => {
      const data = fitShow(showOf(sizes, overviewLength));
      expect(JSON.stringify({ data }).length).toBeLessThan(50_000);
      expect(data.seasons.length).toBeGreaterThan(0);
      const numbers = [...data.seasons.map((season) => season.season_number), ...(data.omitted_seasons ?? [])];
      expect(numbers.sort((a, b) => a - b)).toEqual(sizes.map((_, number) => number));
      for (const { season_number, episodes, omitted_episodes = 0 } of data.seasons) {
        expect(episodes.length + omitted_episodes).toBe(sizes[season_number]);
      }
    }),
    { numRuns: 60 },
  );
});

it("leaves a short show alone", () => {
  expect(fitShow(showOf([2, 10]))).toStrictEqual(showOf([2, 10]));
});

it("drops overviews before anything else", () => {
  const data = fitShow(showOf([100, 100]));
  expect(data.omitted_episode_fields).toEqual(["overview"]);
  expect(data.seasons[1].episodes[99]).toEqual({ ...showOf([100]).seasons[0].episodes[99], overview: undefined });
});

it("leaves out the specials before season 1", () => {
  expect(fitShow(showOf([1_000, 100, 100])).omitted_seasons).toEqual([0]);
});

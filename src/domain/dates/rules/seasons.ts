import { type Family, whole } from "../rule.js";
import { FEW } from "../words/english-numbers.js";
import { lexicon } from "../words/lexicon.js";
import { months, type Occasion } from "../yearly/occasion.js";
import { isSouthern } from "../yearly/regions.js";
import { inCjk, inEnglish, timesBack, yearly } from "./every-year.js";

/** Three whole months, as weather services count them. */
const season =
  (north: number, south: number): Occasion =>
  (zone) => [months(isSouthern(zone) ? south : north, 3)];

const SEASONS = lexicon([
  ["spring|springtime|春天|春季|春", season(3, 9)],
  ["summer|summertime|夏天|夏季|夏", season(6, 12)],
  ["autumn|fall|秋天|秋季|秋", season(9, 3)],
  ["winter|wintertime|冬天|冬季|冬", season(12, 6)],
]);

export const seasons: Family = {
  name: "Seasons",
  rules: [
    inEnglish(SEASONS.pattern, SEASONS.meaningOf, { period: ["last summer", "this winter", "the spring of 2023"] }),
    inCjk(SEASONS.pattern, SEASONS.meaningOf, { period: ["去年夏天", "この冬", "2023年の秋"] }),
    {
      pattern: whole(`(?:in )?(?:the )?(?<name>winter|summer)(?: of)? (?<year>\\d{4})[-/](?<next>\\d{4}|\\d{2})`),
      examples: { period: ["winter 2023/24"] },
      read: ({ name, year, next = "" }) =>
        String(Number(year) + 1).endsWith(next)
          ? yearly(SEASONS.meaningOf(name), { startYear: Number(year) })
          : undefined,
    },
    {
      pattern: whole(`(?<amount>${FEW}) (?<name>${SEASONS.pattern})s? (?:ago|back)`),
      examples: { period: ["two summers ago"] },
      read: ({ amount = "", name }) => timesBack(SEASONS.meaningOf(name), amount),
    },
  ],
};

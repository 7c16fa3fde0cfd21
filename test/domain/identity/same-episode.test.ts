import { expect, it } from "vitest";
import { episodeCode } from "../../../src/domain/episodes/episode.js";
import { sameEpisode } from "../../../src/domain/identity/same-episode.js";

/** `S1E2|name|day of 2024|minutes` */
const episode = (line) => {
  const [code, title, day, minutes] = line.split("|");
  const [season, number] = code.match(/\d+/g).map(Number);
  const airsAt = day ? Date.UTC(2024, 0, Number(day), 20) : undefined;
  return { season, number, title: title || undefined, airsAt, runtime: Number(minutes) || undefined };
};

it.each([
  ["one long season", "S2E1|Hidden Inventory|200", ["S1E24|Accomplices|10", "S1E25|Hidden Inventory|201"], "S1E25"],
  ["another translation", "S2E1|Hidden Stock|200", ["S1E24|Accomplices|193", "S1E25|Hidden Inventory|200"], "S1E25"],
  ["a name that is a number", "S2E1|Episode 1|200", ["S1E1|Episode 1|1", "S1E13|Episode 13|200"], "S1E13"],
  ["seasons by year", "S2024E2|Guest B|9", ["S29E1|Guest A|8", "S29E2|Guest B|9", "S29E3|Guest C|10"], "S29E2"],
  ["daily and nameless", "S2024E2||9", ["S29E1||8", "S29E2||9", "S29E3||10"], undefined],
  ["a guest who returns", "S2024E9|Guest A|90", ["S29E1|Guest A|8", "S29E9|Guest A|90"], "S29E9"],
  ["a return that is not listed", "S2024E9|Guest A|90", ["S29E1|Guest A|8"], undefined],
  ["a season that came at once", "S1E2|Episode 2|5", ["S1E1|Episode 1|5", "S1E2|Episode 2|5"], "S1E2"],
  ["the same, in another order", "S1E2|Red|5", ["S1E1|Red|5", "S1E2|Blue|5"], "S1E1"],
  ["the same, named otherwise", "S1E2|Green|5", ["S1E1|Red|5", "S1E2|Blue|5"], undefined],
  ["dates that disagree", "S1E2|Episode 2|5", ["S1E1|Episode 1|5", "S1E2|Episode 2|12"], undefined],
  ["a premiere in another country", "S1E2|Lies|5", ["S1E1|Secrets|90", "S1E2|Lies|97"], "S1E2"],
  ["parts spelt otherwise", "S4E24|Wedding (2)|5", ["S4E22|Wedding, Part 1|5", "S4E23|Wedding, Part 2|5"], "S4E23"],
  ["a double against its parts", "S4E23|Wedding|5", ["S4E23|Wedding (1)|5", "S4E24|Wedding (2)|5"], undefined],
  ["a part against the double", "S4E24|Wedding (2)|5", ["S4E23|Wedding|5", "S4E24|After|12"], undefined],
  ["a nameless double", "S1E1||5|90", ["S1E1||5|45", "S1E2||5|45"], undefined],
  ["the episode after a double", "S4E24|After|12", ["S4E24|Wedding (2)|5", "S4E25|After|12"], "S4E25"],
  ["a special", "S0E1|Christmas|359", ["S0E1|Making Of|2", "S0E7|Christmas|359"], "S0E7"],
  ["a special that is regular there", "S0E1|Christmas|359", ["S2E1|Christmas|359"], "S2E1"],
  ["a special that is missing", "S0E1|Aftershow|5", ["S0E1|Making Of|5", "S1E1|Pilot|5"], undefined],
  ["only a name", "S3E1|Lies|", ["S1E2|Lies|5", "S3E1|Truth|90"], "S1E2"],
  ["only a number", "S1E1||", ["S1E1|Pilot|5"], undefined],
])("%s: %s among %j is %s", (_, from, others, expected) => {
  const { number, title, ...rest } = episode(from);
  const found = sameEpisode({ ...rest, episode: number, episodeTitle: title }, others.map(episode));
  expect(found && episodeCode(found)).toBe(expected);
});

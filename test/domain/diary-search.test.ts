import { expect, it } from "vitest";
import { searchFor } from "../../src/domain/diary/search.js";

it.each([
  ["Sam", "the same again", false],
  ["sam", "Sam's idea", true],
  ["ZOE", "with Zoë", true],
  ["imax", "ＩＭＡＸで観た", true],
  ["with my sister", "sister", true],
  ["sister brother", "sister", false],
  ["我姐姐", "和姐姐一起看的", true],
  ["电影院", "在电影院看的", true],
  ["ｼﾈﾏ", "新宿のシネマで", true],
  ["しねま", "新宿のシネマで", true],
  ["パン", "バンド", false],
  ["🍿", "so much 🍿", true],
])("%s in “%s”: %s", (words, note, isFound) => {
  expect(searchFor(words)({ note })).toBe(isFound);
});

it.each([
  ["和姐姐一起", { with: ["姐姐"] }, true],
  ["跟我姐姐", { with: ["姐姐"] }, true],
  ["在电影院", { where: "电影院" }, true],
  ["姉と一緒に", { with: ["姉"] }, true],
  ["シネマで", { where: "シネマ" }, true],
  ["和田", { with: ["田中"] }, false],
])("%s, particles and all, in %j: %s", (words, annotations, isFound) => {
  expect(searchFor(words)(annotations)).toBe(isFound);
});

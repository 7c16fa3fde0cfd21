import { describe, expect, it } from "vitest";
import { FAMILIES, languageOf } from "../../../src/domain/sentence/grammar.js";
import { maskQuotations } from "../../../src/domain/sentence/quotes.js";
import { LOADED_REMARKS } from "../../../src/domain/sentence/rules/loaded-remarks.js";
import { SIGNS } from "../../../src/domain/sentence/rules/not-watches.js";
import { readWatches } from "../../../src/domain/sentence/sentence.js";
import { splitsOf } from "../../../src/domain/sentence/splits.js";

const TITLES = ["Rocky", "Casablanca", "Up", "Lost", "Dark", "活着", "狂飙", "羅生門", "相棒"];

describe.each(FAMILIES)("$name", ({ rules }) => {
  it.each(rules.flatMap((rule) => rule.examples.map((text) => [text, rule])))(
    "reads %s by its own rule",
    (text, rule) => {
      for (const [{ title, doubt }] of readWatches(text).right) {
        expect(TITLES).toContain(title);
        expect(doubt).toBeUndefined();
      }
      const [{ parts }] = splitsOf(maskQuotations(text).text, languageOf(text));
      expect(parts.map((part) => part.rule)).toContain(rule);
    },
  );
});

it.each(LOADED_REMARKS)("writes nothing for $example", ({ example }) => {
  const read = readWatches(example);
  expect(read.left ?? read.right[0][0].doubt).toMatchObject({ wording: "sentence_remark_unclear" });
});

it.each(SIGNS)("takes $example for $takenFor", ({ example, takenFor }) =>
  expect(readWatches(example).left).toMatchObject({ reason: "sentence_not_a_watch", details: { takenFor } }),
);

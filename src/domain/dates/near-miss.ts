import { distance } from "fastest-levenshtein";
import { LIMITS } from "../limits.js";
import { expressionOf, isDatePhrase } from "./grammar.js";
import { tidyPhrase } from "./tidy.js";
import { DAY_PARTS, MONTHS, STEPS, UNITS, WEEKDAYS } from "./words/english.js";
import { NUMBER_WORDS } from "./words/english-numbers.js";

const VOCABULARY: readonly string[] = [
  ..."today yesterday tonight tomorrow weekend earlier before after couple ago past coming time".split(" "),
  ..."released unknown noon midnight the of on in at am pm a an end all".split(" "),
  "last night",
  "last week",
  "last weekend",
  "last month",
  ...[WEEKDAYS, MONTHS, UNITS, DAY_PARTS, STEPS].flatMap(({ words }) => words),
  ...NUMBER_WORDS,
];

const MOST_TYPOS = 2;
const LONG_WORD = 7;

const sortedLetters = (word: string): string => [...word].sort().join("");

/** One slip, or two in a long word. Swapped letters are one slip. A short word with a new first letter is another word. */
const isSlipFor = (typed: string, word: string): boolean => {
  if (typed[0] !== word[0]) return word.length >= LONG_WORD && distance(typed, word) === 1;
  const edits = distance(typed, word);
  return edits <= 1 || (edits === 2 && (word.length >= LONG_WORD || sortedLetters(typed) === sortedLetters(word)));
};

const correctionsOf = (typed: string): readonly string[] =>
  VOCABULARY.filter((word) => isSlipFor(typed, word)).sort((a, b) => distance(typed, a) - distance(typed, b));

/** The text with its misspelt words mended, if that makes it a phrase of the grammar. */
export const respelt = (text: string): string | undefined => {
  if (text.length > LIMITS.datePhraseLength || expressionOf(text)) return undefined;
  const tidied = tidyPhrase(text);
  const typos = (tidied.match(/[a-z]{3,}/g) ?? []).filter((word) => !VOCABULARY.includes(word));
  if (tidied.length < 4 || typos.length > MOST_TYPOS) return undefined;
  return typos
    .reduce(
      (phrases, typo) =>
        phrases.flatMap((phrase) =>
          correctionsOf(typo).map((word) => phrase.replace(/[a-z]+/g, (found) => (found === typo ? word : found))),
        ),
      [tidied],
    )
    .find((phrase) => expressionOf(phrase));
};

/** The date phrase that a misspelt text was probably meant to be. It is for suggesting, never for reading. */
export const nearestDatePhrase = (text: string): string | undefined => {
  const phrase = respelt(text);
  return phrase !== undefined && isDatePhrase(phrase) ? phrase : undefined;
};

import { CARDINALS, ORDINALS } from "../../number-words.js";
import { lexicon, numbered } from "./lexicon.js";

const ONES = CARDINALS.slice(0, 9);
const ORDINAL_ONES = ORDINALS.slice(0, 9);

const SMALL = numbered(CARDINALS.slice(0, 19));
const SMALL_ORDINALS = numbered(ORDINALS);
const TENS = numbered(["ten", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]);
const OTHERS = lexicon([
  ["a|an", 1],
  ["a couple of|a couple|couple of|couple", 2],
  ["thirtieth", 30],
]);

export const NUMBER_WORDS: readonly string[] = [...SMALL.words, ...TENS.words, ...SMALL_ORDINALS.words];

const ONE_TO_NINE = `(?:${ONES.join("|")})`;
const UNDER_100 = `(?:${SMALL.pattern}|(?:${TENS.words.slice(1).join("|")})(?:[ -]${ONE_TO_NINE})?)`;

export const SMALL_NUMBER: string = SMALL.pattern;
export const NUMBER: string = `(?:\\d+|zero|an?|(?:a )?couple(?: of)?|${UNDER_100}|(?:a|${ONE_TO_NINE}) hundred(?: (?:and )?${UNDER_100})?)`;
/** For counts that stay small. It is far quicker to compile than `NUMBER`. */
export const FEW: string = `(?:\\d+|an?|(?:a )?couple(?: of)?|${SMALL.pattern})`;
export const ORDINAL: string = `(?:\\d{1,2}(?:st|nd|rd|th)|${SMALL_ORDINALS.pattern}|thirtieth|(?:twenty|thirty)[ -](?:${ORDINAL_ONES.join("|")}))`;

const wordValue = (word: string): number =>
  SMALL.meaningOf(word) ?? SMALL_ORDINALS.meaningOf(word) ?? OTHERS.meaningOf(word) ?? (TENS.meaningOf(word) ?? 0) * 10;

/** The value of a text that matched `NUMBER`, `FEW` or `ORDINAL`. */
export const englishNumber = (text: string): number =>
  /^\d/.test(text)
    ? Number.parseInt(text, 10)
    : (OTHERS.meaningOf(text) ??
      text.split(/[ -]/).reduce((sum, word) => (word === "hundred" ? sum * 100 : sum + wordValue(word)), 0));

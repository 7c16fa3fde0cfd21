import { isPlainAscii } from "../text.js";
import { nameKey, plainLetters, plainWidth, spellingKey } from "../titles/name-key.js";
import type { TitleQuery } from "../titles/query.js";
import { allNames, type Title } from "../titles/title.js";
import type { Annotations } from "./watch.js";

// These scripts put no space between words, or attach particles to them, so a word may begin and end anywhere.
const UNSPACED = "\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Hangul}\\p{Script=Thai}ー";
const LETTER = `(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}]`;
const WORD = new RegExp(`[${UNSPACED}]+|(?:${LETTER})+|\\p{Extended_Pictographic}`, "gu");
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const KATAKANA_OFFSET = 0x60;

const asHiragana = (text: string): string =>
  text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET));

/** The words, blind to case, width, accents and the kind of kana. A run of an unspaced script counts as one. */
const wordsOf = (text: string): readonly string[] =>
  (isPlainAscii(text)
    ? text.toLowerCase().match(/[a-z\d]+/g)
    : asHiragana(plainLetters(plainWidth(text))).match(WORD)) ?? [];

/** Spaces stand around each word of a spaced script, so that a plain search of the line respects their bounds. */
const lineOf = (words: readonly string[]): string =>
  words.map((word) => (IS_UNSPACED.test(word) ? word : ` ${word} `)).join("");

// "With my sister" must find a play whose company is just "sister".
const FILLERS = new Set(["a", "an", "and", "at", "in", "my", "on", "our", "s", "the", "with"]);
const POSSESSIVE = /^(?:[和跟]?我[们們]?的?|[私僕俺]の)(?=.)/u;

// Chinese and Japanese attach "with" and "at" to the word: 和姐姐一起, 姉と, 映画館で.
const PARTICLES = /^[和跟与與同在]|(?:一起|と一緒に?|[とで])$/gu;

/** Tells whether a play's note, company, place and tags hold all the words between them. Nothing if there is no word. */
export const searchFor = (text: string): ((annotations: Annotations) => boolean) | undefined => {
  const all = wordsOf(text).map((word) => word.replace(POSSESSIVE, ""));
  if (all.length === 0) return undefined;
  const telling = all.filter((word) => !FILLERS.has(word));
  const wanted = (telling.length > 0 ? telling : all).map((word) => ({
    whole: lineOf([word]),
    bare: word.search(PARTICLES) < 0 ? "" : word.replace(PARTICLES, ""),
  }));
  return ({ note, with: company = [], where, tags = [] }) => {
    const said = ` ${wordsOf([note ?? [], company, where ?? [], tags].flat().join(" ")).join(" ")} `;
    // The bare word must be a whole label, or the name 和田 would find 田中.
    const isLabel = (word: string): boolean =>
      [company, where ?? [], tags].flat().some((label) => wordsOf(label).join("") === word);
    return wanted.every(({ whole, bare }) => said.includes(whole) || (bare !== "" && isLabel(bare)));
  };
};

export interface NamedTitles {
  readonly titles: readonly Title[];
  /** None has that very name, and these only hold its words. */
  readonly partial?: true;
}

/** The titles of that name or, if there are none, those whose name holds it as whole words. */
export const titlesNamed = ({ name, year }: TitleQuery, titles: readonly Title[]): NamedTitles => {
  const ofYear = titles.filter((title) => year === undefined || (title.year ?? year) === year);
  const [key, spelling] = [nameKey(name), spellingKey(name)];
  const alike = ofYear.filter((title) => allNames(title).some((each) => nameKey(each) === key));
  // Room (2015) is not The Room (2003), but a title typed with no year may be either.
  const spelt = alike.filter((title) => allNames(title).some((each) => spellingKey(each) === spelling));
  const isAnother = (title: Title): boolean =>
    title.year !== undefined &&
    spelt.length > 0 &&
    spelt.every(({ year }) => year !== undefined && year !== title.year);
  const exact = alike.filter((title) => !isAnother(title));
  const words = lineOf(wordsOf(name));
  if (exact.length > 0 || words === "") return { titles: exact };
  const holding = ofYear.filter((title) => allNames(title).some((each) => lineOf(wordsOf(each)).includes(words)));
  return { titles: holding, partial: holding.length > 0 || undefined };
};

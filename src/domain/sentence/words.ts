/** No date phrase or episode notation at the edge of a sentence runs to more words than this. */
const MOST_WORDS = 16;

const indexesOf = (text: string, pattern: RegExp): readonly number[] =>
  [...text.matchAll(pattern)].map((match) => match.index + match[0].length);

/** Where each of the last words starts, leftmost first. The start of the text is not among them. */
export const lastWordStarts = (text: string): readonly number[] =>
  indexesOf(text, / |[,，](?=\p{L})/gu).slice(-MOST_WORDS);

/** The text without the commas, colons and dashes that set it off from its neighbours. */
export const bare = (text: string): string => text.replace(/^(?:[ ,，、:;]|[-–—] )+|(?:[ ,，、:;]| [-–—])+$/g, "");

/** Drops a closing full stop, but not the one that ends "S.W.A.T." or "p.m.". */
export const withoutFullStop = (text: string): string =>
  /(?<![\p{L}\d])\p{L}\.\p{L}\.$/u.test(text) ? text : text.replace(/[.。 ]+$/, "");

/** Drops whatever may close a sentence. For words that are no part of a title, which may end in "!" itself. */
export const withoutClosingMarks = (text: string): string => text.replace(/[!！ ]+$/, "");

/** No date phrase or episode notation at the edge of a sentence runs to more words than this. */
const MOST_WORDS = 16;

/** Where each of the last words starts, leftmost first. The start of the text is not among them. */
export const lastWordStarts = (text: string): readonly number[] =>
  [...text.matchAll(/ |[,，](?=\p{L})/gu)].map((gap) => gap.index + gap[0].length).slice(-MOST_WORDS);

/** The text without the commas, colons and dashes that set it off from its neighbours. */
export const bare = (text: string): string => text.replace(/^(?:[ ,，、:;]|[-–—] )+|(?:[ ,，、:;]| [-–—])+$/g, "");

/** Drops a closing full stop, but not the one that ends "S.W.A.T." or "p.m.". */
export const withoutFullStop = (text: string): string =>
  /(?<![\p{L}\d])\p{L}\.\p{L}\.$/u.test(text) ? text : text.replace(/[.。 ]+$/, "");

/** Drops closing exclamation marks. For words that are no part of a title, which may end in "!" itself. */
export const withoutClosingMarks = (text: string): string => text.replace(/[!！ ]+$/, "");

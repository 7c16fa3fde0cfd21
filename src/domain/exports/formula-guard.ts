/** A spreadsheet runs a cell that begins so as a formula, or drops its first character. */
const UNSAFE_START = /^[=+\-@'\s＝＋－＠]/;

/** Puts an apostrophe before a text that a spreadsheet would not leave as it is. */
export const guard = (text: string): string => (UNSAFE_START.test(text) ? `'${text}` : text);

/** Undoes `guard`. A title such as `'71` keeps its apostrophe, as nothing unsafe follows it. */
export const unguard = (text: string): string =>
  text.startsWith("'") && UNSAFE_START.test(text.slice(1)) ? text.slice(1) : text;

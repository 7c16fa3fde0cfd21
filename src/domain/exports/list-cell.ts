/** A list as one cell: its texts joined with `|`. A backslash goes before any `|` or backslash of their own. */
export const listToCell = (texts: readonly string[]): string =>
  texts.map((text) => text.replace(/[|\\]/g, "\\$&")).join("|");

/** Undoes `listToCell`. Any other backslash, as a person may type one, stays. */
export const cellToList = (cell: string): readonly string[] =>
  (cell.match(/(?:\\[|\\]|[^|])+/g) ?? []).map((text) => text.replace(/\\([|\\])/g, "$1"));

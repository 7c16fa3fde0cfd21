import stringWidth from "string-width";

// Control characters could move the cursor or recolour the terminal, and direction overrides could reorder a line.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

// Chinese and Japanese break between any two characters, but never before closing punctuation.
const CJK = "\\u3000-\\u9fff\\uff00-\\uffef";
const UNBREAKABLE = new RegExp(`(?:[「（“]*[${CJK}]|[^ ${CJK}]+)[、。，：；！？）」”ー]* *| +`, "gu");

export const printable = (text: string): string =>
  text.replace(UNSAFE, (character) => (/\s/.test(character) ? " " : "\ufffd"));

/** Still the same JSON, with the characters that `JSON.stringify` lets through escaped as well. */
export const printableJson = (value: unknown, indent: number): string =>
  JSON.stringify(value, undefined, indent).replace(UNSAFE, (character) =>
    character === "\n" ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** The columns that a text takes. Most texts are ASCII, which needs no slow search for emoji and wide characters. */
export const widthOf = (text: string): number => (/^[ -~]*$/.test(text) ? text.length : stringWidth(text));

export const spaceToFill = (text: string, width: number): string => " ".repeat(Math.max(0, width - widthOf(text)));

export const truncated = (text: string, width: number): string => {
  if (widthOf(text) <= width) return text;
  let kept = "";
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (widthOf(kept + segment) >= width) break;
    kept += segment;
  }
  return `${kept}…`;
};

/** A word that is longer than the width, such as a path, stays whole. */
export const wrapped = (text: string, width: number): readonly string[] => {
  if (widthOf(text) <= width) return [text];
  const lines: string[] = [];
  let line = "";
  for (const piece of text.match(UNBREAKABLE) ?? []) {
    if (line !== "" && widthOf(line + piece.trimEnd()) > width) {
      lines.push(line.trimEnd());
      line = "";
    }
    line += piece;
  }
  return [...lines, line.trimEnd()];
};

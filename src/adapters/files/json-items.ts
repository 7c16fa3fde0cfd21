import { InvalidInput } from "../../domain/errors.js";

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

const LONGEST_ITEM = 1_000_000;

/** A list of objects, perhaps after comment lines or inside a code fence. A table's heading may start with `[` too. */
const LIST_OPENING = /^\s*(?:(?:```|\/\/)[^\r\n]*[\r\n]\s*)*\[(?=\s*[{\]])/;

/** Where the first item begins, if the text is a JSON list of objects. */
export const listStart = (bytes: Buffer): number | undefined =>
  LIST_OPENING.exec(bytes.toString("latin1", 0, 4096))?.[0].length;

/** The offset of the comma or bracket that ends the item at `start`. */
const itemEnd = (bytes: Buffer, start: number): number | undefined => {
  const limit = Math.min(bytes.length, start + LONGEST_ITEM);
  let depth = 0;
  let inText = false;
  for (let at = start; at < limit; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inText = !inText;
    else if (inText) at += byte === BACKSLASH ? 1 : 0;
    else if (depth === 0 && (byte === COMMA || byte === CLOSE_LIST)) return at;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) depth++;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
  }
  return undefined;
};

/** Parses a list an item at a time. Parsed whole, it would take many times its size before any limit could apply. */
export function* jsonItems(bytes: Buffer, start: number, file: string): Generator<unknown> {
  let entry = 1;
  const malformed = (): InvalidInput => new InvalidInput({ reason: "json_malformed", params: { file, entry } });
  const parsed = (text: string): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      throw malformed();
    }
  };
  for (let at = start; ; entry++) {
    const end = itemEnd(bytes, at);
    if (end === undefined) throw malformed();
    const text = bytes.toString("utf8", at, end);
    const isLast = bytes[end] === CLOSE_LIST;
    if (!isLast || text.trim() !== "") yield parsed(text);
    at = end + 1;
    if (!isLast) continue;
    // A second list after the first would otherwise be lost without a word.
    if (/[^\s`]/.test(bytes.toString("latin1", at))) throw malformed();
    return;
  }
}

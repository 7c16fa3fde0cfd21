import { InvalidInput } from "../../domain/errors.js";
import type { Item } from "../../domain/imports/list.js";

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/** A show with all its episodes is one item. */
const LONGEST_ITEM = 5_000_000;

/** A list of objects or an object, perhaps after comment lines or inside a code fence. A table may start with `[` too. */
const OPENING = /^\s*(?:(?:```|\/\/)[^\r\n]*[\r\n]\s*)*(?=\[\s*[{\]]|\{\s*")/;
const KEY = /^\s*"((?:[^"\\]|\\.)*)"\s*:\s*/;

/** The offset of the opening bracket, if the text is JSON. */
export const jsonStart = (bytes: Buffer): number | undefined =>
  OPENING.exec(bytes.toString("latin1", 0, 4096))?.[0].length;

/** The offset of the comma or bracket that ends the value at `start`. */
const valueEnd = (bytes: Buffer, start: number): number | undefined => {
  const limit = Math.min(bytes.length, start + LONGEST_ITEM);
  let depth = 0;
  let inText = false;
  for (let at = start; at < limit; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inText = !inText;
    else if (inText) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) depth++;
    else if (depth === 0 && (byte === COMMA || byte === CLOSE_LIST || byte === CLOSE_OBJECT)) return at;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
  }
  return undefined;
};

/**
 * Parses a list, or the lists in an object, an item at a time. Parsed whole, it would take many times its size before
 * any limit could apply. An object's other values are items too.
 */
export function* jsonItems(bytes: Buffer, start: number, file: string): Generator<Item> {
  let entry = 1;
  let at = start;
  const malformed = (): InvalidInput => new InvalidInput({ reason: "json_malformed", params: { file, entry } });

  /** The text up to the next comma or bracket, which `at` is left on. */
  const take = (from: number): string => {
    const end = valueEnd(bytes, from);
    if (end === undefined) throw malformed();
    at = end;
    return bytes.toString("utf8", from, end).trim();
  };
  const parsed = (text: string): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      throw malformed();
    }
  };

  function* inList(list?: string): Generator<Item> {
    do {
      const text = take(at + 1);
      if (text === "" && bytes[at] === CLOSE_LIST) return;
      yield { value: parsed(text), list };
      entry++;
    } while (bytes[at] === COMMA);
    if (bytes[at] !== CLOSE_LIST) throw malformed();
  }

  function* inObject(): Generator<Item> {
    do {
      const [opening, list] = KEY.exec(bytes.toString("latin1", at + 1, at + 500)) ?? [];
      if (opening === undefined) throw malformed();
      at += 1 + opening.length;
      if (bytes[at] === OPEN_LIST) {
        yield* inList(list);
        if (take(at + 1) !== "") throw malformed();
      } else yield { value: parsed(take(at)), list };
    } while (bytes[at] === COMMA);
    if (bytes[at] !== CLOSE_OBJECT) throw malformed();
  }

  yield* bytes[start] === OPEN_LIST ? inList() : inObject();
  // A second list after the first would otherwise be lost without a word.
  if (/[^\s`]/.test(bytes.toString("latin1", at + 1))) throw malformed();
}

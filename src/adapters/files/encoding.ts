import { isUtf8 } from "node:buffer";
import { InvalidInput } from "../../domain/errors.js";

/** Shorter than the header of any export, so that no title can make one look binary. */
const SAMPLE_SIZE = 48;

/** Bytes that Windows-1252 leaves unused, or runs of letters that no Western word has: GBK, Shift JIS, Cyrillic. */
const OTHER_CODE_PAGE = /[\x81\x8d\x8f\x90\x9d]|[\x82\x83].[\x82\x83]|[\xa1-\xff]{4}/;

const utf16Order = (bytes: Buffer): "utf-16le" | "utf-16be" | undefined => {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return "utf-16le";
  return (a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d) ? "utf-16be" : undefined;
};

const looksBinary = (bytes: Buffer): boolean =>
  bytes.subarray(0, SAMPLE_SIZE).filter((byte) => byte < 9 || (byte > 13 && byte < 32)).length > 2;

/** Works on each run of non-ASCII bytes, since a file edited on two systems may hold UTF-8 as well. */
const fromWindows1252 = (bytes: Buffer, file: string): Buffer => {
  const decoder = new TextDecoder("windows-1252");
  const text = bytes.toString("latin1").replace(/[\x80-\xff]+/g, (run, at: number, whole: string) => {
    const part = bytes.subarray(at, at + run.length);
    // Short runs such as `ß“` are valid UTF-8 by chance; real ones are Latin letters, or longer.
    if (isUtf8(part) && (run.length > 2 || run < "\xc6")) return part.toString();
    if (OTHER_CODE_PAGE.test(whole.slice(at, at + run.length + 2))) {
      throw new InvalidInput({ reason: "file_encoding_unknown", params: { file } });
    }
    // Without `stream`, some versions of Node decode Latin-1 instead, and lose the curly quotes.
    return decoder.decode(part, { stream: true });
  });
  return Buffer.from(text);
};

/** The file's text as UTF-8 with no byte-order mark. */
export const toUtf8 = (bytes: Buffer, file: string): Buffer => {
  const order = utf16Order(bytes);
  const narrow = order ? Buffer.from(new TextDecoder(order).decode(bytes)) : bytes;
  const text = narrow.subarray(narrow.toString("utf8", 0, 3) === "\ufeff" ? 3 : 0);
  if (looksBinary(text)) throw new InvalidInput({ reason: "file_binary", params: { file } });
  return isUtf8(text) ? text : fromWindows1252(text, file);
};

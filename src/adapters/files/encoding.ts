import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { InvalidInput } from "../../domain/errors.js";
import type { Source } from "../../domain/imports/table.js";

/** Kept short: with Windows-1250 and 1251 among them, short Western files are misread. */
const LIKELY = [
  "ascii",
  "utf-8",
  "utf-16",
  "utf-16-le",
  "utf-16-be",
  "cp1252",
  "gb18030",
  "big5hkscs",
  "cp932",
  "cp949",
];

export interface Text {
  /** As UTF-8, with no byte-order mark. */
  readonly text: Buffer;
  readonly encoding: string;
}

export const decode = (bytes: Buffer, { encoding: given, fileName: file }: Source): Text => {
  const encoding = given ?? chardet.detect(bytes, { includeEncodings: LIKELY, maxBytes: bytes.length }).encoding;
  if (encoding === null) throw new InvalidInput({ reason: "file_binary", params: { file } });
  if (!iconv.encodingExists(encoding)) throw new InvalidInput({ reason: "encoding_unknown", params: { encoding } });
  return { text: Buffer.from(iconv.decode(bytes, encoding)), encoding };
};

/** Version 0.1 took each run of bytes for UTF-8 or else Windows-1252, and its imports are known by the names that gave. */
export const formerSpellings = (name: string, encoding: string): readonly string[] =>
  ["utf-8", "cp1252"].map((former) => iconv.decode(iconv.encode(name, encoding), former));

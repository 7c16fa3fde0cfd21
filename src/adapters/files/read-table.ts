import { InvalidInput } from "../../domain/errors.js";
import { matchHeader, type TableMatch, type TextRow } from "../../domain/imports/open-table.js";
import type { Reader, Source } from "../../domain/imports/table.js";
import { cellsOfLine, csvRows, type Position } from "./csv-rows.js";
import type { RowBudget } from "./row-budget.js";

interface FoundHeader {
  readonly match: TableMatch;
  readonly delimiter: string;
  readonly start: Position;
}

/** A tie goes to the first, so a table of one column is not split at the commas in its titles. */
const DELIMITERS = ["\t", ",", ";", "|"];

const HEADER_WITHIN = { lines: 30, bytes: 1 << 16 };

/** Each line is parsed alone, so that a stray quote in a heading cannot hide the header below it. */
function* openingLines(bytes: Buffer): Generator<Position & { readonly text: Buffer }> {
  const opening = bytes.toString("latin1", 0, HEADER_WITHIN.bytes);
  let line = 0;
  for (const { 0: text, index: offset } of opening.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    if (++line > HEADER_WITHIN.lines) return;
    yield { offset, line, text: bytes.subarray(offset, offset + text.length) };
  }
}

const findHeader = (bytes: Buffer): FoundHeader | undefined => {
  let best: FoundHeader | undefined;
  for (const { text, ...start } of openingLines(bytes)) {
    for (const delimiter of DELIMITERS) {
      const match = matchHeader(cellsOfLine(text, delimiter) ?? []);
      if (match && match.certainty > (best?.match.certainty ?? 0)) best = { match, delimiter, start };
    }
    if (best?.match.certainty === Number.POSITIVE_INFINITY) break;
  }
  return best;
};

/** Bare separators, or the fence round a table that was copied from a chat. */
const isBlankRow = ({ cells }: TextRow): boolean => cells.every((cell) => cell === "" || cell === "```");

/** A spreadsheet may save a million rows of bare separators below the data. */
const withoutBlankEnd = (bytes: Buffer, delimiter: string): Buffer => {
  const blanks = new Set(Buffer.from(`${delimiter} \t\r\n`));
  let end = bytes.length;
  while (blanks.has(bytes[end - 1] ?? 0)) end--;
  return bytes.subarray(0, end);
};

/** Finds the header and the delimiter, and feeds the rows below to the reader for that header. */
export const readTable = (bytes: Buffer, source: Source, budget: RowBudget): Reader<TextRow> => {
  const file = source.fileName;
  const header = findHeader(bytes);
  if (header === undefined) throw new InvalidInput({ reason: "not_a_history", params: { file } });
  const { match, delimiter, start } = header;
  const reader = match.open(source);
  for (const row of csvRows(withoutBlankEnd(bytes, delimiter), start, delimiter, file)) {
    if (isBlankRow(row)) budget.spendBlank();
    else if (row.line > start.line) {
      budget.spend();
      reader.add(row);
    }
  }
  return reader;
};

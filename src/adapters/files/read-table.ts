import * as Either from "effect/Either";
import { InvalidInput } from "../../domain/errors.js";
import { headsAList, openPlainList } from "../../domain/imports/formats/plain-list.js";
import { matchHeader, type TableMatch, type TextRow } from "../../domain/imports/open-table.js";
import { readChoices } from "../../domain/imports/spreadsheet/columns.js";
import type { Reader, Source } from "../../domain/imports/table.js";
import { clipped } from "../../domain/text.js";
import { cellsOfLine, csvRows } from "./csv-rows.js";
import type { RowBudget } from "./row-budget.js";

/** A reader that has been given all its pieces. */
export type Filled = Pick<Reader<never>, "finish">;

/** A tie goes to the first, so a table of one column is not split at the commas in its titles. */
const DELIMITERS = ["\t", ",", ";", "|"];

export const HEADER_WITHIN = { lines: 30, bytes: 1 << 16 };

/** The row that is most surely a header, among the ways to read a table's first rows. */
export const findHeader = <Row extends TextRow>(
  rows: Iterable<Row>,
  source: Source,
): (Row & TableMatch) | undefined => {
  const choices = Either.getOrThrowWith(readChoices(source.columns), (failure) => failure);
  let best: (Row & TableMatch) | undefined;
  const captions: TextRow[] = [];
  for (const row of rows) {
    const caption = captions.flatMap(({ line, cells }) => (line < row.line ? cells : [])).join(" ");
    if (row.cells.filter(Boolean).length === 1) captions.push(row);
    const match = matchHeader(row.cells, { ...source, caption }, choices);
    if (match && match.certainty > (best?.certainty ?? 0)) best = { ...row, ...match };
    if (best?.certainty === Number.POSITIVE_INFINITY) break;
  }
  return best;
};

export const noHeader = ({ fileName: file, columns = [] }: Source): InvalidInput =>
  columns.length > 0
    ? new InvalidInput({ reason: "columns_not_found", params: { file, columns: clipped(columns.join(", "), 300) } })
    : new InvalidInput({ reason: "not_a_history", params: { file } });

/** Bare separators, or the fence round a table that was copied from a chat. */
const isBlankRow = ({ cells }: TextRow): boolean => cells.every((cell) => cell === "" || cell === "```");

/** Feeds the rows below a header to its reader. */
export const readBelow = (header: TextRow & TableMatch, rows: Iterable<TextRow>, budget: RowBudget): Filled => {
  const reader = header.open();
  for (const row of rows) {
    if (isBlankRow(row)) budget.spendBlank();
    else if (row.line > header.line) {
      budget.spend();
      reader.add(row);
    }
  }
  return reader;
};

function* linesOf(text: string): Generator<{ readonly text: string; readonly offset: number; readonly line: number }> {
  let line = 0;
  for (const match of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g))
    yield { text: match[0], offset: match.index, line: ++line };
}

/** Each line is parsed alone, so that a stray quote in a heading cannot hide the header below it. */
function* openingRows(bytes: Buffer): Generator<TextRow & { readonly offset: number; readonly delimiter: string }> {
  for (const { text, offset, line } of linesOf(bytes.toString("latin1", 0, HEADER_WITHIN.bytes))) {
    if (line > HEADER_WITHIN.lines) return;
    // All the delimiters that a line lacks leave it one cell.
    const lacking = DELIMITERS.find((delimiter) => !text.includes(delimiter));
    for (const delimiter of DELIMITERS.filter((each) => each === lacking || text.includes(each))) {
      yield {
        offset,
        line,
        delimiter,
        cells: cellsOfLine(bytes.subarray(offset, offset + text.length), delimiter) ?? [],
      };
    }
  }
}

/** A spreadsheet may save a million rows of bare separators below the data. */
const withoutBlankEnd = (bytes: Buffer, delimiter: string): Buffer => {
  const blanks = new Set(Buffer.from(`${delimiter} \t\r\n`));
  let end = bytes.length;
  while (blanks.has(bytes[end - 1] ?? 0)) end--;
  return bytes.subarray(0, end);
};

const readPlainList = (bytes: Buffer, source: Source, budget: RowBudget): Filled => {
  const reader = openPlainList(source);
  for (const { text, line } of linesOf(bytes.toString().trimEnd())) {
    if (text.trim() === "") budget.spendBlank();
    else {
      budget.spend();
      reader.add({ line, text: text.trim() });
    }
  }
  return reader;
};

/** Finds the header and the delimiter, and reads the rows below. A text with no header may be a list of titles. */
export const readTable = (bytes: Buffer, source: Source, budget: RowBudget): Filled => {
  const header = findHeader(openingRows(bytes), source);
  if (header === undefined && source.columns?.length) throw noHeader(source);
  if (header === undefined) return readPlainList(bytes, source, budget);
  const above = bytes.toString("utf8", 0, header.offset);
  if (header.cells.length === 1 && !source.columns?.length && headsAList(header.cells.join(), above, source.fileName))
    return readPlainList(bytes, source, budget);
  const { delimiter } = header;
  return readBelow(header, csvRows(withoutBlankEnd(bytes, delimiter), header, delimiter, source.fileName), budget);
};

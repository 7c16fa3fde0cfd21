import { CsvError, type Options, parse } from "csv-parse/sync";
import { InvalidInput } from "../../domain/errors.js";
import type { TextRow } from "../../domain/imports/open-table.js";

/** Where a row begins. */
export interface Position {
  readonly offset: number;
  readonly line: number;
}

/** Whole rows, and the offset after them. */
interface Batch {
  readonly rows: readonly (readonly string[])[];
  readonly end: number;
}

const [LF, CR, QUOTE] = Buffer.from('\n\r"');

/** csv-parse's callback for each row costs more than the parsing, so it is given a block of rows at a time. */
const BLOCK_SIZE = 1 << 15;
const LONGEST_ROW = 1_000_000;

const STRICT: Options = { record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true, trim: true };

const tryParse = (text: Buffer, options: Options): string[][] | undefined => {
  // csv-parse builds an Error for each row of uneven length, even when told to allow it, and stacks are dear.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return parse(text, { ...STRICT, ...options });
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
};

/** One line as a person may type it, with quotes inside its cells. Trimming trips on `"Crocodile" Dundee`. */
export const cellsOfLine = (line: Buffer, delimiter: string): readonly string[] | undefined => {
  const lenient = { delimiter, relax_quotes: true };
  const rows = tryParse(line, lenient);
  return rows ? (rows[0] ?? []) : tryParse(line, { ...lenient, trim: false })?.[0]?.map((cell) => cell.trim());
};

/** The first line end that is `atLeast` bytes on and, if quotes count, outside them. Nothing if it is too far. */
const lineEnd = (bytes: Buffer, from: number, atLeast: number, quotesCount: boolean): number | undefined => {
  let isQuoted = false;
  for (let at = from; at < from + LONGEST_ROW; at++) {
    const byte = bytes[at];
    if (byte === undefined) return at;
    if (byte === QUOTE) isQuoted = quotesCount && !isQuoted;
    const endsLine = byte === LF || (byte === CR && bytes[at + 1] !== LF);
    if (endsLine && !isQuoted && at - from >= atLeast) return at + 1;
  }
  return undefined;
};

const wellQuotedRows = (bytes: Buffer, from: number, atLeast: number, delimiter: string): Batch | undefined => {
  const end = lineEnd(bytes, from, atLeast, true);
  const rows = end === undefined ? undefined : tryParse(bytes.subarray(from, end), { delimiter });
  return end === undefined || rows === undefined ? undefined : { rows, end };
};

/** Only a well-quoted row may span lines. Otherwise a quote left open would swallow the rows up to the next. */
const oneRow = (bytes: Buffer, from: number, delimiter: string): Batch | undefined => {
  const end = lineEnd(bytes, from, 0, false);
  if (end === undefined) return undefined;
  const cells = cellsOfLine(bytes.subarray(from, end), delimiter);
  return cells ? { rows: [cells], end } : wellQuotedRows(bytes, from, 0, delimiter);
};

const linesIn = (cells: readonly string[]): number =>
  cells.reduce((lines, cell) => lines + (cell.match(/\r\n?|\n/g)?.length ?? 0), 1);

/** Every row from a position on, blank ones included, with the line that it starts on. */
export function* csvRows(bytes: Buffer, start: Position, delimiter: string, file: string): Generator<TextRow> {
  let { offset, line } = start;
  let oneByOneUntil = 0;
  while (offset < bytes.length) {
    const triesBlock = offset >= oneByOneUntil;
    const block = triesBlock ? wellQuotedRows(bytes, offset, BLOCK_SIZE, delimiter) : undefined;
    if (triesBlock && block === undefined) oneByOneUntil = offset + BLOCK_SIZE;
    const batch = block ?? oneRow(bytes, offset, delimiter);
    if (batch === undefined) throw new InvalidInput({ reason: "csv_malformed", params: { file, line } });
    for (const cells of batch.rows) {
      yield { line, cells };
      line += linesIn(cells);
    }
    offset = batch.end;
  }
}

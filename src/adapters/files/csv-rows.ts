import { CsvError, type Options, parse } from "csv-parse/sync";
import { InvalidInput } from "../../domain/errors.js";
import type { TextRow } from "../../domain/imports/open-table.js";

/** Where a row begins. */
export interface Position {
  readonly offset: number;
  readonly line: number;
}

const LF = 10;
const CR = 13;

const STRICT: Options = { record_delimiter: ["\r\n", "\n", "\r"], trim: true, skip_empty_lines: true };

const LENIENT: Options = {
  ...STRICT,
  relax_quotes: true,
  relax_column_count: true,
  // Together these bound what one endless line can cost. A spreadsheet has up to 16,384 columns.
  ignore_last_delimiters: 20_000,
  max_record_size: 1_000_000,
};

const advance = (bytes: Buffer, from: Position, offset: number): Position => {
  let { line } = from;
  for (let at = from.offset; at < offset; at++) {
    if (bytes[at] === LF || (bytes[at] === CR && bytes[at + 1] !== LF)) line++;
  }
  return { offset, line };
};

const skipBlankLines = (bytes: Buffer, from: Position): Position => {
  let lineStart = from.offset;
  for (let at = from.offset; (bytes[at] ?? 0xff) <= 0x20; at++) {
    if (bytes[at] === LF || bytes[at] === CR) lineStart = at + 1;
  }
  return advance(bytes, from, lineStart);
};

/** True for what lenient parsing makes of a quote that is never closed: it swallows the rows up to the next quote. */
const maySwallowRows = (cell: string): boolean => cell.startsWith('"') && /[\r\n]/.test(cell);

const lineEnd = (bytes: Buffer, from: number): number => {
  let at = from;
  while (at < bytes.length && bytes[at] !== LF && bytes[at] !== CR) at++;
  return at;
};

/** Visits each row from a position on. Lines are counted here, as csv-parse counts a CRLF inside quotes twice. */
export const forEachRow = (
  bytes: Buffer,
  { file, delimiter, start }: { readonly file: string; readonly delimiter: string; readonly start: Position },
  visit: (row: TextRow) => void,
): void => {
  let position = skipBlankLines(bytes, start);

  const emit = (cells: readonly string[], end: number): undefined => {
    if (cells.some(maySwallowRows)) parse(bytes.subarray(position.offset, end), { ...STRICT, delimiter });
    visit({ line: position.line, cells });
    position = skipBlankLines(bytes, advance(bytes, position, end));
  };

  const parseRest = (): void => {
    const { offset } = position;
    try {
      parse(bytes.subarray(offset), {
        ...LENIENT,
        delimiter,
        on_record: (cells, row) => emit(cells, offset + row.bytes),
      });
      position = { ...position, offset: bytes.length };
    } catch (error) {
      if (!(error instanceof CsvError && error.code === "CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE")) throw error;
      // While it trims, csv-parse cannot take a typed `"Crocodile" Dundee`, so that line is read without trimming.
      const end = lineEnd(bytes, position.offset);
      const [cells = []] = parse(bytes.subarray(position.offset, end), { ...LENIENT, delimiter, trim: false });
      emit(
        cells.map((cell) => cell.trim()),
        end,
      );
    }
  };

  try {
    while (position.offset < bytes.length) parseRest();
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InvalidInput({ reason: "csv_malformed", params: { file, line: position.line } });
  }
};

import * as Either from "effect/Either";
import { zipSync } from "fflate";
import readXlsxFile, { type Sheet } from "read-excel-file/universal";
import { InvalidInput, ValidationError } from "../../domain/errors.js";
import { mergeArchive } from "../../domain/imports/archive.js";
import { keyword } from "../../domain/imports/cells.js";
import { namesAWatchlist } from "../../domain/imports/headings.js";
import type { TextRow } from "../../domain/imports/open-table.js";
import type { ImportedFile } from "../../domain/imports/row.js";
import type { Source } from "../../domain/imports/table.js";
import { tooLarge } from "./read-bytes.js";
import { findHeader, HEADER_WITHIN, noHeader, readBelow } from "./read-table.js";
import { type RowBudget, rowBudget } from "./row-budget.js";
import { unpack } from "./zip.js";

/** Excel's last row. */
const LAST_ROW = 1_048_576;
/** The library fills in every cell up to the furthest that holds anything, so one stray cell could cost gigabytes. */
const MOST_CELLS = 20_000_000;

/** A row's number, or the address of a cell that is not empty. */
const PLACE =
  /<(?:\w+:)?(?:row\s[^<>]*?(?<![\w:])r\s*=\s*["']([^"'<>]*)|c\s[^<>]*?(?<![\w:])r\s*=\s*["']([A-Za-z]+)(\d+)[^<>]*(?<!\/)>)/g;

const SETTINGS = "xl/workbook.xml";
const FROM_1904 = /\bdate1904\s*=\s*["'](?:1|true)["']/;

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** Unpacks the workbook within the limits, since the library has none. */
const withinLimits = (bytes: Buffer, sizes: ReadonlyMap<string, number>, file: string): Record<string, Buffer> => {
  const parts = new Map([...sizes].filter(([name]) => /\.xml(?:\.rels)?$/.test(name)));
  let cells = 0;
  const unpacked = Object.fromEntries(unpack(bytes, parts, file));
  for (const content of Object.values(unpacked)) {
    const budget = rowBudget(file, 1 + HEADER_WITHIN.lines);
    let [rows, columns, lastRow] = [0, 0, 0];
    for (const [, number, letters, row] of content.toString("latin1").matchAll(PLACE)) {
      lastRow = Math.max(lastRow, Number(number ?? row));
      if (letters === undefined) continue;
      if (Number(row) > rows) budget.spend();
      [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(letters))];
    }
    cells += rows * columns + lastRow;
    if (!(lastRow <= LAST_ROW && cells <= MOST_CELLS)) throw tooLarge(file);
  }
  return unpacked;
};

/** A workbook's dates are wall-clock readings, which the library gives as UTC. A time alone falls on its day 0. */
const cellText = (cell: unknown): string => {
  if (!(cell instanceof Date)) return String(cell ?? "");
  const rounded = new Date(Math.round(cell.getTime() / 1000) * 1000);
  const [day = "", time = ""] = rounded.toJSON()?.split(/[T.]/) ?? ["#"];
  if (/^(?:1899-12-3|1904-01-01)/.test(day)) return time;
  return time === "00:00:00" ? day : `${day} ${time}`;
};

function* rowsOf({ data }: Sheet, limit = data.length): Generator<TextRow> {
  for (const [at, cells] of data.slice(0, limit).entries()) yield { line: at + 1, cells: cells.map(cellText) };
}

const sheetSource = (source: Source, { sheet }: Sheet): Source => ({
  ...source,
  fileName: `${source.fileName}: ${sheet}`,
});

const headerOf = (sheet: Sheet, source: Source): ReturnType<typeof findHeader<TextRow>> =>
  findHeader(rowsOf(sheet, HEADER_WITHIN.lines), sheetSource(source, sheet));

/** The sheet that was named, or else the only one with a history. Douban's workbook has a sheet for every shelf. */
const chooseSheets = (sheets: readonly Sheet[], source: Source): readonly Sheet[] => {
  const { sheet: given, fileName: file } = source;
  const asking = (among: readonly Sheet[]) => {
    const offers = among.slice(0, 30).map(({ sheet }) => sheet);
    return { params: { file, sheet: given ?? "", sheets: offers.join(", ") }, offers };
  };
  if (given !== undefined) {
    const named =
      sheets.find(({ sheet }) => sheet === given) ?? sheets.find(({ sheet }) => keyword(sheet) === keyword(given));
    const chosen = named ?? sheets[Number(given) - 1];
    if (chosen === undefined) throw new InvalidInput({ reason: "sheet_unknown", ...asking(sheets) });
    return [chosen];
  }
  const tables = sheets.filter((sheet) => headerOf(sheet, source));
  const lists = tables.filter(({ sheet }) => namesAWatchlist(sheet));
  const watched = tables.filter(({ sheet }) => sheet === "看过");
  const histories = watched.length > 0 ? watched : tables.filter((sheet) => !lists.includes(sheet));
  if (histories.length > 1) throw new ValidationError({ reason: "sheet_needed", ...asking(histories) });
  if (tables.length === 0) throw noHeader(source);
  return source.watchlist || histories.length === 0 ? [...histories, ...lists] : histories;
};

export const readWorkbook = async (
  bytes: Buffer,
  sizes: ReadonlyMap<string, number>,
  given: Source,
  budget: RowBudget,
): Promise<ImportedFile> => {
  const file = given.fileName;
  const parts = withinLimits(bytes, sizes, file);
  const settings = parts[SETTINGS]?.toString("latin1") ?? "";
  const source = { ...given, countsFrom1904: FROM_1904.test(settings) };
  // LibreOffice writes "true", and the library knows only "1".
  if (source.countsFrom1904) parts[SETTINGS] = Buffer.from(settings.replace(FROM_1904, 'date1904="1"'), "latin1");
  const sheets = await readXlsxFile(zipSync(parts, { level: 0 })).catch(() => {
    throw new InvalidInput({ reason: "file_is_workbook", params: { file } });
  });
  const read = new Map(
    chooseSheets(sheets, source).map((sheet) => {
      const header = headerOf(sheet, source);
      if (header === undefined) throw noHeader(sheetSource(source, sheet));
      return [
        sheet.sheet,
        Either.getOrThrowWith(readBelow(header, rowsOf(sheet), budget).finish(), (failure) => failure),
      ];
    }),
  );
  const unread = sheets.filter(({ sheet, data }) => !read.has(sheet) && data.length > 1).map(({ sheet }) => sheet);
  return mergeArchive({ members: [...read.keys()], unread }, read);
};

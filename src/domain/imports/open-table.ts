import * as Either from "effect/Either";
import { keyword } from "./cells.js";
import { imdb } from "./formats/imdb.js";
import { letterboxdExport, letterboxdImport, letterboxdList } from "./formats/letterboxd.js";
import { reeltimeCsv } from "./formats/reeltime.js";
import { traktImportCsv, traktVipCsv } from "./formats/trakt-flat.js";
import { netflixActivity } from "./netflix/activity.js";
import { netflixHistory } from "./netflix/history.js";
import type { SkippedRow } from "./row.js";
import { knownColumns } from "./spreadsheet/columns.js";
import { spreadsheet } from "./spreadsheet/spreadsheet.js";
import type { Reader, Source, TableFormat } from "./table.js";

export interface TextRow {
  /** Where the row starts in the file, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface TableMatch {
  /** Higher for a row that is more surely the header. A heading such as "Films" could pass for one too. */
  readonly certainty: number;
  readonly open: (source: Source) => Reader<TextRow>;
}

/** The first that recognises a header reads the table, so the loosest come last. */
const FORMATS: readonly TableFormat[] = [
  reeltimeCsv,
  netflixActivity,
  imdb,
  letterboxdExport,
  letterboxdList,
  letterboxdImport,
  traktVipCsv,
  traktImportCsv,
  netflixHistory,
  spreadsheet,
];

const openTable = (format: TableFormat, headings: readonly string[], source: Source): Reader<TextRow> => {
  const columns = headings.map(keyword);
  const positions = new Map(columns.filter(Boolean).map((column) => [column, columns.indexOf(column)]));
  const reader = format.open(new Set(positions.keys()), source);
  const misshapen: SkippedRow[] = [];
  return {
    add: ({ line, cells }) => {
      // A comma in a title with no quotes round it moves every later cell into the wrong column.
      if (cells.slice(columns.length).some(Boolean)) misshapen.push({ line, reason: "extra_cells" });
      else if (headings.every((heading, at) => heading === cells[at])) misshapen.push({ line, reason: "not_an_entry" });
      else reader.add({ line, cell: (column) => cells[positions.get(column) ?? cells.length] ?? "" });
    },
    finish: () =>
      Either.map(reader.finish(), (file) => ({
        ...file,
        skipped: [...file.skipped, ...misshapen].sort((a, b) => a.line - b.line),
      })),
  };
};

/** How to read the rows below this one, if it is the header of a history. */
export const matchHeader = (cells: readonly string[]): TableMatch | undefined => {
  const header = new Set(cells.map(keyword).filter(Boolean));
  const format = FORMATS.find(({ recognises }) => recognises(header));
  if (format === undefined) return undefined;
  const isLoose = format === spreadsheet || format === netflixHistory;
  return {
    certainty: isLoose ? knownColumns(header) : Number.POSITIVE_INFINITY,
    open: (source) => openTable(format, cells, source),
  };
};

import * as Either from "effect/Either";
import type { Failure } from "../errors.js";
import { clipped } from "../text.js";
import { numberIn } from "./cells.js";
import { douban } from "./formats/douban.js";
import { imdb } from "./formats/imdb.js";
import { letterboxd } from "./formats/letterboxd.js";
import { primeVideo } from "./formats/prime-video.js";
import { reeltimeCsv } from "./formats/reeltime.js";
import { simklCsv } from "./formats/simkl.js";
import { traktCsv } from "./formats/trakt-flat.js";
import { tvTimeApp } from "./formats/tv-time-app.js";
import { tvTimeGdpr } from "./formats/tv-time-gdpr.js";
import { yamtrack } from "./formats/yamtrack.js";
import { netflixActivity } from "./netflix/activity.js";
import type { ImportedFile, Layout, SkippedRow } from "./row.js";
import { type Choices, columnKey, columnsOf, isHistoryHeader } from "./spreadsheet/columns.js";
import { type Column, columnsNeeded, type Doubt, denialIn, doubtsAbout } from "./spreadsheet/doubts.js";
import { openSpreadsheet } from "./spreadsheet/spreadsheet.js";
import type { Header, Reader, Row, Source, TableFormat } from "./table.js";
import { isDate } from "./written-date.js";

export interface TextRow {
  /** Where the row starts in the file, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface TableMatch {
  /** Higher for a row that is more surely the header. A heading such as "Films" could pass for one too. */
  readonly certainty: number;
  readonly open: () => Reader<TextRow>;
}

/** How the rows under a header are read. */
interface Reading {
  readonly reader: Reader<Row>;
  /** What to call a column that is used, or nothing. `isRead` says whether the reader ever asked for it. */
  readonly use: (column: Column, isRead: boolean) => string | undefined;
  readonly doubts: (table: readonly Column[], unused: readonly Column[]) => readonly Doubt[];
}

/** The first that recognises a header reads the table, so the loosest come last. */
const FORMATS: readonly TableFormat[] = [
  reeltimeCsv,
  netflixActivity,
  ...imdb,
  ...letterboxd,
  ...tvTimeGdpr,
  ...tvTimeApp,
  simklCsv,
  yamtrack,
  ...douban,
  ...primeVideo,
  ...traktCsv,
];

/** Enough different texts to tell what a column holds. */
const MOST_VALUES = 200;
const LONGEST_VALUE = 80;

/** A column with no heading goes by its place, and the second of one name by that name and a number. */
const namedColumns = (cells: readonly string[]): readonly Omit<Column, "values">[] => {
  const counts = new Map<string, number>();
  return cells.map((cell, at) => {
    const count = (counts.get(columnKey(cell)) ?? 0) + 1;
    counts.set(columnKey(cell), count);
    const heading = cell === "" ? `Column ${at + 1}` : count > 1 ? `${cell} ${count}` : cell;
    return { name: columnKey(heading), heading };
  });
};

const openTable = (headings: readonly string[], { reader, use, doubts }: Reading): Reader<TextRow> => {
  const table = namedColumns(headings).map((column, at) => ({
    ...column,
    at,
    values: new Set<string>(),
    isRead: false,
  }));
  const byName = new Map(table.map((column) => [column.name, column]));
  const misshapen: SkippedRow[] = [];

  const finish = (): Either.Either<ImportedFile, Failure> => {
    const unused = table.filter((column) => !use(column, column.isRead));
    const open = doubts(table, unused);
    if (open.length > 0) return Either.left(columnsNeeded(open));
    const layout: Layout = {
      used: table.flatMap((column) => use(column, column.isRead) ?? []),
      ignored: unused.filter(({ at }) => headings[at] !== "").map(({ heading }) => clipped(heading, LONGEST_VALUE)),
    };
    return Either.map(reader.finish(), (file) => ({
      ...file,
      layout,
      skipped: [...file.skipped, ...misshapen].sort((a, b) => a.line - b.line),
    }));
  };

  const add = ({ line, cells }: TextRow): void => {
    // A comma in a title with no quotes round it moves every later cell into the wrong column.
    if (cells.slice(table.length).some(Boolean)) misshapen.push({ line, reason: "extra_cells" });
    else if (headings.every((heading, at) => heading === cells[at])) misshapen.push({ line, reason: "not_an_entry" });
    else {
      // One place past the row's end stands for the cells that it leaves off.
      for (const { at, values } of table.slice(0, cells.length + 1)) {
        if (values.size < MOST_VALUES) values.add((cells[at] ?? "").slice(0, LONGEST_VALUE));
      }
      const cell = (name: string): string => {
        const column = byName.get(name);
        if (column) column.isRead = true;
        return (column && cells[column.at]) ?? "";
      };
      reader.add({ line, cell });
    }
  };
  return { add, finish };
};

const asFormat = (format: TableFormat, header: Header, source: Source, { ignored }: Choices): Reading => ({
  reader: format.open(header, source),
  use: ({ heading }, isRead) => (isRead ? heading : undefined),
  doubts: (_table, unused) =>
    format.isFixed ? unused.filter(({ name }) => !ignored.has(name)).flatMap((column) => denialIn(column) ?? []) : [],
});

const asSpreadsheet = (header: Header, source: Source, choices: Choices): Reading => {
  const columns = columnsOf(header, choices);
  const roles = new Map([...columns].map(([role, name]) => [name, role]));
  return {
    reader: openSpreadsheet(columns, source),
    use: ({ name, heading }) => roles.get(name) && `${roles.get(name)}=${heading}`,
    doubts: (table) => doubtsAbout(table, columns, choices),
  };
};

/** How to read the rows below this one, if it is the header of a history. A table with roles given is a person's own. */
export const matchHeader = (cells: readonly string[], source: Source, choices: Choices): TableMatch | undefined => {
  const names = namedColumns(cells).map(({ name }) => name);
  const chosen = [...choices.roles.values(), ...choices.ignored];
  if (!chosen.every((name) => names.includes(name))) return undefined;
  const header = new Set(
    names.filter(
      (name, at) => !choices.ignored.has(name) && columnKey(cells[at] ?? "") === name && /[\p{L}\p{N}]/u.test(name),
    ),
  );
  const format =
    choices.roles.size > 0 ? undefined : FORMATS.find(({ recognises }) => recognises(header, source.fileName));
  if (format) {
    return {
      certainty: Number.POSITIVE_INFINITY,
      open: () => openTable(cells, asFormat(format, header, source, choices)),
    };
  }
  const certainty = columnsOf(header, choices).size;
  // `Heat,movie,1995` is a row under a header that is not known, and no header with the heading "movie".
  const isData =
    certainty === 1 && chosen.length === 0 && cells.some((cell) => numberIn(cell) !== undefined || isDate(cell));
  if (isData || !isHistoryHeader(header, choices)) return undefined;
  return {
    certainty,
    open: () => openTable(cells, asSpreadsheet(header, source, choices)),
  };
};

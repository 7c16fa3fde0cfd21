import type * as Either from "effect/Either";
import type { Failure } from "../errors.js";
import type { Entry } from "./entry.js";
import type { ImportedFile, ReadOptions } from "./row.js";
import { type FormatFacts, settle } from "./settle.js";
import { titleSharer } from "./shared-titles.js";

/** A table's column names, each as a `keyword`. */
export type Header = ReadonlySet<string>;

/** A row of a table, or a flat object of a JSON list. */
export interface Row {
  readonly line: number;
  /** The trimmed text under a column's keyword; empty if there is no such column. */
  readonly cell: (column: string) => string;
}

export interface Source extends ReadOptions {
  /** Without its folder. */
  readonly fileName: string;
}

/** Takes a file piece by piece, so that its text is never held twice. */
export interface Reader<Piece> {
  readonly add: (piece: Piece) => void;
  readonly finish: () => Either.Either<ImportedFile, Failure>;
}

export interface TableFormat {
  readonly recognises: (header: Header) => boolean;
  readonly open: (header: Header, source: Source) => Reader<Row>;
}

export const hasAll = (header: Header, ...columns: readonly string[]): boolean =>
  columns.every((column) => header.has(column));

export const hasAny = (header: Header, ...columns: readonly string[]): boolean =>
  columns.some((column) => header.has(column));

/** A reader for a format whose rows can each be read alone. */
export const rowByRow = (facts: FormatFacts, source: Source, read: (row: Row) => Entry): Reader<Row> => {
  const entries: Entry[] = [];
  const share = titleSharer();
  return { add: (row) => entries.push(share(read(row))), finish: () => settle(facts, entries, source) };
};

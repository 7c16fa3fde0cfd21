import type * as Either from "effect/Either";
import type { Failure } from "../errors.js";
import type { Entry } from "./entry.js";
import { isTotalsRow } from "./headings.js";
import type { ImportedFile, ReadOptions } from "./row.js";
import { settle } from "./settle.js";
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
  /** Without its folder. For a workbook, the sheet's name follows it. */
  readonly fileName: string;
  /** What stands above the header of a table. */
  readonly caption?: string;
}

/** Takes a file piece by piece, so that its text is never held twice. */
export interface Reader<Piece> {
  readonly add: (piece: Piece) => void;
  readonly finish: () => Either.Either<ImportedFile, Failure>;
}

export interface TableFormat {
  readonly recognises: (header: Header, fileName: string) => boolean;
  readonly open: (header: Header, source: Source) => Reader<Row>;
  /** True when the service adds no column that looks like a status, so that one that does is a person's own. */
  readonly isFixed?: boolean;
}

export const hasAll = (header: Header, ...columns: readonly string[]): boolean =>
  columns.every((column) => header.has(column));

export const hasAny = (header: Header, ...columns: readonly string[]): boolean =>
  columns.some((column) => header.has(column));

/** For a service whose times have no offset and are UTC. */
export const inUtc = (source: Source): Source => ({ ...source, view: { now: source.view.now, zone: "UTC" } });

/** A format whose rows can each be read alone. */
export interface RowFormat extends Omit<TableFormat, "open"> {
  readonly format: string;
  readonly listsEachPlayOnce?: boolean;
  readonly isUtc?: boolean;
  readonly read: (row: Row, source: Source) => Entry;
}

export const rowByRow = ({ format, listsEachPlayOnce = false, isUtc, read, ...rest }: RowFormat): TableFormat => ({
  ...rest,
  open: (_header, source) => {
    const entries: Entry[] = [];
    const share = titleSharer();
    return {
      add: (row) => {
        const entry = read(row, source);
        // An export that lists each play has no sums, and may hold a film of any name.
        const isSum = !listsEachPlayOnce && isTotalsRow(entry.mentions?.[0].name ?? "", entry.date ?? "");
        entries.push(isSum ? { line: row.line, skip: "not_an_entry" } : share(entry));
      },
      finish: () => settle({ format, listsEachPlayOnce }, entries, isUtc ? inUtc(source) : source),
    };
  },
});

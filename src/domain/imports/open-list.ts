import * as Either from "effect/Either";
import { InvalidInput } from "../errors.js";
import { listToCell } from "../exports/list-cell.js";
import { keyword } from "./cells.js";
import type { Entry } from "./entry.js";
import { isReeltimeHeader, readReeltimeRow } from "./formats/reeltime.js";
import { simklBackup } from "./formats/simkl.js";
import { isTraktImportHeader, readTraktImportRow } from "./formats/trakt-flat.js";
import { traktJson, traktWatched } from "./formats/trakt-nested.js";
import { tvTimeJson } from "./formats/tv-time-app.js";
import type { Item, ListFormat } from "./list.js";
import { settle } from "./settle.js";
import { titleSharer } from "./shared-titles.js";
import { type Header, inUtc, type Reader, type Row, type Source } from "./table.js";

const cellText = (value: unknown): string => {
  if (Array.isArray(value)) return listToCell(value.filter((part) => typeof part === "string"));
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
};

/** The formats whose items are flat, and read as the rows of a table do. */
const flatFormats = (): readonly ListFormat[] => {
  const columns = new Map<string, string>();
  const columnOf = (key: string): string => {
    const column = columns.get(key) ?? keyword(key);
    columns.set(key, column);
    return column;
  };
  const flat = (format: string, recognises: (header: Header) => boolean, read: (row: Row) => Entry): ListFormat => ({
    format,
    listsEachPlayOnce: true,
    read: (item, nextLine) => {
      if (!recognises(new Set(Object.keys(item).map(columnOf)))) return undefined;
      const cells = new Map(Object.entries(item).map(([key, value]) => [columnOf(key), cellText(value)]));
      return [read({ line: nextLine(), cell: (column) => cells.get(column) ?? "" })];
    },
  });
  return [
    flat("reeltime-json", isReeltimeHeader, readReeltimeRow),
    flat("trakt-json", isTraktImportHeader, ({ line, cell }) =>
      readTraktImportRow({ line, cell: (column) => cell(column).trim() }),
    ),
  ];
};

/** A reader for the items of a JSON file. `spend` is called for each entry, as one item may hold thousands. */
export const openList = (source: Source, spend: () => void): Reader<Item> => {
  const inList = [tvTimeJson, ...flatFormats(), traktWatched, traktJson];
  const entries: Entry[] = [];
  const share = titleSharer();
  let found: ListFormat | undefined;
  let line = 0;
  const nextLine = (): number => {
    spend();
    return ++line;
  };

  const read = ({ value, list }: Item): readonly Entry[] | undefined => {
    if (typeof value !== "object" || value === null) return undefined;
    for (const format of list === undefined ? inList : [simklBackup]) {
      const read = format.read(value, nextLine, list);
      if (read === undefined) continue;
      found ??= format;
      return read;
    }
    return undefined;
  };

  return {
    add: (item) => {
      for (const entry of read(item) ?? [{ line: nextLine(), skip: "not_an_entry" }]) entries.push(share(entry));
    },
    finish: () => {
      if (found === undefined && entries.length > 0) {
        return Either.left(new InvalidInput({ reason: "not_a_history", params: { file: source.fileName } }));
      }
      const { format = "json", listsEachPlayOnce = !found, isUtc } = found ?? {};
      return settle({ format, listsEachPlayOnce }, entries, isUtc ? inUtc(source) : source);
    },
  };
};

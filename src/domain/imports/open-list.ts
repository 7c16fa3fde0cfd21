import * as Either from "effect/Either";
import { InvalidInput } from "../errors.js";
import { keyword } from "./cells.js";
import type { Entry } from "./entry.js";
import { isReeltimeHeader, readReeltimeRow } from "./formats/reeltime.js";
import { isTraktImportHeader, readTraktImportRow } from "./formats/trakt-flat.js";
import { readTraktItem } from "./formats/trakt-nested.js";
import { settle } from "./settle.js";
import { titleSharer } from "./shared-titles.js";
import type { Reader, Source } from "./table.js";

const cellText = (value: unknown): string => {
  if (Array.isArray(value)) return value.filter((part) => typeof part === "string").join("|");
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
};

/** A reader for the items of a JSON list. */
export const openList = (source: Source): Reader<unknown> => {
  const entries: Entry[] = [];
  const columns = new Map<string, string>();
  const share = titleSharer();
  let format: string | undefined;

  const columnOf = (key: string): string => {
    const column = columns.get(key) ?? keyword(key);
    columns.set(key, column);
    return column;
  };

  const read = (line: number, item: object): Entry | undefined => {
    const cells = new Map(Object.entries(item).map(([key, value]) => [columnOf(key), cellText(value)]));
    const header = new Set(cells.keys());
    const cell = (column: string): string => cells.get(column) ?? "";
    if (isReeltimeHeader(header)) {
      format ??= "reeltime-json";
      return readReeltimeRow({ line, cell });
    }
    const entry = isTraktImportHeader(header)
      ? readTraktImportRow({ line, cell: (column) => cell(column).trim() })
      : readTraktItem(line, item);
    if (entry) format ??= "trakt-json";
    return entry;
  };

  return {
    add: (item) => {
      const line = entries.length + 1;
      const entry = typeof item === "object" && item !== null ? read(line, item) : undefined;
      entries.push(entry ? share(entry) : { line, skip: "not_an_entry" });
    },
    finish: () =>
      format === undefined && entries.length > 0
        ? Either.left(new InvalidInput({ reason: "not_a_history", params: { file: source.fileName } }))
        : settle({ format: format ?? "json", listsEachPlayOnce: true }, entries, source),
  };
};

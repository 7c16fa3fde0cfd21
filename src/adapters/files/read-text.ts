import * as Either from "effect/Either";
import { openList } from "../../domain/imports/open-list.js";
import type { HistoryFile } from "../../domain/imports/restore.js";
import type { Source } from "../../domain/imports/table.js";
import { decode, formerSpellings } from "./encoding.js";
import { jsonItems, jsonStart } from "./json-items.js";
import { isBackup, readBackup } from "./read-backup.js";
import { type Filled, readTable } from "./read-table.js";
import type { RowBudget } from "./row-budget.js";

const readJson = (text: Buffer, start: number, source: Source, budget: RowBudget): Filled => {
  const reader = openList(source, budget.spend);
  for (const item of jsonItems(text, start, source.fileName)) reader.add(item);
  return reader;
};

/** Reads a file of JSON, a table or a list. */
export const readText = (bytes: Buffer, source: Source, budget: RowBudget): HistoryFile => {
  const { text, encoding } = decode(bytes, source);
  const start = jsonStart(text);
  if (start !== undefined && isBackup(text, start)) return readBackup(text, start, source.fileName);
  const reader = start === undefined ? readTable(text, source, budget) : readJson(text, start, source, budget);
  const file = Either.getOrThrowWith(reader.finish(), (failure) => failure);
  return { ...file, layout: { ...file.layout, encoding }, formerSpellings: (name) => formerSpellings(name, encoding) };
};

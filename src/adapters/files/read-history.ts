import { basename } from "node:path";
import * as Either from "effect/Either";
import { InvalidInput } from "../../domain/errors.js";
import { mergeArchive, planArchive } from "../../domain/imports/archive.js";
import { openList } from "../../domain/imports/open-list.js";
import type { ImportedFile, ReadOptions } from "../../domain/imports/row.js";
import type { Reader, Source } from "../../domain/imports/table.js";
import { toUtf8 } from "./encoding.js";
import { jsonItems, listStart } from "./json-items.js";
import { readBytes } from "./read-bytes.js";
import { readTable } from "./read-table.js";
import { type RowBudget, rowBudget } from "./row-budget.js";
import { isZip, listMembers, unpack } from "./zip.js";

/** A member that marks a ZIP as an Excel, OpenDocument or Numbers workbook. */
const WORKBOOK = /^(?:xl\/workbook\.\w+|content\.xml|Index\/Document\.iwa)$/;

const readList = (text: Buffer, start: number, source: Source, budget: RowBudget): Reader<unknown> => {
  const reader = openList(source);
  for (const item of jsonItems(text, start, source.fileName)) {
    budget.spend();
    reader.add(item);
  }
  return reader;
};

const readText = (bytes: Buffer, source: Source, budget: RowBudget): ImportedFile => {
  const text = toUtf8(bytes, source.fileName);
  const start = listStart(text);
  const reader = start === undefined ? readTable(text, source, budget) : readList(text, start, source, budget);
  return Either.getOrThrowWith(reader.finish(), (failure) => failure);
};

const readArchive = (bytes: Buffer, source: Source, budget: RowBudget): ImportedFile => {
  const file = source.fileName;
  const sizes = listMembers(bytes, file);
  const names = [...sizes.keys()];
  if (names.some((name) => WORKBOOK.test(name)))
    throw new InvalidInput({ reason: "file_is_workbook", params: { file } });
  const plan = planArchive(names);
  if (plan === undefined) throw new InvalidInput({ reason: "zip_without_history", params: { file } });
  const wanted = new Map(plan.members.map((name) => [name, sizes.get(name) ?? 0]));
  const members = new Map<string, ImportedFile>();
  for (const [name, content] of unpack(bytes, wanted, file)) {
    // An empty member beside others has no rows to lose.
    if (content.length === 0 && wanted.size > 1) continue;
    members.set(name, readText(content, { ...source, fileName: basename(name) }, budget));
  }
  return mergeArchive(plan, members);
};

export const readHistory = async (path: string, options: ReadOptions): Promise<ImportedFile> => {
  const bytes = await readBytes(path);
  const source = { ...options, fileName: basename(path) };
  return (isZip(bytes) ? readArchive : readText)(bytes, source, rowBudget(source.fileName));
};

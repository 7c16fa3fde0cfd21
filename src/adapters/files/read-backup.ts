import * as Either from "effect/Either";
import * as ParseResult from "effect/ParseResult";
import * as Schema from "effect/Schema";
import { InvalidInput } from "../../domain/errors.js";
import { BACKUP_MARKER, BACKUP_VERSION, Backup, brokenEntry } from "../../domain/exports/backup.js";
import type { HistoryFile } from "../../domain/imports/restore.js";
import { jsonItems } from "./json-items.js";
import { rowBudget } from "./row-budget.js";

const [OPEN_OBJECT] = Buffer.from("{");

export const isBackup = (text: Buffer, start: number): boolean =>
  text[start] === OPEN_OBJECT && text.includes(`"${BACKUP_MARKER}"`);

/** Reads all of a backup or none, since a part of one would pass for the whole diary. */
export const readBackup = (text: Buffer, start: number, file: string): HistoryFile => {
  const lists = new Map(
    Object.keys(Backup.fields).map((name) => [name, { values: [] as unknown[], ...rowBudget(file) }]),
  );
  let version: unknown;
  for (const { list = "", value } of jsonItems(text, start, file)) {
    if (list === BACKUP_MARKER) version = value;
    lists.get(list)?.spend();
    lists.get(list)?.values.push(value);
  }
  if (version !== BACKUP_VERSION) throw new InvalidInput({ reason: "backup_newer", params: { file } });

  const damaged = ([list, index, ...field]: readonly PropertyKey[]): InvalidInput =>
    new InvalidInput({
      reason: "backup_damaged",
      params: { file, list: [list, ...field.slice(0, 1)].map(String).join("."), entry: Number(index) + 1 },
    });
  const decoded = Schema.decodeUnknownEither(Backup)(
    Object.fromEntries([...lists].map(([name, { values }]) => [name, values])),
  );
  const backup = Either.getOrThrowWith(decoded, (error) =>
    damaged(ParseResult.ArrayFormatter.formatErrorSync(error)[0]?.path ?? []),
  );
  const broken = brokenEntry(backup);
  if (broken) throw damaged(broken);
  return { format: "reeltime-backup", listsEachPlayOnce: true, rows: [], skipped: [], backup };
};

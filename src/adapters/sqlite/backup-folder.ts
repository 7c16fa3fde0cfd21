import { existsSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Backup, OCCASIONS, type Occasion } from "../../services/ports/backups.js";
import type { Connection } from "./connection.js";
import { copySchema, type Destination, withDraft } from "./copy.js";
import { checkJson } from "./damage.js";

const KEPT: Readonly<Record<Occasion, number>> = { daily: 7, import: 3, login: 2, upgrade: 2 };
const ABANDONED_AFTER_MS = 3_600_000;

// As in `12-2025-01-15T120000Z-daily.db`. The number gives the order, since a clock can be set back.
const NAME = /^\d+-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\dZ)-(\w+)\.db$/;
const numberOf = ({ name }: Backup): number => Number.parseInt(name, 10);

/** A time as part of a file's name, which on Windows cannot hold a colon. */
export const timeInName = (at: number): string => new Date(at).toISOString().replace(/:|\.\d+/g, "");

/** Days are those of UTC. */
export const dayOf = (at: number): number => Math.floor(at / 86_400_000);

export const backupFolder = (diary: string): string => join(dirname(diary), "backups");

/** Newest first. */
export const listBackups = (diary: string): readonly Backup[] => {
  const folder = backupFolder(diary);
  const names = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  return names
    .flatMap((name): Backup[] => {
      const [, hour, minute, second, word] = NAME.exec(name) ?? [];
      const [occasion, at] = [OCCASIONS.find((known) => known === word), Date.parse(`${hour}:${minute}:${second}`)];
      return occasion && !Number.isNaN(at) ? [{ name, path: join(folder, name), at, occasion }] : [];
    })
    .sort((a, b) => numberOf(b) - numberOf(a) || b.at - a.at);
};

const prune = (diary: string, occasion: Occasion): void => {
  const alike = listBackups(diary).filter((backup) => backup.occasion === occasion);
  const isLastOfDay = ({ at }: Backup, index: number): boolean =>
    alike.findIndex((other) => dayOf(other.at) === dayOf(at)) === index;
  const kept = (occasion === "daily" ? alike.filter(isLastOfDay) : alike).slice(0, KEPT[occasion]);
  for (const { path } of alike.filter((backup) => !kept.includes(backup))) rmSync(path, { force: true });

  // What a process that was killed left half written.
  const folder = backupFolder(diary);
  for (const draft of readdirSync(folder).filter((name) => name.endsWith(".draft"))) {
    const writtenAt = statSync(join(folder, draft), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - writtenAt > ABANDONED_AFTER_MS) rmSync(join(folder, draft), { force: true });
  }
};

/** Copies the connection's diary, and drops the backups that this one outdates. A damaged diary displaces none. */
export const writeBackup = (connection: Connection, diary: Destination, occasion: Occasion, now: number): void => {
  checkJson(connection, diary.path);
  const [newest] = listBackups(diary.path);
  const path = join(backupFolder(diary.path), `${newest ? numberOf(newest) + 1 : 1}-${timeInName(now)}-${occasion}.db`);
  withDraft(
    connection,
    { ...diary, path },
    () => copySchema(connection, "main", "other", "without tokens"),
    (draft) => renameSync(draft, path),
  );
  prune(diary.path, occasion);
};

import * as Effect from "effect/Effect";
import { NotFound, StorageError } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import type { Outcome } from "../call/call.js";
import type { Backup } from "../ports/backups.js";
import { Configuration } from "../ports/configuration.js";
import { DiaryStore } from "../ports/diary-store.js";

export interface BackupView extends Omit<Backup, "at"> {
  readonly madeAt: string;
  readonly sound: boolean;
  readonly plays?: number;
}

export interface RestoreData {
  /** Newest first. With `confirm`, only those that had to be read. */
  readonly backups: readonly BackupView[];
  /** The name of the backup that was put back. */
  readonly restored?: string;
  /** Where the file that it replaced is kept. */
  readonly kept?: string;
}

type Restoring = Effect.Effect<Outcome<RestoreData>, StorageError | NotFound, Configuration | DiaryStore>;

/** Lists the backups, or with `confirm` puts back the one named, by default the newest that is sound. */
export const restoreDiary = (name: string | undefined, confirm: boolean): Restoring =>
  Effect.gen(function* () {
    const { backups: store, path, exclusively } = yield* DiaryStore;
    const candidates = (yield* store.list).filter((backup) => name === undefined || backup.name === name);
    if (name !== undefined && candidates.length === 0) {
      return yield* new NotFound({ reason: "backup_unknown", params: { name } });
    }

    const backups: BackupView[] = [];
    let chosen: (Backup & { readonly plays: number }) | undefined;
    for (const backup of candidates) {
      const [{ at, ...facts }, plays] = [backup, yield* store.playsIn(backup.path)];
      backups.push({ ...facts, madeAt: new Date(at).toISOString(), sound: plays !== undefined, plays });
      if (plays !== undefined) chosen ??= { ...backup, plays };
      if (chosen && confirm) break;
    }

    const playsNow = yield* store.playsIn(path);
    if (!chosen) {
      const data = { backups };
      if (name !== undefined) {
        return { data, failure: new StorageError({ reason: "backup_unsound", params: { name } }) };
      }
      if (confirm) return { data, failure: new StorageError({ reason: "no_sound_backup", params: { path } }) };
      return { data, notes: [phrase("restore.none")] };
    }

    const params = { name: chosen.name, plays: chosen.plays };
    if (!confirm) {
      const warning = playsNow === undefined ? [] : [phrase("restore.diary_sound", { plays: playsNow })];
      return { data: { backups }, notes: [phrase("restore.would", params), ...warning] };
    }
    // So that no other process is between a write to Trakt and its record in the diary.
    const kept = yield* exclusively("history")(store.putBack(chosen));
    const notes: Phrase[] = [phrase("restore.done", params)];
    if (kept)
      notes.push(phrase(playsNow === undefined ? "restore.kept_damaged" : "restore.kept_sound", { path: kept }));
    if ((yield* Configuration).trakt) notes.push(phrase("restore.log_in"));
    return { data: { backups, restored: chosen.name, kept }, notes };
  });

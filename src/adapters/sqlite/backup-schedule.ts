import { statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type * as Scope from "effect/Scope";
import type { StorageError } from "../../domain/errors.js";
import type { Backups, Occasion } from "../../services/ports/backups.js";
import { dayOf, listBackups, writeBackup } from "./backup-folder.js";
import type { Connection } from "./connection.js";
import { attached, type Destination } from "./copy.js";
import { type WithConnection, whenFree } from "./opener.js";

/** How far a diary had come. */
interface Progress {
  /** How many plays and marks it has ever held. */
  readonly entries: number;
  /** The day of its last log or import. */
  readonly receiptDay?: number;
}

/** What the newest backup holds, and when it was made. */
interface Covered extends Progress {
  readonly day: number;
  /** By the file system's clock. */
  readonly writtenAt: number;
}

const ProgressRow = Schema.Tuple(Schema.NullOr(Schema.Number), Schema.NullOr(Schema.Number));

const progressOf = (connection: Connection, schema: "main" | "other"): Progress => {
  const [[entries, receiptAt] = [null, null]] = connection.rows(
    ProgressRow,
    `SELECT json_array((SELECT value FROM ${schema}.facts WHERE name = 'last_entry_id'),
      (SELECT created_at FROM ${schema}.receipts ORDER BY id DESC LIMIT 1)) AS row`,
  );
  return { entries: entries ?? 0, receiptDay: receiptAt === null ? undefined : dayOf(receiptAt) };
};

const newestCovered = (connection: Connection, diary: string): Covered | undefined => {
  const [newest] = listBackups(diary);
  try {
    if (!newest) return undefined;
    const made = { day: dayOf(newest.at), writtenAt: statSync(newest.path).mtimeMs };
    return { ...attached(connection, newest.path, () => progressOf(connection, "other")), ...made };
  } catch {
    // A backup that cannot be read covers nothing.
    return undefined;
  }
};

// Growth counts by halves, so that reading a long history from Trakt makes a few backups and not one a page.
const LEAST_GROWTH = 100;

const isDue = (diary: Progress, changedAt: number, covered: Covered | undefined, today: number): boolean =>
  covered === undefined
    ? diary.entries > 0
    : diary.receiptDay !== covered.receiptDay ||
      diary.entries - covered.entries >= Math.max(LEAST_GROWTH, covered.entries / 2) ||
      (today !== covered.day && changedAt >= covered.writtenAt);

// A diary of this size, some 10,000 plays, is copied too quickly for a call to notice.
const QUICK_BYTES = 2_000_000;
// Real time, as what is waited for is the reply going out.
const PUT_OFF_MS = 2_000;

export interface BackupSchedule extends Pick<Backups, "take"> {
  /** Each makes the day's backup if it is due: at once, or for a large diary shortly after or when the scope closes. */
  readonly afterRead: Effect.Effect<void>;
  readonly afterWrite: Effect.Effect<void>;
}

export const backupSchedule = (
  diary: Destination,
  withDiary: WithConnection,
): Effect.Effect<BackupSchedule, never, Scope.Scope> =>
  Effect.gen(function* () {
    const scope = yield* Effect.scope;
    let covered: Covered | undefined;
    let lookedOn: number | undefined;
    let isPutOff = false;

    /** The call that a backup follows has succeeded, so a failure here is only logged. `doctor` finds it too. */
    const attempt = <A>(work: (connection: Connection, now: number) => A): Effect.Effect<A | undefined> =>
      Effect.flatMap(Clock.currentTimeMillis, (now) => whenFree(withDiary((connection) => work(connection, now)))).pipe(
        Effect.catchAll(({ reason }: StorageError) =>
          Effect.as(Effect.logWarning(`The diary was not backed up: ${reason}`), undefined),
        ),
      );

    const write = (occasion: Occasion): Effect.Effect<void> =>
      attempt((connection, now) => {
        const progress = progressOf(connection, "main");
        if (progress.entries === 0) return;
        // Noted first, so that a backup which fails is not tried again at every write.
        covered = { ...progress, day: dayOf(now), writtenAt: Date.now() };
        writeBackup(connection, diary, occasion, now);
      });

    const catchUp = Effect.suspend(() => {
      const wasPutOff = isPutOff;
      isPutOff = false;
      return wasPutOff ? write("daily") : Effect.void;
    });
    yield* Effect.addFinalizer(() => catchUp);
    const pause = Effect.promise((signal) => setTimeout(PUT_OFF_MS, undefined, { signal, ref: false }));

    const sizeIfDue = attempt((connection, now) => {
      lookedOn = dayOf(now);
      const [progress, { mtimeMs, size }] = [progressOf(connection, "main"), statSync(diary.path)];
      if (isPutOff || !isDue(progress, mtimeMs, covered, lookedOn)) return undefined;
      // Another process may have made it.
      covered = newestCovered(connection, diary.path);
      return isDue(progress, mtimeMs, covered, lookedOn) ? size : undefined;
    });
    const afterWrite = Effect.flatMap(sizeIfDue, (size) => {
      if (size === undefined) return Effect.void;
      if (size <= QUICK_BYTES) return write("daily");
      isPutOff = true;
      return Effect.asVoid(Effect.forkIn(Effect.interruptible(Effect.zipRight(pause, catchUp)), scope));
    });

    return {
      take: write,
      afterWrite,
      afterRead: Effect.flatMap(Clock.currentTimeMillis, (now) => (dayOf(now) === lookedOn ? Effect.void : afterWrite)),
    };
  });

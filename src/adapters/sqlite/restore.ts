import { existsSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { StorageError } from "../../domain/errors.js";
import { NOBODY } from "../../domain/sync/account.js";
import type { Backups } from "../../services/ports/backups.js";
import { errorCode } from "../../services/thrown.js";
import { timeInName } from "./backup-folder.js";
import { type Connection, connect } from "./connection.js";
import { attached, copySchema, type Destination, withDraft } from "./copy.js";
import { checkPages, checkWhole, damaged } from "./damage.js";
import { checkedVersion, migrate } from "./migrations.js";
import { openOnUse, whenFree } from "./opener.js";
import { SENDABLE } from "./plays.js";

/** Works on a private copy of a diary or backup, upgraded and checked, so that the file is neither changed nor held. */
const withSoundCopy = <A>(path: string, work: (copy: Connection, plays: number) => A): Effect.Effect<A, StorageError> =>
  Effect.flatMap(openOnUse(path, { open: () => connect("") }), (withCopy) =>
    withCopy((copy) => {
      if (!existsSync(path)) throw damaged(path);
      attached(copy, path, () => {
        // With no schema named, it checks the attached file too.
        checkPages(copy, path, "quick");
        copySchema(copy, "other", "main", "without tokens");
      });
      if (checkedVersion(copy, path) === 0) throw damaged(path);
      migrate(copy, path);
      return work(copy, checkWhole(copy, path));
    }),
  ).pipe(Effect.scoped, whenFree);

export const playsIn: Backups["playsIn"] = (path) =>
  withSoundCopy(path, (_, plays) => plays).pipe(
    Effect.catchIf(
      ({ reason }) => reason === "diary_corrupt" || reason === "diary_foreign",
      () => Effect.succeed(undefined),
    ),
  );

const unusedName = (folder: string, stem: string, count = 1): string => {
  const path = join(folder, `${stem}${count > 1 ? `-${count}` : ""}.db`);
  return existsSync(path) ? unusedName(folder, stem, count + 1) : path;
};

/** Gives where the diary now is, if there was one. */
const setAside = (path: string, now: number): string | undefined => {
  const kept = unusedName(dirname(path), `diary-replaced-${timeInName(now)}`);
  try {
    // A journal that stayed behind would be played back into the restored diary.
    for (const suffix of ["", "-journal"]) if (existsSync(path + suffix)) renameSync(path + suffix, kept + suffix);
  } catch (cause) {
    // Windows does not move a file that is open.
    throw errorCode(cause) === "EBUSY" ? new StorageError({ reason: "diary_in_use", params: { path } }) : cause;
  }
  return existsSync(kept) ? kept : undefined;
};

// What a backup holds as unsent may have been sent since. The check for duplicates finds that out, except for a play
// that is exempt from it, such as a rewatch on the same day. So that one is looked for on Trakt before it is sent.
const DOUBT_UNSENT = `UPDATE plays SET sends = max(sends, 1), delivery = iif(owner = ${NOBODY}, delivery, 'in_doubt')
  WHERE delivery = 'unsent' AND allowance IS NULL AND problem IS NULL AND (owner = ${NOBODY} OR ${SENDABLE})`;

export const putBack =
  (diary: Destination): Backups["putBack"] =>
  (backup) =>
    Effect.flatMap(Clock.currentTimeMillis, (now) =>
      withSoundCopy(backup.path, (copy) => {
        copy.exec(DOUBT_UNSENT);
        let kept: string | undefined;
        withDraft(
          copy,
          diary,
          () => copySchema(copy, "main", "other", "without tokens"),
          (draft) => {
            kept = setAside(diary.path, now);
            renameSync(draft, diary.path);
          },
        );
        return kept;
      }),
    );

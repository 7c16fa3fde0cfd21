import * as Effect from "effect/Effect";
import type { Failure, StorageError } from "../../domain/errors.js";
import type { Phrase } from "../../domain/phrase.js";
import type { Configuration } from "../configuration.js";
import { DiaryStore } from "../diary-store.js";
import { deliver } from "../sync/deliver.js";
import type { Link } from "../sync/link.js";
import { isPause, pendingNote, saved } from "../sync/outcome.js";

export interface ChangeSent {
  /** How many removals and new dates Trakt has yet to get. */
  readonly pending: number;
  readonly notes: readonly Phrase[];
  readonly failure?: Failure;
}

/** Sends an undo or an edit that the diary already holds. `resent` are the plays that must arrive with a new date. */
export const sendChange = (
  link: Link | undefined,
  resent: readonly number[],
  backlogMs?: number,
): Effect.Effect<ChangeSent, StorageError, Configuration | DiaryStore> =>
  Effect.gen(function* () {
    yield* deliver(link, { backlogMs });
    const { pending, refusal } = yield* (yield* DiaryStore).read(({ plays, account }) => {
      const unsent = account ? plays.select({ ids: resent, deliveries: ["unsent", "in_doubt"] }) : [];
      return {
        pending: plays.count({ withdrawn: true }) + unsent.length,
        refusal: unsent.find(({ problem }) => problem?.refused)?.problem,
      };
    });
    const cause = refusal ?? (link?.failure && !isPause(link.failure) ? link.failure : undefined);
    return { pending, notes: pending > 0 || cause ? [yield* pendingNote(link)] : [], failure: cause && saved(cause) };
  });

import * as Effect from "effect/Effect";
import type { Play } from "../../domain/diary/play.js";
import type { Failure } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { userViewpoint } from "../account/viewpoint.js";
import type { Configuration } from "../ports/configuration.js";
import { DiaryStore, type Tables } from "../ports/diary-store.js";
import { deliver } from "../sync/deliver.js";
import type { Link } from "../sync/link.js";
import { isPause, pendingNote, saved } from "../sync/setbacks.js";
import { describeWatches } from "./describe.js";

export interface ChangeSent {
  /** How many removals and new dates Trakt has yet to get. */
  readonly pending: number;
  readonly notes: readonly Phrase[];
  readonly failure?: Failure;
}

const overwrittenBy = ({ plays }: Tables, ids: readonly number[]): readonly Play[] => {
  const successors = new Set(ids);
  return plays.select({ deliveries: ["overwritten"] }).filter(({ successorId = 0 }) => successors.has(successorId));
};

/** Sends an undo or an edit that the diary already holds. `resent` are the plays that must arrive with a new date. */
export const sendChange = (
  link: Link | undefined,
  resent: readonly number[],
): Effect.Effect<ChangeSent, Failure, Configuration | DiaryStore> =>
  Effect.gen(function* () {
    const diary = yield* DiaryStore;
    const lostEarlier = new Set((yield* diary.read((tables) => overwrittenBy(tables, resent))).map(({ id }) => id));
    yield* deliver(link);
    // Only on an account that hides its Multiple Plays setting, since otherwise the date would have been held back.
    const lost = (yield* diary.read((tables) => overwrittenBy(tables, resent))).filter(
      ({ id }) => !lostEarlier.has(id),
    );
    const { zone } = yield* userViewpoint();
    const { pending, refusal } = yield* diary.read(({ plays, account }) => {
      const unsent = account ? plays.select({ ids: resent, deliveries: ["unsent", "in_doubt"] }) : [];
      return {
        pending: plays.count({ withdrawn: true }) + unsent.length,
        refusal: unsent.find(({ problem }) => problem?.refused)?.problem,
      };
    });
    const cause = refusal ?? (link?.failure && !isPause(link.failure) ? link.failure : undefined);
    const notes = [
      ...(lost.length > 0 ? [phrase("notes.date_displaced", describeWatches(lost, zone))] : []),
      ...(pending > 0 || cause ? [yield* pendingNote(link, refusal !== undefined)] : []),
    ];
    return { pending, notes, failure: cause && saved(cause) };
  });

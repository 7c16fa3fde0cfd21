import * as Effect from "effect/Effect";
import { describeWatches } from "../../domain/diary/describe.js";
import type { Mark } from "../../domain/diary/mark.js";
import type { Play } from "../../domain/diary/play.js";
import { phrase } from "../../domain/phrase.js";
import { refusalAmong, type Verdict } from "../../domain/sync/verdict.js";
import { userViewpoint } from "../account/viewpoint.js";
import { conclude, readDiary, type Work } from "../call/call.js";
import type { Tables } from "../ports/diary-store.js";
import { push } from "../sync/push.js";

export interface PushedRevision extends Pick<Verdict, "notes" | "failure"> {
  /** How many of the changes Trakt has yet to get. */
  readonly pending: number;
}

const overwrittenBy = ({ plays }: Tables, ids: readonly number[]): readonly Play[] => {
  const successors = new Set(ids);
  return plays.select({ deliveries: ["overwritten"] }).filter(({ successorId = 0 }) => successors.has(successorId));
};

/** Sends an undo or an edit that the diary already holds. `resent` are the plays that must arrive anew. */
export const pushRevision: (resent: readonly number[], marked: readonly Mark[]) => Work<PushedRevision> = Effect.fn(
  "pushRevision",
)(function* (resent, marked) {
  const overwritten = readDiary((tables) => overwrittenBy(tables, resent));
  const lostEarlier = new Set((yield* overwritten).map(({ id }) => id));
  yield* push({});
  // Only on an account that hides its Multiple Plays setting, since otherwise the date would have been held back.
  const lost = (yield* overwritten).filter(({ id }) => !lostEarlier.has(id));
  const { zone } = yield* userViewpoint();
  const { pending, refusal } = yield* readDiary(({ plays, marks, account }) => {
    const unsent = account
      ? [
          ...plays.select({ ids: resent, deliveries: ["unsent", "in_doubt"] }),
          ...marks.select({ ids: marked.map(({ id }) => id), pending: true }),
        ]
      : [];
    return { pending: plays.count({ withdrawn: true }) + unsent.length, refusal: refusalAmong(unsent) };
  });
  const { notes, failure } = yield* conclude({ work: "revision", isPending: pending > 0, refusal });
  const displaced = lost.length > 0 ? [phrase("notes.date_displaced", describeWatches(lost, zone))] : [];
  return { pending, notes: [...displaced, ...notes], failure };
});

import * as Effect from "effect/Effect";
import type { Failure } from "../../domain/errors.js";
import type { Phrase } from "../../domain/phrase.js";
import type { Title } from "../../domain/titles/title.js";
import { type DiaryServices, type PerCall, readDiary, type Work } from "../call/call.js";
import { catalogueFor } from "../call/catalogue.js";
import { tryTrakt } from "../call/session.js";
import type { Receipt, Tables } from "../ports/diary-store.js";
import { pullProfile } from "../sync/copy.js";
import { pullList } from "../sync/lists.js";
import { pullPlaysOf } from "../sync/pull.js";
import { push } from "../sync/push.js";
import { closedQuestions, entriesInQuestion } from "./closed-questions.js";

/** What a log or an import wants recorded. */
export interface Recording<Committed, Stored> {
  /** Everything is done as for real, and rolled back before anything is sent. */
  readonly preview: boolean;
  readonly titles: readonly Title[];
  readonly hasRatings: boolean;
  /** The result depends on the account's settings, and sending may come too late to read them. */
  readonly needsProfile: boolean;
  /** Plans against the diary and stores the result, in one transaction. `trustsNames` is for `commit`. */
  readonly commit: (mode: "write" | "rehearse", trustsNames: boolean) => Work<Committed>;
  /** Runs between the commit and the push. */
  readonly afterCommit?: Work<unknown>;
  /** How long to go on sending what earlier calls left. Default: until the caller's deadline. */
  readonly backlogMs?: number;
  readonly readBack: (tables: Tables, committed: Committed, receipt: Receipt | undefined) => Stored;
}

export interface Recorded<Committed, Stored> {
  readonly committed: Committed;
  readonly stored: Stored;
  /** Missing in a preview, and when nothing changed. */
  readonly receipt?: Receipt;
  readonly sent: number;
  /** Says which of the entries that waited for a decision were settled along the way. */
  readonly settled: readonly Phrase[];
}

/** The one write path: observe what Trakt has, commit, push, and read back what is true afterwards. */
export const record = Effect.fn("record")(function* <Committed extends { readonly receipt?: Receipt }, Stored>(
  recording: Recording<Committed, Stored>,
): Effect.fn.Return<Recorded<Committed, Stored>, Failure, DiaryServices | PerCall> {
  const { preview, titles, commit, afterCommit, backlogMs, readBack } = recording;
  if (recording.needsProfile) yield* tryTrakt(pullProfile);
  if (recording.hasRatings) yield* tryTrakt(pullList("ratings", { distrust: true }));
  yield* tryTrakt(pullPlaysOf(titles));

  const trustsNames = !(yield* catalogueFor())?.isComplete;
  const asked = preview ? [] : yield* readDiary((tables) => entriesInQuestion(tables, titles));
  const committed = yield* commit(preview ? "rehearse" : "write", trustsNames);
  const receipt = preview ? undefined : committed.receipt;

  if (!preview && afterCommit) yield* afterCommit;
  const { sent } = preview ? { sent: 0 } : yield* push({ receiptId: receipt?.id, backlogMs });
  return yield* readDiary((tables) => ({
    committed,
    receipt,
    sent,
    stored: readBack(tables, committed, receipt),
    settled: closedQuestions(tables, asked),
  }));
});

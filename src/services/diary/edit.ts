import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { describeWatches } from "../../domain/diary/describe.js";
import { freeMinute } from "../../domain/diary/plan.js";
import type { Play } from "../../domain/diary/play.js";
import { movePlay, removePlays } from "../../domain/diary/take-back.js";
import { type Dating, itemKey } from "../../domain/diary/watch.js";
import { InvalidInput, NotFound } from "../../domain/errors.js";
import { groupBy } from "../../domain/group-by.js";
import { phrase } from "../../domain/phrase.js";
import { wouldDisplace } from "../../domain/sync/batch.js";
import { refusalAmong, type Verdict } from "../../domain/sync/verdict.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import { titleLabel } from "../../domain/titles/title.js";
import { userViewpoint } from "../account/viewpoint.js";
import { conclude, readDiary, type Work, writeDiary } from "../call/call.js";
import { tryTrakt } from "../call/session.js";
import type { Tables } from "../ports/diary-store.js";
import { pullProfile } from "../sync/copy.js";
import { pullPlaysOf } from "../sync/pull.js";
import { push } from "../sync/push.js";

export interface PushedRevision extends Pick<Verdict, "notes" | "failure"> {
  /** How many removals and new dates Trakt has yet to get. */
  readonly pending: number;
}

const overwrittenBy = ({ plays }: Tables, ids: readonly number[]): readonly Play[] => {
  const successors = new Set(ids);
  return plays.select({ deliveries: ["overwritten"] }).filter(({ successorId = 0 }) => successors.has(successorId));
};

/** Sends an undo or an edit that the diary already holds. `resent` are the plays that must arrive with a new date. */
export const pushRevision: (resent: readonly number[]) => Work<PushedRevision> = Effect.fn("pushRevision")(
  function* (resent) {
    const overwritten = readDiary((tables) => overwrittenBy(tables, resent));
    const lostEarlier = new Set((yield* overwritten).map(({ id }) => id));
    yield* push({});
    // Only on an account that hides its Multiple Plays setting, since otherwise the date would have been held back.
    const lost = (yield* overwritten).filter(({ id }) => !lostEarlier.has(id));
    const { zone } = yield* userViewpoint();
    const { pending, refusal } = yield* readDiary(({ plays, account }) => {
      const unsent = account ? plays.select({ ids: resent, deliveries: ["unsent", "in_doubt"] }) : [];
      return { pending: plays.count({ withdrawn: true }) + unsent.length, refusal: refusalAmong(unsent) };
    });
    const { notes, failure } = yield* conclude({ work: "revision", isPending: pending > 0, refusal });
    const displaced = lost.length > 0 ? [phrase("notes.date_displaced", describeWatches(lost, zone))] : [];
    return { pending, notes: [...displaced, ...notes], failure };
  },
);

export type Edit =
  | { readonly action: "remove" }
  /** With no instant, the plays become undated. */
  | { readonly action: "move"; readonly instant: number | undefined; readonly dating?: Dating; readonly zone: string };

export interface Edited extends PushedRevision {
  /** Moved plays as they are now, and removed ones as they were. */
  readonly plays: readonly Play[];
}

/** All of them or none, so that a mistyped id changes nothing. */
const playsNamed = ({ plays }: Tables, ids: readonly number[]): Either.Either<readonly Play[], NotFound> => {
  const found = plays.select({ ids, visible: true });
  const unknown = ids.filter((id) => !found.some((play) => play.id === id));
  return unknown.length === 0
    ? Either.right(found)
    : Either.left(
        new NotFound({ reason: "unknown_plays", params: { ids: unknown.join(", ") }, details: { playIds: unknown } }),
      );
};

/** With Multiple Plays off, only an item's latest play can be given a new date without costing another. */
const safeToMove = (
  { plays, account }: Tables,
  moving: readonly Play[],
): Either.Either<readonly Play[], InvalidInput> => {
  if (account?.profile.singlePlay !== true) return Either.right(moving);
  const byItem = groupBy(plays.select({ titles: distinctTitles(moving), visible: true }), itemKey);
  const unsafe = moving.find(
    (play) =>
      play.delivery === "confirmed" && wouldDisplace(byItem.get(itemKey(play)) ?? [], ({ id }) => id === play.id),
  );
  return unsafe
    ? Either.left(
        new InvalidInput({
          reason: "move_would_overwrite",
          params: { title: titleLabel(unsafe.title), id: unsafe.id },
        }),
      )
    : Either.right(moving);
};

const moveAll = (
  { plays, account }: Tables,
  moving: readonly Play[],
  { instant, dating, zone }: Edit & { readonly action: "move" },
): void => {
  for (const play of moving) {
    const others = plays
      .select({ titles: [play.title], visible: true })
      .filter((other) => other.id !== play.id && itemKey(other) === itemKey(play));
    const watchedAt = freeMinute(instant, others, zone);
    if (watchedAt !== play.watchedAt) plays.apply(movePlay(play, watchedAt, dating), account?.id);
  }
};

/** Removes plays or gives them a new date, in the diary and then on Trakt. */
export const editPlays: (ids: readonly number[], edit: Edit) => Work<Edited> = Effect.fn("editPlays")(
  function* (ids, edit) {
    const named = yield* Effect.flatten(readDiary((tables) => playsNamed(tables, ids)));
    yield* tryTrakt(pullPlaysOf(distinctTitles(named)));
    if (edit.action === "move") yield* tryTrakt(pullProfile);
    const before = yield* Effect.flatten(
      writeDiary((tables) =>
        Either.gen(function* () {
          const plays = yield* playsNamed(tables, ids);
          if (edit.action === "move") moveAll(tables, yield* safeToMove(tables, plays), edit);
          else tables.plays.apply(removePlays(plays));
          return plays;
        }),
      ),
    );

    if (edit.action === "remove") return { ...(yield* pushRevision([])), plays: before };
    return { ...(yield* pushRevision(ids)), plays: yield* readDiary(({ plays }) => plays.select({ ids })) };
  },
);

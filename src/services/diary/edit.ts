import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import { describeRevision } from "../../domain/diary/describe.js";
import { type Destination, newDate } from "../../domain/diary/edit.js";
import { freeMinute } from "../../domain/diary/plan.js";
import type { Play } from "../../domain/diary/play.js";
import { effectsOf } from "../../domain/diary/revision.js";
import { movePlay, removePlays } from "../../domain/diary/take-back.js";
import { type Annotations, itemKey } from "../../domain/diary/watch.js";
import { type Failure, InvalidInput, NotFound } from "../../domain/errors.js";
import { groupBy } from "../../domain/group-by.js";
import { wouldDisplace } from "../../domain/sync/batch.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import { titleLabel } from "../../domain/titles/title.js";
import { readDiary, type Work } from "../call/call.js";
import { tryTrakt } from "../call/session.js";
import type { Receipt, Tables } from "../ports/diary-store.js";
import { pullProfile } from "../sync/copy.js";
import { pullPlaysOf } from "../sync/pull.js";
import { writeChange } from "./change.js";
import { type PushedRevision, pushRevision } from "./push-revision.js";

export interface Edit {
  readonly kind: "remove" | "move" | "correct" | "annotate";
  /** Changes the plays or, before it has changed any, refuses. */
  readonly apply: (tables: Tables, plays: readonly Play[]) => Failure | undefined;
}

export interface Edited extends PushedRevision {
  readonly before: readonly Play[];
  /** The plays as they are now. One that proved to repeat another is given as that other. */
  readonly after: readonly Play[];
  /** Missing when nothing changed. */
  readonly receipt?: Receipt;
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

export const readPlays = (ids: readonly number[]): Work<readonly Play[]> =>
  Effect.flatten(readDiary((tables) => playsNamed(tables, ids)));

export const removal: Edit = {
  kind: "remove",
  apply: ({ plays }, going) => void plays.apply(removePlays(going, plays.select({ deliveries: ["overwritten"] }))),
};

/** A field that is there but empty is cleared, and one that is not there is left as it is. */
export const annotation = (fields: Annotations): Edit => ({
  kind: "annotate",
  apply: ({ plays }, named) => void plays.apply({ update: named.map((play) => ({ ...play, ...fields })) }),
});

/** With Multiple Plays off, only an item's latest play can be given a new date without costing another. */
const unsafeToMove = ({ plays, account }: Tables, moving: readonly Play[]): Play | undefined => {
  if (account?.profile.singlePlay !== true) return undefined;
  const byItem = groupBy(plays.select({ titles: distinctTitles(moving), visible: true }), itemKey);
  return moving.find(
    (play) =>
      play.delivery === "confirmed" && wouldDisplace(byItem.get(itemKey(play)) ?? [], ({ id }) => id === play.id),
  );
};

export const move = (destination: Destination, view: Viewpoint): Edit => ({
  kind: "move",
  apply: (tables, moving) => {
    const unsafe = unsafeToMove(tables, moving);
    if (unsafe) {
      const params = { title: titleLabel(unsafe.title), id: unsafe.id };
      return new InvalidInput({ reason: "move_would_overwrite", params });
    }
    for (const play of moving) {
      const others = tables.plays
        .select({ titles: [play.title], visible: true })
        .filter((other) => other.id !== play.id && itemKey(other) === itemKey(play));
      const { watchedAt: wanted, dating } = newDate(play, destination(play), view);
      const watchedAt = freeMinute(wanted, others, view.zone);
      if (watchedAt !== play.watchedAt) tables.plays.apply(movePlay(play, watchedAt, dating), tables.account?.id);
    }
    return undefined;
  },
});

/** Changes plays under a receipt, in the diary and then on Trakt. */
export const editPlays: (ids: readonly number[], edit: Edit, timezone?: string) => Work<Edited> = Effect.fn(
  "editPlays",
)(function* (ids, { kind, apply }, timezone) {
  const named = yield* readPlays(ids);
  const concernsTrakt = kind !== "annotate";
  if (concernsTrakt) yield* tryTrakt(pullPlaysOf(distinctTitles(named)));
  if (kind === "move" || kind === "correct") yield* tryTrakt(pullProfile);
  const { result, revision, receipt } = yield* writeChange({ kind, about: describeRevision, timezone }, (tables) =>
    Either.flatMap(playsNamed(tables, ids), (plays) => {
      const refusal = apply(tables, plays);
      return refusal ? Either.left(refusal) : Either.right(plays);
    }),
  );
  const before = yield* result;

  const { changed, restored, marks } = effectsOf(revision);
  const resent = [...changed, ...restored].map(({ id }) => id);
  const pushed = concernsTrakt ? yield* pushRevision(resent, marks) : { pending: 0, notes: [] };
  const after = yield* readDiary(({ plays }) => {
    const repeated = plays.select({ ids, deliveries: ["duplicate"] }).flatMap(({ successorId }) => successorId ?? []);
    return plays.select({ ids: [...ids, ...repeated], visible: true });
  });
  return { ...pushed, before, after, receipt };
});

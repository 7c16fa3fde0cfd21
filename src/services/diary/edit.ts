import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { freeMinute } from "../../domain/diary/plan.js";
import type { Play } from "../../domain/diary/play.js";
import { movePlay, removePlays } from "../../domain/diary/take-back.js";
import type { Dating } from "../../domain/diary/watch.js";
import { itemKey } from "../../domain/diary/watch.js";
import { type Failure, InvalidInput, NotFound } from "../../domain/errors.js";
import { groupBy } from "../../domain/group-by.js";
import { wouldDisplace } from "../../domain/sync/batch.js";
import { titleLabel } from "../../domain/titles/title.js";
import type { Configuration } from "../ports/configuration.js";
import { DiaryStore, type Tables } from "../ports/diary-store.js";
import type { Trakt } from "../ports/trakt.js";
import { observeTitles } from "../sync/copy.js";
import { attempt, openLink, refreshProfile } from "../sync/link.js";
import { distinctTitles } from "../titles/item-titles.js";
import { type ChangeSent, sendChange } from "./change.js";

export type Edit =
  | { readonly action: "remove" }
  /** With no instant, the plays become undated. */
  | { readonly action: "move"; readonly instant: number | undefined; readonly dating?: Dating; readonly zone: string };

export interface Edited extends ChangeSent {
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
export const editPlays = (
  ids: readonly number[],
  edit: Edit,
): Effect.Effect<Edited, Failure, Configuration | DiaryStore | Trakt> =>
  Effect.gen(function* () {
    const [diary, link] = [yield* DiaryStore, yield* openLink];
    const named = yield* Effect.flatten(diary.read((tables) => playsNamed(tables, ids)));
    yield* attempt(link, (open) => observeTitles(open, distinctTitles(named)));
    if (edit.action === "move") yield* attempt(link, refreshProfile);
    const before = yield* Effect.flatten(
      diary.write((tables) =>
        Either.gen(function* () {
          const plays = yield* playsNamed(tables, ids);
          if (edit.action === "move") moveAll(tables, yield* safeToMove(tables, plays), edit);
          else tables.plays.apply(removePlays(plays));
          return plays;
        }),
      ),
    );
    if (edit.action === "remove") return { ...(yield* sendChange(link, [])), plays: before };
    const sent = yield* sendChange(link, ids);
    return { ...sent, plays: yield* diary.read(({ plays }) => plays.select({ ids })) };
  });

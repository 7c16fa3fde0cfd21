import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Viewpoint } from "../../../domain/dates/viewpoint.js";
import { readWatchTime } from "../../../domain/dates/watch-time.js";
import { wouldDisplace } from "../../../domain/diary/batch.js";
import { type Play, toMinute } from "../../../domain/diary/play.js";
import { freeMinute } from "../../../domain/diary/repeats.js";
import { movePlay, removePlays } from "../../../domain/diary/take-back.js";
import { itemKey } from "../../../domain/diary/watch.js";
import { type Failure, InvalidInput, NotFound, ValidationError } from "../../../domain/errors.js";
import { groupBy } from "../../../domain/group-by.js";
import { withinCount } from "../../../domain/limits.js";
import { phrase } from "../../../domain/phrase.js";
import { titleLabel } from "../../../domain/titles/title.js";
import { wholeNumber } from "../../../domain/whole-number.js";
import { userViewpoint } from "../../account/viewpoint.js";
import { DiaryStore, type Tables } from "../../diary-store.js";
import { sendChange } from "../../history/change.js";
import { describeWatches } from "../../history/describe.js";
import { MOST_PLAYS_LISTED, PlayView, viewPlay } from "../../history/play-view.js";
import { observeTitles } from "../../sync/copy.js";
import { attempt, openLink, refreshProfile } from "../../sync/link.js";
import { distinctTitles } from "../../sync/listings.js";
import { conflict, missing, optionalText } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  playIds: Schema.Array(Schema.Number),
  action: Schema.Literal("remove", "move"),
  watchedAt: optionalText,
  timezone: optionalText,
});
type Input = typeof input.Type;

const output = Schema.Struct({
  removed: Schema.Array(PlayView),
  moved: Schema.Array(PlayView),
  pending: Schema.Number,
});

/** The instant to move to, which is missing for an undated play. */
const destination = (text: string | undefined, view: Viewpoint): Either.Either<number | undefined, Failure> =>
  Either.gen(function* () {
    if (text === undefined) return yield* Either.left(missing("watchedAt"));
    const time = yield* readWatchTime(text, view);
    if (time.kind === "released") return yield* Either.left(new InvalidInput({ reason: "cannot_move_to_release" }));
    return time.kind === "at" ? toMinute(time.instant) : undefined;
  });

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
  instant: number | undefined,
  zone: string,
): void => {
  for (const play of moving) {
    const others = plays
      .select({ titles: [play.title], visible: true })
      .filter((other) => other.id !== play.id && itemKey(other) === itemKey(play));
    const watchedAt = freeMinute(instant, others, zone);
    if (watchedAt !== play.watchedAt) plays.apply(movePlay(play, watchedAt), account?.id);
  }
};

export const editHistory: Tool<"edit_history", Input, typeof output.Type> = {
  name: "edit_history",
  toolset: "diary",
  access: "destructive",
  input,
  output,
  run: ({ playIds, action, watchedAt, timezone }) =>
    Effect.gen(function* () {
      if (playIds.length === 0)
        return yield* new ValidationError({ reason: "empty_list", params: { name: "playIds" } });
      yield* withinCount("playIds", playIds.length, MOST_PLAYS_LISTED);
      const ids = [...new Set(yield* Either.all(playIds.map((id) => wholeNumber("playIds", id, 1))))];
      if (action === "remove" && watchedAt !== undefined) return yield* conflict("watchedAt", 'action "remove"');
      const view = yield* userViewpoint(timezone);
      const instant = action === "move" ? yield* destination(watchedAt, view) : undefined;

      const [diary, link] = [yield* DiaryStore, yield* openLink];
      const named = yield* Effect.flatten(diary.read((tables) => playsNamed(tables, ids)));
      yield* attempt(link, (open) => observeTitles(open, distinctTitles(named)));
      if (action === "move") yield* attempt(link, refreshProfile);
      const before = yield* Effect.flatten(
        diary.write((tables) =>
          Either.gen(function* () {
            const plays = yield* playsNamed(tables, ids);
            if (action === "move") moveAll(tables, yield* safeToMove(tables, plays), instant, view.zone);
            else tables.plays.apply(removePlays(plays));
            return plays;
          }),
        ),
      );
      const { pending, notes, failure } = yield* sendChange(link, action === "move" ? ids : []);

      const plays = action === "move" ? yield* diary.read((tables) => tables.plays.select({ ids })) : before;
      const views = plays.map((play) => viewPlay(play, view.zone));
      const done = { remove: "notes.removed", move: instant === undefined ? "notes.moved_undated" : "notes.moved" }[
        action
      ];
      return {
        data: { removed: action === "remove" ? views : [], moved: action === "move" ? views : [], pending },
        notes: [phrase(done, describeWatches(plays, view.zone)), ...notes],
        failure,
      };
    }),
};

import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Viewpoint } from "../../../domain/dates/viewpoint.js";
import { readWatchTime } from "../../../domain/dates/watch-time.js";
import { describeWatches } from "../../../domain/diary/describe.js";
import { datingOf } from "../../../domain/diary/drafts.js";
import { toMinute } from "../../../domain/diary/play.js";
import type { Dating } from "../../../domain/diary/watch.js";
import { type Failure, InvalidInput } from "../../../domain/errors.js";
import { withinCount } from "../../../domain/limits.js";
import { phrase } from "../../../domain/phrase.js";
import { wholeNumber } from "../../../domain/whole-number.js";
import { userViewpoint } from "../../account/viewpoint.js";
import { editPlays } from "../../diary/edit.js";
import { MOST_PLAYS_LISTED, PlayView, viewPlay } from "../../diary/play-view.js";
import { conflict, emptyList, missing, optionalText } from "../arguments.js";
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
const destination = (
  text: string | undefined,
  view: Viewpoint,
): Either.Either<{ instant?: number; dating?: Dating }, Failure> =>
  Either.gen(function* () {
    if (text === undefined) return yield* Either.left(missing("watchedAt"));
    const time = yield* readWatchTime(text, view);
    if (time.kind === "released") return yield* Either.left(new InvalidInput({ reason: "cannot_move_to_release" }));
    return time.kind === "at" ? { instant: toMinute(time.instant), dating: datingOf(time, view.zone) } : {};
  });

export const editHistory: Tool<"edit_history", Input, typeof output.Type> = {
  name: "edit_history",
  toolset: "diary",
  access: "destructive",
  input,
  output,
  run: ({ playIds, action, watchedAt, timezone }) =>
    Effect.gen(function* () {
      if (playIds.length === 0) return yield* emptyList("playIds");
      yield* withinCount("playIds", playIds.length, MOST_PLAYS_LISTED);
      const ids = [...new Set(yield* Either.all(playIds.map((id) => wholeNumber("playIds", id, 1))))];
      if (action === "remove" && watchedAt !== undefined) return yield* conflict("watchedAt", 'action "remove"');
      const view = yield* userViewpoint(timezone);
      const { instant, dating } = action === "move" ? yield* destination(watchedAt, view) : {};

      const { plays, pending, notes, failure } = yield* editPlays(ids, { action, instant, dating, zone: view.zone });
      const views = plays.map((play) => viewPlay(play, view.zone));
      const done =
        action === "remove" ? "notes.removed" : instant === undefined ? "notes.moved_undated" : "notes.moved";
      return {
        data: { removed: action === "remove" ? views : [], moved: action === "move" ? views : [], pending },
        notes: [phrase(done, describeWatches(plays, view.zone)), ...notes],
        failure,
      };
    }),
};

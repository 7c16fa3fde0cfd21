import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Viewpoint } from "../../../domain/dates/viewpoint.js";
import { readAnnotations } from "../../../domain/diary/annotations.js";
import { describeWatches } from "../../../domain/diary/describe.js";
import { readDestination } from "../../../domain/diary/edit.js";
import { validateEpisode, validateSeason } from "../../../domain/episodes/numbers.js";
import type { Failure } from "../../../domain/errors.js";
import { withinCount } from "../../../domain/limits.js";
import { type Phrase, phrase } from "../../../domain/phrase.js";
import { readTitleQuery, withoutEpisodeCode } from "../../../domain/titles/query.js";
import { wholeNumber } from "../../../domain/whole-number.js";
import { userViewpoint } from "../../account/viewpoint.js";
import { readDiary, type Work } from "../../call/call.js";
import { receiptName } from "../../diary/commit.js";
import { type CorrectionRequest, correction } from "../../diary/correct.js";
import { annotation, type Edit, type Edited, editPlays, move, readPlays, removal } from "../../diary/edit.js";
import { MOST_PLAYS_LISTED, noteShortener, PlayView } from "../../diary/play-view.js";
import { viewRated } from "../../diary/ratings.js";
import {
  aboutTheViewing,
  conflict,
  emptyList,
  firstGiven,
  ID_ARGUMENTS,
  missing,
  optionalFlag,
  optionalNumber,
  optionalText,
  readIds,
  whichTitle,
} from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  playIds: Schema.Array(Schema.Number),
  action: Schema.Literal("remove", "move", "correct", "annotate"),
  watchedAt: optionalText,
  title: optionalText,
  type: Schema.optional(Schema.Literal("movie", "show", "episode")),
  season: optionalNumber,
  episode: optionalNumber,
  ...whichTitle,
  ...aboutTheViewing,
  timezone: optionalText,
  brief: optionalFlag,
});
type Input = typeof input.Type;

const output = Schema.Struct({
  removed: Schema.Array(PlayView),
  moved: Schema.Array(PlayView),
  corrected: Schema.optional(Schema.Array(PlayView)),
  annotated: Schema.optional(Schema.Array(PlayView)),
  /** How many plays the edit was of, which a brief reply does not list. */
  count: Schema.Number,
  pending: Schema.Number,
  /** For `undo_log`. Missing when nothing changed. */
  receipt: Schema.optional(Schema.String),
});

/** Each action needs one of its own arguments, and takes no other's. */
const ARGUMENTS = {
  remove: [],
  move: ["watchedAt"],
  correct: ["title", "year", "type", "season", "episode", ...ID_ARGUMENTS],
  annotate: ["note", "with", "where", "tags"],
} as const satisfies Record<Input["action"], readonly (keyof Input)[]>;

const checkArguments = (args: Input): Either.Either<void, Failure> => {
  const own: readonly (keyof Input)[] = ARGUMENTS[args.action];
  const foreign = Object.values(ARGUMENTS).flatMap((names) => (names === own ? [] : names));
  const stray = firstGiven(args, ...foreign);
  if (stray) return Either.left(conflict(stray, `action "${args.action}"`));
  return own.length === 0 || firstGiven(args, ...own) ? Either.void : Either.left(missing(own.join(" / ")));
};

/** `standIn` is the name that holds when none is given, against which a year is checked. */
const readCorrection = (args: Input, standIn: string): Either.Either<CorrectionRequest, Failure> =>
  Either.gen(function* () {
    const numbered = firstGiven(args, "season", "episode");
    if (numbered && args.type === "movie") return yield* Either.left(conflict(numbered, 'type "movie"'));
    const query = yield* readTitleQuery("title", args.title ?? standIn, { year: args.year });
    return {
      name: args.title === undefined ? undefined : (yield* withoutEpisodeCode(query)).name,
      year: args.title === undefined ? args.year : query.year,
      kind: numbered || args.type === "episode" ? "show" : args.type,
      ids: yield* readIds(args),
      season: args.season === undefined ? undefined : yield* validateSeason(args.season),
      episode: args.episode === undefined ? undefined : yield* validateEpisode(args.episode),
    };
  });

const readEdit: (args: Input, ids: readonly number[], view: Viewpoint) => Work<Edit & { notes?: readonly Phrase[] }> =
  Effect.fnUntraced(function* (args, ids, view) {
    if (args.action === "remove") return removal;
    if (args.action === "move") return move(yield* readDestination(args.watchedAt ?? "", view), view);
    if (args.action === "annotate") {
      const fields = yield* readAnnotations(args);
      const given = ARGUMENTS.annotate.filter((name) => args[name] !== undefined);
      return annotation(Object.fromEntries(given.map((name) => [name, fields[name]])));
    }
    const plays = yield* readPlays(ids);
    return yield* correction(plays, yield* readCorrection(args, plays[0]?.title.name ?? ""), view.zone);
  });

const headline = (action: Input["action"], { before, after, receipt }: Edited, zone: string): readonly Phrase[] => {
  const [was, now] = [describeWatches(before, zone), describeWatches(after, zone)];
  if (action === "remove") return [phrase("notes.removed", was)];
  if (action === "move") return [phrase(now.when === "" ? "notes.moved_undated" : "notes.moved", now)];
  if (!receipt) return [phrase("notes.already_so", now)];
  if (action === "annotate") return [phrase("notes.annotated", now)];
  const repeated = after.filter(({ id }) => !before.some((play) => play.id === id));
  return [
    phrase("notes.corrected", { ...now, was: was.what ?? "" }),
    ...(repeated.length > 0 ? [phrase("notes.counted_once", describeWatches(repeated, zone))] : []),
  ];
};

export const editHistory: Tool<"edit_history", Input, typeof output.Type> = {
  name: "edit_history",
  toolset: "diary",
  access: "destructive",
  input,
  output,
  fit: (data) => {
    const shorten = noteShortener();
    const { removed, moved, corrected, annotated } = data;
    return {
      ...data,
      removed: shorten(removed),
      moved: shorten(moved),
      corrected: corrected && shorten(corrected),
      annotated: annotated && shorten(annotated),
    };
  },
  run: (args) =>
    Effect.gen(function* () {
      const { playIds, action, timezone } = args;
      if (playIds.length === 0) return yield* emptyList("playIds");
      yield* withinCount("playIds", playIds.length, MOST_PLAYS_LISTED);
      const ids = [...new Set(yield* Either.all(playIds.map((id) => wholeNumber("playIds", id, 1))))];
      yield* checkArguments(args);
      const view = yield* userViewpoint(timezone);
      const edit = yield* readEdit(args, ids, view);

      const edited = yield* editPlays(ids, edit, timezone);
      const { before, after, receipt, pending, notes, failure } = edited;
      const shown = action === "remove" ? before : after;
      const views = args.brief ? [] : yield* readDiary((tables) => viewRated(tables, shown, view.zone));
      const listed = (wanted: Input["action"]) => (action === wanted ? views : undefined);
      return {
        data: {
          removed: listed("remove") ?? [],
          moved: listed("move") ?? [],
          corrected: listed("correct"),
          annotated: listed("annotate"),
          count: before.length,
          pending,
          receipt: receipt && receiptName(receipt),
        },
        notes: [...headline(action, edited, view.zone), ...(edit.notes ?? []), ...notes],
        failure,
      };
    }),
};

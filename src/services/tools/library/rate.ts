import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { describeItems } from "../../../domain/diary/describe.js";
import { validateEpisode, validateSeason } from "../../../domain/episodes/numbers.js";
import type { Failure } from "../../../domain/errors.js";
import { type Phrase, phrase } from "../../../domain/phrase.js";
import { readTitleQuery } from "../../../domain/titles/query.js";
import { NamedTitle, nameTitle } from "../../../domain/titles/title.js";
import { wholeNumber } from "../../../domain/whole-number.js";
import { receiptName } from "../../diary/commit.js";
import { firstQuestion, Question } from "../../diary/unsettled.js";
import { Texts } from "../../ports/texts.js";
import { type Rated, type RatingTarget, rateItem } from "../../watch-next/rating.js";
import { conflict, firstGiven, oneOf, optionalNumber, optionalText, readIds, whichTitle } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  title: optionalText,
  showName: optionalText,
  movieName: optionalText,
  rating: Schema.Number,
  type: Schema.optional(Schema.Literal("movie", "show")),
  season: optionalNumber,
  episode: optionalNumber,
  ...whichTitle,
});
type Input = typeof input.Type;

const output = Schema.extend(
  NamedTitle,
  Schema.Struct({
    season: optionalNumber,
    episode: optionalNumber,
    rating: Schema.Number,
    previousRating: optionalNumber,
    status: Schema.Literal("synced", "pending"),
    question: Schema.optional(Question),
    /** For `undo_log`. Missing when nothing changed. */
    receipt: optionalText,
  }),
);

const readTarget = (args: Input): Either.Either<RatingTarget, Failure> =>
  Either.gen(function* () {
    const { title, showName, movieName, type, year } = args;
    const named = yield* oneOf({ title, showName, movieName });
    const saysShow = type === "show" ? 'type "show"' : firstGiven(args, "episode", "season", "showName");
    const saysMovie = type === "movie" ? 'type "movie"' : firstGiven(args, "movieName");
    if (saysShow && saysMovie) return yield* Either.left(conflict(saysShow, saysMovie));
    const kind = saysMovie ? "movie" : saysShow ? "show" : undefined;
    return {
      query: yield* readTitleQuery(named.name, named.text, { kind, year }),
      ids: yield* readIds(args),
      season: args.season === undefined ? undefined : yield* validateSeason(args.season),
      episode: args.episode === undefined ? undefined : yield* validateEpisode(args.episode),
    };
  });

const headline = ({ entry, previous, changed }: Rated, rating: number): Phrase => {
  const what = describeItems([entry]);
  if (rating === 0) return phrase(changed ? "notes.rating_removed" : "notes.had_no_rating", { what });
  return previous === undefined || previous === rating
    ? phrase("notes.rating_set", { what, rating })
    : phrase("notes.rating_changed", { what, rating, previous });
};

export const rate: Tool<"rate", Input, typeof output.Type> = {
  name: "rate",
  toolset: "library",
  access: "write",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const rating = yield* wholeNumber("rating", args.rating, 0, 10);
      const rated = yield* rateItem(yield* readTarget(args), rating);
      const { title, season, episode } = rated.entry;
      const status = rated.pending ? "pending" : "synced";
      const receipt = rated.receipt && receiptName(rated.receipt);
      const { question, notes } = firstQuestion(
        Arr.fromNullable(rated.unsettled),
        Arr.fromNullable(rated.mark),
        yield* Texts,
      );
      return {
        data: {
          ...nameTitle(title),
          season,
          episode,
          rating,
          previousRating: rated.previous,
          status,
          question,
          receipt,
        } as const,
        notes: [headline(rated, rating), ...notes, ...rated.notes],
        failure: rated.failure,
      };
    }),
};

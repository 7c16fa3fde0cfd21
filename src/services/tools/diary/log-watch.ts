import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { validateEpisode, validateSeason } from "../../../domain/episodes/numbers.js";
import { numberedEpisodes } from "../../../domain/episodes/selection.js";
import type { ValidationError } from "../../../domain/errors.js";
import { readTitleQuery, withoutEpisodeCode } from "../../../domain/titles/query.js";
import type { TitleKind } from "../../../domain/titles/title.js";
import { logWatches } from "../../diary/log.js";
import { fitLog, LogData } from "../../diary/log-reply.js";
import { checkWatchTime, watchRequest } from "../../diary/prepare.js";
import {
  conflict,
  firstGiven,
  howToLog,
  missing,
  oneOf,
  optionalNumber,
  optionalText,
  readIds,
  whichTitle,
} from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  type: Schema.optional(Schema.Literal("episode", "movie")),
  showName: optionalText,
  movieName: optionalText,
  title: optionalText,
  season: optionalNumber,
  episode: optionalNumber,
  watchedAt: optionalText,
  ...whichTitle,
  ...howToLog,
});
type Input = typeof input.Type;

const kindOf = (args: Input): Either.Either<TitleKind | undefined, ValidationError> => {
  const forShow =
    firstGiven(args, "showName", "season", "episode") ?? (args.type === "episode" ? 'type "episode"' : undefined);
  const forMovie = firstGiven(args, "movieName") ?? (args.type === "movie" ? 'type "movie"' : undefined);
  if (forShow && forMovie) return Either.left(conflict(forShow, forMovie));
  if (forShow) return Either.right("show");
  return Either.right(forMovie ? "movie" : undefined);
};

export const logWatch: Tool<"log_watch", Input, LogData> = {
  name: "log_watch",
  toolset: "diary",
  access: "write",
  input,
  output: LogData,
  fit: fitLog,
  run: (args) =>
    Effect.gen(function* () {
      const { showName, movieName, title, year, watchedAt } = args;
      const kind = yield* kindOf(args);
      const names = { show: { showName, title }, movie: { movieName, title } };
      const named = yield* oneOf(kind ? names[kind] : { title, showName, movieName });
      const query = yield* withoutEpisodeCode(yield* readTitleQuery(named.name, named.text, { kind, year }));
      const season = args.season === undefined ? undefined : yield* validateSeason(args.season);
      const episode = args.episode === undefined ? undefined : yield* validateEpisode(args.episode);
      if (season !== undefined && episode === undefined) return yield* missing("episode");
      yield* checkWatchTime(args);
      const episodes = episode === undefined ? undefined : numberedEpisodes(season, [episode]);
      return yield* logWatches(
        [watchRequest({ query, ids: yield* readIds(args) }, { when: watchedAt }, episodes)],
        args,
      );
    }),
};

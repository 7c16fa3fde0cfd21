import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { readEpisodeSelection } from "../../../domain/episodes/selection.js";
import { type Failure, ValidationError } from "../../../domain/errors.js";
import { LIMITS, withinCount } from "../../../domain/limits.js";
import { readTitleQuery, withoutEpisodeCode } from "../../../domain/titles/query.js";
import { logWatches } from "../../diary/log.js";
import { fitLog, LogData } from "../../diary/log-reply.js";
import { checkWatchTime, watchRequest } from "../../diary/prepare.js";
import type { WatchRequest } from "../../titles/resolve.js";
import {
  conflict,
  emptyList,
  firstGiven,
  howToLog,
  ID_ARGUMENTS,
  missing,
  oneOf,
  optionalNumber,
  optionalText,
  readIds,
  whichTitle,
} from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  type: Schema.Literal("episodes", "movies"),
  showName: optionalText,
  title: optionalText,
  season: optionalNumber,
  episodes: Schema.optional(Schema.Union(Schema.String, Schema.Array(Schema.Union(Schema.Number, Schema.String)))),
  movieNames: Schema.optional(Schema.Array(Schema.String)),
  watchedAt: optionalText,
  watchedUntil: optionalText,
  ...whichTitle,
  ...howToLog,
});
type Input = typeof input.Type;
type Requests = Either.Either<readonly WatchRequest[], Failure>;

const ofShow = (args: Input): Requests =>
  Either.gen(function* () {
    const { showName, title, season, year, watchedAt, watchedUntil } = args;
    if (args.movieNames !== undefined) return yield* Either.left(conflict("movieNames", 'type "episodes"'));
    const named = yield* oneOf({ showName, title });
    const query = yield* withoutEpisodeCode(yield* readTitleQuery(named.name, named.text, { kind: "show", year }));
    if (args.episodes === undefined) return yield* Either.left(missing("episodes"));
    const episodes = yield* readEpisodeSelection([args.episodes].flat().join(","), season);
    return [watchRequest({ query, ids: yield* readIds(args) }, { when: watchedAt, until: watchedUntil }, episodes)];
  });

const ofMovies = (args: Input): Requests =>
  Either.gen(function* () {
    const { year, watchedAt } = args;
    const stray = firstGiven(args, "showName", "season", "episodes", "watchedUntil");
    if (stray) return yield* Either.left(conflict(stray, 'type "movies"'));
    if (args.movieNames && args.title !== undefined) return yield* Either.left(conflict("title", "movieNames"));
    const names = args.movieNames ?? (args.title === undefined ? undefined : [args.title]);
    if (!names) return yield* Either.left(missing("movieNames"));
    if (names.length === 0) return yield* Either.left(emptyList("movieNames"));
    yield* withinCount("movieNames", names.length, LIMITS.moviesPerCall);

    const id = firstGiven(args, ...ID_ARGUMENTS);
    if (id && names.length > 1)
      return yield* Either.left(new ValidationError({ reason: "id_for_many_movies", params: { name: id } }));
    const ids = yield* readIds(args);
    const queries = yield* Either.all(names.map((name) => readTitleQuery("movieNames", name, { kind: "movie" })));
    const lone =
      names.length === 1 ? yield* readTitleQuery("movieNames", names.join(), { kind: "movie", year }) : undefined;
    return (lone ? [lone] : queries).map((query) => ({
      ...watchRequest({ query, ids }, { when: watchedAt }),
      tieYear: year,
    }));
  });

export const bulkLog: Tool<"bulk_log", Input, LogData> = {
  name: "bulk_log",
  toolset: "diary",
  access: "write",
  input,
  output: LogData,
  fit: fitLog,
  run: (args) =>
    Effect.gen(function* () {
      const requests = yield* args.type === "episodes" ? ofShow(args) : ofMovies(args);
      if (args.watchedUntil !== undefined && args.watchedAt === undefined) return yield* missing("watchedAt");
      yield* checkWatchTime(args);
      return yield* logWatches(requests, args);
    }),
};

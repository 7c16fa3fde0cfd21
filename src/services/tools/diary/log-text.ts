import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type Failure, ValidationError } from "../../../domain/errors.js";
import type { Reading, Readings } from "../../../domain/sentence/reading.js";
import { readTitleQuery } from "../../../domain/titles/query.js";
import { hasAnyId } from "../../../domain/titles/title.js";
import { logWatches } from "../../diary/log.js";
import { fitLog, LogData } from "../../diary/log-reply.js";
import { howToLog, optionalText, readIds, whichTitle } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  text: Schema.String,
  type: Schema.optional(Schema.Literal("movie", "show", "episode")),
  watchedUntil: optionalText,
  ...whichTitle,
  ...howToLog,
});
type Input = typeof input.Type;

/** The reading with the call's `type` and `year` applied, or why the two cannot both hold. */
const narrowed = (reading: Reading, { text, type, year }: Input): Either.Either<Reading, Failure> => {
  const kind = type === "episode" ? "show" : (type ?? reading.kind);
  if (kind !== (reading.kind ?? kind)) {
    return Either.left(new ValidationError({ reason: "type_contradicts_text", params: { text, type: type ?? "" } }));
  }
  const typed = reading.year === undefined ? reading.title : `${reading.title} (${reading.year})`;
  return year === undefined
    ? Either.right({ ...reading, kind })
    : Either.map(readTitleQuery("text", typed, { kind, year }), () => ({ ...reading, kind, year }));
};

const narrowedAll = (all: Readings, args: Input): Either.Either<Readings, Failure> => {
  const [first, ...others] = all.flatMap((reading) => Either.getOrUndefined(narrowed(reading, args)) ?? []);
  return first ? Either.right([first, ...others]) : Either.map(narrowed(all[0], args), (reading) => [reading]);
};

const SEARCHES_A_TITLE = 3;

export const logText: Tool<"log_text", Input, LogData> = {
  name: "log_text",
  toolset: "diary",
  access: "write",
  input,
  output: LogData,
  fit: fitLog,
  run: (args) =>
    Effect.gen(function* () {
      // No other tool needs the grammar of sentences, which takes some milliseconds to load.
      const { watchesIn } = yield* Effect.promise(() => import("../../diary/told.js"));
      const [ids, watches] = [yield* readIds(args), yield* watchesIn(args.text)];
      if (watches.length > 1 && hasAnyId(ids)) return yield* new ValidationError({ reason: "sentence_id_for_several" });
      // Among several titles, `type` and `year` settle those that they can and rule out none.
      const requests = yield* Effect.forEach(watches, (all) =>
        watches.length === 1
          ? Either.map(narrowedAll(all, args), (readings) => ({ readings }))
          : Either.right({
              readings: Either.getOrElse(narrowedAll(all, { ...args, year: undefined }), () => all),
              tieYear: args.year,
            }),
      );
      if (args.watchedUntil !== undefined && watches.some(([{ when }]) => when === undefined)) {
        return yield* new ValidationError({ reason: "until_without_first_day" });
      }
      const spread = (reading: Reading): Reading => ({ ...reading, until: args.watchedUntil ?? reading.until });
      return yield* logWatches(
        requests.map((request) => ({
          ...request,
          readings: Arr.map(request.readings, spread),
          ids,
          mostSearches: SEARCHES_A_TITLE,
        })),
        args,
      );
    }),
};

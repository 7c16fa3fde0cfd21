import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type Failure, ValidationError } from "../../../domain/errors.js";
import { type Reading, readSentence } from "../../../domain/sentence/reading.js";
import { readTitleQuery } from "../../../domain/titles/query.js";
import { logWatches } from "../../diary/log.js";
import { LogData } from "../../diary/log-reply.js";
import { howToLog, readIds, whichTitle } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  text: Schema.String,
  type: Schema.optional(Schema.Literal("movie", "show", "episode")),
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

export const logText: Tool<"log_text", Input, LogData> = {
  name: "log_text",
  toolset: "diary",
  access: "write",
  input,
  output: LogData,
  run: (args) =>
    Effect.gen(function* () {
      const all = yield* readSentence(args.text);
      const [first, ...others] = all.flatMap((reading) => Either.getOrUndefined(narrowed(reading, args)) ?? []);
      const readings = [first ?? (yield* narrowed(all[0], args)), ...others] as const;
      return yield* logWatches([{ readings, ids: yield* readIds(args) }], args);
    }),
};

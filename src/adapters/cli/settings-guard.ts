import * as Effect from "effect/Effect";
import type { ConfigError } from "../../domain/errors.js";
import { Configuration } from "../../services/ports/configuration.js";

/** A bad setting that would stop a diary tool stops this work too. */
export const onceSettingsHold = <A, E, R>(
  work: Effect.Effect<A, E, R>,
): Effect.Effect<A, E | ConfigError, R | Configuration> =>
  Effect.gen(function* () {
    const problem = (yield* Configuration).problems.find(({ stops }) => stops.includes("diary"));
    return problem ? yield* problem.error : yield* work;
  });

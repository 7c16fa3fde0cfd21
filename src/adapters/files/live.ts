import { homedir } from "node:os";
import { resolve } from "node:path";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { type Failure, InvalidInput, ValidationError } from "../../domain/errors.js";
import { Files } from "../../services/ports/files.js";

const absolute = (path: string): string => {
  if (path.trim() === "") throw new InvalidInput({ reason: "empty_text", params: { name: "path" } });
  return resolve(path.replace(/^~(?=$|[\\/])/, homedir));
};

/** The code behind this layer is plain async code that throws the typed errors. Anything else is a defect. */
const attempt = <A>(work: () => Promise<A>): Effect.Effect<A, Failure> =>
  Effect.tryPromise({ try: work, catch: (error) => error }).pipe(
    Effect.catchAll((error) =>
      error instanceof InvalidInput || error instanceof ValidationError ? Effect.fail(error) : Effect.die(error),
    ),
  );

/** The readers and their libraries load on first use, to keep them out of start-up. */
export const FilesLive: Layer.Layer<Files> = Layer.succeed(Files, {
  readHistory: (path, options) =>
    attempt(async () => (await import("./read-history.js")).readHistory(absolute(path), options)),
  writeNew: (path, chunks) =>
    attempt(async () => (await import("./write-new.js")).writeNew(absolute(path), chunks)).pipe(Effect.uninterruptible),
});

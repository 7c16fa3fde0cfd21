// What may be told of something thrown. Its message may not, as it could quote a secret.

/** The code that Node or a driver gave an error, such as `ENOENT` or `SQLITE_BUSY`. */
export const errorCode = (thrown: unknown): string | undefined =>
  thrown instanceof Error && "code" in thrown && typeof thrown.code === "string" ? thrown.code : undefined;

/** The lines of the stack that say where it happened. */
export const stackFrames = (thrown: unknown): readonly string[] =>
  thrown instanceof Error ? (thrown.stack ?? "").split("\n").filter((line) => /^\s+at /.test(line)) : [];

import * as Either from "effect/Either";
import * as ParseResult from "effect/ParseResult";
import * as Schema from "effect/Schema";
import { type HttpReply, isSuccess, type RemoteFailure } from "./exchange.js";

/** What a caller takes from a reply. */
export type Decode<A> = (reply: HttpReply) => Either.Either<A, RemoteFailure>;

/** Services write "not known" as null, as "" or by leaving the key out. This makes all three the last. */
export const withoutBlanks = (value: unknown): unknown => {
  if (Array.isArray(value)) return value.map(withoutBlanks);
  if (typeof value !== "object" || value === null) return value;
  const known = Object.entries(value).filter(([, inner]) => inner !== null && inner !== "");
  return Object.fromEntries(known.map(([key, inner]) => [key, withoutBlanks(inner)]));
};

/** Decodes a body, dropping every field that the schema does not name. */
export const decodeJson = <A, I>(
  schema: Schema.Schema<A, I>,
  text: string,
  tidy: (json: unknown) => unknown = (json) => json,
): Either.Either<A, RemoteFailure> =>
  Either.flatMap(
    Either.try({ try: () => tidy(JSON.parse(text)), catch: (): RemoteFailure => ({ _tag: "BadBody" }) }),
    (json) =>
      Either.mapLeft(Schema.decodeUnknownEither(schema)(json), (error): RemoteFailure => {
        const [issue] = ParseResult.ArrayFormatter.formatErrorSync(error);
        return { _tag: "BadBody", field: ["$", ...(issue?.path ?? []).map(String)].join(".") };
      }),
  );

/** The body of a successful reply. */
export const jsonBody =
  <A, I>(schema: Schema.Schema<A, I>, tidy?: (json: unknown) => unknown): Decode<A> =>
  (reply) =>
    isSuccess(reply) ? decodeJson(schema, reply.text, tidy) : Either.left({ _tag: "BadStatus", reply });

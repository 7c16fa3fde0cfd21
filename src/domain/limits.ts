import * as Either from "effect/Either";
import { ValidationError } from "./errors.js";

/** Input past these sizes is refused before any work is done. */
export const LIMITS = {
  datePhraseLength: 200,
  titleLength: 500,
  sentenceLength: 2_000,
  noteLength: 5_000,
  /** A place, a companion or a tag. */
  labelLength: 200,
  labelsPerList: 50,
  episodesPerCall: 2_000,
  moviesPerCall: 200,
  importBytes: 100_000_000,
  importRows: 200_000,
  httpBodyBytes: 1_000_000,
} as const;

export const withinLength = (name: string, text: string, limit: number): Either.Either<string, ValidationError> =>
  text.length <= limit
    ? Either.right(text)
    : Either.left(
        new ValidationError({
          reason: "text_too_long",
          params: { name, length: text.length, limit },
          details: { limit },
        }),
      );

export const withinCount = (name: string, size: number, limit: number): Either.Either<number, ValidationError> =>
  size <= limit
    ? Either.right(size)
    : Either.left(new ValidationError({ reason: "list_too_long", params: { name, size, limit }, details: { limit } }));

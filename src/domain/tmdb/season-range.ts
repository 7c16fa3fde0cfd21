import * as Either from "effect/Either";
import { ValidationError } from "../errors.js";

export interface SeasonRange {
  readonly text: string;
  readonly includes: (season: number) => boolean;
}

const MAX_LENGTH = 200;
const SPAN = /^s?(\d{1,4})(?: ?(?:[-–—~〜]|to) ?s?(\d{1,4}))?$/;

/** Reads `2`, `1-3` or `0, 4-6`. Season 0 holds the specials, and a daily show's seasons may be years. */
export const readSeasonRange = (text: string): Either.Either<SeasonRange, ValidationError> => {
  const refusal = Either.left(
    new ValidationError({ reason: "tmdb_bad_season_range", params: { text: text.slice(0, MAX_LENGTH) } }),
  );
  if (text.length > MAX_LENGTH) return refusal;
  const spans = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .split(/[,、]/)
    .map((part) => {
      const [, first, last] = SPAN.exec(part.trim()) ?? [];
      return { first: Number(first), last: Number(last ?? first) };
    });
  // A part that did not match has NaN for both ends, so it fails this test too.
  if (!spans.every(({ first, last }) => first <= last)) return refusal;
  return Either.right({
    text,
    includes: (season) => spans.some(({ first, last }) => first <= season && season <= last),
  });
};

import * as Either from "effect/Either";
import { ValidationError } from "../errors.js";

export interface SeasonRange {
  readonly text: string;
  readonly includes: (season: number) => boolean;
}

/** Room for every number in the `omitted_seasons` of a daily show. */
const MAX_LENGTH = 1_000;
const MOST_QUOTED = 200;
const SPAN = /^(?:s|seasons? ?)?(\d{1,4})(?: ?(?:[-–—~〜]|to) ?(?:s|season ?)?(\d{1,4}))?$/;
const NAMED: ReadonlyMap<string, string> = new Map([
  ["all", "0-9999"],
  ["specials", "0"],
]);

/** Reads `2`, `1-3`, `0, 4-6` or `all`. Season 0 holds the specials, and a daily show's seasons may be years. */
export const readSeasonRange = (text: string): Either.Either<SeasonRange, ValidationError> => {
  const refusal = Either.left(
    new ValidationError({ reason: "tmdb_bad_season_range", params: { text: text.slice(0, MOST_QUOTED) } }),
  );
  if (text.length > MAX_LENGTH) return refusal;
  const spans = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .split(/[,、]/)
    .map((part) => {
      const [, first, last] = SPAN.exec(NAMED.get(part.trim()) ?? part.trim()) ?? [];
      return { first: Number(first), last: Number(last ?? first) };
    });
  // A part that did not match has NaN for both ends, so it fails this test too.
  if (!spans.every(({ first, last }) => first <= last)) return refusal;
  return Either.right({
    text,
    includes: (season) => spans.some(({ first, last }) => first <= season && season <= last),
  });
};

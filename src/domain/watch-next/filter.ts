import * as Either from "effect/Either";
import { distance } from "fastest-levenshtein";
import { type Item, minutesOf } from "../diary/watch.js";
import { InvalidInput, type ValidationError } from "../errors.js";
import { withinLength } from "../limits.js";
import { validateNonEmpty } from "../titles/query.js";
import { wholeNumber } from "../whole-number.js";

export interface TitleFilter {
  /** One of Trakt's slugs. */
  readonly genre?: string;
  /** Of a film, or of a show's usual episode. */
  readonly maxMinutes?: number;
}

const GENRES =
  `action adventure animation anime biography children comedy crime documentary donghua drama family fantasy
  game-show history holiday home-and-garden horror mini-series music musical mystery news reality romance
  science-fiction short soap special-interest sporting-event superhero suspense talk-show thriller war western`.split(
    /\s+/,
  );

const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ["scifi", "science-fiction"],
  ["sf", "science-fiction"],
  ["animated", "animation"],
  ["kids", "children"],
  ["comedies", "comedy"],
  ["documentaries", "documentary"],
  ["mysteries", "mystery"],
]);

const LONGEST_GENRE = 100;
const MOST_MINUTES = 10_000;
const MOST_TYPOS = 2;

const lettersOf = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[\s_-]/g, "");

const readGenre = (text: string): Either.Either<string, InvalidInput | ValidationError> =>
  Either.gen(function* () {
    const genre = yield* withinLength("genre", yield* validateNonEmpty("genre", text), LONGEST_GENRE);
    const key = lettersOf(genre);
    const known = OTHER_NAMES.get(key) ?? GENRES.find((slug) => [key, key.replace(/s$/, "")].includes(lettersOf(slug)));
    if (known) return known;
    const offers = GENRES.filter((slug) => distance(lettersOf(slug), key) <= MOST_TYPOS);
    const params = { genre, choices: GENRES.join(", ") };
    return yield* Either.left(new InvalidInput({ reason: "unknown_genre", params, offers }));
  });

export const readFilter = ({
  genre,
  maxMinutes,
}: TitleFilter): Either.Either<TitleFilter, InvalidInput | ValidationError> =>
  Either.all({
    genre: genre === undefined ? Either.right(undefined) : readGenre(genre),
    maxMinutes: wholeNumber("maxMinutes", maxMinutes, 1, MOST_MINUTES),
  });

/** `unknown`: nothing rules the item out, but it lacks a fact that the filter asks about. */
export const judge = (item: Item, { genre, maxMinutes }: TitleFilter): "fits" | "fails" | "unknown" => {
  const [minutes, genres] = [minutesOf(item), item.title.genres];
  const answers = [
    genre === undefined || (genres?.length ? genres.includes(genre) : undefined),
    maxMinutes === undefined || (minutes ? minutes <= maxMinutes : undefined),
  ];
  if (answers.includes(false)) return "fails";
  return answers.includes(undefined) ? "unknown" : "fits";
};

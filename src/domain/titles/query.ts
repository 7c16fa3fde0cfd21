import * as Either from "effect/Either";
import { InvalidInput, ValidationError } from "../errors.js";
import { LIMITS, withinLength } from "../limits.js";
import { tidy } from "../text.js";
import { splitCountry, splitPossibleCountry } from "./country.js";
import type { TitleIds, TitleKind } from "./title.js";

/** A title as someone asked for it. */
export interface TitleQuery {
  readonly name: string;
  readonly kind?: TitleKind;
  readonly year?: number;
}

/** A title by name, and by whatever ids were given with it. */
export interface TitleRequest {
  readonly query: TitleQuery;
  readonly ids: TitleIds;
}

const FIRST_YEAR = 1870;
const LAST_YEAR = 2100;
const MOST_SEARCH_TERMS = 3;
const BRACKETED_YEAR = / ?[(（[]([\d０-９]{4})[)）\]]$/;

export const isReleaseYear = (year: number): boolean =>
  Number.isInteger(year) && year >= FIRST_YEAR && year <= LAST_YEAR;

export const validateNonEmpty = (argumentName: string, text: string): Either.Either<string, InvalidInput> =>
  tidy(text) === ""
    ? Either.left(new InvalidInput({ reason: "empty_text", params: { name: argumentName } }))
    : Either.right(text.trim());

const splitYear = (name: string): TitleQuery => {
  const bracket = BRACKETED_YEAR.exec(name);
  const year = Number(bracket?.[1]?.normalize("NFKC"));
  return bracket !== null && bracket.index > 0 && isReleaseYear(year)
    ? { name: name.slice(0, bracket.index), year }
    : { name };
};

/** Reads a name such as "Dune" or "Dune (2021)". Only a year in brackets is a year. */
export const readTitleQuery = (
  argumentName: string,
  text: string,
  { kind, year }: Omit<TitleQuery, "name"> = {},
): Either.Either<TitleQuery, InvalidInput | ValidationError> =>
  Either.gen(function* () {
    yield* withinLength(argumentName, text.trim(), LIMITS.titleLength);
    const typed = splitYear(tidy(yield* validateNonEmpty(argumentName, text)));
    if (year !== undefined && !isReleaseYear(year)) {
      const params = { year, first: FIRST_YEAR, last: LAST_YEAR };
      return yield* Either.left(new InvalidInput({ reason: "bad_release_year", params }));
    }
    if (year !== undefined && typed.year !== undefined && year !== typed.year) {
      const params = { name: typed.name, typed: typed.year, year };
      return yield* Either.left(new InvalidInput({ reason: "release_years_disagree", params }));
    }
    return { name: typed.name, kind, year: year ?? typed.year };
  });

const EPISODE_CODE = /(?<![\p{L}\p{N}])s\d+ ?e\d+\b/iu;

/** Refuses a name such as "Lost S1E4", which with no catalogue would be kept as a film. */
export const withoutEpisodeCode = (query: TitleQuery): Either.Either<TitleQuery, ValidationError> => {
  const code = EPISODE_CODE.exec(query.name)?.[0];
  return code === undefined
    ? Either.right(query)
    : Either.left(new ValidationError({ reason: "title_holds_episode", params: { name: query.name, code } }));
};

const withoutPunctuation = (name: string): string =>
  tidy(
    name
      .normalize("NFKC")
      .replace(/[’‘ʼ`]/g, "'")
      .replace(/[^\p{L}\p{N}\p{M}']/gu, " "),
  );

const respelt = (name: string): string =>
  tidy(
    name
      .replace(/&|\band\b/gi, (word) => (word === "&" ? " and " : "&"))
      .replace(/(?<=\p{L}[- ])[0o]$/iu, (sign) => (sign === "0" ? "O" : "0")),
  );

/** What to send to a search, in order. Each is worth trying only if those before it found nothing that fits. */
export const searchTerms = (name: string): readonly string[] => {
  const typed = splitCountry(tidy(name)).name;
  const terms = [typed, splitPossibleCountry(typed).name, withoutPunctuation(typed), respelt(typed)];
  return [...new Set(terms)].filter((term) => term !== "").slice(0, MOST_SEARCH_TERMS);
};

/** The part of a name most likely to have survived a typo: its longest word, or the start of its only one. */
export const looseSearchTerm = (name: string): string | undefined => {
  const words = withoutPunctuation(splitCountry(tidy(name)).name)
    .split(" ")
    .filter((word) => !/^(?:the|an?|of|and)$/i.test(word));
  const letters = [...(words.toSorted((a, b) => b.length - a.length)[0] ?? "")];
  const kept = words.length > 1 ? letters : letters.slice(0, Math.ceil(letters.length / 2));
  return kept.length >= 3 ? kept.join("") : undefined;
};

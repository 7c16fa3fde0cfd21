import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Annotations } from "../../domain/diary/watch.js";
import { type Failure, ValidationError } from "../../domain/errors.js";
import { readId } from "../../domain/identity/ids.js";
import type { TitleIds, TitleOption } from "../../domain/titles/title.js";
import { wholeNumber } from "../../domain/whole-number.js";

// Arguments that several diary and library tools take.

export type Optional<A> = Schema.optional<Schema.Schema<A>>;
type Fields<Values> = { readonly [Name in keyof Values]: Optional<Values[Name]> };

export const optionalText: Optional<string> = Schema.optional(Schema.String);
export const optionalNumber: Optional<number> = Schema.optional(Schema.Number);
export const optionalFlag: Optional<boolean> = Schema.optional(Schema.Boolean);

/** How a reply tells a title from its namesakes. */
export const titleFacts: Fields<{ year: number; traktId: number; tmdbId: number }> = {
  year: optionalNumber,
  traktId: optionalNumber,
  tmdbId: optionalNumber,
};

/** What settles a title that several films or shows share. */
export const whichTitle: typeof titleFacts & Fields<{ id: string }> = { ...titleFacts, id: optionalText };

export const ID_ARGUMENTS: readonly ["traktId", "tmdbId", "id"] = ["traktId", "tmdbId", "id"];

const optionalTexts: Optional<readonly string[]> = Schema.optional(Schema.Array(Schema.String));

export const aboutTheViewing: Fields<Required<Annotations>> = {
  note: optionalText,
  with: optionalTexts,
  where: optionalText,
  tags: optionalTexts,
};

export const howToLog: typeof aboutTheViewing &
  Fields<{ rating: number; timezone: string; preview: boolean; allowDuplicates: boolean }> = {
  rating: optionalNumber,
  ...aboutTheViewing,
  timezone: optionalText,
  preview: optionalFlag,
  allowDuplicates: optionalFlag,
};

export const whichDays: Fields<{ startDate: string; endDate: string; period: string; timezone: string }> = {
  startDate: optionalText,
  endDate: optionalText,
  period: optionalText,
  timezone: optionalText,
};

export const readIds = (
  args: Partial<Pick<TitleOption, (typeof ID_ARGUMENTS)[number]>>,
): Either.Either<TitleIds, Failure> =>
  Either.gen(function* () {
    const numbered = {
      trakt: yield* wholeNumber("traktId", args.traktId, 1),
      tmdb: yield* wholeNumber("tmdbId", args.tmdbId, 1),
    };
    const ids = { ...numbered, ...(args.id === undefined ? {} : yield* readId(args.id)) };
    const differing = (["trakt", "tmdb"] as const).find((scheme) => (numbered[scheme] ?? ids[scheme]) !== ids[scheme]);
    return differing ? yield* Either.left(conflict("id", `${differing}Id`)) : ids;
  });

export const conflict = (name: string, other: string): ValidationError =>
  new ValidationError({ reason: "conflicting_arguments", params: { name, other } });

export const missing = (name: string): ValidationError =>
  new ValidationError({ reason: "missing_argument", params: { name } });

export const emptyList = (name: string): ValidationError =>
  new ValidationError({ reason: "empty_list", params: { name } });

/** The first of these arguments that the call has. */
export const firstGiven = <Args>(args: Args, ...names: (keyof Args & string)[]): string | undefined =>
  names.find((name) => args[name] !== undefined);

/** The value of an argument that has aliases, with the name under which it came. Two that differ are an error. */
export const oneOf = (
  aliases: Readonly<Record<string, string | undefined>>,
): Either.Either<{ readonly name: string; readonly text: string }, ValidationError> => {
  const given = Object.entries(aliases).flatMap(([name, text]) => (text === undefined ? [] : { name, text }));
  const [first] = given;
  if (!first) return Either.left(missing(Object.keys(aliases).join(" / ")));
  const rival = given.find(({ text }) => text.trim() !== first.text.trim());
  return rival ? Either.left(conflict(rival.name, first.name)) : Either.right(first);
};

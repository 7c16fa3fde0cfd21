import * as Either from "effect/Either";
import { InvalidInput } from "../errors.js";
import { clipped } from "../text.js";
import type { TitleIds } from "../titles/title.js";

/** The catalogues that give titles their ids, the most trusted first. */
export const SCHEMES = ["trakt", "tmdb", "imdb", "tvdb", "tvmaze", "wikidata"] as const;
export type Scheme = (typeof SCHEMES)[number];

/** Each id as `scheme:value`, the most trusted first. */
export const writeIds = (ids: TitleIds): readonly string[] =>
  SCHEMES.flatMap((scheme) => (ids[scheme] === undefined ? [] : `${scheme}:${ids[scheme]}`));

const idsOf = (text: string): TitleIds | undefined => {
  const [, scheme, value = ""] = /^(?:([a-z]+) ?: ?)?(\w{1,15})$/.exec(text.trim().toLowerCase()) ?? [];
  // These two say by their shape whose they are.
  if (/^tt\d+$/.test(value) && (scheme ?? "imdb") === "imdb") return { imdb: value };
  if (/^q[1-9]\d*$/.test(value) && (scheme ?? "wikidata") === "wikidata") return { wikidata: value.toUpperCase() };
  const isNumbered = scheme === "trakt" || scheme === "tmdb" || scheme === "tvdb" || scheme === "tvmaze";
  return isNumbered && /^[1-9]\d*$/.test(value) ? { [scheme]: Number(value) } : undefined;
};

/** Reads an id such as `tmdb:949` or `imdb:tt0113277`. */
export const readId = (text: string): Either.Either<TitleIds, InvalidInput> =>
  Either.fromNullable(
    idsOf(text),
    () => new InvalidInput({ reason: "bad_id", params: { id: clipped(text, 60), schemes: SCHEMES.join(", ") } }),
  );

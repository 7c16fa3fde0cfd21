import * as Either from "effect/Either";
import type { Failure } from "../errors.js";
import type { Reading, Readings } from "../sentence/reading.js";
import { CINEMA } from "../sentence/rules/places.js";
import type { TitleMatch } from "./match.js";
import { nameKey } from "./name-key.js";
import type { TitleQuery } from "./query.js";
import type { TitleKind } from "./title.js";

// Choosing among the ways in which one request can be read.

export type { Readings };

/** A reading, with what the catalogue has under its title. */
export interface MatchedReading {
  readonly reading: Reading;
  readonly match: TitleMatch;
}

export const queryOf = ({ title, year, kind }: Reading): TitleQuery => ({ name: title, year, kind });

export const commonKind = ([first, ...others]: Readings): TitleKind | undefined =>
  others.every(({ kind }) => kind === first.kind) ? first.kind : undefined;

/** "finished Chernobyl" is said of a show as readily as of a film, unless it was at a cinema. */
export const mayBeWholeShow = ({ finished, rewatch, until, kind, where = "" }: Reading): boolean =>
  ((finished && !rewatch) || until !== undefined) && kind === undefined && !CINEMA.test(where);

/** The reading that names a title which was given by id. */
export const readingOf = (readings: Readings, match: TitleMatch): Either.Either<MatchedReading, Failure> => {
  const [first] = readings;
  if (match.kind !== "found") return Either.right({ reading: first, match });
  const possible = readings.filter(({ kind }) => (kind ?? match.title.kind) === match.title.kind);
  const named = possible
    .toSorted((a, b) => b.title.length - a.title.length)
    .find(({ title }) => nameKey(title) === nameKey(match.title.name));
  return !named && first.doubt
    ? Either.left(first.doubt)
    : Either.right({ reading: named ?? possible[0] ?? first, match });
};

export const breakTie = (match: TitleMatch, year: number | undefined): TitleMatch => {
  if (match.kind !== "ambiguous" || year === undefined) return match;
  const [title, rival] = match.titles.filter((candidate) => candidate.year === year);
  return title && !rival ? { kind: "found", title, notes: [] } : match;
};

const ONLY_A_DATE = / ago$|\d{4}-\d\d-\d\d$/;

/** Whether a reading is worth a search although the catalogue knows the first one's title. */
const mayOutdo = (rival: Reading, first: Reading): boolean => {
  if (rival.title.length <= first.title.length || ONLY_A_DATE.test(rival.title)) return false;
  if (first.episodes === undefined || rival.title === `the ${first.title}`) return true;
  const isCounted = first.episodes.kind === "counted";
  // No title ends in "S1E3", though a film's may end in "Episode 4".
  if (rival.episodes === undefined) return isCounted && rival.kind !== "show";
  if (!rival.title.startsWith(first.title)) return isCounted;
  // Case sets the date apart in "5 episodes of Lost last night", and not in "5 episodes of Happy Friday".
  return !/\p{Lu}/u.test(first.title) || /\p{Lu}/u.test(rival.title.slice(first.title.length));
};

export const rivalReadings = ([first, ...others]: Readings, firstMatch: TitleMatch): readonly Reading[] =>
  others.filter((other) => firstMatch.kind === "none" || mayOutdo(other, first));

/** The reading with the longest title that the catalogue knows: "Black Friday" rather than "Black" on Friday. */
export const bestReading = (
  first: MatchedReading,
  rivals: readonly MatchedReading[],
): Either.Either<MatchedReading, Failure> => {
  const [best] = [first, ...rivals]
    .filter(({ match }) => match.kind !== "none")
    .sort((a, b) => b.reading.title.length - a.reading.title.length);
  return !best && first.reading.doubt ? Either.left(first.reading.doubt) : Either.right(best ?? first);
};

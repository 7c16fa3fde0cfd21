import * as Either from "effect/Either";
import { InvalidInput, type ValidationError } from "../errors.js";
import { LIMITS, withinCount, withinLength } from "../limits.js";
import type { EpisodeNumber } from "./episode.js";
import { validateSeason } from "./numbers.js";
import { numbersIn, type Run, readRuns, sortedUnique, unreadableRange } from "./runs.js";
import { toShorthand } from "./shorthand.js";

export type EpisodeGroup =
  | { readonly kind: "numbers"; readonly season: number; readonly numbers: readonly number[] }
  | { readonly kind: "span"; readonly from: EpisodeNumber; readonly to: EpisodeNumber }
  | { readonly kind: "season"; readonly season: number };

/** Which episodes someone named, before they are checked against the show. */
export type EpisodeSelection =
  | { readonly kind: "groups"; readonly groups: readonly EpisodeGroup[] }
  /** Numbers with no season, counted through the regular seasons. */
  | { readonly kind: "counted"; readonly numbers: readonly number[] }
  | { readonly kind: "next"; readonly amount: number; readonly season?: number }
  | { readonly kind: "show" }
  /** The last episodes that a season or the show lists, the last that have aired, or the end of the season being watched. */
  | {
      readonly kind: "last";
      readonly amount: number;
      readonly season?: number;
      readonly of: "listed" | "aired" | "current season";
      /** How many of the very last are left out: 1 for the penultimate episode. */
      readonly skip?: number;
    }
  /** The unwatched episodes from this one to the end of the season, or of the show if none is named. */
  | { readonly kind: "onward"; readonly number: number; readonly season?: number | "last" }
  /** The unwatched episodes up to this one, or to the end of this season. With no season, the number counts through. */
  | { readonly kind: "through"; readonly season?: number; readonly number?: number; readonly firstSeason?: number }
  | { readonly kind: "named"; readonly name: string; readonly season?: number };

/** Room to list the most episodes a call may hold, one by one. */
const LONGEST_TEXT = LIMITS.episodesPerCall * 10;

export const numberedEpisodes = (season: number | undefined, numbers: readonly number[]): EpisodeSelection =>
  season === undefined
    ? { kind: "counted", numbers: sortedUnique(numbers) }
    : { kind: "groups", groups: [{ kind: "numbers", season, numbers: sortedUnique(numbers) }] };

export const isWholeShow = (selection: EpisodeSelection): boolean => selection.kind === "show";

/** Whether the selection leaves out episodes that were seen before. */
export const sweeps = (selection: EpisodeSelection): boolean =>
  selection.kind === "show" ||
  selection.kind === "through" ||
  selection.kind === "onward" ||
  (selection.kind === "groups" && selection.groups.some(({ kind }) => kind === "season"));

const fromRuns = (runs: readonly Run[], text: string): Either.Either<EpisodeSelection, ValidationError> => {
  const counted: number[] = [];
  const bySeason = new Map<number, number[]>();
  const others: EpisodeGroup[] = [];
  for (const run of runs) {
    if (run.kind === "span") others.push(run);
    else if (run.kind === "seasons")
      others.push(...numbersIn(run).map((season) => ({ kind: "season" as const, season })));
    else if (run.season === undefined) counted.push(...numbersIn(run));
    else bySeason.set(run.season, [...(bySeason.get(run.season) ?? []), ...numbersIn(run)]);
  }
  const numbered = [...bySeason].map(
    ([season, numbers]): EpisodeGroup => ({ kind: "numbers", season, numbers: sortedUnique(numbers) }),
  );
  const groups = [...numbered, ...others];
  if (counted.length === 0) return Either.right({ kind: "groups", groups });
  return groups.length === 0 ? Either.right(numberedEpisodes(undefined, counted)) : Either.left(unreadableRange(text));
};

const readNext = (
  amount: number,
  season: number | undefined,
  text: string,
): Either.Either<EpisodeSelection, ValidationError> =>
  amount === 0 || !Number.isSafeInteger(season ?? 0)
    ? Either.left(unreadableRange(text))
    : Either.map(withinCount("episodes", amount, LIMITS.episodesPerCall), () => ({ kind: "next", amount, season }));

/** Reads the text. `season` stands in wherever the text names none. */
export const readNotation = (text: string, season?: number): Either.Either<EpisodeSelection, ValidationError> =>
  Either.gen(function* () {
    const shorthand = toShorthand(yield* withinLength("episodes", text, LONGEST_TEXT));
    if (shorthand === undefined) return yield* Either.left(unreadableRange(text));
    if (/^A(?:E|E?O?P)$|^A$/.test(shorthand) && (season === undefined || shorthand.endsWith("P"))) {
      return { kind: "show" } as const;
    }
    if (/^A[ES]?$/.test(shorthand) && season !== undefined) {
      return { kind: "groups", groups: [{ kind: "season", season }] } as const;
    }
    const next = /^(?:[SP](\d+),?N(\d*)E?|N(\d*)E?(?:,?O?S(\d+))?)$/.exec(shorthand);
    if (next !== null) {
      const named = next[1] ?? next[4];
      return yield* readNext(Number(next[2] || next[3] || 1), named === undefined ? season : Number(named), text);
    }
    const runs = yield* readRuns(shorthand.replace(/^F(\d+)E/, "E1-$1"), text);
    return yield* fromRuns(
      runs.map((run) => (run.kind === "episodes" ? { ...run, season: run.season ?? season } : run)),
      text,
    );
  });

/** Whether the selection has episodes in that season. One that reaches past it, as `S1E6-S2E3` does, still agrees. */
const agreesWith = (selection: EpisodeSelection, season: number): boolean => {
  if (selection.kind === "next") return selection.season === season;
  if (selection.kind !== "groups") return false;
  return selection.groups.some((group) =>
    group.kind === "span" ? group.from.season <= season && season <= group.to.season : group.season === season,
  );
};

/** Reads `1-3,5`, `S1E6-S2E3`, `seasons 1-2`, `all`, `next 3` and the like. Anything left over is an error. */
export const readEpisodeSelection = (
  text: string,
  season?: number,
): Either.Either<EpisodeSelection, ValidationError | InvalidInput> =>
  Either.gen(function* () {
    if (season === undefined) return yield* readNotation(text);
    const selection = yield* readNotation(text, yield* validateSeason(season));
    if (agreesWith(selection, season)) return selection;
    return yield* Either.left(new InvalidInput({ reason: "seasons_disagree", params: { text, season } }));
  });

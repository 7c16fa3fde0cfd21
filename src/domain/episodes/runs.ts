import * as Either from "effect/Either";
import { ValidationError } from "../errors.js";
import { LIMITS, withinCount } from "../limits.js";
import { clipped } from "../text.js";
import type { EpisodeNumber } from "./episode.js";

/** One item of a comma-separated list, not yet expanded. */
export type Run =
  | { readonly kind: "episodes"; readonly season?: number; readonly first: number; readonly last: number }
  | { readonly kind: "seasons"; readonly first: number; readonly last: number }
  | { readonly kind: "span"; readonly from: EpisodeNumber; readonly to: EpisodeNumber };

const LONGEST_QUOTE = 100;

const quoted = (text: string): { readonly text: string } => ({ text: clipped(text, LONGEST_QUOTE) });

export const unreadableRange = (text: string): ValidationError =>
  new ValidationError({ reason: "bad_episode_range", params: quoted(text) });

/** Puts each season directly before its episodes, as in `S1E1-3,5,S2E1`. */
const inUsualOrder = (shorthand: string): string =>
  shorthand
    .replace(/^E?(\d[\dE,-]*?),?O?S(\d+)$/, (whole, episodes: string, season: string) =>
      /^E|O/.test(whole) ? `S${season}E${episodes}` : whole,
    )
    .replace(/^AE?O?(?=[SP]\d)/, "")
    .replace(/^([SP]\d+),?AE?$/, "$1")
    .replace(/[SP](\d+)(?:[,-]?E| )/g, "S$1E")
    .replace(/(?=[ES])(?<=E\d+(?:[,-]\d+)*)/g, ",");

const readRun = (item: string, before: Run | undefined): Run | undefined => {
  const span = /^S(\d+)E(\d+)-S(\d+)E(\d+)$/.exec(item);
  if (span !== null) {
    const from = { season: Number(span[1]), number: Number(span[2]) };
    const to = { season: Number(span[3]), number: Number(span[4]) };
    return from.season === to.season
      ? { kind: "episodes", season: from.season, first: from.number, last: to.number }
      : { kind: "span", from, to };
  }
  const seasons = (before?.kind === "seasons" ? /^[SP]?(\d+)(?:-[SP]?(\d+))?$/ : /^[SP](\d+)(?:-[SP]?(\d+))?$/).exec(
    item,
  );
  if (seasons !== null) return { kind: "seasons", first: Number(seasons[1]), last: Number(seasons[2] ?? seasons[1]) };
  const [, named, first, last = first] = /^(?:S(\d+)E|E)?(\d+)(?:-E?(\d+))?$/.exec(item) ?? [];
  if (first === undefined || (named === undefined && before?.kind === "seasons")) return undefined;
  const carried = before?.kind === "span" ? before.to.season : before?.kind === "episodes" ? before.season : undefined;
  return {
    kind: "episodes",
    season: named === undefined ? carried : Number(named),
    first: Number(first),
    last: Number(last),
  };
};

const faultIn = (run: Run, text: string): ValidationError | undefined => {
  const [first, last] = run.kind === "span" ? [run.from.season, run.to.season] : [run.first, run.last];
  const episodes =
    run.kind === "span" ? [run.from.number, run.to.number] : run.kind === "episodes" ? [first, last] : [];
  if (episodes.includes(0)) return new ValidationError({ reason: "episode_range_from_zero", params: quoted(text) });
  return first > last ? new ValidationError({ reason: "episode_range_reversed", params: quoted(text) }) : undefined;
};

/** Reads every item of the shorthand, and refuses a list past the limit before anything is expanded. */
export const readRuns = (shorthand: string, text: string): Either.Either<readonly Run[], ValidationError> => {
  // "season 1, 3" could mean season 3 or episode 3. "seasons 1, 3" and "season 1 and 3" are clear.
  const isUnclear = /S\d+,\d/.test(shorthand) && /[,，、]/.test(text);
  if (isUnclear || /\d{10}/.test(shorthand)) return Either.left(unreadableRange(text));
  const runs: Run[] = [];
  for (const item of inUsualOrder(shorthand).split(",")) {
    const run = readRun(item, runs.at(-1));
    if (run === undefined) return Either.left(unreadableRange(text));
    const fault = faultIn(run, text);
    if (fault !== undefined) return Either.left(fault);
    runs.push(run);
  }
  const size = runs.reduce((sum, run) => sum + (run.kind === "span" ? 2 : run.last - run.first + 1), 0);
  return Either.map(withinCount("episodes", size, LIMITS.episodesPerCall), () => runs);
};

export const numbersIn = ({ first, last }: { readonly first: number; readonly last: number }): readonly number[] =>
  Array.from({ length: last - first + 1 }, (_, offset) => first + offset);

export const sortedUnique = (numbers: readonly number[]): readonly number[] =>
  [...new Set(numbers)].sort((a, b) => a - b);

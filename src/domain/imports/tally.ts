import type { RowPlace, SkippedRow } from "./row.js";

/** What became of a file's plays and ratings. One row may stand for several. */
export interface Outcomes {
  readonly plays: readonly RowPlace[];
  /** Those of `plays` that added nothing. */
  readonly repeated: readonly SkippedRow[];
  /** The ratings with no play of their own that changed something. */
  readonly rated: readonly RowPlace[];
  /** Everything else that was left out. */
  readonly skipped: readonly SkippedRow[];
}

/** Each row counted once, by the best that came of it. */
export interface Tally {
  readonly plays: number;
  readonly ratings: number;
  readonly skipped: readonly SkippedRow[];
  readonly newPlays: number;
}

export const placeOf = ({ line, file }: RowPlace): number | string => (file === undefined ? line : `${file}:${line}`);

export const tallyRows = ({ plays, repeated, rated, skipped }: Outcomes): Tally => {
  const playsAt = new Map<number | string, number>();
  for (const place of plays.map(placeOf)) playsAt.set(place, (playsAt.get(place) ?? 0) + 1);
  for (const place of repeated.map(placeOf)) playsAt.set(place, (playsAt.get(place) ?? 0) - 1);
  const counted = new Set([...playsAt.keys()].filter((place) => playsAt.get(place)));
  const isNew = (row: RowPlace): boolean => !counted.has(placeOf(row)) && Boolean(counted.add(placeOf(row)));
  return {
    plays: counted.size,
    ratings: rated.filter(isNew).length,
    skipped: [...repeated, ...skipped].filter(isNew),
    newPlays: plays.length - repeated.length,
  };
};

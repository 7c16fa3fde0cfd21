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

/** A number for each line of each file. In a map, they would add a tenth to an import's memory. */
const lineCounters = (...lists: readonly (readonly RowPlace[])[]): ((row: RowPlace, change: number) => number) => {
  const lastLines = new Map<string | undefined, number>();
  for (const rows of lists)
    for (const { file, line } of rows) lastLines.set(file, Math.max(line, lastLines.get(file) ?? 0));
  const counters = new Map([...lastLines].map(([file, last]) => [file, new Int32Array(last + 1)]));
  return ({ file, line }, change) => {
    const counts = counters.get(file) ?? [];
    counts[line] = (counts[line] ?? 0) + change;
    return counts[line];
  };
};

export const tallyRows = ({ plays, repeated, rated, skipped }: Outcomes): Tally => {
  const add = lineCounters(plays, rated, skipped);
  const isFirst = (row: RowPlace): boolean => add(row, 1) === 1;
  const withPlays = plays.filter(isFirst).length;
  const lostAll = repeated.filter((row) => add(row, -1) === 0).length;
  return {
    plays: withPlays - lostAll,
    ratings: rated.filter(isFirst).length,
    skipped: [...repeated.filter(isFirst), ...skipped.filter(isFirst)],
    newPlays: plays.length - repeated.length,
  };
};

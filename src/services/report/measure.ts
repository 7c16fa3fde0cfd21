import type { Summary, Tally } from "../../domain/summary/summary.js";
import type { Wording } from "./wording.js";

/** What the size of a bar and the shade of a day stand for. */
export interface Measure {
  readonly name: "hours" | "plays";
  readonly of: (tally: Tally) => number;
  readonly figure: (tally: Tally) => string;
  readonly figureWithUnit: (tally: Tally) => string;
}

/** A diary kept with no catalogue has few runtimes, and charts of its hours would be nearly blank. */
export const chooseMeasure = (summary: Summary, words: Wording): Measure =>
  summary.plays_without_runtime * 2 < summary.total_watched
    ? {
        name: "hours",
        of: ({ minutes }) => minutes,
        figure: ({ minutes }) => words.hours(minutes),
        figureWithUnit: ({ plays, minutes }) => (minutes === 0 ? words.plays(plays) : words.duration(minutes)),
      }
    : {
        name: "plays",
        of: ({ plays }) => plays,
        figure: ({ plays }) => words.number(plays),
        figureWithUnit: ({ plays }) => words.plays(plays),
      };

/** A bar's length, as a CSS percentage of the longest. */
export const share = (value: number, largest: number): string =>
  `${largest === 0 ? 0 : Math.round((value / largest) * 1_000) / 10}%`;

import type { Rating } from "./rating.js";
import type { ImportRow, Mentions } from "./row.js";

export const SKIP_REASONS = [
  "no_title",
  "title_too_long",
  "no_show",
  "no_episode",
  "no_episode_list",
  "bad_episode",
  "bad_date",
  "future_date",
  "no_rating",
  "extra_cells",
  "not_an_entry",
  "unclear_line",
  "not_watched",
  "unknown_status",
  "watchlist",
  "not_a_title",
  "in_diary",
  "other_profile",
  "trailer",
  "too_short",
  "abandoned",
  "same_viewing",
] as const;

export type SkipReason = (typeof SKIP_REASONS)[number];

export interface Skip {
  readonly line: number;
  readonly skip: SkipReason;
  /** Kept because any date may show the file's order of day and month. */
  readonly date?: string;
  /** What a row of a watchlist, or a comment, is about. */
  readonly mentions?: Mentions;
  readonly note?: string;
}

export interface ReadRow
  extends Pick<ImportRow, "line" | "mentions" | "isLoggingDate" | "isSeenMark" | "viewed" | "labels"> {
  /** As written. Empty for an undated play, and missing when the row is not a play. */
  readonly date?: string;
  readonly rating?: Rating;
  readonly note?: string;
  /** How many more plays the row counts, which the file has no dates for. */
  readonly repeats?: number;
}

/** What a format makes of one row, before the file's dates are read. */
export type Entry = ReadRow | Skip;

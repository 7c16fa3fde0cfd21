import type { Rating } from "./rating.js";
import type { ImportRow } from "./row.js";

export const SKIP_REASONS = [
  "no_title",
  "title_too_long",
  "no_episode",
  "bad_episode",
  "bad_date",
  "future_date",
  "no_rating",
  "extra_cells",
  "not_an_entry",
  "not_watched",
  "watchlist",
  "not_a_title",
  "in_diary",
  "other_profile",
  "trailer",
  "too_short",
  "same_viewing",
] as const;

export type SkipReason = (typeof SKIP_REASONS)[number];

export interface Skip {
  readonly line: number;
  readonly skip: SkipReason;
  /** Kept because any date may show the file's order of day and month. */
  readonly date?: string;
}

export interface ReadRow extends Pick<ImportRow, "line" | "mentions" | "isLoggingDate" | "isSeenMark"> {
  /** As written. Empty for an undated play, and missing when the row is not a play. */
  readonly date?: string;
  readonly rating?: Rating;
}

/** What a format makes of one row, before the file's dates are read. */
export type Entry = ReadRow | Skip;

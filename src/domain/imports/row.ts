import type { Viewpoint } from "../dates/viewpoint.js";
import type { Annotations } from "../diary/watch.js";
import type { Phrase } from "../phrase.js";
import type { TitleIds, TitleKind } from "../titles/title.js";

/**
 * Several episodes that one row stands for.
 * - `range`: from the mention's episode to `last`.
 * - `season`: all of the mention's season.
 * - `progress`: every episode up to the mention's. The row's date is that of the last alone.
 * - `completed`: the same, up to the show's end.
 */
export type EpisodeRun =
  | { readonly kind: "range"; readonly last: number }
  /** `watched` is the row's date, for a run that is stored to be spread later. */
  | { readonly kind: ListedRun; readonly watched?: RowTime };

/** The runs that only a show's list of episodes can tell in full. */
export const LISTED_RUNS = ["season", "progress", "completed"] as const;
type ListedRun = (typeof LISTED_RUNS)[number];

/** One way to read what a row names, before any catalogue has been asked. */
export interface Mention {
  /** Missing when the file does not say whether it is a film or a show. */
  readonly kind?: TitleKind;
  /** The film's or the show's name. For a row that has only an id, the id as text. */
  readonly name: string;
  readonly year?: number;
  /** The film's or the show's ids. */
  readonly ids?: TitleIds;
  /** The episode's own ids. They settle the row, whatever `name` says. */
  readonly episodeIds?: TitleIds;
  readonly season?: number;
  /** True when the file's season, such as `Part 5`, need not be the catalogue's. */
  readonly looseSeason?: boolean;
  readonly episode?: number;
  readonly episodeName?: string;
  /** When the source says that the episode aired, which shows up a number from another order. */
  readonly airsAt?: number;
  /** `spreadRuns` makes a mention of each episode. Until the show's list is known, one of them keeps the run. */
  readonly run?: EpisodeRun;
  /** Kept with a play until a runtime is known to hold it against. */
  readonly viewed?: Viewed;
  /** Minutes and genres, where the file has them, so that a diary with no catalogue keeps them. */
  readonly runtime?: number;
  readonly genres?: readonly string[];
}

export type RowTime =
  | { readonly kind: "instant"; readonly instant: number }
  | { readonly kind: "day"; readonly day: string }
  | { readonly kind: "unknown" };

/** Where a row stands. `file` names the member of a ZIP. In JSON, `line` is the entry's position. */
export interface RowPlace {
  readonly line: number;
  readonly file?: string;
}

/** Likeliest first. With no catalogue the first is kept. */
export type Mentions = readonly [Mention, ...Mention[]];

/** How much of a title was played, in minutes. */
export interface Viewed {
  readonly minutes: number;
  /** How far into the title that went, which is further when it was resumed. */
  readonly reached: number;
}

/** A row that is a play, a rating or both. */
export interface ImportRow extends RowPlace {
  readonly mentions: Mentions;
  /** Missing when the row carries only a rating. */
  readonly watched?: RowTime;
  /** True when the date says when the row was entered, not when it was watched. */
  readonly isLoggingDate?: boolean;
  /** True when the row says only that the film has been seen, so that any other play of it makes the row needless. */
  readonly isSeenMark?: boolean;
  /** From 1 to 10. */
  readonly rating?: number;
  /** The viewer's review or comment. */
  readonly note?: string;
  /** The company, place and tags, which only Reeltime's own exports have. */
  readonly labels?: Omit<Annotations, "note">;
  readonly viewed?: Viewed;
  /** True when the date may be that of a short look at something seen before. It then counts only as a first play. */
  readonly mayBeReplay?: boolean;
  /** The row's fingerprint, where its source has a steadier one than `rowKey`. */
  readonly sourceKey?: string;
}

export interface SkippedRow extends RowPlace {
  /** A snake_case name, explained under `skips.<reason>` in the locales. */
  readonly reason: string;
}

/** How a file was understood, for a preview to show. */
export interface Layout {
  readonly encoding?: string;
  /** The headings of a table. Those of a person's own are written `role=heading`. */
  readonly used?: readonly string[];
  readonly ignored?: readonly string[];
  /** The members of a ZIP, or the sheets of a workbook. */
  readonly read?: readonly string[];
  readonly unread?: readonly string[];
}

/** A history file as read. Every data row of it is in `rows` or in `skipped`. */
export interface ImportedFile {
  readonly format: string;
  /** True when the format records each play once, so two rows for one item on one day are two plays. */
  readonly listsEachPlayOnce: boolean;
  readonly rows: readonly ImportRow[];
  readonly skipped: readonly SkippedRow[];
  /** The rows that were skipped as a watchlist's. */
  readonly listed?: readonly ImportRow[];
  /** The rows that were skipped as they hold a comment alone. */
  readonly comments?: readonly ImportRow[];
  readonly layout?: Layout;
  /** What version 0.1 may have made of a name in this file. It knew fewer encodings. */
  readonly formerSpellings?: (name: string) => readonly string[];
  /** What the person should know about the file as a whole. */
  readonly warnings?: readonly Phrase[];
}

export const DATE_ORDERS = ["dmy", "mdy", "ymd"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface ReadOptions {
  readonly dateOrder?: DateOrder;
  /** Whose rows to take from a file that holds several people's. */
  readonly profile?: string;
  /** What the columns of a table hold, as `role=heading` pairs. */
  readonly columns?: readonly string[];
  readonly encoding?: string;
  /** The name or the number of a workbook's sheet. */
  readonly sheet?: string;
  /** Whether the watchlist of a ZIP or a workbook is read too. */
  readonly watchlist?: boolean;
  /** The workbook counts its serial days from 1904, as Excel for Mac once did. */
  readonly countsFrom1904?: boolean;
  readonly view: Viewpoint;
}

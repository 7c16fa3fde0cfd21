import type { Viewpoint } from "../dates/viewpoint.js";
import type { Phrase } from "../phrase.js";
import type { TitleIds, TitleKind } from "../titles/title.js";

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

/** A row that is a play, a rating or both. */
export interface ImportRow extends RowPlace {
  /** Likeliest first. With no catalogue the first is kept. */
  readonly mentions: readonly [Mention, ...Mention[]];
  /** Missing when the row carries only a rating. */
  readonly watched?: RowTime;
  /** True when the date says when the row was entered, not when it was watched. */
  readonly isLoggingDate?: boolean;
  /** True when the row says only that the film has been seen, so that any other play of it makes the row needless. */
  readonly isSeenMark?: boolean;
  /** From 1 to 10. */
  readonly rating?: number;
}

export interface SkippedRow extends RowPlace {
  /** A snake_case name, explained under `skips.<reason>` in the locales. */
  readonly reason: string;
}

/** A history file as read. Every data row of it is in `rows` or in `skipped`. */
export interface ImportedFile {
  readonly format: string;
  /** True when the format records each play once, so two rows for one item on one day are two plays. */
  readonly listsEachPlayOnce: boolean;
  readonly rows: readonly ImportRow[];
  readonly skipped: readonly SkippedRow[];
  /** What the person should know about the file as a whole. */
  readonly warnings?: readonly Phrase[];
}

export type DateOrder = "dmy" | "mdy";

export interface ReadOptions {
  readonly dateOrder?: DateOrder;
  /** Whose rows to take from a file that holds several people's. */
  readonly profile?: string;
  readonly view: Viewpoint;
}

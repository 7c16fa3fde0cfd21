import type { Mention } from "../imports/row.js";
import { MINUTE_MS } from "../milliseconds.js";
import type { Params, Reason } from "../phrase.js";
import type { TitleOption } from "../titles/title.js";
import type { Annotations, Item, Watch } from "./watch.js";

/**
 * Where a play stands with Trakt.
 * - `unsent`: only in the diary.
 * - `in_doubt`: a write began and its result is unknown. History is read before it is sent again.
 * - `accepted`: Trakt said that it stored the play, which has not yet been seen in history.
 * - `confirmed`: seen in history, under `historyId`.
 * - `overwritten`: a later watch took its place on an account that keeps one play an item. Undo brings it back.
 * - `duplicate`: never sent, because it is one more record of the play in `successorId`.
 * - `local`: from before the login, and not the latest of its item on an account that keeps one play an item.
 * - `unlisted`: Trakt has stopped listing it. It is hidden, and comes back if Trakt lists it again.
 * - `given_up`: no play, but the marker of a write that was given up for lost and may yet land.
 */
export const DELIVERIES = [
  "unsent",
  "in_doubt",
  "accepted",
  "confirmed",
  "overwritten",
  "duplicate",
  "local",
  "unlisted",
  "given_up",
] as const;
export type Delivery = (typeof DELIVERIES)[number];

export const HIDDEN_DELIVERIES: readonly Delivery[] = ["overwritten", "duplicate", "unlisted", "given_up"];

/** `edit` is a play that is sent again with a moved or restored date. `trakt` is one that was added elsewhere. */
export const ORIGINS = ["log", "import", "edit", "trakt"] as const;
export type Origin = (typeof ORIGINS)[number];

/** These are stored, so none may be renamed or dropped. */
export const PROBLEM_REASONS = [
  "which_title",
  "title_not_found",
  "movie_not_found",
  "show_not_found",
  "episodes_not_named",
  "episode_unmatched",
  "episode_id_unmatched",
  "episode_not_crossed",
  "not_in_open_catalogues",
  "date_would_overwrite",
  "play_not_listed",
  "trakt_did_not_store",
  "trakt_rejected",
  "account_limit_reached",
] as const satisfies readonly Reason[];

/** Why an entry waits for a person. */
export interface Problem {
  readonly reason: (typeof PROBLEM_REASONS)[number];
  readonly params?: Params;
  readonly options?: readonly TitleOption[];
  /** Trakt itself turned the entry down, so looking its title up again will not help. */
  readonly refused?: boolean;
}

/** What plays, ratings and watchlist entries share: an item that may still have to be found in a catalogue. */
export interface Entry extends Item {
  readonly receiptId?: number;
  /** Other ways to read an imported row, kept until the item is found. */
  readonly mentions?: readonly Mention[];
  readonly problem?: Problem;
}

export interface NewPlay extends Watch, Entry, Annotations {
  readonly delivery: Delivery;
  readonly origin: Origin;
  /** How many plays that would be one viewing with it this one may stand beside. Missing for any number. */
  readonly allowance?: number;
  /** The user took it back. It stays only until Trakt no longer has it. */
  readonly withdrawn: boolean;
  readonly historyId?: number;
  /** How many writes have carried it. */
  readonly sends: number;
  readonly sentAt?: number;
  /** The play that overwrote this one, that this one repeats, or that must reach Trakt before this one leaves it. */
  readonly successorId?: number;
  /** A fingerprint of the imported row, so that importing it again adds nothing whatever it was matched to. */
  readonly sourceKey?: string;
  /** It was made before a login, and so stays in view when Trakt cannot hold it. */
  readonly predatesLogin?: true;
}

export interface Play extends NewPlay {
  readonly id: number;
}

/** What a pure step wants done to the diary's plays. */
export interface PlayChanges {
  readonly insert: NewPlay[];
  readonly update: Play[];
  readonly remove: number[];
}

export const noChanges = (): PlayChanges => ({ insert: [], update: [], remove: [] });

/** The play as something new to send, keeping its id and its receipt. */
export const requeued = (play: Play): Play => ({
  ...play,
  delivery: "unsent",
  origin: "edit",
  allowance: undefined,
  historyId: undefined,
  successorId: undefined,
  sends: 0,
  sentAt: undefined,
});

/** Trakt keeps no seconds, so neither does the diary. */
export const toMinute = (instant: number): number => Math.floor(instant / MINUTE_MS) * MINUTE_MS;

/** Trakt files an undated play under the epoch. */
export const traktTime = ({ watchedAt }: Pick<Watch, "watchedAt">): number => watchedAt ?? 0;

export const isVisible = ({ withdrawn, delivery }: NewPlay): boolean =>
  !withdrawn && !HIDDEN_DELIVERIES.includes(delivery);

export const isOnTrakt = ({ delivery }: NewPlay): boolean => delivery === "accepted" || delivery === "confirmed";

/** Trakt has yet to get it, and is meant to. */
export const isPending = ({ delivery }: NewPlay): boolean => delivery === "unsent" || delivery === "in_doubt";

/** Whether Trakt can be told of the item by id. A play is of one episode, but a mark may be on a whole show or season. */
export const isSendable = ({ title, episode, episodeTitle, episodeTraktId }: Item, isPlay = false): boolean => {
  const needsEpisode = title.kind === "show" && (isPlay || episode !== undefined || episodeTitle !== undefined);
  return title.ids.trakt !== undefined && (!needsEpisode || episodeTraktId !== undefined);
};

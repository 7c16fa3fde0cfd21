import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import type { List, Mark, MarkChanges } from "../../domain/diary/mark.js";
import type { Delivery, Play, PlayChanges } from "../../domain/diary/play.js";
import type { ReceiptKind, Revision } from "../../domain/diary/revision.js";
import type { Annotations, Watch } from "../../domain/diary/watch.js";
import type { Episode } from "../../domain/episodes/episode.js";
import type { StorageError } from "../../domain/errors.js";
import type { Scheme } from "../../domain/identity/ids.js";
import type { PullCursor } from "../../domain/imports/server-plays.js";
import type { TitleTotals } from "../../domain/summary/title-list.js";
import type { Account, CopyState, Profile, Tokens } from "../../domain/sync/account.js";
import type { Title, TitleKind } from "../../domain/titles/title.js";
import type { Backups } from "./backups.js";

/** Every condition given must hold. */
export interface PlayFilter {
  readonly ids?: readonly number[];
  readonly historyIds?: readonly number[];
  readonly sourceKeys?: readonly string[];
  readonly successorIds?: readonly number[];
  readonly receiptId?: number;
  readonly titles?: readonly Title[];
  readonly kind?: TitleKind;
  /** Both included. An undated play counts as the epoch, as it does on Trakt. */
  readonly from?: number;
  readonly to?: number;
  readonly dated?: boolean;
  readonly deliveries?: readonly Delivery[];
  readonly withdrawn?: boolean;
  /** Only the plays that the user should see in their history. */
  readonly visible?: true;
  /** Only the plays of items of which Trakt has none, is due none and has dropped none. */
  readonly alone?: true;
  /** Only the plays that have the ids that Trakt needs. */
  readonly sendable?: true;
  /** Only the plays that this catalogue has yet to identify. */
  readonly unknownTo?: Scheme;
  /** Whether it waits for a person. */
  readonly waiting?: boolean;
}

export interface PlayPage {
  /** `to_send` is by receipt and then by date, so that each batch covers a short stretch and is cheap to check. */
  readonly order: "to_send" | "last_entered" | "last_watched";
  readonly limit?: number;
  readonly offset?: number;
}

export interface PlayTable {
  readonly select: (filter: PlayFilter, page?: PlayPage) => readonly Play[];
  /** Reads a thousand at a time, for work that need not hold them all. */
  readonly each: (filter: PlayFilter) => Iterable<Play>;
  /** As `each`, with only what was watched and when, which is several times quicker to read. */
  readonly watches: (filter: PlayFilter) => Iterable<Watch>;
  readonly count: (filter: PlayFilter) => number;
  /** The plays' times in rising order, with the epoch for an undated one. Kept for programs that use this service. */
  readonly times: (filter: PlayFilter) => readonly number[];
  readonly totals: (filter: PlayFilter) => readonly TitleTotals[];
  /** The ids of the plays that have annotations, and whose annotations pass the test. */
  readonly annotated: (filter: PlayFilter, passes: (annotations: Annotations) => boolean) => readonly number[];
  /** The titles that have the most such plays, in that order. */
  readonly mostWatched: (filter: PlayFilter, limit: number) => readonly Title[];
  /** Sets ids aside for plays that are stored as updates, and gives the first. */
  readonly reserveIds: (count: number) => number;
  /** Gives the ids of the inserted plays. They belong to `owner`, by default whoever owns new entries. */
  readonly apply: (changes: Partial<PlayChanges>, owner?: number) => readonly number[];
}

export interface MarkFilter {
  readonly list?: List;
  readonly ids?: readonly number[];
  readonly receiptId?: number;
  readonly titles?: readonly Title[];
  readonly pending?: boolean;
  /** Whether it waits for a person. */
  readonly waiting?: boolean;
}

export interface MarkTable {
  readonly select: (filter: MarkFilter) => readonly Mark[];
  /** A saved mark replaces the one that its item had on that list. */
  readonly apply: (changes: Partial<MarkChanges>) => void;
}

export interface TitleTable {
  /** The diary's record of the title, made if it has none. Records that prove to be one are merged. */
  readonly keep: (title: Title) => Title;
  /** As `keep`, and the catalogue's facts replace the record's. */
  readonly refresh: (title: Title) => Title;
  /** As `keep` or `refresh` for many titles, in their order. `byName` also merges namesakes, where no catalogue can tell. */
  readonly keepAll: (
    titles: readonly Title[],
    how?: { readonly refresh?: boolean; readonly byName?: boolean },
  ) => readonly Title[];
  /** The titles that have a play in view. */
  readonly watched: (filter: { readonly kind?: TitleKind; readonly name?: string }) => readonly Title[];
  readonly episodeList: (show: Title) => { readonly episodes: readonly Episode[]; readonly readAt: number } | undefined;
  readonly saveEpisodeList: (show: Title, episodes: readonly Episode[], readAt: number) => void;
  readonly forgetEpisodeLists: (readBefore: number) => void;
}

export interface Receipt {
  readonly id: number;
  readonly kind: ReceiptKind;
  /** The zone in which its plays' days were meant. */
  readonly zone: string;
  /** The format of an imported file, the status that a show was given, or whether a mark was added or removed. */
  readonly format?: string;
  /** What changed, in words that need no translation. */
  readonly about?: string;
  /** For an undo, the receipt that it took back. */
  readonly undoes?: number;
  /** How many plays the person was told of as new. */
  readonly added: number;
  readonly createdAt: number;
  readonly undoneAt?: number;
}

export interface ReceiptTable {
  readonly create: (receipt: Omit<Receipt, "id">) => Receipt;
  readonly get: (id: number) => Receipt | undefined;
  readonly newestLog: () => Receipt | undefined;
  /** Newest first. With `standingAfter`, only the later changes that are not undone and are no plain undo. */
  readonly list: (page: {
    readonly limit: number;
    readonly offset?: number;
    readonly standingAfter?: number;
  }) => readonly Receipt[];
  readonly save: (receipt: Receipt) => void;
  /** For a change that came to nothing before anyone was told of it. */
  readonly discard: (id: number) => void;
  /** The zone in which a play's day was meant. */
  readonly zoneOf: (play: Pick<Play, "receiptId">) => string;
}

/** Some of the titles that a change touched or, when undefined, all of them. */
export type Part = readonly Title[] | undefined;

/** What each change found and left. The entries that a log or an import added carry its receipt instead. */
export interface RevisionTable {
  readonly of: (receiptId: number, part: Part) => Revision;
  /** Splits a large change into parts that can be undone one at a time, so that little of it is in memory at once. */
  readonly partsOf: (receiptId: number) => readonly Part[];
  readonly add: (receiptId: number, revision: Revision) => void;
  /** Those of the `sourceKey`s whose plays the person has removed, and not brought back. */
  readonly removedSources: (sourceKeys: readonly string[]) => readonly string[];
}

/** Where the pulls from each media server got to, by `ServerUser.key`. */
export interface PullTable {
  /** The newest cursor from before any pull that has been undone. */
  readonly cursor: (user: string) => PullCursor | undefined;
  readonly save: (user: string, cursor: PullCursor, receiptId: number | undefined) => void;
}

export interface AccountTable {
  /** The account that logged in last, even if it has logged out since. */
  readonly current: () => Account | undefined;
  readonly get: (id: number) => Account | undefined;
  /** Makes this the current account, ends any other's login, and gives it what was logged while nobody was logged in. */
  readonly logIn: (profile: Profile, tokens: Tokens) => Account;
  readonly update: (id: number, changes: Partial<Omit<Account, "id">>) => void;
  readonly updateCopy: (id: number, change: (copy: CopyState) => CopyState) => void;
  /** When any process last wrote to Trakt. */
  readonly lastWriteAt: () => number | undefined;
  readonly noteWrite: (at: number) => void;
}

/** The diary within one transaction, showing one account's entries and those that nobody has claimed. */
export interface Tables {
  readonly account: Account | undefined;
  readonly plays: PlayTable;
  readonly marks: MarkTable;
  readonly titles: TitleTable;
  readonly receipts: ReceiptTable;
  readonly revisions: RevisionTable;
  readonly pulls: PullTable;
  readonly accounts: AccountTable;
}

export type Transaction = <A>(work: (tables: Tables) => A) => Effect.Effect<A, StorageError>;

export interface Transactions {
  readonly read: Transaction;
  /** All of the work is stored, or none. */
  readonly write: Transaction;
  /** A write that is rolled back, which is how a preview comes to agree with the real thing. */
  readonly rehearse: Transaction;
}

/** Its own transactions show the current account. Several processes may share one diary. */
export interface Diary extends Transactions {
  readonly path: string;
  /** Transactions that stay with this account and show nothing else, whoever logs in meanwhile. */
  readonly of: (accountId: number) => Transactions;
  /**
   * One long transaction, between whose steps the process stays responsive and can be interrupted. A rehearsal works on
   * a copy, and so keeps nobody waiting. The work must reach the diary only through `step`.
   */
  readonly inSteps: <A, E, R>(
    mode: "write" | "rehearse",
    work: (step: Transaction) => Effect.Effect<A, E, R>,
  ) => Effect.Effect<A, E | StorageError, R>;
  /** Runs the work while no other fiber or process holds the lock. The lock of a process that dies frees itself. */
  readonly exclusively: (
    lock: "history" | "token" | "write",
  ) => <A, E, R>(work: Effect.Effect<A, E, R>) => Effect.Effect<A, E | StorageError, R>;
  readonly backups: Backups;
  /** Reads every page and cell of the file, and fails if one is damaged. Gives the format version. */
  readonly verify: Effect.Effect<number, StorageError>;
}

export class DiaryStore extends Context.Tag("reeltime/DiaryStore")<DiaryStore, Diary>() {}

import type * as Redacted from "effect/Redacted";

/** The owner of what is logged while nobody is logged in. The next login claims it. */
export const NOBODY: number = 0;

export interface Profile {
  readonly uuid: string;
  readonly username: string;
  readonly timezone?: string;
  /** Multiple Plays is off. Missing when Trakt does not say. */
  readonly singlePlay?: boolean;
  readonly watchlistLimit?: number;
}

export interface Tokens {
  readonly access: Redacted.Redacted;
  readonly refresh: Redacted.Redacted;
  readonly expiresAt: number;
}

/** What the diary copies from an account. */
export const PARTS = ["history", "watchlist", "ratings", "hidden", "dropped", "resets", "settings"] as const;
export type Part = (typeof PARTS)[number];

/** When each part last changed, by Trakt's clock. */
export type Stamps = { readonly [P in Part]?: number };

/** How far a reading of the whole history has got. */
export interface HistoryCursor {
  readonly nextPage: number;
  readonly itemCount?: number;
  /** The time of the oldest play read so far. */
  readonly reached?: number;
  /** How many of the plays read so far lie at that very time. */
  readonly tied?: number;
  readonly withheld: number;
  /** The history stamp had moved when the reading began. */
  readonly followsChange?: boolean;
}

/** The user restarted the show with this Trakt id. */
export interface Reset {
  readonly show: number;
  readonly at: number;
}

export interface CopyState {
  readonly stamps: Stamps;
  /** The parts that have changed elsewhere since they were read. */
  readonly stale: readonly Part[];
  /** When Reeltime itself last changed each part. */
  readonly ownWrites: Stamps;
  /** Something has been found that accounts for the change to history. */
  readonly explained: boolean;
  /** Plays that Trakt counts but leaves out of its pages, as their titles were withdrawn. */
  readonly withheld: number;
  readonly reading?: HistoryCursor;
  readonly readWholeAt?: number;
  /** The history stamp up to which the copy has every change. */
  readonly seenThrough?: number;
  /** When an answer was first not believed, since the copy was last whole. */
  readonly disputedSince?: number;
  readonly checkedAt?: number;
  /** Trakt ids of the shows that the user has hidden from progress. */
  readonly hiddenShows: readonly number[];
  readonly resets?: readonly Reset[];
}

export interface Account {
  readonly id: number;
  readonly profile: Profile;
  /** Missing once the login has ended. */
  readonly tokens?: Tokens;
  /** The user ended the login, so new entries are no longer this account's. */
  readonly loggedOut: boolean;
  readonly copy: CopyState;
}

export const emptyCopy: CopyState = {
  stamps: {},
  stale: PARTS,
  ownWrites: {},
  explained: false,
  withheld: 0,
  hiddenShows: [],
};

// Stamps are whole seconds, and come from another machine than the one that dates the reply.
const STAMP_SLACK_MS = 1_000;

/** Marks as stale each part whose stamp has moved, unless Reeltime's own write moved it. */
export const withStamps = (copy: CopyState, stamps: Stamps): CopyState => {
  const changedElsewhere = PARTS.filter((part) => {
    const [stamp, ownWrite] = [stamps[part], copy.ownWrites[part]];
    if (stamp === undefined) return part === "history" || part === "watchlist";
    return stamp !== copy.stamps[part] && (ownWrite === undefined || stamp > ownWrite + STAMP_SLACK_MS);
  });
  return {
    ...copy,
    stamps,
    stale: PARTS.filter((part) => copy.stale.includes(part) || changedElsewhere.includes(part)),
    explained: copy.explained && !changedElsewhere.includes("history"),
  };
};

export const withFresh = (copy: CopyState, part: Part): CopyState => ({
  ...copy,
  stale: copy.stale.filter((other) => other !== part),
});

export const withOwnWrite = (copy: CopyState, part: Part, at: number): CopyState => ({
  ...copy,
  ownWrites: { ...copy.ownWrites, [part]: at },
});

import type { Play, Problem } from "../diary/play.js";
import type { Failure } from "../errors.js";
import type { Reason } from "../phrase.js";
import { type Account, withOwnWrite } from "./account.js";

// What Trakt's reply to a write of plays means.

export interface Written {
  /** How many of the items Trakt says that it now holds. */
  readonly stored: number;
  /** How many of those replaced an earlier play. */
  readonly overwritten: number;
  /** By Trakt's clock. */
  readonly at: number;
}

/** A batch on its way to Trakt. */
export interface Outgoing {
  readonly plays: readonly Play[];
  readonly duplicates: number;
  readonly hasRewatch: boolean;
  readonly clearsWatchlist: boolean;
}

export const isAllStored = ({ plays }: Outgoing, { stored }: Written): boolean => stored >= plays.length;

export const accountAfter = (
  { profile, copy }: Account,
  outgoing: Outgoing,
  written: Written,
): Pick<Account, "profile" | "copy"> => {
  // How Trakt treated a rewatch is the surest word on its Multiple Plays setting.
  const showsSetting = written.overwritten > 0 || (outgoing.hasRewatch && isAllStored(outgoing, written));
  const withHistory = withOwnWrite(copy, "history", written.at);
  return {
    profile: showsSetting ? { ...profile, singlePlay: written.overwritten > 0 } : profile,
    copy: outgoing.clearsWatchlist ? withOwnWrite(withHistory, "watchlist", written.at) : withHistory,
  };
};

/** Why plays that history lacks after their write must wait for a person. With no refusal, they are sent again. */
export const refusalOf = (failure: Failure | undefined): Problem | undefined => {
  if (!failure) return { reason: "trakt_did_not_store", refused: true };
  const { reason, params } = failure;
  return reason === "trakt_rejected" ? { reason, params, refused: true } : undefined;
};

const LEAVE_FATE_OPEN: readonly Reason[] = [
  "trakt_timeout",
  "trakt_unreachable",
  "trakt_unavailable",
  "trakt_bad_reply",
  // A batch that crosses the limit may be stored in part.
  "account_limit_reached",
];

/** Whether Trakt answered that it did not take the write, which then cannot land later. */
export const wasTurnedAway = ({ _tag, reason }: Failure): boolean =>
  _tag === "TraktError" && !LEAVE_FATE_OPEN.includes(reason);

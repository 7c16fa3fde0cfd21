import { DAY_MS } from "../milliseconds.js";
import type { Absorbed } from "./absorb.js";
import type { CopyState } from "./account.js";

// Whether to believe an answer of Trakt's that has fewer plays than it should.

/** What an answer says of itself. */
export interface Evidence {
  readonly rows: number;
  /** How many rows its headers count that it does not have. Missing when it has no count. */
  readonly shortfall?: number;
  /** It stands for all of the account's history. */
  readonly isEverything: boolean;
}

/** Two counts of all the account's plays, each missing if Trakt does not give it. */
export interface Totals {
  readonly inHistory?: number;
  readonly inStats?: number;
}

// Trakt goes on counting the plays of a title that it has withdrawn, so an answer that stays short is right in the end.
const LONGEST_DISPUTE = DAY_MS;

const stampHasMoved = ({ stale, reading }: CopyState): boolean =>
  stale.includes("history") || reading?.followsChange === true;

const isShort = ({ shortfall = 0 }: Evidence, { withheld }: CopyState): boolean => shortfall > withheld;

/** Whether the answer needs more than its own word. `held` is how many of Trakt's plays the copy has. */
export const isSuspect = (evidence: Evidence, { vanished }: Absorbed, copy: CopyState, held: number): boolean => {
  const { rows, shortfall, isEverything } = evidence;
  if (isShort(evidence, copy)) return true;
  if (isEverything && rows === 0) return held > 0 || stampHasMoved(copy);
  if (shortfall === undefined) return vanished > 0 || (isEverything && rows < held);
  return vanished > 0 && (rows === 0 || !stampHasMoved(copy));
};

/** Whether an answer counts fewer rows than the one just before it, in which case one of the two is false. */
export const hasShrunk = (first: Omit<Evidence, "isEverything">, second: Omit<Evidence, "isEverything">): boolean =>
  second.rows + (second.shortfall ?? 0) < first.rows + (first.shortfall ?? 0);

/** Whether history is answering truly just now. A change in the second of the last look leaves the stamp as it was. */
const totalsSupport = ({ inHistory, inStats }: Totals, { rows, isEverything }: Evidence, copy: CopyState): boolean => {
  if (inHistory !== undefined && inHistory === inStats) return !isEverything || rows > 0 || inHistory === 0;
  if (!stampHasMoved(copy)) return inStats === undefined && Boolean(inHistory) && (rows > 0 || !isEverything);
  return rows > 0 || !inStats || (Boolean(inHistory) && !isEverything);
};

/** The last word on an answer that was asked for again and is still suspect. */
export const isBelieved = (
  evidence: Evidence,
  { lacking }: Absorbed,
  { copy, totals, now }: { readonly copy: CopyState; readonly totals: Totals; readonly now: number },
): boolean => {
  const hasLasted = now - (copy.disputedSince ?? now) >= LONGEST_DISPUTE;
  if (hasLasted && (evidence.rows > 0 || (Boolean(totals.inHistory) && !evidence.isEverything))) return true;
  if (isShort(evidence, copy)) return evidence.rows > 0 && lacking === 0;
  // Where history comes with counts, an answer that has none is not Trakt's own.
  if (evidence.shortfall === undefined && totals.inHistory !== undefined) return false;
  return totalsSupport(totals, evidence, copy);
};

/**
 * What to make of a watchlist or of ratings that lack `vanished` of the copy's entries. `in_part`: Trakt's count has
 * room for them, so they stay. One entry can go within the second of the last look, and leave the stamp as it was.
 */
export const beliefInList = (
  { rows, shortfall }: Omit<Evidence, "isEverything">,
  vanished: number,
  isStale: boolean,
): "wholly" | "in_part" | "not" => {
  if (vanished === 0) return "wholly";
  if (rows > 0) return (shortfall ?? 0) >= vanished ? "in_part" : "wholly";
  return !shortfall && (isStale || (shortfall === 0 && vanished === 1)) ? "wholly" : "not";
};

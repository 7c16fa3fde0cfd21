import type { Problem } from "../diary/play.js";
import { ConfigError, type Failure, type Fault, StorageError, TraktError } from "../errors.js";
import type { Reason } from "../phrase.js";

export interface Provider {
  readonly name: string;
  /** It is Trakt, so that nothing can be sent while it is away. */
  readonly isTracker: boolean;
  /** It has every title. One that has not is a convenience, whose misses and outages never fail a call. */
  readonly isComplete: boolean;
}

/** The logged-in Trakt account. Every other provider is a catalogue. */
export const ACCOUNT: Provider = { name: "account", isTracker: true, isComplete: true };

/**
 * - `outage`: it did not answer, and may later.
 * - `throttled`: it is well, and has said how long to wait.
 * - `out_of_time`: it is well, and the call has no time left.
 * - `missing`: it has no such record.
 * - `refused`: waiting will not help.
 */
export type OutageKind = "outage" | "throttled" | "out_of_time" | "missing" | "refused";

/** The first failure of a provider in a call, which then carries on without it. */
export interface Outage {
  readonly provider: Provider;
  readonly kind: OutageKind;
  readonly failure: Failure;
}

const KINDS: Partial<Record<Reason, OutageKind>> = {
  rate_limited: "throttled",
  read_budget_spent: "throttled",
  catalogue_rate_limited: "throttled",
  history_still_loading: "out_of_time",
  trakt_no_such_record: "missing",
  tmdb_no_such_resource: "missing",
};

export const outageKind = ({ reason, retryable }: Fault): OutageKind =>
  KINDS[reason] ?? (retryable ? "outage" : "refused");

export const accountOutage = (outages: readonly Outage[]): Outage | undefined =>
  outages.find(({ provider }) => provider === ACCOUNT);

export const catalogueOutage = (outages: readonly Outage[]): Outage | undefined =>
  outages.find(({ provider }) => provider !== ACCOUNT);

/** The failure as told to a caller whose change is safe in the diary all the same. */
export const saved = (cause: Failure | Problem): Failure => {
  const { reason, params, retryable, details }: Fault = cause;
  const fault = { reason, params, retryable, details: { ...details, saved: true } };
  if (cause instanceof ConfigError) return new ConfigError(fault);
  return cause instanceof StorageError ? new StorageError(fault) : new TraktError(fault);
};

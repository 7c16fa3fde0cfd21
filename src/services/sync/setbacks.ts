import * as Effect from "effect/Effect";
import type { Entry, Problem } from "../../domain/diary/play.js";
import { type Failure, type Fault, StorageError, TraktError } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import type { Account } from "../../domain/sync/account.js";
import { Configuration } from "../ports/configuration.js";
import type { Catalogue } from "../titles/catalogue.js";
import type { Link } from "./link.js";

/** The failure as told to a caller whose change is safe in the diary all the same. */
export const saved = (cause: Failure | Problem): TraktError | StorageError => {
  const { reason, params, retryable, details }: Fault = cause;
  const fault = { reason, params, retryable, details: { ...details, saved: true } };
  return cause instanceof StorageError ? new StorageError(fault) : new TraktError(fault);
};

/** Trakt is well, and the work has only run out of time for now. */
export const isPause = ({ reason }: Failure): boolean =>
  reason === "history_still_loading" || reason === "rate_limited";

/** Says why a change has not reached Trakt, and what will send it. */
export const pendingNote = (link: Link | undefined, refused = false): Effect.Effect<Phrase, never, Configuration> =>
  Effect.map(Configuration, ({ trakt }) => {
    if (refused) return phrase("notes.pending_until_retry");
    if (link) return phrase("notes.pending_until_sync");
    return phrase(trakt ? "notes.pending_until_login" : "notes.kept_locally");
  });

/** Tells a caller who is about to try again how long Trakt's rate limit will hold the work up. */
export const pauseNotes = (...failures: readonly (Failure | undefined)[]): readonly Phrase[] =>
  failures
    .flatMap((failure) =>
      failure?.reason === "rate_limited" ? [phrase("notes.rate_limit_pause", failure.params)] : [],
    )
    .slice(0, 1);

/** Why these plays or marks are not on Trakt, if it is for a reason that the caller must hear as an error. */
export const unsentFailure = (
  unsent: readonly Pick<Entry, "problem">[],
  link: Link | undefined,
  catalogue: Catalogue,
): Failure | undefined => {
  if (unsent.length === 0) return undefined;
  const outage = catalogue.failure?._tag === "TraktError" ? catalogue.failure : undefined;
  const cause = unsent.find(({ problem }) => problem?.refused)?.problem ?? link?.failure ?? outage;
  return cause && saved(cause);
};

/** Why an answer may lack what Trakt holds. A diary that never had an account lacks nothing. */
export const whyUnheard = (link: Link | undefined, account: Account | undefined): string | undefined =>
  link ? link.failure?.reason : account && "not_logged_in";

/** Trakt refused for a reason that waiting will not mend. The caller gives it, with the answer beside it. */
export const lastingFailure = (link: Link | undefined): Failure | undefined =>
  link?.failure?.retryable ? undefined : link?.failure;

import * as Effect from "effect/Effect";
import { type Failure, TraktError } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { Configuration } from "../configuration.js";
import type { Link } from "./link.js";

/** The failure as told to a caller whose change is safe in the diary all the same. */
export const saved = (failure: Pick<Failure, "reason" | "params" | "details" | "retryable">): TraktError =>
  new TraktError({
    reason: failure.reason,
    params: failure.params,
    retryable: failure.retryable,
    details: { ...failure.details, saved: true },
  });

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

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Failure, StorageError } from "../../domain/errors.js";
import { type OpenHistory, openHistory } from "../diary/open-history.js";
import { Caller } from "../ports/caller.js";
import type { Configuration } from "../ports/configuration.js";
import type { DiaryStore } from "../ports/diary-store.js";
import type { Trakt } from "../ports/trakt.js";
import type { Link } from "../sync/link.js";
import { isPause } from "../sync/setbacks.js";
import { BACKLOG_LOOKUP_MS, identifyBacklog } from "../titles/backlog.js";
import type { Catalogue } from "../titles/catalogue.js";

/** Gives what was entered without a catalogue a moment to be found in it, so that it counts as the title it is. */
export const identifyTyped = (
  catalogue: Catalogue,
  link: Link | undefined,
): Effect.Effect<void, StorageError, DiaryStore> =>
  Effect.suspend(() => {
    // Trakt is the catalogue too, and an outage is worth waiting for only once.
    const failure = link?.failure;
    if (failure?._tag === "TraktError" && failure.retryable && !isPause(failure)) catalogue.failure ??= failure;
    return Effect.asVoid(identifyBacklog(catalogue, { budgetMs: BACKLOG_LOOKUP_MS }));
  });

/** All of history, read in half the call's time at most, since the question itself is still to be answered. */
export const openWholeHistory: Effect.Effect<OpenHistory, Failure, Configuration | DiaryStore | Trakt> = Effect.gen(
  function* () {
    const [caller, now] = [yield* Caller, yield* Clock.currentTimeMillis];
    return yield* Effect.provideService(openHistory({}), Caller, { ...caller, deadline: (now + caller.deadline) / 2 });
  },
);

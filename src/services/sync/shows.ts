import * as Effect from "effect/Effect";
import { withFresh } from "../../domain/sync/account.js";
import { outageKind } from "../../domain/sync/outage.js";
import { Session, type Sync } from "../call/session.js";
import { changeCopy, checkStamps, isStale, pullHidden } from "./copy.js";
import { pullList } from "./lists.js";

/** Reads again which shows the user has restarted on Trakt, if anything has changed there. */
export const pullResets: Sync = Effect.gen(function* () {
  yield* checkStamps;
  if (!(yield* isStale("resets"))) return;
  // Progress can be told without them, so a server that lacks the route is no failure.
  const resets = yield* Effect.catchIf(
    (yield* Session).api.resets,
    (failure) => outageKind(failure) === "missing",
    () => Effect.succeed([]),
  );
  yield* changeCopy((copy) => ({ ...withFresh(copy, "resets"), resets }));
});

/** Reads again which shows are hidden or dropped, if that has changed. */
export const pullSetAside: Sync = Effect.zipRight(pullHidden, pullList("dropped"));

export const pullStatuses: Sync = Effect.zipRight(pullSetAside, pullResets);

import * as Effect from "effect/Effect";
import { type CopyState, emptyCopy, type Part, withFresh, withStamps } from "../../domain/sync/account.js";
import { Session, type Sync } from "../call/session.js";

// What the diary's copy of the account knows of itself, and the account's small parts.

export const readCopy: Sync<CopyState> = Effect.flatMap(Session, ({ diary }) =>
  diary.read(({ account }) => account?.copy ?? emptyCopy),
);

export const changeCopy = (change: (copy: CopyState) => CopyState): Sync =>
  Effect.flatMap(Session, ({ diary, accountId }) =>
    diary.write(({ accounts }) => accounts.updateCopy(accountId, change)),
  );

export const isStale = (part: Part): Sync<boolean> => Effect.map(readCopy, ({ stale }) => stale.includes(part));

export const pullProfile: Sync = Effect.gen(function* () {
  const { api, diary, accountId, partsRead } = yield* Session;
  if (partsRead.has("settings")) return;
  const profile = yield* api.profile;
  yield* diary.write(({ account, accounts }) => {
    const singlePlay = profile.singlePlay ?? account?.profile.singlePlay;
    accounts.update(accountId, { profile: { ...profile, singlePlay } });
    accounts.updateCopy(accountId, (copy) => withFresh(copy, "settings"));
  });
  partsRead.add("settings");
});

/** Asks Trakt what has changed, once a call. */
export const checkStamps: Sync = Effect.gen(function* () {
  const { api, partsRead } = yield* Session;
  if (partsRead.has("stamps")) return;
  const stamps = yield* api.stamps;
  yield* changeCopy((copy) => withStamps(copy, stamps));
  partsRead.add("stamps");
  if (yield* isStale("settings")) yield* pullProfile;
});

/** Reads the hidden shows again if they have changed. */
export const pullHidden: Sync = Effect.gen(function* () {
  yield* checkStamps;
  if (!(yield* isStale("hidden"))) return;
  const hiddenShows = yield* (yield* Session).api.hiddenShows;
  yield* changeCopy((copy) => ({ ...withFresh(copy, "hidden"), hiddenShows }));
});

import * as Effect from "effect/Effect";
import type { List } from "../../domain/diary/mark.js";
import type { StorageError } from "../../domain/errors.js";
import { type Account, type CopyState, emptyCopy, withFresh, withStamps } from "../../domain/sync/account.js";
import { type Diary, DiaryStore, type Tables, type Transactions } from "../ports/diary-store.js";
import { type AccountApi, Trakt, type TraktFailure } from "../ports/trakt.js";

/** One call's dealings with the logged-in account. It remembers what the call has read, so nothing is asked twice. */
export interface Link {
  readonly accountId: number;
  readonly api: AccountApi;
  readonly diary: Transactions;
  /** Held across each exchange with Trakt's history and the diary update that follows from it. */
  readonly locked: ReturnType<Diary["exclusively"]>;
  readonly seen: {
    stamps: boolean;
    profile: boolean;
    wholeHistory: boolean;
    readonly titles: Set<string>;
    readonly lists: Set<List>;
  };
  /** The first thing that went wrong. After it, the call leaves Trakt alone. */
  failure?: TraktFailure;
}

export type Sync<A = void> = Effect.Effect<A, TraktFailure>;

export const isLoggedIn = (account: Account | undefined): account is Account => account?.tokens !== undefined;

/** Nothing when there is no Trakt app or no login. */
export const openLink: Effect.Effect<Link | undefined, StorageError, DiaryStore | Trakt> = Effect.gen(function* () {
  const [diary, trakt] = [yield* DiaryStore, yield* Trakt];
  const account = yield* diary.read((tables) => tables.account);
  if (!trakt.titles || !isLoggedIn(account)) return undefined;
  return {
    accountId: account.id,
    api: trakt.as(account.id),
    diary: diary.of(account.id),
    locked: diary.exclusively("history"),
    seen: { stamps: false, profile: false, wholeHistory: false, titles: new Set(), lists: new Set() },
  };
});

/** Does the work if Trakt is within reach. A failure is kept on the link, since the diary carries on without Trakt. */
export const attempt = <A, R>(
  link: Link | undefined,
  work: (link: Link) => Effect.Effect<A, TraktFailure, R>,
): Effect.Effect<A | undefined, never, R> =>
  Effect.suspend(() =>
    !link || link.failure
      ? Effect.succeed(undefined)
      : Effect.catchAll(work(link), (failure) => {
          link.failure ??= failure;
          return Effect.succeed(undefined);
        }),
  );

export const readCopy = (link: Link): Sync<CopyState> => link.diary.read(({ account }) => account?.copy ?? emptyCopy);

export const changeCopy = (link: Link, change: (copy: CopyState) => CopyState): Sync =>
  link.diary.write(({ accounts }) => accounts.updateCopy(link.accountId, change));

/** An account that does not say is taken to keep one play an item, which is the guess that can destroy nothing. */
export const mayKeepOnePlay = ({ account }: Pick<Tables, "account">): boolean =>
  isLoggedIn(account) && account.profile.singlePlay !== false;

export const refreshProfile = (link: Link): Sync =>
  Effect.gen(function* () {
    if (link.seen.profile) return;
    const profile = yield* link.api.profile;
    yield* link.diary.write(({ account, accounts }) => {
      const singlePlay = profile.singlePlay ?? account?.profile.singlePlay;
      accounts.update(link.accountId, { profile: { ...profile, singlePlay } });
      accounts.updateCopy(link.accountId, (copy) => withFresh(copy, "settings"));
    });
    link.seen.profile = true;
  });

/** Asks Trakt what has changed, once a call. */
export const checkStamps = (link: Link): Sync =>
  Effect.gen(function* () {
    if (link.seen.stamps) return;
    const stamps = yield* link.api.stamps;
    yield* changeCopy(link, (copy) => withStamps(copy, stamps));
    link.seen.stamps = true;
    if ((yield* readCopy(link)).stale.includes("settings")) yield* refreshProfile(link);
  });

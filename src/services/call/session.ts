import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { titleKey } from "../../domain/diary/watch.js";
import { type StorageError, TraktError } from "../../domain/errors.js";
import type { Account, Part } from "../../domain/sync/account.js";
import { ACCOUNT } from "../../domain/sync/outage.js";
import type { Title } from "../../domain/titles/title.js";
import type { Diary, Tables, Transactions } from "../ports/diary-store.js";
import type { AccountApi, TraktApi, TraktFailure } from "../ports/trakt.js";
import { carryOn, type Outages } from "./outages.js";

export interface AccountSession {
  readonly accountId: number;
  readonly api: AccountApi;
  /** Stays with this account, whoever logs in meanwhile. */
  readonly diary: Transactions;
  readonly historyLock: ReturnType<Diary["exclusively"]>;
  /** What this call has read, so that nothing is asked twice. */
  readonly partsRead: Set<Part | "stamps" | "late_writes">;
  /** The titles, by key, whose plays it has read. */
  readonly titlesRead: Set<string>;
}

/** One call's dealings with the logged-in account. Only `tryTrakt` and `askTrakt` provide it. */
export class Session extends Context.Tag("reeltime/Session")<Session, AccountSession>() {}

/** Gives the call's session, or nothing with no Trakt app or no login. It opens the diary only when first run. */
export class CallSession extends Context.Tag("reeltime/CallSession")<
  CallSession,
  Effect.Effect<AccountSession | undefined, StorageError>
>() {}

/** Work with the logged-in account. */
export type Sync<A = void> = Effect.Effect<A, TraktFailure, Session>;

export const isLoggedIn = (account: Account | undefined): account is Account => account?.tokens !== undefined;

/** An account that does not say is taken to keep one play an item, which is the guess that can destroy nothing. */
export const mayKeepOnePlay = ({ account }: Pick<Tables, "account">): boolean =>
  isLoggedIn(account) && account.profile.singlePlay !== false;

export const openSession = (diary: Diary, trakt: TraktApi): Effect.Effect<AccountSession | undefined, StorageError> =>
  diary.read(({ account }): AccountSession | undefined =>
    trakt.titles && isLoggedIn(account)
      ? {
          accountId: account.id,
          api: trakt.as(account.id),
          diary: diary.of(account.id),
          historyLock: diary.exclusively("history"),
          partsRead: new Set(),
          titlesRead: new Set(),
        }
      : undefined,
  );

export const currentSession: Effect.Effect<AccountSession | undefined, StorageError, CallSession> =
  Effect.flatten(CallSession);

/** For work that cannot be done without the account. */
export const askTrakt = <A>(work: Sync<A>): Effect.Effect<A, TraktFailure, CallSession> =>
  Effect.flatMap(currentSession, (session) =>
    session ? Effect.provideService(work, Session, session) : new TraktError({ reason: "not_logged_in" }),
  );

/** Does the work if someone is logged in and Trakt answers. Otherwise gives nothing, and the diary's copy serves. */
export const tryTrakt = <A>(work: Sync<A>): Effect.Effect<A | undefined, StorageError, CallSession | Outages> =>
  Effect.flatMap(currentSession, (session) =>
    session ? carryOn([ACCOUNT], Effect.provideService(work, Session, session)) : Effect.succeed(undefined),
  );

/** Held across each exchange with Trakt's history and the diary update that follows from it. */
export const locked = <A>(work: Sync<A>): Sync<A> => Effect.flatMap(Session, ({ historyLock }) => historyLock(work));

export const hasReadPlaysOf = ({ partsRead, titlesRead }: AccountSession, title: Title): boolean =>
  partsRead.has("history") || titlesRead.has(titleKey(title));

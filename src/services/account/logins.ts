import * as Clock from "effect/Clock";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Layer from "effect/Layer";
import { TraktError } from "../../domain/errors.js";
import type { Tokens } from "../../domain/sync/account.js";
import { type DiaryServices, type Work, withPerCall, writeDiary } from "../call/call.js";
import { tryTrakt } from "../call/session.js";
import { Alarm } from "../ports/alarm.js";
import { Caller, silentCaller } from "../ports/caller.js";
import { Configuration } from "../ports/configuration.js";
import { DiaryStore } from "../ports/diary-store.js";
import { type DeviceCode, Trakt, type TraktFailure } from "../ports/trakt.js";
import { pullHistory } from "../sync/pull.js";
import { push } from "../sync/push.js";
import { identifyBacklog } from "../titles/backlog.js";

export interface PendingLogin {
  readonly code: DeviceCode;
  readonly expiresAt: number;
}

export interface LoginProgress {
  readonly pending?: PendingLogin;
  /** Why the last login ended without an account. */
  readonly failure?: TraktFailure;
}

export interface DeviceLogins {
  /** Gives the code at once and polls in the background. While a code is waiting, it gives that one again. */
  readonly begin: Effect.Effect<PendingLogin, TraktFailure, DiaryServices>;
  /** Polls first if a poll is due, so that the answer is never behind what the person has just done. */
  readonly progress: Effect.Effect<LoginProgress, never, DiaryServices>;
  readonly cancel: Effect.Effect<void>;
}

export class Logins extends Context.Tag("reeltime/Logins")<Logins, DeviceLogins>() {}

interface Polling extends PendingLogin {
  intervalMs: number;
  nextPollAt: number;
  /** Trakt gives these once, so they are kept while the account cannot be read yet. */
  tokens?: Tokens;
}

const SLOW_DOWN_MS = 1_000;
const FINISHING_MS = 25_000;
// Enough of the newest history to know which "Doctor Who" this person watches, without making the login wait.
const FIRST_PAGES = 2;

const firstSync: Work = Effect.gen(function* () {
  yield* tryTrakt(pullHistory({ maxPages: FIRST_PAGES }));
  if ((yield* Configuration).readOnly) return;
  yield* identifyBacklog({ retryWaiting: true });
  yield* push({});
});

/** Stores the login, then sends what was logged before it. Only the first part can fail the login. */
const finishLogin = Effect.fn("finishLogin")(function* (tokens: Tokens) {
  const profile = yield* (yield* Trakt).login.profileOf(tokens);
  yield* (yield* DiaryStore).backups.take("login");
  yield* writeDiary(({ accounts }) => accounts.logIn(profile, tokens));
  yield* Effect.ignore(firstSync);
});

export const LoginsLive: Layer.Layer<Logins> = Layer.scoped(
  Logins,
  Effect.gen(function* () {
    const background = yield* Effect.scope;
    const oneAtATime = (yield* Effect.makeSemaphore(1)).withPermits(1);
    let polling: Polling | undefined;
    let failure: TraktFailure | undefined;

    /** Gives true once the login is done. */
    const ask = (login: Polling, now: number): Effect.Effect<boolean, TraktFailure, DiaryServices> =>
      Effect.gen(function* () {
        if (now >= login.expiresAt) return yield* new TraktError({ reason: "login_code_expired" });
        const answer = login.tokens ?? (yield* (yield* Trakt).login.poll(login.code));
        if (answer === "slow_down") login.intervalMs += SLOW_DOWN_MS;
        if (typeof answer === "string") return false;
        login.tokens = answer;
        yield* withPerCall(finishLogin(answer), {
          ...silentCaller,
          deadline: now + FINISHING_MS,
        });
        return true;
      });

    const pollIfDue = Effect.gen(function* () {
      const [login, now] = [polling, yield* Clock.currentTimeMillis];
      if (!login || now < login.nextPollAt) return;
      const result = yield* Effect.either(ask(login, now));
      login.nextPollAt = (yield* Clock.currentTimeMillis) + login.intervalMs;
      if (Either.isLeft(result) && !result.left.retryable) failure = result.left;
      if (failure || Either.getOrUndefined(result)) polling = undefined;
    }).pipe(oneAtATime);

    const keepPolling = (login: Polling): Effect.Effect<void, never, DiaryServices> =>
      Effect.gen(function* () {
        while (polling === login) {
          yield* (yield* Alarm)(Math.max(1, login.nextPollAt - (yield* Clock.currentTimeMillis)));
          yield* pollIfDue;
        }
      });

    return {
      begin: Effect.gen(function* () {
        if (polling && polling.expiresAt > (yield* Clock.currentTimeMillis)) return polling;
        const code = yield* (yield* Trakt).login.requestCode;
        const now = yield* Clock.currentTimeMillis;
        const { intervalMs, expiresInMs } = code;
        const login = { code, expiresAt: now + expiresInMs, intervalMs, nextPollAt: now + intervalMs };
        [polling, failure] = [login, undefined];
        yield* Effect.forkIn(Effect.provideService(keepPolling(login), Caller, silentCaller), background);
        return login;
      }).pipe(oneAtATime),
      progress: Effect.map(pollIfDue, () => ({ pending: polling, failure })),
      cancel: oneAtATime(
        Effect.sync(() => {
          [polling, failure] = [undefined, undefined];
        }),
      ),
    };
  }),
);

import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Failure } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { type DiaryServices, type Outcome, readDiary } from "../call/call.js";
import { isLoggedIn } from "../call/session.js";
import { Configuration } from "../ports/configuration.js";
import { DiaryStore } from "../ports/diary-store.js";
import { Trakt } from "../ports/trakt.js";
import { Logins, type PendingLogin } from "./logins.js";

export const LoginState = Schema.Struct({
  /** `pending` while a code waits to be entered. `local` when no Trakt app is set. */
  status: Schema.Literal("logged_in", "pending", "logged_out", "local"),
  authenticated: Schema.Boolean,
  username: Schema.optional(Schema.String),
  verificationUrl: Schema.optional(Schema.String),
  userCode: Schema.optional(Schema.String),
  expiresAt: Schema.optional(Schema.String),
  /** Plays in the diary that Trakt does not have yet. */
  pendingPlays: Schema.Number,
  /** Plays that stay in the diary alone, as Multiple Plays is off. Missing when there are none. */
  localPlays: Schema.optional(Schema.Number),
});
export type LoginState = typeof LoginState.Type;

type LoginOutcome = Effect.Effect<Outcome<LoginState>, Failure, DiaryServices | Logins>;

const describe = (pending: PendingLogin | undefined, ...notes: readonly Phrase[]): LoginOutcome =>
  Effect.gen(function* () {
    const hasApp = (yield* Configuration).trakt !== undefined;
    const { account, pendingPlays, local } = yield* readDiary(({ account, plays }) => ({
      account,
      pendingPlays: plays.count({ deliveries: ["unsent", "in_doubt"], visible: true }),
      local: plays.count({ deliveries: ["local"] }),
    }));
    const username = hasApp && isLoggedIn(account) ? account.profile.username : undefined;
    const known = { authenticated: username !== undefined, username, pendingPlays, localPlays: local || undefined };
    const who = username === undefined ? [] : [phrase("notes.logged_in", { username })];
    if (pending) {
      const { verificationUrl, userCode } = pending.code;
      return {
        data: {
          status: "pending",
          verificationUrl,
          userCode,
          expiresAt: new Date(pending.expiresAt).toISOString(),
          ...known,
        },
        notes: [phrase("notes.enter_code", { url: verificationUrl, code: userCode }), ...who],
      };
    }
    const kept = local > 0 ? [phrase("notes.plays_stay_local", { plays: local })] : [];
    if (username !== undefined) return { data: { status: "logged_in", ...known }, notes: [...who, ...kept] };
    const state = phrase(hasApp ? "notes.logged_out" : "notes.no_trakt_app");
    return { data: { status: hasApp ? "logged_out" : "local", ...known }, notes: [state, ...notes] };
  });

export const beginLogin: LoginOutcome = Effect.flatMap(Logins, ({ begin }) =>
  Effect.flatMap(begin, (login) => describe(login)),
);

export const loginStatus: LoginOutcome = Effect.gen(function* () {
  const { pending, failure } = yield* (yield* Logins).progress;
  return { ...(yield* describe(pending)), failure };
});

/** The tokens leave the diary even if Trakt cannot be told. The history stays. */
export const logOut: LoginOutcome = Effect.gen(function* () {
  const diary = yield* DiaryStore;
  yield* (yield* Logins).cancel;
  const forget = diary.write(({ account, accounts }) => {
    if (account) accounts.update(account.id, { tokens: undefined, loggedOut: true });
    return account?.tokens;
  });
  const tokens = yield* diary.exclusively("token")(forget);
  const revoked = !tokens || (yield* Effect.isSuccess((yield* Trakt).login.revoke(tokens)));
  return yield* describe(undefined, ...(revoked ? [] : [phrase("notes.not_revoked")]));
});

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Equal from "effect/Equal";
import * as Fiber from "effect/Fiber";
import type * as Redacted from "effect/Redacted";
import type * as Scope from "effect/Scope";
import type { Tokens } from "../../domain/sync/account.js";
import type { Diary } from "../../services/ports/diary-store.js";
import type { TraktFailure } from "../../services/ports/trakt.js";
import type { HttpReply } from "../remote/exchange.js";
import { loginExpired } from "./failures.js";
import { refreshTokens } from "./login.js";
import type { Query, Wire } from "./wire.js";

type Exchange = Effect.Effect<HttpReply, TraktFailure>;

/** Requests made with one account's token. */
export interface Signed {
  readonly get: (path: string, query?: Query) => Exchange;
  readonly post: (path: string, body: unknown) => Exchange;
}

const EXPIRY_MARGIN_MS = 10_000;
// Trakt's second, and a little for the difference between two machines' clocks.
const WRITE_GAP_MS = 1_020;

export const signedWire = (wire: Wire, diary: Diary, background: Scope.Scope, accountId: number): Signed => {
  const stored = diary
    .read(({ accounts }) => accounts.get(accountId)?.tokens)
    .pipe(Effect.flatMap((tokens) => (tokens ? Effect.succeed(tokens) : loginExpired())));

  // A refresh token works once. So it is spent under a lock, and not at all if someone else has spent it meanwhile.
  const renew = (spent: Tokens): Effect.Effect<Tokens, TraktFailure> =>
    Effect.gen(function* () {
      const current = yield* stored;
      if (!Equal.equals(current.access, spent.access)) return current;
      const tokens = yield* refreshTokens(wire, current);
      yield* diary.write(({ accounts }) => {
        const isSameLogin = Equal.equals(accounts.get(accountId)?.tokens?.refresh, current.refresh);
        if (isSameLogin) accounts.update(accountId, { tokens });
      });
      return tokens ?? (yield* loginExpired());
    }).pipe(
      diary.exclusively("token"),
      // The old token dies as Trakt answers, so the answer is stored even if the call that asked is cancelled.
      Effect.forkIn(background),
      Effect.flatMap(Fiber.join),
    );

  const withToken = (send: (token: Redacted.Redacted) => Exchange): Exchange =>
    Effect.gen(function* () {
      const tokens = yield* stored;
      if (tokens.expiresAt - EXPIRY_MARGIN_MS > (yield* Clock.currentTimeMillis)) {
        const reply = yield* send(tokens.access);
        if (reply.status !== 401) return reply;
      }
      return yield* send((yield* renew(tokens)).access);
    });

  const noteWrite = Effect.flatMap(Clock.currentTimeMillis, (now) =>
    diary.write(({ accounts }) => accounts.noteWrite(now)),
  );

  // The gap runs from the last reply, not the last request, so that no delay on the way can bring two writes together.
  const inTurn = (write: Exchange): Exchange =>
    Effect.gen(function* () {
      const last = (yield* diary.read(({ accounts }) => accounts.lastWriteAt())) ?? Number.NEGATIVE_INFINITY;
      const wait = Math.min(WRITE_GAP_MS, last + WRITE_GAP_MS - (yield* Clock.currentTimeMillis));
      if (wait > 0) yield* Effect.sleep(wait);
      yield* noteWrite;
      return yield* Effect.ensuring(write, Effect.ignore(noteWrite));
    }).pipe(diary.exclusively("write"));

  return {
    get: (path, query) => withToken((token) => wire.get(path, query, token)),
    post: (path, body) => withToken((token) => inTurn(wire.post(path, body, token))),
  };
};

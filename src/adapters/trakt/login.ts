import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Redacted from "effect/Redacted";
import * as Schema from "effect/Schema";
import { TraktError } from "../../domain/errors.js";
import type { Profile, Tokens } from "../../domain/sync/account.js";
import type { LoginApi } from "../../services/ports/trakt.js";
import { type HttpReply, isSuccess } from "../remote/exchange.js";
import { statusFailure } from "./failures.js";
import { maybe } from "./media.js";
import { bodyOf, type Query, type Wire, type WireError } from "./wire.js";

const Secret = Schema.Redacted(Schema.NonEmptyString);

const Code = Schema.Struct({
  device_code: Secret,
  user_code: Schema.String,
  verification_url: Schema.String,
  expires_in: Schema.Number,
  interval: Schema.Number,
});

const Token = Schema.Struct({ access_token: Secret, refresh_token: Secret, expires_in: Schema.Number });

const UserSettings = Schema.Struct({
  user: Schema.Struct({
    username: Schema.String,
    ids: maybe(Schema.Struct({ uuid: maybe(Schema.String), slug: maybe(Schema.String) })),
  }),
  account: maybe(Schema.Struct({ timezone: maybe(Schema.String) })),
  browsing: maybe(Schema.Struct({ watch_only_once: maybe(Schema.Boolean) })),
  limits: maybe(Schema.Struct({ watchlist: maybe(Schema.Struct({ item_count: maybe(Schema.Number) })) })),
});

// Counted from this machine's clock, which is the one that will judge whether the token has expired.
const toTokens = (reply: HttpReply): Effect.Effect<Tokens, TraktError> =>
  Effect.zipWith(bodyOf(Token)(reply), Clock.currentTimeMillis, (token, now) => ({
    access: token.access_token,
    refresh: token.refresh_token,
    expiresAt: now + token.expires_in * 1000,
  }));

export const readProfile = <E>(
  get: (path: string, query: Query) => Effect.Effect<HttpReply, E>,
): Effect.Effect<Profile, E | TraktError> =>
  get("/users/settings", { extended: "browsing" }).pipe(
    Effect.flatMap(bodyOf(UserSettings)),
    Effect.map(({ user, account, browsing, limits }) => ({
      uuid: user.ids?.uuid || user.ids?.slug || user.username,
      username: user.username,
      timezone: account?.timezone || undefined,
      singlePlay: browsing?.watch_only_once ?? undefined,
      watchlistLimit: limits?.watchlist?.item_count ?? undefined,
    })),
  );

const clientRefused = (status: number): TraktError =>
  new TraktError({ reason: "client_id_refused", params: { status }, details: { status } });

/** New tokens, or nothing if Trakt no longer honours the refresh token. */
export const refreshTokens = (wire: Wire, { refresh }: Tokens): Effect.Effect<Tokens | undefined, WireError> =>
  Effect.gen(function* () {
    const { redirectUri } = yield* wire.app;
    const body = { grant_type: "refresh_token", refresh_token: Redacted.value(refresh), redirect_uri: redirectUri };
    const reply = yield* wire.oauth("/oauth/token", body);
    if (reply.text.includes("invalid_client")) return yield* clientRefused(reply.status);
    return reply.status === 400 || reply.status === 401 ? undefined : yield* toTokens(reply);
  });

// Loaded on use, as every start would otherwise pay for it.
const nodeCrypto = () => process.getBuiltinModule("node:crypto");

const challengeFor = (verifier: string): Readonly<Record<string, string>> => ({
  code_challenge: nodeCrypto().createHash("sha256").update(verifier).digest("base64url"),
  code_challenge_method: "S256",
});

export const loginApi = (wire: Wire): LoginApi => ({
  requestCode: Effect.gen(function* () {
    // An app with no secret proves by PKCE that the poll comes from whoever asked for the code.
    const verifier = (yield* wire.app).clientSecret ? undefined : nodeCrypto().randomBytes(32).toString("base64url");
    const reply = yield* wire.oauth("/oauth/device/code", verifier ? challengeFor(verifier) : {});
    if (reply.status === 400 || reply.status === 401) return yield* clientRefused(reply.status);
    const code = yield* bodyOf(Code)(reply);
    return {
      deviceCode: code.device_code,
      verifier: verifier === undefined ? undefined : Redacted.make(verifier),
      userCode: code.user_code,
      verificationUrl: code.verification_url,
      expiresInMs: code.expires_in * 1000,
      intervalMs: Math.max(code.interval * 1000, 50),
    };
  }),

  poll: ({ deviceCode, verifier }) =>
    Effect.gen(function* () {
      const reply = yield* wire.oauthOnce("/oauth/device/token", {
        code: Redacted.value(deviceCode),
        code_verifier: verifier && Redacted.value(verifier),
      });
      const { status } = reply;
      if (status === 400) return "pending";
      if (status === 429) return "slow_down";
      if (status === 401) return yield* clientRefused(status);
      if (status === 404 || status === 409) return yield* new TraktError({ reason: "login_code_unusable" });
      if (status === 410) return yield* new TraktError({ reason: "login_code_expired" });
      if (status === 418) return yield* new TraktError({ reason: "login_denied" });
      return yield* toTokens(reply);
    }),

  profileOf: ({ access }) => readProfile((path, query) => wire.get(path, query, access)),

  revoke: ({ access }) =>
    wire
      .oauthOnce("/oauth/revoke", { token: Redacted.value(access) })
      .pipe(Effect.filterOrFail(isSuccess, statusFailure), Effect.asVoid),
});

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { decodeProtectedHeader, errors, jwtVerify } from "jose";
import { type ConfigError, ValidationError } from "../../domain/errors.js";
import type { Configuration, OAuthSettings } from "../../services/ports/configuration.js";
import { fetchIssuerKeys, type IssuerKeys } from "./issuer-keys.js";

/** Fails with a `ValidationError` if the token is bad, and with a `ConfigError` if it cannot be checked. */
export type CheckToken = (token: string) => Effect.Effect<void, ValidationError | ConfigError>;

/** A key that the provider withdraws is trusted no longer than this. */
const KEYS_KEPT_MS = 10 * 60_000;
/** Anyone can send a token that names an unknown key, and must not thereby flood the provider. */
export const KEYS_RETRY_SECONDS = 5;
/** The provider's clock may be ahead, so that a new token is not valid here yet. */
const CLOCK_SKEW_SECONDS = 60;

// Only those with a public key.
const ALGORITHMS = "RS256 RS384 RS512 PS256 PS384 PS512 ES256 ES384 ES512 EdDSA Ed25519".split(" ");

const refused = (part: string): ValidationError =>
  new ValidationError({ reason: "oauth_token_refused", params: { part }, details: { part } });

/** jose's errors hold the token's claims, so only the name of the part at fault is kept. */
const partAtFault = (error: unknown): string => {
  if (error instanceof errors.JWTClaimValidationFailed || error instanceof errors.JWTExpired) return error.claim;
  return error instanceof errors.JWKSNoMatchingKey ? "kid" : "signature";
};

/** The address of the MCP endpoint, which is what a token must be issued for. */
export const resourceOf = ({ publicUrl }: OAuthSettings): string => `${publicUrl}/mcp`;

const verify = (token: string, { issuer, keyFor }: IssuerKeys, settings: OAuthSettings, now: number) =>
  Effect.tryPromise({
    try: () =>
      jwtVerify(token, keyFor, {
        issuer,
        audience: resourceOf(settings),
        subject: settings.subject,
        algorithms: ALGORITHMS,
        currentDate: new Date(now),
        clockTolerance: CLOCK_SKEW_SECONDS,
      }),
    catch: partAtFault,
  }).pipe(
    // Expiry is required, and gets none of the tolerance.
    Effect.filterOrFail(
      ({ payload: { exp = 0 } }) => exp * 1000 > now,
      () => "exp",
    ),
  );

/** Checks the identity provider's access tokens. Its keys are fetched when the first one arrives. */
export const accessTokens = (settings: OAuthSettings): Effect.Effect<CheckToken, never, Configuration> =>
  Effect.gen(function* () {
    const [context, clock] = [yield* Effect.context<Configuration>(), yield* Effect.clock];
    let known: { readonly keys: IssuerKeys; readonly at: number } | undefined;
    const fetchKeys = yield* fetchIssuerKeys(settings.issuer).pipe(
      Effect.tap((keys) =>
        Effect.map(Clock.currentTimeMillis, (at) => {
          known = { keys, at };
        }),
      ),
      Effect.provide(context),
      Effect.cachedWithTTL(KEYS_RETRY_SECONDS * 1000),
      // Requests share the fetch, so one that hangs up must not end it.
      Effect.map((shared) => Effect.fromFiberEffect(Effect.forkDaemon(shared))),
    );

    return Effect.fnUntraced(function* (token) {
      const { alg = "" } = yield* Either.try({ try: () => decodeProtectedHeader(token), catch: () => refused("JWT") });
      if (!ALGORITHMS.includes(alg)) return yield* refused("alg");
      const now = yield* Clock.currentTimeMillis;
      const keys = known && now - known.at < KEYS_KEPT_MS ? known.keys : yield* fetchKeys;
      yield* verify(token, keys, settings, now).pipe(
        // The provider may have a new key.
        Effect.catchIf(
          (part) => part === "kid",
          () => Effect.flatMap(fetchKeys, (newest) => verify(token, newest, settings, now)),
        ),
        Effect.mapError((failure) => (typeof failure === "string" ? refused(failure) : failure)),
      );
    }, Effect.withClock(clock));
  });

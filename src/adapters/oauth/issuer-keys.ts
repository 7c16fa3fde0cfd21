import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { createLocalJWKSet, type JWTVerifyGetKey } from "jose";
import { ConfigError } from "../../domain/errors.js";
import type { Configuration } from "../../services/ports/configuration.js";
import { makeClient, type Policy } from "../remote/client.js";
import { jsonBody } from "../remote/decode.js";
import type { RemoteFailure } from "../remote/exchange.js";
import { TransportLive } from "../remote/transport.js";
import { isSecure } from "../settings/oauth.js";

export interface IssuerKeys {
  /** As the identity provider spells it, in its tokens too. */
  readonly issuer: string;
  readonly keyFor: JWTVerifyGetKey;
}

const Metadata = Schema.Struct({ issuer: Schema.String, jwks_uri: Schema.URL.pipe(Schema.filter(isSecure)) });
const Key = Schema.Struct({ kty: Schema.String }, Schema.Record({ key: Schema.String, value: Schema.Unknown }));
const KeySet = Schema.Struct({ keys: Schema.mutable(Schema.Array(Key)) });

// Hosted assistants wait about ten seconds for a reply.
const TIMEOUT_MS = 4_000;

const causeOf = (failure: RemoteFailure): string => {
  if (failure._tag === "NoReply") return failure.code;
  if (failure._tag === "BadBody") return `JSON ${failure.field ?? "$"}`;
  return `HTTP ${failure.reply?.status ?? 429}`;
};

const POLICY: Policy<ConfigError> = {
  toError: (failure, { url }) =>
    new ConfigError({
      reason: "oauth_keys_unavailable",
      params: { address: url.origin + url.pathname, cause: causeOf(failure) },
    }),
  backoffMs: [],
  budgetOf: () => undefined,
  maxWaitMs: () => 0,
  timeoutMs: () => TIMEOUT_MS,
};

const withoutSlash = (address: string): string => address.replace(/\/$/, "");

/** Where OpenID Connect and RFC 8414 put a provider's metadata. */
const metadataAddresses = (issuer: string): readonly string[] => {
  const { origin, pathname } = new URL(issuer);
  const path = withoutSlash(pathname);
  return [
    ...new Set([
      `${origin}/.well-known/oauth-authorization-server${path}`,
      `${origin}/.well-known/openid-configuration${path}`,
      `${origin}${path}/.well-known/openid-configuration`,
    ]),
  ];
};

/** Reads the provider's metadata, then the signing keys that it names. */
export const fetchIssuerKeys = (issuer: string): Effect.Effect<IssuerKeys, ConfigError, Configuration> =>
  Effect.gen(function* () {
    const client = yield* makeClient(POLICY);
    const read = <A, I>(url: URL, schema: Schema.Schema<A, I>) =>
      client.request({ method: "GET", url, headers: { accept: "application/json" } }, jsonBody(schema));
    const answers = yield* Effect.forEach(
      metadataAddresses(issuer),
      (address) => Effect.either(read(new URL(address), Metadata)),
      { concurrency: "unbounded" },
    );
    const found = answers.flatMap((answer) => Either.getOrUndefined(answer) ?? []);
    const own = found.find((metadata) => withoutSlash(metadata.issuer) === withoutSlash(issuer));
    if (own) return { issuer: own.issuer, keyFor: createLocalJWKSet(yield* read(own.jwks_uri, KeySet)) };

    // The last address is the usual one, so its failure says the most.
    const other = found[0] ?? (yield* Effect.firstSuccessOf(answers));
    return yield* new ConfigError({ reason: "oauth_issuer_differs", params: { issuer: other.issuer } });
  }).pipe(Effect.provide(TransportLive));

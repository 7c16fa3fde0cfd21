import * as Effect from "effect/Effect";
import { ValidationError } from "../../domain/errors.js";
import type { Configuration, OAuthSettings } from "../../services/ports/configuration.js";
import { accessTokens, KEYS_RETRY_SECONDS, resourceOf } from "../oauth/access-tokens.js";
import { jsonResponse, type OAuthGuard, type Route } from "./server.js";
import type { Refusal } from "./server-guards.js";

const METADATA = "/.well-known/oauth-protected-resource";

/** RFC 9728's metadata, at each address where a client may look for it. */
export const metadataRoutes = (settings: OAuthSettings): readonly Route[] => {
  const resource = resourceOf(settings);
  const metadata = {
    resource,
    resource_name: "Reeltime",
    authorization_servers: [settings.issuer],
    scopes_supported: settings.scopes,
    bearer_methods_supported: ["header"],
  };
  const handle: Route["handle"] = () => Effect.succeed(jsonResponse(200, metadata));
  // The last stands for a public address that has a path of its own.
  const paths = [METADATA, `${METADATA}/mcp`, `${METADATA}/*`] as const;
  return paths.map((path) => ({ path, methods: ["GET", "HEAD"], isPublic: true, handle }));
};

/** Lets in the identity provider's tokens, and tells every other caller where to get one. */
export const oauthGuard = (settings: OAuthSettings): Effect.Effect<OAuthGuard, never, Configuration> =>
  Effect.map(accessTokens(settings), (checkToken) => {
    const scope = settings.scopes ? `, scope="${settings.scopes.join(" ")}"` : "";
    const challenge = `Bearer realm="reeltime", resource_metadata="${settings.publicUrl}${METADATA}/mcp"${scope}`;
    const unauthorised = (failure: ValidationError, error = ""): Refusal => ({
      status: 401,
      failure,
      headers: { "www-authenticate": challenge + error },
    });
    return {
      publicUrl: settings.publicUrl,
      admit: (token) =>
        token === undefined
          ? Effect.fail(unauthorised(new ValidationError({ reason: "oauth_token_missing" })))
          : Effect.mapError(checkToken(token), (failure) =>
              failure._tag === "ValidationError"
                ? unauthorised(failure, ', error="invalid_token"')
                : // A 401 would make the client throw away a token that may be good.
                  { status: 503, failure, headers: { "retry-after": String(KEYS_RETRY_SECONDS) } },
            ),
    };
  });

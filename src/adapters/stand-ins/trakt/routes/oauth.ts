import * as Schema from "effect/Schema";
import type { LoggedRequest, Reply } from "../../loopback.js";
import type { Logins } from "../logins.js";
import { FORBIDDEN, NOT_FOUND, withBody } from "../route.js";

const App = Schema.Struct({ client_id: Schema.String, client_secret: Schema.optional(Schema.String) });
const Challenge = Schema.Struct({
  code_challenge: Schema.optional(Schema.String),
  code_challenge_method: Schema.optional(Schema.Literal("S256")),
});
const Poll = Schema.Struct({ code: Schema.String, code_verifier: Schema.optional(Schema.String) });
const Revoke = Schema.Struct({ token: Schema.String });
const Refresh = Schema.Struct({
  grant_type: Schema.Literal("refresh_token"),
  refresh_token: Schema.String,
  redirect_uri: Schema.NonEmptyString,
});

/** OAuth knows the app by the body, not the headers, and accepts any secret or none. */
export const answerOAuth = (
  { method, path, headers, body }: LoggedRequest,
  logins: Logins,
  clientId: string,
): Reply => {
  if (method !== "POST") return { status: 405 };
  return withBody(App, body, (app) => {
    if (app.client_id !== clientId) return FORBIDDEN;
    switch (path) {
      case "/oauth/device/code":
        return withBody(Challenge, body, ({ code_challenge }) =>
          logins.issueCode(`http://${headers.host}`, code_challenge),
        );
      case "/oauth/device/token":
        return withBody(Poll, body, ({ code, code_verifier }) => logins.poll(code, code_verifier));
      case "/oauth/token":
        return withBody(Refresh, body, ({ refresh_token }) => logins.refresh(refresh_token));
      case "/oauth/revoke":
        return withBody(Revoke, body, ({ token }) => logins.revoke(token));
      default:
        return NOT_FOUND;
    }
  });
};

import * as Either from "effect/Either";
import { ConfigError } from "../../domain/errors.js";
import type { OAuthSettings } from "../../services/ports/configuration.js";
import { type SettingText, VARIABLES } from "./settings.js";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** RFC 6749's characters, which leave out those that would break a quoted header value. */
const SCOPE = /^[!#-[\]-~]+$/;

/** Whether tokens and keys can travel to and from an address unseen. */
export const isSecure = ({ protocol, hostname }: URL): boolean =>
  protocol === "https:" || (protocol === "http:" && LOOPBACK.test(hostname));

const isPlainAddress = (text: string): boolean => {
  const url = /^https?:\/\/[^\s?#"\\]+$/i.test(text) ? URL.parse(text) : null;
  return url !== null && isSecure(url) && url.username + url.password === "";
};

/** All three settings or none. A bad address is never quoted back, as it may hold a password. */
export const checkOAuth = (text: SettingText): Either.Either<OAuthSettings, ConfigError> | undefined => {
  const names = ["publicUrl", "oauthIssuer", "oauthSubject"] as const;
  const [publicUrl, issuer, subject] = names.map(text);
  const missing = names.filter((name) => text(name) === undefined).map((name) => VARIABLES[name]);
  if (missing.length === names.length) return undefined;
  if (publicUrl === undefined || issuer === undefined || subject === undefined) {
    return Either.left(new ConfigError({ reason: "oauth_settings_missing", params: { names: missing.join(", ") } }));
  }
  const scopes = text("oauthScopes")?.match(/[^\s,]+/g) ?? undefined;
  if (scopes?.some((scope) => !SCOPE.test(scope))) return Either.left(new ConfigError({ reason: "bad_oauth_scopes" }));
  if (isPlainAddress(publicUrl) && isPlainAddress(issuer)) {
    return Either.right({ publicUrl: new URL(publicUrl).href.replace(/\/+$/, ""), issuer, subject, scopes });
  }
  const name = VARIABLES[isPlainAddress(publicUrl) ? "oauthIssuer" : "publicUrl"];
  return Either.left(new ConfigError({ reason: "bad_oauth_address", params: { name } }));
};

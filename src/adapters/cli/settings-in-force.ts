import * as Redacted from "effect/Redacted";
import type { CheckedSettings } from "../../services/configuration.js";

/** A secret is only `true` or `false`, for set or not. */
export type SettingsInForce = Readonly<Record<string, string | boolean>>;

/** Without the user, the password and the query, any of which may be a secret. */
const publicPart = (address: string): string => {
  const { origin, pathname } = new URL(address);
  return pathname === "/" ? origin : origin + pathname;
};

/** By variable name. Those that seldom matter are listed only when they have a value. */
export const settingsInForce = (settings: CheckedSettings): SettingsInForce => {
  const { trakt, tmdb, proxy } = settings;
  const all = {
    TRAKT_CLIENT_ID: trakt !== undefined,
    TRAKT_CLIENT_SECRET: trakt?.clientSecret !== undefined,
    TRAKT_API_BASE_URL: trakt && publicPart(trakt.apiBaseUrl),
    TRAKT_AUTH_BASE_URL: trakt && publicPart(trakt.authBaseUrl),
    TRAKT_REDIRECT_URI: trakt?.redirectUri,
    TMDB_API_KEY: tmdb.apiKey !== undefined,
    TMDB_BASE_URL: tmdb.baseUrl && publicPart(tmdb.baseUrl),
    TMDB_ALLOWED_BASE_URLS: tmdb.allowedBaseUrls.map(publicPart).join(", ") || undefined,
    HTTPS_PROXY: proxy.https && publicPart(Redacted.value(proxy.https)),
    HTTP_PROXY: proxy.http && publicPart(Redacted.value(proxy.http)),
    NO_PROXY: proxy.bypass,
    REELTIME_HOME: settings.home,
    REELTIME_TIMEZONE: settings.timezone ?? false,
    REELTIME_LANG: settings.language,
    REELTIME_TOOLSETS: settings.toolsets.join(", "),
    REELTIME_READ_ONLY: String(settings.readOnly),
    REELTIME_BATCH_LIMIT: settings.batchLimit?.toString(),
    REELTIME_HTTP_TOKEN: settings.httpToken !== undefined,
  };
  return Object.fromEntries(
    Object.entries(all).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
  );
};

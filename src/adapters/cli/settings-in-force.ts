import * as Either from "effect/Either";
import * as Redacted from "effect/Redacted";
import { type CheckedSettings, MEDIA_SOURCES } from "../../services/ports/configuration.js";
import { type SettingName, VARIABLES } from "../settings/settings.js";

/** By variable. A secret is only `true` or `false`, for set or not. */
export type SettingsInForce = Readonly<Record<string, string | boolean>>;

/** Without the user, the password and the query, any of which may be a secret. */
const publicPart = (address: string): string => {
  const { protocol, host, pathname } = new URL(address);
  return `${protocol}//${host}${pathname === "/" ? "" : pathname}`;
};

/** Those that seldom matter are listed only when they have a value. */
export const settingsInForce = (settings: CheckedSettings): SettingsInForce => {
  const { trakt, tmdb, openCatalogues: open, proxy } = settings;
  const [jellyfin, plex] = MEDIA_SOURCES.map((name) => {
    const server = settings.mediaServers?.find(({ source }) => source === name);
    return server && Either.getOrUndefined(server.access);
  });
  const values: Readonly<Record<string, string | boolean | undefined>> = {
    traktClientId: trakt !== undefined,
    traktClientSecret: trakt?.clientSecret !== undefined,
    traktApiBaseUrl: trakt && publicPart(trakt.apiBaseUrl),
    traktAuthBaseUrl: trakt && publicPart(trakt.authBaseUrl),
    traktRedirectUri: trakt?.redirectUri,
    tmdbApiKey: tmdb.apiKey !== undefined,
    tmdbBaseUrl: tmdb.baseUrl && publicPart(tmdb.baseUrl),
    tmdbAllowedBaseUrls: tmdb.allowedBaseUrls.map(publicPart).join(", ") || undefined,
    openCatalogues: open && "true",
    tvmazeBaseUrl: open && publicPart(open.tvmazeBaseUrl),
    wikidataBaseUrl: open && publicPart(open.wikidataBaseUrl),
    contact: open && open.contact !== undefined,
    jellyfinUrl: jellyfin?.address,
    jellyfinToken: jellyfin && true,
    jellyfinUser: jellyfin && jellyfin.user !== undefined,
    plexUrl: plex?.address,
    plexToken: plex && true,
    plexUser: plex && plex.user !== undefined,
    httpProxy: proxy.http && publicPart(Redacted.value(proxy.http)),
    httpsProxy: proxy.https && publicPart(Redacted.value(proxy.https)),
    noProxy: proxy.bypass,
    home: settings.home,
    timezone: settings.timezone ?? false,
    language: settings.language,
    toolsets: settings.toolsets.join(", "),
    readOnly: String(settings.readOnly),
    batchLimit: settings.batchLimit?.toString(),
    httpToken: settings.httpToken !== undefined,
    publicUrl: settings.oauth?.publicUrl,
    oauthIssuer: settings.oauth?.issuer,
    oauthSubject: settings.oauth?.subject,
    oauthScopes: settings.oauth?.scopes?.join(" "),
  } satisfies Record<SettingName, unknown>;
  return Object.fromEntries(
    Object.entries(VARIABLES).flatMap(([name, variable]) => {
      const value = values[name];
      return value === undefined ? [] : [[variable, value]];
    }),
  );
};

/** The settings as a program passes them. Each has an environment variable, which applies when it is left out. */
export interface Settings {
  readonly traktClientId: string;
  readonly traktClientSecret: string;
  readonly traktApiBaseUrl: string;
  readonly traktAuthBaseUrl: string;
  readonly traktRedirectUri: string;
  readonly tmdbApiKey: string;
  readonly tmdbBaseUrl: string;
  readonly tmdbAllowedBaseUrls: readonly string[];
  readonly openCatalogues?: boolean;
  readonly tvmazeBaseUrl?: string;
  readonly wikidataBaseUrl?: string;
  readonly contact?: string;
  readonly jellyfinUrl?: string;
  readonly jellyfinToken?: string;
  readonly jellyfinUser?: string;
  readonly plexUrl?: string;
  readonly plexToken?: string;
  readonly plexUser?: string;
  readonly httpProxy: string;
  readonly httpsProxy: string;
  readonly noProxy: string;
  readonly home: string;
  readonly timezone: string;
  readonly language: string;
  readonly toolsets: readonly string[];
  readonly readOnly: boolean;
  readonly batchLimit: number;
  readonly httpToken: string;
  readonly publicUrl: string;
  readonly oauthIssuer: string;
  readonly oauthSubject: string;
  readonly oauthScopes: string;
}

export type SettingName = keyof Settings;
export type Environment = Readonly<Record<string, string | undefined>>;

export const VARIABLES: Readonly<Record<SettingName, string>> = {
  traktClientId: "TRAKT_CLIENT_ID",
  traktClientSecret: "TRAKT_CLIENT_SECRET",
  traktApiBaseUrl: "TRAKT_API_BASE_URL",
  traktAuthBaseUrl: "TRAKT_AUTH_BASE_URL",
  traktRedirectUri: "TRAKT_REDIRECT_URI",
  tmdbApiKey: "TMDB_API_KEY",
  tmdbBaseUrl: "TMDB_BASE_URL",
  tmdbAllowedBaseUrls: "TMDB_ALLOWED_BASE_URLS",
  openCatalogues: "REELTIME_OPEN_CATALOGUES",
  tvmazeBaseUrl: "TVMAZE_BASE_URL",
  wikidataBaseUrl: "WIKIDATA_BASE_URL",
  contact: "REELTIME_CONTACT",
  jellyfinUrl: "JELLYFIN_URL",
  jellyfinToken: "JELLYFIN_TOKEN",
  jellyfinUser: "JELLYFIN_USER",
  plexUrl: "PLEX_URL",
  plexToken: "PLEX_TOKEN",
  plexUser: "PLEX_USER",
  httpProxy: "HTTP_PROXY",
  httpsProxy: "HTTPS_PROXY",
  noProxy: "NO_PROXY",
  home: "REELTIME_HOME",
  timezone: "REELTIME_TIMEZONE",
  language: "REELTIME_LANG",
  toolsets: "REELTIME_TOOLSETS",
  readOnly: "REELTIME_READ_ONLY",
  batchLimit: "REELTIME_BATCH_LIMIT",
  httpToken: "REELTIME_HTTP_TOKEN",
  publicUrl: "REELTIME_PUBLIC_URL",
  oauthIssuer: "REELTIME_OAUTH_ISSUER",
  oauthSubject: "REELTIME_OAUTH_SUBJECT",
  oauthScopes: "REELTIME_OAUTH_SCOPES",
};

export type SettingText = (name: SettingName) => string | undefined;

// Client configuration templates leave these behind when the user fills nothing in.
const PLACEHOLDER = /^\$\{[^}]*\}$/;

/** Reads a setting as text: the given value, else its variable. An empty value counts as unset. */
export const settingText =
  (given: Partial<Settings>, environment: Environment): SettingText =>
  (name) => {
    const variable = VARIABLES[name];
    const lowerCase = variable.endsWith("_PROXY") ? environment[variable.toLowerCase()] : undefined;
    const text = String(given[name] ?? (environment[variable] || lowerCase) ?? "").trim();
    return text === "" || PLACEHOLDER.test(text) ? undefined : text;
  };

export const listItems = (text: string | undefined): readonly string[] =>
  (text ?? "").split(/[,\s]+/).filter((item) => item !== "");

import * as Either from "effect/Either";
import * as Redacted from "effect/Redacted";
import { ConfigError } from "../../domain/errors.js";
import { parseZone } from "../../domain/zones/zone.js";
import {
  type CheckedSettings,
  LANGUAGES,
  MEDIA_SERVER_NAMES,
  MEDIA_SOURCES,
  type MediaServerSettings,
  type MediaSource,
  type OpenCatalogues,
  type SettingProblem,
  TOOLSETS,
  type Toolset,
  type TraktApp,
} from "../../services/ports/configuration.js";
import { findHome } from "./home.js";
import { checkOAuth } from "./oauth.js";
import {
  type Choice,
  chooseAccess,
  chooseLanguage,
  chooseOpenCatalogues,
  chooseReadOnly,
  chooseToolsets,
} from "./offer.js";
import {
  type Environment,
  listItems,
  type SettingName,
  type Settings,
  type SettingText,
  settingText,
  VARIABLES,
} from "./settings.js";

const MAX_BATCH_LIMIT = 100_000;
const DIARY: readonly Toolset[] = ["diary", "library"];

/** Reads settings and collects what is wrong with them, so that the server starts whatever they hold. */
class Reader {
  readonly problems: SettingProblem[] = [];

  constructor(readonly text: SettingText) {}

  refuse(error: ConfigError, stops: readonly Toolset[]): undefined {
    this.problems.push({ error, stops });
    return undefined;
  }

  secret(name: SettingName): Redacted.Redacted | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : Redacted.make(text);
  }

  /** A bad address is never quoted back, as it may hold a password. */
  address(name: SettingName, stops: readonly Toolset[], text = this.text(name)): string | undefined {
    if (text === undefined) return undefined;
    if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text.replace(/\/+$/, "");
    return this.refuse(new ConfigError({ reason: "bad_address_setting", params: { name: VARIABLES[name] } }), stops);
  }

  choice<Value>(name: SettingName, made: Choice<Value>, choices: string, stops: readonly Toolset[]): Value {
    const params = { name: VARIABLES[name], value: this.text(name) ?? "", choices };
    if (!made.understood) this.refuse(new ConfigError({ reason: "bad_choice_setting", params }), stops);
    return made.value;
  }
}

const traktApp = (read: Reader): TraktApp | undefined => {
  const clientId = read.secret("traktClientId");
  const clientSecret = read.secret("traktClientSecret");
  if (clientId === undefined) {
    return clientSecret && read.refuse(new ConfigError({ reason: "trakt_secret_without_id" }), DIARY);
  }
  if (!/^[!-~]+$/.test(Redacted.value(clientId))) {
    return read.refuse(new ConfigError({ reason: "bad_trakt_client_id" }), DIARY);
  }
  const problemsBefore = read.problems.length;
  const api = read.address("traktApiBaseUrl", DIARY);
  const auth = read.address("traktAuthBaseUrl", DIARY);
  // A mistyped address must not fall back to the real service.
  if (read.problems.length > problemsBefore) return undefined;
  return {
    clientId,
    clientSecret,
    apiBaseUrl: api ?? "https://api.trakt.tv",
    // A Premium app changes only the API's address. One that is not Trakt's serves OAuth too.
    authBaseUrl: auth ?? (api && !new URL(api).hostname.endsWith(".trakt.tv") ? api : "https://auth.trakt.tv"),
    redirectUri: read.text("traktRedirectUri") ?? "urn:ietf:wg:oauth:2.0:oob",
  };
};

const tmdbAccess = (read: Reader): CheckedSettings["tmdb"] => {
  const baseUrl = read.address("tmdbBaseUrl", ["tmdb"]);
  const mistyped = baseUrl === undefined && read.text("tmdbBaseUrl") !== undefined;
  return {
    apiKey: mistyped ? undefined : read.secret("tmdbApiKey"),
    baseUrl,
    allowedBaseUrls: listItems(read.text("tmdbAllowedBaseUrls")).flatMap(
      (text) => read.address("tmdbAllowedBaseUrls", ["tmdb"], text) ?? [],
    ),
  };
};

// It goes into a header, between brackets.
const CONTACT = /^(?=[!-'*-~]{1,200}$)(https?:\/\/.|.+@.+\..)/;

/** The diary does without them, so nothing that is wrong here stops a tool. */
const openCatalogues = (read: Reader): OpenCatalogues | undefined => {
  read.choice("openCatalogues", chooseOpenCatalogues(read.text), "true, false", []);
  if (chooseAccess(read.text).catalogue !== "open") return undefined;
  const tvmazeBaseUrl = read.address("tvmazeBaseUrl", [], read.text("tvmazeBaseUrl") ?? "https://api.tvmaze.com");
  const wikidataBaseUrl = read.address(
    "wikidataBaseUrl",
    [],
    read.text("wikidataBaseUrl") ?? "https://www.wikidata.org",
  );
  const given = read.text("contact");
  const contact =
    given === undefined || CONTACT.test(given)
      ? given
      : read.refuse(new ConfigError({ reason: "bad_contact_setting" }), []);
  return tvmazeBaseUrl && wikidataBaseUrl ? { tvmazeBaseUrl, wikidataBaseUrl, contact } : undefined;
};

/** A media server's bad settings stop only its pulls. */
const mediaServer = (read: Reader, source: MediaSource): readonly MediaServerSettings[] => {
  const [url, token, user] = [read.text(`${source}Url`), read.text(`${source}Token`), read.text(`${source}User`)];
  if ((url ?? token ?? user) === undefined) return [];
  const refuse = (reason: ConfigError["reason"]): readonly MediaServerSettings[] => {
    const params = {
      server: MEDIA_SERVER_NAMES[source],
      prefix: source.toUpperCase(),
      name: VARIABLES[`${source}Url`],
    };
    return [{ source, access: Either.left(new ConfigError({ reason, params })) }];
  };
  if (url === undefined || token === undefined) return refuse("server_not_set");
  const parsed = /^https?:\/\//i.test(url) ? URL.parse(url) : null;
  if (!parsed) return refuse("bad_address_setting");
  // It goes into a header, between quotes.
  if (!/^[!#-~]+$/.test(token)) return refuse("bad_server_token");
  // An address copied from a browser ends in the web app's own path.
  const address = parsed.origin + parsed.pathname.replace(/(\/web(\/index\.html)?)?\/*$/, "");
  return [{ source, access: Either.right({ address, token: Redacted.make(token), user }) }];
};

// A "%" in a password must be written "%25".
const USABLE_PROXY = /^(https?|socks5):\/\/([^%]|%[\da-f]{2})+$/i;

/** A bad proxy stops no tool, only the requests. Its address is never quoted back, as it may hold a password. */
const proxies = (read: Reader): CheckedSettings["proxy"] => {
  let problem: ConfigError | undefined;
  const [http, https] = (["httpProxy", "httpsProxy"] as const).map((name) => {
    const text = read.text(name);
    if (text === undefined) return undefined;
    // Names are always resolved by the proxy, which is what `socks5h` asks for.
    const address = URL.parse((text.includes("://") ? text : `http://${text}`).replace(/^socks(5h)?:/i, "socks5:"));
    if (address?.hostname && USABLE_PROXY.test(address.href)) return Redacted.make(address.href);
    problem = new ConfigError({ reason: "bad_proxy_setting", params: { name: VARIABLES[name] } });
    return read.refuse(problem, []);
  });
  return { http, https, bypass: read.text("noProxy"), problem };
};

const timezone = (read: Reader): string | undefined => {
  const value = read.text("timezone");
  if (value === undefined) return undefined;
  return Either.getOrElse(parseZone(value), ({ offers }) =>
    read.refuse(new ConfigError({ reason: "bad_timezone_setting", params: { value }, offers }), [...DIARY, "time"]),
  );
};

const oauth = (read: Reader): Pick<CheckedSettings, "oauth" | "oauthProblem"> => {
  const checked = checkOAuth(read.text);
  if (!checked || Either.isRight(checked)) return { oauth: checked?.right };
  read.refuse(checked.left, []);
  return { oauthProblem: checked.left };
};

const batchLimit = (read: Reader): number | undefined => {
  const value = read.text("batchLimit");
  if (value === undefined) return undefined;
  const limit = /^\d+$/.test(value) ? Number(value) : 0;
  const understood = limit >= 1 && limit <= MAX_BATCH_LIMIT;
  const made = { value: understood ? limit : undefined, understood };
  return read.choice("batchLimit", made, `1-${MAX_BATCH_LIMIT}`, ["time"]);
};

export const checkSettings = (
  given: Partial<Settings>,
  environment: Environment,
  knownHostZone?: string,
): CheckedSettings => {
  const read = new Reader(settingText(given, environment));
  for (const name of Object.keys(given).filter((key) => !Object.hasOwn(VARIABLES, key))) {
    const params = { name, choices: Object.keys(VARIABLES).join(", ") };
    read.refuse(new ConfigError({ reason: "unknown_setting", params }), TOOLSETS);
  }
  let hostTimezone = knownHostZone;
  const [access, open] = [chooseAccess(read.text), openCatalogues(read)];
  return {
    trakt: traktApp(read),
    tmdb: tmdbAccess(read),
    openCatalogues: open,
    mediaServers: MEDIA_SOURCES.flatMap((source) => mediaServer(read, source)),
    access: access.catalogue === "open" && !open ? { ...access, catalogue: "none" } : access,
    proxy: proxies(read),
    ...findHome(read.text("home"), environment),
    timezone: timezone(read),
    // Loading the zone database is a tenth of start-up, so it waits until a call needs it.
    get hostTimezone() {
      hostTimezone ??= Either.getOrElse(parseZone(Intl.DateTimeFormat().resolvedOptions().timeZone ?? ""), () => "UTC");
      return hostTimezone;
    },
    language: read.choice("language", chooseLanguage(read.text, environment), LANGUAGES.join(", "), []),
    toolsets: read.choice("toolsets", chooseToolsets(read.text, TOOLSETS), TOOLSETS.join(", "), TOOLSETS),
    readOnly: read.choice("readOnly", chooseReadOnly(read.text), "true, false", []),
    batchLimit: batchLimit(read),
    httpToken: read.secret("httpToken"),
    ...oauth(read),
    problems: read.problems,
  };
};

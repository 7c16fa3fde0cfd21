import * as Context from "effect/Context";
import type * as Either from "effect/Either";
import type * as Redacted from "effect/Redacted";
import type { ConfigError } from "../../domain/errors.js";

export const TOOLSETS: readonly ["diary", "library", "tmdb", "time"] = ["diary", "library", "tmdb", "time"];
export type Toolset = (typeof TOOLSETS)[number];

export const LANGUAGES: readonly ["en", "zh-CN", "ja"] = ["en", "zh-CN", "ja"];
export type Language = (typeof LANGUAGES)[number];

export interface TraktApp {
  readonly clientId: Redacted.Redacted;
  readonly clientSecret?: Redacted.Redacted;
  readonly apiBaseUrl: string;
  readonly authBaseUrl: string;
  readonly redirectUri: string;
}

export interface OpenCatalogues {
  readonly tvmazeBaseUrl: string;
  readonly wikidataBaseUrl: string;
  /** An e-mail or web address, for Wikimedia. */
  readonly contact?: string;
}

export const MEDIA_SOURCES: readonly ["jellyfin", "plex"] = ["jellyfin", "plex"];
export type MediaSource = (typeof MEDIA_SOURCES)[number];

export const MEDIA_SERVER_NAMES: Readonly<Record<MediaSource, string>> = { jellyfin: "Jellyfin", plex: "Plex" };

export interface ServerAccess {
  readonly address: string;
  readonly token: Redacted.Redacted;
  /** Missing for the token's owner. */
  readonly user?: string;
}

export interface MediaServerSettings {
  readonly source: MediaSource;
  readonly access: Either.Either<ServerAccess, ConfigError>;
}

/** Who may reach the HTTP server with a token from the user's own identity provider. */
export interface OAuthSettings {
  readonly publicUrl: string;
  /** As it was typed, since clients compare it to the letter. */
  readonly issuer: string;
  readonly subject: string;
  /** What clients are told to ask the provider for. Reeltime itself needs no scope. */
  readonly scopes?: readonly string[];
}

/** The services that the settings name. */
export interface Access {
  readonly catalogue: "trakt" | "tmdb" | "open" | "none";
  readonly tmdb: boolean;
}

/** A bad setting stops only the tools that depend on it. */
export interface SettingProblem {
  readonly error: ConfigError;
  readonly stops: readonly Toolset[];
}

/** The settings once checked. Addresses have no trailing slash. */
export interface CheckedSettings {
  readonly trakt?: TraktApp;
  readonly tmdb: {
    readonly apiKey?: Redacted.Redacted;
    readonly baseUrl?: string;
    readonly allowedBaseUrls: readonly string[];
  };
  /** Set only when they are the catalogue in force. */
  readonly openCatalogues?: OpenCatalogues;
  /** Those that have any setting. */
  readonly mediaServers?: readonly MediaServerSettings[];
  readonly access: Access;
  readonly proxy: {
    readonly http?: Redacted.Redacted;
    readonly https?: Redacted.Redacted;
    readonly bypass?: string;
    /** Set when a proxy's address is bad. Every request then fails with it. */
    readonly problem?: ConfigError;
  };
  readonly home: string;
  /** Other folders that hold a diary, among the places where one is looked for. */
  readonly otherHomes?: readonly string[];
  readonly timezone?: string;
  readonly hostTimezone: string;
  readonly language: Language;
  readonly toolsets: readonly Toolset[];
  readonly readOnly: boolean;
  readonly batchLimit?: number;
  readonly httpToken?: Redacted.Redacted;
  readonly oauth?: OAuthSettings;
  /** Set when the OAuth settings are bad. The HTTP server then does not start. */
  readonly oauthProblem?: ConfigError;
  readonly problems: readonly SettingProblem[];
}

export class Configuration extends Context.Tag("reeltime/Configuration")<Configuration, CheckedSettings>() {}

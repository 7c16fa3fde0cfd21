import type asking from "../../locales/en/asking.json";
import type catalogues from "../../locales/en/catalogues.json";
import type changes from "../../locales/en/changes.json";
import type cli from "../../locales/en/cli.json";
import type core from "../../locales/en/core.json";
import type dates from "../../locales/en/dates.json";
import type diary from "../../locales/en/diary.json";
import type files from "../../locales/en/files.json";
import type imports from "../../locales/en/imports.json";
import type oauth from "../../locales/en/oauth.json";
import type pages from "../../locales/en/pages.json";
import type report from "../../locales/en/report.json";
import type sentences from "../../locales/en/sentences.json";
import type servers from "../../locales/en/servers.json";
import type storage from "../../locales/en/storage.json";
import type time from "../../locales/en/time.json";
import type titles from "../../locales/en/titles.json";
import type tmdb from "../../locales/en/tmdb.json";
import type trakt from "../../locales/en/trakt.json";
import type watchNext from "../../locales/en/watch-next.json";

type Areas = typeof asking &
  typeof catalogues &
  typeof changes &
  typeof cli &
  typeof core &
  typeof dates &
  typeof diary &
  typeof files &
  typeof imports &
  typeof oauth &
  typeof pages &
  typeof report &
  typeof sentences &
  typeof storage &
  typeof servers &
  typeof time &
  typeof titles &
  typeof tmdb &
  typeof trakt &
  typeof watchNext;

/** The keys `plays_one` and `plays_other` are the forms of one text, `plays`. */
type WithoutPlural<Name> = Name extends `${infer Text}_${"one" | "other"}` ? Text : Name;

type KeysOf<Texts> = {
  [Name in keyof Texts & string]: Texts[Name] extends string
    ? WithoutPlural<Name>
    : Texts[Name] extends readonly unknown[]
      ? `${Name}.${number}`
      : `${Name}.${KeysOf<Texts[Name]>}`;
}[keyof Texts & string];

// A program whose compiler does not read JSON modules sees no keys, and gets plain strings.
/** The key of a text under `locales/`. One that has no English text does not compile. */
export type TextKey = unknown extends Areas ? string : KeysOf<Areas>;

/** The stable snake_case name of a cause. Its texts are under `errors`. */
export type Reason = unknown extends Areas ? string : keyof Areas["errors"];

/** The keys that begin with an area's name, without it. */
export type KeyIn<Area extends string, Key = TextKey> = Key extends `${Area}.${infer Name}` ? Name : never;

export type Params = Readonly<Record<string, string | number>>;

/** A text that has no language yet: its key, and the values for its placeholders. */
export interface Phrase {
  readonly key: TextKey;
  readonly params?: Params;
}

export const phrase = (key: TextKey, params?: Params): Phrase => ({ key, params });

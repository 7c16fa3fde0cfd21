import type { Episode } from "../episodes/episode.js";
import { type Scheme, writeIds } from "../identity/ids.js";
import { nameKey, spellingKey } from "../titles/name-key.js";
import type { Title } from "../titles/title.js";

/** A film, or one episode of a show. */
export interface Item {
  /** The film, or the episode's show. */
  readonly title: Title;
  readonly season?: number;
  /** Missing for a film, and for an episode that is so far known only by its name. */
  readonly episode?: number;
  readonly episodeTitle?: string;
  readonly episodeTraktId?: number;
  /** The episode's own minutes. Without them, the title's runtime stands in. */
  readonly runtime?: number;
  /** When the episode aired. With its name, that finds it in a catalogue that numbers it otherwise. */
  readonly airsAt?: number;
  /** The catalogue whose numbers `season` and `episode` are. Missing when they are as the person or a file gave them. */
  readonly numbering?: Scheme;
}

/** Every field is set, so that spreading it over an older reading of the item leaves nothing of that behind. */
export const toItem = (title: Title, episode?: Episode): Item => ({
  title,
  season: episode?.season,
  episode: episode?.number,
  episodeTitle: episode?.title,
  episodeTraktId: episode?.traktId,
  runtime: episode?.runtime,
  airsAt: episode?.airsAt,
  numbering: episode?.traktId === undefined ? episode?.numbering : "trakt",
});

/** The item alone, out of a play or a mark. Every field is set here too. */
export const itemOf = ({
  title,
  season,
  episode,
  episodeTitle,
  episodeTraktId,
  runtime,
  airsAt,
  numbering,
}: Item): Item => ({
  title,
  season,
  episode,
  episodeTitle,
  episodeTraktId,
  runtime,
  airsAt,
  numbering,
});

/**
 * What a date that has no clock time says.
 * - `day`: some time on that day.
 * - `night`: that evening, or before six the next morning.
 * - `seen`: only that the item had been seen by then, as it was marked on that day.
 */
export const DATINGS = ["day", "night", "seen"] as const;
export type Dating = (typeof DATINGS)[number];

export interface Watch extends Item {
  /** Epoch milliseconds, or missing for an undated watch. */
  readonly watchedAt?: number;
  /** Missing when `watchedAt` is a clock time. */
  readonly dating?: Dating;
}

/** What a person says about a viewing. It never leaves this machine. */
export interface Annotations {
  readonly note?: string;
  readonly with?: readonly string[];
  readonly where?: string;
  readonly tags?: readonly string[];
}

// Stored `sourceKey`s are made from this and from `itemKey`, so their spelling must not change. A template would keep
// its pieces apart, at four times the memory.
const keyOf = ({ kind, ids, name, year }: Title): string =>
  [kind, writeIds(ids)[0] ?? `name:${spellingKey(name)}:${year ?? ""}`].join(":");

// Plays share their title's object, and reducing a name to its key is the costliest step of an import.
const keys = new WeakMap<Title, string>();

/** Equal for two mentions of one title. */
export const titleKey = (title: Title): string => {
  const known = keys.get(title);
  if (known !== undefined) return known;
  const key = keyOf(title);
  keys.set(title, key);
  return key;
};

// Planning asks for one episode's key several times running.
let lastEpisode = { name: "", key: "" };

const episodeKey = (name: string): string => {
  if (name !== lastEpisode.name) lastEpisode = { name, key: nameKey(name) };
  return lastEpisode.key;
};

/** Equal for two watches of one film or one episode. TVmaze's numbers that have not crossed to Trakt are not Trakt's. */
export const itemKey = ({ title, season, episode, episodeTitle, numbering }: Item): string => {
  if (title.kind === "movie") return titleKey(title);
  const key = `${titleKey(title)}:${season ?? ""}:${episode ?? `"${episodeKey(episodeTitle ?? "")}"`}`;
  return numbering === "tvmaze" && title.ids.trakt !== undefined ? `${key}:tvmaze` : key;
};

export const minutesOf = (item: Item): number | undefined => item.runtime ?? item.title.runtime;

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
}

export interface Watch extends Item {
  /** Epoch milliseconds, or missing for an undated watch. */
  readonly watchedAt?: number;
}

const keyOf = ({ kind, ids, name, year }: Title): string => {
  if (ids.trakt !== undefined) return `${kind}:trakt:${ids.trakt}`;
  if (ids.tmdb !== undefined) return `${kind}:tmdb:${ids.tmdb}`;
  if (ids.imdb !== undefined) return `${kind}:imdb:${ids.imdb}`;
  if (ids.tvdb !== undefined) return `${kind}:tvdb:${ids.tvdb}`;
  // By spelling, since only a catalogue can say that "The Office (US)" is "The Office (UK)", or "Room" is "The Room".
  return `${kind}:name:${spellingKey(name)}:${year ?? ""}`;
};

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

/** Equal for two watches of one film or one episode. */
export const itemKey = ({ title, season, episode, episodeTitle }: Item): string =>
  title.kind === "movie"
    ? titleKey(title)
    : `${titleKey(title)}:${season ?? ""}:${episode ?? `"${nameKey(episodeTitle ?? "")}"`}`;

export const minutesOf = (item: Item): number | undefined => item.runtime ?? item.title.runtime;

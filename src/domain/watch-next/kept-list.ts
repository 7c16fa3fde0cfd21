import { type Episode, episodeCode, hasAired } from "../episodes/episode.js";
import { isRegular } from "../episodes/look-up.js";
import { DAY_MS, HOUR_MS } from "../milliseconds.js";
import type { Title } from "../titles/title.js";
import { hasEnded } from "./progress.js";

/** A show's episodes as the diary keeps them. Dated ones that are yet to air are there, so they appear on time. */
export interface KeptList {
  readonly episodes: readonly Episode[];
  readonly readAt: number;
}

/** How long what is known of an ended show is trusted. It may yet be revived. */
export const ENDED_SHOW_LIFETIME_MS: number = 30 * DAY_MS;
const RUNNING_SHOW_LIFETIME_MS = 6 * HOUR_MS;
const DOUBTED_LIST_LIFETIME_MS = HOUR_MS;
// TMDB's terms allow six months.
export const LONGEST_USE_MS: number = 180 * DAY_MS;

const lifetime = (show: Title, { episodes, readAt }: KeptList, watched: ReadonlySet<string>): number => {
  const regular = episodes.filter(isRegular);
  const listed = new Set(regular.map(episodeCode));
  if ([...watched].some((code) => !listed.has(code))) return DOUBTED_LIST_LIFETIME_MS;
  const isWhole = regular.length >= (show.airedEpisodes || 1) && regular.every((episode) => hasAired(episode, readAt));
  return hasEnded(show) && isWhole ? ENDED_SHOW_LIFETIME_MS : RUNNING_SHOW_LIFETIME_MS;
};

export const isCurrent = (show: Title, list: KeptList, watched: ReadonlySet<string>, now: number): boolean =>
  list.readAt <= now && now - list.readAt < lifetime(show, list, watched);

/** Whether it may stand in while the catalogue cannot be asked. */
export const isUsable = ({ readAt }: KeptList, now: number): boolean => now - readAt < LONGEST_USE_MS;

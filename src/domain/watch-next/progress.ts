import type { Item } from "../diary/watch.js";
import { type Episode, episodeCode } from "../episodes/episode.js";
import { isRegular, regularInOrder } from "../episodes/look-up.js";
import { afterFurthest, nextEpisodes, type Progress } from "../episodes/pick.js";
import type { Title } from "../titles/title.js";

/** Where a viewer stands in a show that has aired episodes left. */
export interface Standing {
  readonly next: Episode;
  readonly episodesLeft: number;
  readonly minutesLeft: number;
  /** How many of the episodes left have no runtime of their own. */
  readonly estimatedRuntimes: number;
}

const LAST_RESORT_RUNTIME = 45;

/** Catalogues give 0 for a runtime that they do not know. */
export const isRuntime = (minutes: number | undefined): minutes is number => minutes !== undefined && minutes > 0;

/** The length to assume for an episode that has none: the show's usual one, else the median of the others. */
export const typicalRuntime = (episodes: readonly Episode[], usualRuntime: number | undefined): number => {
  if (isRuntime(usualRuntime)) return usualRuntime;
  const known = episodes.map(({ runtime }) => runtime).filter(isRuntime);
  return known.sort((a, b) => a - b)[Math.floor(known.length / 2)] ?? LAST_RESORT_RUNTIME;
};

/** The `episodeCode` of each regular episode among the plays. */
export const watchedEpisodes = (plays: readonly Item[]): ReadonlySet<string> =>
  new Set(plays.flatMap(({ season, episode }) => (season && episode ? episodeCode({ season, number: episode }) : [])));

/** Episodes that are known only by name do not say how far the viewer is. */
export const hasNumberedPlay = (plays: readonly Item[]): boolean => plays.some(({ episode }) => episode !== undefined);

/** The regular episodes after the furthest watched one, whether or not they have aired. */
export const episodesAhead = (episodes: readonly Episode[], watched: ReadonlySet<string>): readonly Episode[] =>
  afterFurthest(regularInOrder(episodes), watched);

/** Nothing when the viewer has caught up. */
export const standingIn = (show: Title, episodes: readonly Episode[], progress: Progress): Standing | undefined => {
  const left = nextEpisodes(episodes, progress);
  const [next] = left;
  if (!next) return undefined;
  const assumed = typicalRuntime(episodes.filter(isRegular), show.runtime);
  return {
    next,
    episodesLeft: left.length,
    minutesLeft: left.reduce((sum, { runtime }) => sum + (isRuntime(runtime) ? runtime : assumed), 0),
    estimatedRuntimes: left.filter(({ runtime }) => !isRuntime(runtime)).length,
  };
};

export const hasEnded = ({ status }: Title): boolean => status === "ended" || status === "canceled";

/** Whether the show's own facts say that it is over and all seen, so that its episode list need not be read. */
export const isSeenThrough = (show: Title, watched: ReadonlySet<string>): boolean =>
  hasEnded(show) && watched.size >= (show.airedEpisodes || Number.POSITIVE_INFINITY);

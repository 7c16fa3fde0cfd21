import type { Mark } from "../diary/mark.js";
import { type Item, titleKey } from "../diary/watch.js";
import { type Episode, type EpisodeNumber, episodeCode, hasAired, inAiringOrder } from "../episodes/episode.js";
import { regularInOrder } from "../episodes/look-up.js";
import { nextEpisodes } from "../episodes/pick.js";
import { groupBy } from "../group-by.js";
import { LIMITS } from "../limits.js";
import { inTextOrder } from "../text.js";
import type { Title } from "../titles/title.js";
import { hasEnded } from "../watch-next/progress.js";
import { type Following, STATUSES } from "../watch-next/status.js";
import type { Tally } from "./summary.js";

/** The plays of one title, added up. The times are missing when none of them has a date. */
export interface TitleTotals extends Tally {
  readonly title: Title;
  readonly first?: number;
  readonly last?: number;
}

export interface TitleEntry extends TitleTotals {
  readonly rating?: number;
  /** The ratings of its seasons and episodes. */
  readonly partRatings: readonly Mark[];
}

export const isOfWholeTitle = ({ season, episode, episodeTitle }: Item): boolean =>
  (season ?? episode ?? episodeTitle) === undefined;

/** Joins totals and ratings. The titles of `unplayed` are listed even if they have no play. */
export const titleEntries = (
  totals: readonly TitleTotals[],
  ratings: readonly Mark[],
  unplayed: readonly Item[],
): readonly TitleEntry[] => {
  const rated = groupBy(ratings, ({ title }) => titleKey(title));
  const all = new Map(totals.map((each) => [titleKey(each.title), each]));
  for (const { title } of unplayed) {
    if (!all.has(titleKey(title))) all.set(titleKey(title), { title, plays: 0, minutes: 0 });
  }
  return [...all].map(([key, each]) => ({
    ...each,
    rating: rated.get(key)?.find(isOfWholeTitle)?.value,
    partRatings: rated.get(key)?.filter((mark) => !isOfWholeTitle(mark)) ?? [],
  }));
};

export const SORTS = ["recent", "rating", "plays", "minutes"] as const;

/** Highest first. Among equals the most recently watched leads. */
export const inOrderOf =
  (sort: (typeof SORTS)[number]) =>
  (a: TitleEntry, b: TitleEntry): number =>
    (sort === "recent" ? 0 : (b[sort] ?? 0) - (a[sort] ?? 0)) ||
    (b.last ?? 0) - (a.last ?? 0) ||
    inTextOrder(a.title.name, b.title.name) ||
    inTextOrder(titleKey(a.title), titleKey(b.title));

/** `caught_up` has no aired episode left, and `finished` has ended as well. */
export const SHOW_STATUSES: readonly [...typeof STATUSES, "caught_up", "finished"] = [
  ...STATUSES,
  "caught_up",
  "finished",
];

export interface ShowProgress {
  readonly status: (typeof SHOW_STATUSES)[number];
  /** Nothing aired lies past the furthest episode ever seen. */
  readonly isSeenToEnd: boolean;
  /** During a rewatch, the furthest in it. */
  readonly furthest?: EpisodeNumber;
  /** The episodes never seen that come before one that was. */
  readonly missing: readonly EpisodeNumber[];
  readonly episodesLeft?: number;
}

const inOrder = (codes: ReadonlySet<string>): readonly EpisodeNumber[] =>
  [...codes]
    .map((code) => code.slice(1).split("E"))
    .map(([season, number]) => ({ season: Number(season), number: Number(number) }))
    .sort(inAiringOrder);

/** With no episode list, a season is known to run from 1 to the highest number seen in it. */
const impliedBy = (seen: readonly EpisodeNumber[]): readonly EpisodeNumber[] =>
  [...new Map(seen.map(({ season, number }) => [season, number]))].flatMap(([season, highest]) =>
    Array.from({ length: Math.min(highest, LIMITS.episodesPerCall) }, (_, index) => ({ season, number: index + 1 })),
  );

/** `episodes` is empty when no list could be had. The show's own count of aired episodes then says if it is all seen. */
export const progressIn = (
  show: Title,
  { status, watched, seen }: Following,
  episodes: readonly Episode[],
  now: number,
): ShowProgress => {
  const [aired, ever] = [regularInOrder(episodes).filter((episode) => hasAired(episode, now)), inOrder(seen)];
  const [hasList, last] = [aired.length > 0, ever.at(-1)];
  const isSeenToEnd = hasList
    ? nextEpisodes(aired, { now, watched: seen }).length === 0
    : seen.size >= (show.airedEpisodes || Number.POSITIVE_INFINITY);
  return {
    status: status === "watching" && isSeenToEnd ? (hasEnded(show) ? "finished" : "caught_up") : status,
    isSeenToEnd,
    furthest: watched === seen ? last : inOrder(watched).at(-1),
    missing: (hasList ? aired : impliedBy(ever)).filter(
      (episode) => last && inAiringOrder(episode, last) < 0 && !seen.has(episodeCode(episode)),
    ),
    episodesLeft: hasList ? nextEpisodes(aired, { now, watched }).length : undefined,
  };
};

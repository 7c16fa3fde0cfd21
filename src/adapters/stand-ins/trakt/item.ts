import type { SampleEpisode, SampleMovie, SampleSeason, SampleShow } from "../catalogue/sample.js";

export type Title = SampleMovie | SampleShow;

export interface MovieItem {
  readonly type: "movie";
  readonly title: SampleMovie;
}

export interface ShowItem {
  readonly type: "show";
  readonly title: SampleShow;
}

export interface SeasonItem {
  readonly type: "season";
  readonly title: SampleShow;
  readonly season: SampleSeason;
}

export interface EpisodeItem {
  readonly type: "episode";
  readonly title: SampleShow;
  readonly season: SampleSeason;
  readonly episode: SampleEpisode;
}

/** Anything that can be listed or rated, with the film or show it belongs to. */
export type Item = MovieItem | ShowItem | SeasonItem | EpisodeItem;
export type ItemType = Item["type"];
export type Playable = MovieItem | EpisodeItem;

export const ITEM_TYPES: readonly ItemType[] = ["movie", "show", "season", "episode"];

export type Counts = Record<`${ItemType}s`, number>;

export const countByType = (items: readonly Item[]): Counts => {
  const counts: Counts = { movies: 0, shows: 0, seasons: 0, episodes: 0 };
  for (const item of items) counts[`${item.type}s`]++;
  return counts;
};

/** The type that a path's `movies`, `shows`, `seasons` or `episodes` names. */
export const typeOfPlural = (plural: string | undefined): ItemType | undefined =>
  ITEM_TYPES.find((type) => `${type}s` === plural);

export const titleItem = (title: Title): MovieItem | ShowItem =>
  title.type === "movie" ? { type: "movie", title } : { type: "show", title };

export const idsOf = (item: Item): SampleEpisode["ids"] => {
  if (item.type === "episode") return item.episode.ids;
  return item.type === "season" ? item.season.ids : item.title.ids;
};

/** A Trakt id is unique only within its type. */
export const keyOf = (item: Item): string => `${item.type}:${idsOf(item).trakt}`;

export const titleKey = (title: Title): string => keyOf(titleItem(title));

export const seasonsOf = (title: SampleShow): SeasonItem[] =>
  title.seasons.map((season) => ({ type: "season", title, season }));

export const episodesOf = (item: ShowItem | SeasonItem): EpisodeItem[] =>
  item.type === "show"
    ? seasonsOf(item.title).flatMap(episodesOf)
    : item.season.episodes.map((episode) => ({ ...item, type: "episode", episode }));

export const hasAired = ({ firstAired }: SampleEpisode, now: number): boolean =>
  firstAired !== null && Date.parse(firstAired) <= now;

export const runtimeOf = (item: Item): number => (item.type === "episode" ? item.episode : item.title).runtime ?? 0;

/** Epoch milliseconds, if it has a date. */
export const releaseOf = (item: Item): number | undefined => {
  const titleDate = item.title.type === "movie" ? item.title.released : item.title.firstAired;
  const date = item.type === "episode" ? item.episode.firstAired : titleDate;
  return date === null ? undefined : Date.parse(date);
};

import type { SampleShow } from "../catalogue/sample.js";
import { type EpisodeItem, hasAired, type Item, type SeasonItem, type Title } from "./item.js";

/** How much of a media object was asked for, and when. */
export interface View {
  /** The words of the `extended` parameter. */
  readonly extended: ReadonlySet<string>;
  readonly now: number;
}

export const iso = (instant: number): string => new Date(instant).toISOString();

// Kept because every row of a history page repeats its show.
const knownAirTimes = new WeakMap<SampleShow, number[]>();

/** Regular episodes only. */
export const airedCount = (show: SampleShow, now: number): number => {
  const airTimes =
    knownAirTimes.get(show) ??
    show.seasons
      .flatMap((season) => (season.number > 0 ? season.episodes : []))
      .flatMap(({ firstAired }) => (firstAired === null ? [] : Date.parse(firstAired)));
  knownAirTimes.set(show, airTimes);
  return airTimes.filter((airTime) => airTime <= now).length;
};

export const titleJson = (title: Title, { extended, now }: View): object => {
  const { trakt, slug, imdb, tmdb, tvdb } = title.ids;
  const ids = { trakt, slug, imdb, tmdb, tvdb: title.type === "show" ? tvdb : undefined, plex: { guid: null, slug } };
  if (!extended.has("full")) return { title: title.title, year: title.year, ids };
  return {
    title: title.title,
    year: title.year,
    ids,
    original_title: title.originalTitle,
    overview: title.overview,
    runtime: title.runtime,
    genres: title.genres,
    rating: title.rating,
    votes: title.votes,
    status: title.status,
    country: title.country,
    language: title.language,
    certification: null,
    trailer: null,
    ...(title.type === "movie"
      ? { released: title.released, tagline: null }
      : { first_aired: title.firstAired, aired_episodes: airedCount(title, now), network: null }),
  };
};

const episodeType = ({ season, episode }: EpisodeItem): string => {
  if (season.number === 0) return "standard";
  if (episode === season.episodes[0]) return season.number === 1 ? "series_premiere" : "season_premiere";
  return episode === season.episodes.at(-1) ? "season_finale" : "standard";
};

export const episodeJson = (item: EpisodeItem, { extended }: View): object => {
  const { season, number, title, ids, overview, runtime, firstAired, releasedEarly } = item.episode;
  if (!extended.has("full")) return { season, number, title, ids };
  return {
    season,
    number,
    title,
    ids,
    overview,
    runtime,
    first_aired: firstAired,
    effective_release_date: releasedEarly ?? firstAired,
    released: firstAired?.slice(0, 10) ?? null,
    number_abs: null,
    episode_type: episodeType(item),
  };
};

export const seasonJson = ({ season }: SeasonItem, { extended, now }: View): object => {
  const { trakt, tvdb, tmdb } = season.ids;
  const brief = { number: season.number, ids: { trakt, tvdb, tmdb } };
  if (!extended.has("full")) return brief;
  return {
    ...brief,
    title: season.title,
    episode_count: season.episodes.length,
    aired_episodes: season.episodes.filter((episode) => hasAired(episode, now)).length,
    first_aired: season.episodes[0]?.firstAired ?? null,
    overview: null,
  };
};

/** The part of a row that names its item: `type`, the object of that type and, for part of a show, the show. */
export const itemJson = (item: Item, view: View): object => ({
  type: item.type,
  ...(item.type === "episode" && { episode: episodeJson(item, view) }),
  ...(item.type === "season" && { season: seasonJson(item, view) }),
  [item.title.type]: titleJson(item.title, view),
});

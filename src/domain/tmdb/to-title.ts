import { DateTime } from "luxon";
import { type Episode, inAiringOrder } from "../episodes/episode.js";
import { isRegular } from "../episodes/look-up.js";
import type { Title, TitleKind } from "../titles/title.js";
import type { Listing, Movie, TvEpisode, TvSeason, TvShow } from "./records.js";

/** TMDB's genre ids as Trakt's slugs, so that one diary has one set of genres. Some TV genres are two in one. */
const GENRES: Readonly<Record<number, readonly string[]>> = {
  12: ["adventure"],
  14: ["fantasy"],
  16: ["animation"],
  18: ["drama"],
  27: ["horror"],
  28: ["action"],
  35: ["comedy"],
  36: ["history"],
  37: ["western"],
  53: ["thriller"],
  80: ["crime"],
  99: ["documentary"],
  878: ["science-fiction"],
  9648: ["mystery"],
  10402: ["music"],
  10749: ["romance"],
  10751: ["family"],
  10752: ["war"],
  10759: ["action", "adventure"],
  10762: ["children"],
  10763: ["news"],
  10764: ["reality"],
  10765: ["science-fiction", "fantasy"],
  10766: ["soap"],
  10767: ["talk-show"],
  10768: ["war"],
};

const lowerMedian = (minutes: readonly number[]): number | undefined => {
  const known = minutes.filter((length) => length > 0).toSorted((a, b) => a - b);
  return known[Math.floor((known.length - 1) / 2)];
};

/** A search result, a film's details or a show's details, as the diary knows a title. */
export const toTitle = (kind: TitleKind, item: Listing & Movie & TvShow): Title => {
  const genreIds = item.genre_ids ?? item.genres?.map((genre) => genre.id) ?? [];
  const originalName = item.original_title ?? item.original_name;
  return {
    kind,
    name: item.title ?? item.name ?? originalName ?? String(item.id),
    year: item.year,
    ids: { tmdb: item.id, ...(item.imdb_id && { imdb: item.imdb_id }), ...(item.tvdb_id && { tvdb: item.tvdb_id }) },
    originalName,
    overview: item.overview,
    runtime: item.runtime ?? lowerMedian(item.episode_run_time ?? []),
    genres: [...new Set(genreIds.flatMap((id) => GENRES[id] ?? []))],
    released: item.release_date ?? item.first_air_date,
    votes: item.vote_count,
    score: item.vote_count ? item.vote_average : undefined,
    status: item.status?.toLowerCase(),
  };
};

/** The median, since pilots and finales run long. */
export const usualRuntime = (episodes: readonly Episode[]): number | undefined =>
  lowerMedian(episodes.filter(isRegular).map((episode) => episode.runtime ?? 0));

/** TMDB gives a day and no time. Noon in the user's zone shows them that same day. */
export const toEpisode = (season: number, episode: TvEpisode, zone: string): Episode => {
  const noon = episode.air_date === undefined ? undefined : DateTime.fromISO(`${episode.air_date}T12:00`, { zone });
  return {
    season,
    number: episode.episode_number,
    title: episode.name,
    airsAt: noon?.isValid ? noon.toMillis() : undefined,
    runtime: episode.runtime || undefined,
  };
};

export const toEpisodes = (seasons: readonly TvSeason[], zone: string): readonly Episode[] =>
  seasons
    .flatMap(({ season_number, episodes = [] }) => episodes.map((episode) => toEpisode(season_number, episode, zone)))
    .sort(inAiringOrder);

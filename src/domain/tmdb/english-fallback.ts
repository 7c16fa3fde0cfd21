import { bareLanguage } from "./language.js";
import type { Listing, TvEpisode, TvSeason } from "./records.js";

// TMDB has no fallback of its own. An untranslated overview is blank, an untranslated title is the original one,
// and an untranslated episode is named for its number.

type Described = Listing & { readonly tagline?: string };

const NUMBERED = /^(?:\p{L}+ (\d+)|(\d+)\.? \p{L}+|[第제]? ?(\d+) ?[集話话화회])$/u;

const hasRealName = ({ name, episode_number }: TvEpisode): boolean =>
  name !== undefined && NUMBERED.exec(name.normalize("NFKC"))?.slice(1).join("") !== String(episode_number);

/** A translation may keep the original title on purpose, so only a title with no overview beside it counts. */
const hasUntranslatedTitle = (item: Described, language: string): boolean =>
  item.overview === undefined &&
  item.original_language !== bareLanguage(language) &&
  (item.title ?? item.name) === (item.original_title ?? item.original_name);

export const listingHasGaps = (item: Listing): boolean =>
  item.overview === undefined || (item.title ?? item.name) === undefined;

export const detailsHaveGaps = (item: Described): boolean => listingHasGaps(item) || item.tagline === undefined;

export const episodesHaveGaps = (episodes: readonly TvEpisode[]): boolean =>
  episodes.some((episode) => episode.overview === undefined || !hasRealName(episode));

export const fillListing = <Item extends Described>(item: Item, english: Item | undefined, language: string): Item => {
  if (english === undefined) return item;
  const [first, second] = hasUntranslatedTitle(item, language) ? [english, item] : [item, english];
  const filled = {
    title: first.title ?? second.title,
    name: first.name ?? second.name,
    overview: item.overview ?? english.overview,
    tagline: item.tagline ?? english.tagline,
  };
  // A film has no `name` and a show no `title`, so no key is added without a value.
  return { ...item, ...Object.fromEntries(Object.entries(filled).filter(([, value]) => value !== undefined)) };
};

const fillEpisode = (episode: TvEpisode, english: TvEpisode | undefined): TvEpisode => {
  if (english === undefined) return episode;
  const name = !hasRealName(episode) && hasRealName(english) ? english.name : (episode.name ?? english.name);
  return { ...episode, name, overview: episode.overview ?? english.overview };
};

export const fillSeason = (season: TvSeason, english: TvSeason | undefined): TvSeason => {
  if (english === undefined) return season;
  const byNumber = new Map(english.episodes?.map((episode) => [episode.episode_number, episode]));
  return {
    ...season,
    name: season.name ?? english.name,
    overview: season.overview ?? english.overview,
    episodes: season.episodes?.map((episode) => fillEpisode(episode, byNumber.get(episode.episode_number))),
  };
};

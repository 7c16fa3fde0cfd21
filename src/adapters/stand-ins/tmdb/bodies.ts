import type { SampleEpisode, SampleMovie, SampleSeason, SampleShow, SampleTitle } from "../catalogue/sample.js";

// Sample titles in the shapes that TMDB sends, with its habits: null or "" for what is unknown, and no fallback
// to English.

export type Sample = SampleMovie | SampleShow;
export type Body = Readonly<Record<string, unknown>>;

export interface View {
  /** Such as `zh`. */
  readonly language: string;
  /** Whether every text exists in this language, and not only the names that the catalogue translates. */
  readonly complete: boolean;
  readonly now: number;
}

const SHARED_GENRES = { animation: 16, anime: 16, comedy: 35, crime: 80, documentary: 99, drama: 18, mystery: 9648 };
const GENRE_IDS: Readonly<Record<Sample["type"], Readonly<Record<string, number>>>> = {
  movie: {
    ...SHARED_GENRES,
    action: 28,
    adventure: 12,
    fantasy: 14,
    horror: 27,
    music: 10402,
    romance: 10749,
    thriller: 53,
    war: 10752,
    "science-fiction": 878,
  },
  show: { ...SHARED_GENRES, action: 10759, adventure: 10759, fantasy: 10765, war: 10768, "science-fiction": 10765 },
};
const NUMBERED: Readonly<Record<string, string>> = { zh: "第 # 集", ja: "第#話", de: "Folge #" };

const capitalised = (text: string): string => text.replace(/\b\w/g, (letter) => letter.toUpperCase());
const dayOf = (instant: string | null | undefined): string | null => instant?.slice(0, 10) ?? null;

const prose = (english: string, { language, complete }: View): string => {
  if (language === "en") return english;
  return complete ? `[${language}] ${english}` : "";
};

const nameOf = (title: SampleTitle, { language }: View): string =>
  language === "en" ? title.title : (title.translations[language] ?? title.originalTitle);

const genresOf = (title: Sample): readonly { id: number; name: string }[] => {
  const slugs = new Map(title.genres.map((slug) => [GENRE_IDS[title.type][slug], slug]));
  return [...slugs].flatMap(([id, slug]) => (id ? [{ id, name: capitalised(slug.replace("-", " ")) }] : []));
};

const common = (title: Sample, view: View): Body => ({
  id: title.ids.tmdb,
  adult: false,
  ...(title.type === "movie"
    ? { title: nameOf(title, view), original_title: title.originalTitle, release_date: title.released ?? "" }
    : { name: nameOf(title, view), original_name: title.originalTitle, first_air_date: dayOf(title.firstAired) ?? "" }),
  overview: prose(title.overview, view),
  original_language: title.language,
  origin_country: [title.country.toUpperCase()],
  popularity: title.votes / 100,
  vote_average: title.rating,
  vote_count: title.votes,
  poster_path: title.year === null ? null : `/${title.ids.slug}-poster.jpg`,
  backdrop_path: title.year === null ? null : `/${title.ids.slug}-backdrop.jpg`,
});

export const listingBody = (title: Sample, view: View): Body => ({
  ...common(title, view),
  genre_ids: genresOf(title).map((genre) => genre.id),
});

export const episodeBody = (show: SampleShow, episode: SampleEpisode, view: View): Body => ({
  id: episode.ids.tmdb,
  show_id: show.ids.tmdb,
  season_number: episode.season,
  episode_number: episode.number,
  episode_type: "standard",
  name:
    episode.translations[view.language] ??
    (prose(episode.title, view) || (NUMBERED[view.language] ?? "Episode #").replace("#", String(episode.number))),
  overview: prose(episode.overview, view),
  air_date: dayOf(episode.firstAired),
  runtime: episode.runtime,
  production_code: "",
  still_path: episode.firstAired === null ? null : `/${episode.ids.tmdb}-still.jpg`,
  vote_average: 0,
  vote_count: 0,
});

const seasonOutline = (season: SampleSeason, view: View): Body => ({
  season_number: season.number,
  name: season.title,
  overview: prose(`What happens in ${season.title}.`, view),
  air_date: dayOf(season.episodes[0]?.firstAired),
  poster_path: null,
});

/** A season as it is appended: it has no numeric `id`. */
export const seasonBody = (show: SampleShow, season: SampleSeason, view: View): Body => ({
  _id: season.ids.tmdb.toString(16),
  ...seasonOutline(season, view),
  episodes: season.episodes.map((episode) => ({ ...episodeBody(show, episode, view), crew: [], guest_stars: [] })),
});

const showDetails = (show: SampleShow, view: View): Body => {
  const regular = show.seasons.filter((season) => season.number > 0);
  const episodes = regular.flatMap((season) => season.episodes);
  const last = episodes.findLast(({ firstAired }) => firstAired !== null && Date.parse(firstAired) <= view.now);
  const next = episodes.find(({ firstAired }) => firstAired !== null && Date.parse(firstAired) > view.now);
  return {
    type: "Scripted",
    in_production: show.status !== "ended",
    created_by: [],
    networks: [{ id: 1, name: "Sample Network", logo_path: null, origin_country: "" }],
    // Empty, as it is for most real shows.
    episode_run_time: [],
    number_of_seasons: regular.length,
    number_of_episodes: episodes.length,
    last_air_date: dayOf(last?.firstAired),
    last_episode_to_air: last ? episodeBody(show, last, view) : null,
    next_episode_to_air: next ? episodeBody(show, next, view) : null,
    seasons: show.seasons.map((season) => ({
      id: season.ids.tmdb,
      ...seasonOutline(season, view),
      episode_count: season.episodes.length,
    })),
  };
};

export const detailsBody = (title: Sample, view: View): Body => ({
  ...common(title, view),
  genres: genresOf(title),
  status: capitalised(title.status),
  tagline: prose("A sample tagline.", view),
  homepage: "",
  production_companies: [],
  ...(title.type === "movie"
    ? { imdb_id: title.ids.imdb, runtime: title.runtime ?? 0, budget: 0, revenue: 0, belongs_to_collection: null }
    : showDetails(title, view)),
});

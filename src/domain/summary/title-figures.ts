import { inTextOrder } from "../text.js";
import type { Title } from "../titles/title.js";
import type { NamedTitle, Summary, Tally } from "./summary.js";
import { addTally, busiestFirst } from "./tally.js";
import type { TitleLedger, TitleRecord } from "./title-ledger.js";

export const TOP_LIST_LENGTH: number = 10;

type TitleFigures = Pick<
  Summary,
  | "total_episodes"
  | "total_movies"
  | "unique_shows"
  | "unique_movies"
  | "most_watched_show"
  | "top_shows"
  | "top_movies"
  | "top_genres"
>;

/** Most films are seen once, so among equals the freshest in memory comes first. */
const mostWatchedFirst = (a: TitleRecord, b: TitleRecord): number =>
  b.plays - a.plays || b.latest - a.latest || inTextOrder(a.title.name, b.title.name) || inTextOrder(a.key, b.key);

export const named = ({ name, year, ids }: Title): NamedTitle => ({
  title: name,
  ...(year !== undefined && { year }),
  ...(ids.trakt !== undefined && { traktId: ids.trakt }),
});

const topGenres = (records: readonly TitleRecord[]): Summary["top_genres"] => {
  const genres = new Map<string, Tally>();
  for (const record of records) for (const genre of record.genres) addTally(genres, genre, record);
  return [...genres]
    .map(([genre, tally]) => ({ genre, ...tally }))
    .sort((a, b) => busiestFirst(a, b) || inTextOrder(a.genre, b.genre))
    .slice(0, TOP_LIST_LENGTH);
};

const playsOf = (records: readonly TitleRecord[]): number => records.reduce((sum, { plays }) => sum + plays, 0);

export const titleFigures = (ledger: TitleLedger): TitleFigures => {
  const records = [...ledger.records.values()].sort(mostWatchedFirst);
  const shows = records.filter(({ title }) => title.kind === "show");
  const movies = records.filter(({ title }) => title.kind === "movie");
  const favourite = shows[0];
  return {
    total_episodes: playsOf(shows),
    total_movies: playsOf(movies),
    unique_shows: shows.length,
    unique_movies: movies.length,
    ...(favourite && { most_watched_show: { ...named(favourite.title), episodes_watched: favourite.plays } }),
    top_shows: shows
      .slice(0, TOP_LIST_LENGTH)
      .map(({ title, plays, minutes }) => ({ ...named(title), episodes_watched: plays, minutes })),
    top_movies: movies
      .slice(0, TOP_LIST_LENGTH)
      .map(({ title, plays, minutes }) => ({ ...named(title), plays, minutes })),
    top_genres: topGenres(records),
  };
};

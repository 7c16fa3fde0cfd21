import { titleKey } from "../diary/watch.js";
import type { Title } from "../titles/title.js";
import type { NamedTitle, Summary, Tally } from "./summary.js";
import { addTally, busiestFirst, inTextOrder } from "./tally.js";

const TOP_LIST_LENGTH = 10;

/** The running totals of one film or show. */
export interface TitleRecord {
  readonly key: string;
  readonly genres: Set<string>;
  /** Each of its items met so far, under a key that is unique within the title. */
  readonly items: Set<string>;
  title: Title;
  plays: number;
  minutes: number;
  /** Epoch milliseconds of its latest dated play. */
  latest: number;
}

export interface TitleLedger {
  readonly records: ReadonlyMap<string, TitleRecord>;
  readonly recordOf: (title: Title) => TitleRecord;
}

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

/** Two mentions of a title may differ, and the one shown must not depend on which came first. */
const fullerFirst = (a: Title, b: Title): number => (b.year ?? 0) - (a.year ?? 0) || inTextOrder(a.name, b.name);

export const createTitleLedger = (): TitleLedger => {
  const records = new Map<string, TitleRecord>();
  // Watches share their Title objects, so a title's key is worked out once and not once a play.
  const met = new WeakMap<Title, TitleRecord>();
  const meet = (title: Title): TitleRecord => {
    const key = titleKey(title);
    const record = records.get(key) ?? {
      key,
      title,
      genres: new Set<string>(),
      items: new Set<string>(),
      plays: 0,
      minutes: 0,
      latest: Number.MIN_SAFE_INTEGER,
    };
    if (fullerFirst(title, record.title) < 0) record.title = title;
    for (const genre of title.genres ?? []) record.genres.add(genre);
    records.set(key, record);
    met.set(title, record);
    return record;
  };
  return { records, recordOf: (title) => met.get(title) ?? meet(title) };
};

/** Most films are seen once, so among equals the freshest in memory comes first. */
const mostWatchedFirst = (a: TitleRecord, b: TitleRecord): number =>
  b.plays - a.plays || b.latest - a.latest || inTextOrder(a.title.name, b.title.name) || inTextOrder(a.key, b.key);

const named = ({ name, year, ids }: Title): NamedTitle => ({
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

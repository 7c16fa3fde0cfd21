import { localDay } from "../dates/calendar-day.js";
import { type Annotations, minutesOf, titleKey, type Watch } from "../diary/watch.js";
import { csvLine, type Value } from "./csv.js";

export type ExportFormat = "csv" | "json" | "letterboxd";

type RatedWatch = Watch & Annotations & { readonly rating?: number };

export interface Export {
  readonly chunks: Iterable<string>;
  readonly written: number;
  /** Watches that the format has no place for. */
  readonly leftOut: number;
}

type Columns = Readonly<Record<string, (watch: RatedWatch) => Value>>;

/** Without it, Excel reads UTF-8 in the system's old code page. */
const BYTE_ORDER_MARK = "\ufeff";

const dayOf = ({ watchedAt }: Watch, zone: string): string | undefined =>
  watchedAt === undefined ? undefined : localDay(watchedAt, zone);

// The ids are not called `trakt_id` and so on: Trakt's importer would take a show's for the episode's.
const diaryColumns = (zone: string): Columns => ({
  type: ({ title }) => (title.kind === "movie" ? "movie" : "episode"),
  title: ({ title }) => title.name,
  year: ({ title }) => title.year,
  season: ({ season }) => season,
  episode: ({ episode }) => episode,
  episode_title: ({ episodeTitle }) => episodeTitle,
  watched_at: ({ watchedAt }) => (watchedAt === undefined ? undefined : new Date(watchedAt).toISOString()),
  local_date: (watch) => dayOf(watch, zone),
  rating: ({ rating }) => rating,
  runtime: minutesOf,
  genres: ({ title }) => title.genres,
  title_trakt_id: ({ title }) => title.ids.trakt,
  title_imdb_id: ({ title }) => title.ids.imdb,
  title_tmdb_id: ({ title }) => title.ids.tmdb,
  title_tvdb_id: ({ title }) => title.ids.tvdb,
  episode_trakt_id: ({ episodeTraktId }) => episodeTraktId,
  note: ({ note }) => note,
  with: (watch) => watch.with,
  where: ({ where }) => where,
  tags: ({ tags }) => tags,
});

const letterboxdColumns = (films: readonly Watch[], zone: string): Columns => {
  const firstSeen = new Map<string, number>();
  for (const { title, watchedAt = Number.POSITIVE_INFINITY } of films) {
    firstSeen.set(titleKey(title), Math.min(watchedAt, firstSeen.get(titleKey(title)) ?? watchedAt));
  }
  return {
    Title: ({ title }) => title.name,
    Year: ({ title }) => title.year,
    imdbID: ({ title }) => title.ids.imdb,
    tmdbID: ({ title }) => title.ids.tmdb,
    WatchedDate: (watch) => dayOf(watch, zone),
    Rating10: ({ rating }) => rating,
    Rewatch: ({ title, watchedAt }) => String(watchedAt !== undefined && watchedAt !== firstSeen.get(titleKey(title))),
  };
};

function* csvChunks(columns: Columns, watches: readonly RatedWatch[], start: string): Generator<string> {
  const readers = Object.values(columns);
  yield start + csvLine(Object.keys(columns));
  for (const watch of watches) yield csvLine(readers.map((read) => read(watch)));
}

function* jsonChunks(columns: Columns, watches: readonly RatedWatch[]): Generator<string> {
  const readers = Object.entries(columns);
  yield "[";
  for (const [index, watch] of watches.entries()) {
    const item = Object.fromEntries(readers.map(([key, read]) => [key, read(watch) ?? null]));
    yield `${index === 0 ? "" : ","}\n${JSON.stringify(item)}`;
  }
  yield "\n]\n";
}

/** The text of an export, made a row at a time whenever it is iterated. Letterboxd takes films only. */
export const exportChunks = (format: ExportFormat, watches: readonly RatedWatch[], zone: string): Export => {
  const kept = format === "letterboxd" ? watches.filter(({ title }) => title.kind === "movie") : watches;
  const writers: Record<ExportFormat, () => Iterator<string>> = {
    csv: () => csvChunks(diaryColumns(zone), kept, BYTE_ORDER_MARK),
    json: () => jsonChunks(diaryColumns(zone), kept),
    letterboxd: () => csvChunks(letterboxdColumns(kept, zone), kept, ""),
  };
  return {
    chunks: { [Symbol.iterator]: writers[format] },
    written: kept.length,
    leftOut: watches.length - kept.length,
  };
};

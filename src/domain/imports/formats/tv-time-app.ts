import * as Schema from "effect/Schema";
import { cleanName, idAsName, idsIn, keyword, wholeIn, yearIn } from "../cells.js";
import type { Entry } from "../entry.js";
import { Ids, type ListFormat, listFormat, maybe, text, Value } from "../list.js";
import type { Mention, Mentions } from "../row.js";
import { statusIn } from "../statuses.js";
import { hasAll, type Row, rowByRow, type TableFormat } from "../table.js";
import { withoutYear } from "../typed-title.js";

// The export that TV Time's app makes. Its ids are TVDB's, and its times UTC.

type Cells = Row["cell"];

/** TVDB numbers some shows' seasons by year, as no other catalogue does. */
const FIRST_YEAR = 1900;

export const showIn = (name: string, tvdb: string, imdb = ""): Mention => {
  const ids = idsIn({ tvdb, imdb });
  return { kind: "show", ...withoutYear(cleanName(name) || idAsName(ids)), ids };
};

/** An episode is found by its numbers, which costs one look-up a show, or failing those by its own id. */
export const episodeIn = (show: Mention, seasonText: string, number: string, id: string): Mentions | undefined => {
  const [season, episode, episodeIds] = [wholeIn(seasonText), wholeIn(number), idsIn({ tvdb: id })];
  const { name, year, ids, runtime } = show;
  const byId = episodeIds && { kind: show.kind, name: name || idAsName(episodeIds), year, runtime, episodeIds };
  if (season === undefined || !episode || name === "") return byId && [byId];
  const byNumber = { kind: show.kind, name, year, ids, runtime, season, episode };
  return byId && season > FIRST_YEAR ? [byNumber, byId] : [byNumber];
};

const watch = (line: number, mentions: Mentions, cell: Cells): Entry => ({
  line,
  mentions,
  date: cell("watchedat"),
  repeats: wholeIn(cell("rewatchcount")),
});

const readEpisode = (line: number, show: Mention, cell: Cells): Entry => {
  if (statusIn(cell("iswatched")) !== "watched") return { line, skip: "not_watched" };
  // A special that is listed inside a season has the number of one of that season's episodes.
  const isMisplaced = statusIn(cell("special")) === "watched" && wholeIn(cell("season")) !== 0;
  const mentions = episodeIn(show, isMisplaced ? "" : cell("season"), cell("episode"), cell("tvdbid"));
  return mentions ? watch(line, mentions, cell) : { line, skip: "no_episode" };
};

/** A film's TVDB id is of another series than a show's, and no catalogue finds it. */
const readFilm = ({ line, cell }: Row): Entry => {
  const { name, year = yearIn(cell("year")) } = withoutYear(cleanName(cell("title")));
  const mentions: Mentions = [{ kind: "movie", name, year, ids: idsIn({ imdb: cell("imdbid") }) }];
  return statusIn(cell("iswatched")) === "watched"
    ? watch(line, mentions, cell)
    : { line, skip: "watchlist", mentions };
};

const followed = (line: number, show: Mention, status: string): Entry =>
  /notstarted|later/.test(keyword(status))
    ? { line, skip: "watchlist", mentions: [show] }
    : { line, skip: "not_watched" };

export const tvTimeApp: readonly TableFormat[] = [
  rowByRow({
    format: "tvtime-episodes",
    isUtc: true,
    recognises: (header) => hasAll(header, "title", "season", "episode", "iswatched", "watchedat"),
    read: ({ line, cell }) =>
      readEpisode(line, showIn(cell("title"), cell("seriestvdbid"), cell("seriesimdbid")), cell),
  }),
  rowByRow({
    format: "tvtime-movies",
    isUtc: true,
    recognises: (header) => hasAll(header, "uuid", "title", "iswatched", "watchedat"),
    read: readFilm,
  }),
  rowByRow({
    format: "tvtime-series",
    recognises: (header) => hasAll(header, "uuid", "tvdbid", "title", "status"),
    read: ({ line, cell }) => followed(line, showIn(cell("title"), cell("tvdbid"), cell("imdbid")), cell("status")),
  }),
];

const watched = { id: Ids, is_watched: Value, watched_at: Value, rewatch_count: Value };
const Episode = Schema.Struct({ ...watched, number: Value, special: Value });
const Season = Schema.Struct({ number: Value, episodes: maybe(Schema.Array(Episode)) });

const cellsOf = (item: Omit<typeof Episode.Type, "number">, more: Readonly<Record<string, string>>): Cells => {
  const cells: Readonly<Record<string, string>> = {
    tvdbid: text(item.id?.tvdb),
    imdbid: text(item.id?.imdb),
    iswatched: text(item.is_watched),
    watchedat: text(item.watched_at),
    rewatchcount: text(item.rewatch_count),
    special: text(item.special),
    ...more,
  };
  return (column) => cells[column] ?? "";
};

export const tvTimeJson: ListFormat = listFormat({
  format: "tvtime-json",
  isUtc: true,
  hasKeys: ["is_watched", "seasons"],
  schema: Schema.Struct({ ...watched, title: Value, year: Value, status: Value, seasons: maybe(Schema.Array(Season)) }),
  read: (item, nextLine) => {
    const title = text(item.title);
    if (!item.id || title === "") return undefined;
    if (!item.seasons) return [readFilm({ line: nextLine(), cell: cellsOf(item, { title, year: text(item.year) }) })];
    const show = showIn(title, text(item.id.tvdb), text(item.id.imdb));
    const episodes = item.seasons.flatMap(({ number, episodes }) =>
      (episodes ?? []).map((episode) =>
        readEpisode(nextLine(), show, cellsOf(episode, { season: text(number), episode: text(episode.number) })),
      ),
    );
    const isBegun = episodes.some((episode) => !("skip" in episode));
    return isBegun ? episodes : [...episodes, followed(nextLine(), show, text(item.status))];
  },
});

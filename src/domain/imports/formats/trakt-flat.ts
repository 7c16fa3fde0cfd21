import type { TitleIds } from "../../titles/title.js";
import { cleanName, genresIn, idsIn, keyword, wholeIn, yearIn } from "../cells.js";
import type { Entry } from "../entry.js";
import type { FormatFacts } from "../settle.js";
import { type Header, hasAll, hasAny, type Row, rowByRow, type TableFormat } from "../table.js";
import { traktEntry } from "./trakt-entry.js";

const FACTS: FormatFacts = { format: "trakt-csv", listsEachPlayOnce: true };

const idsUnder = (prefix: string, { cell }: Row): TitleIds | undefined =>
  idsIn({
    trakt: cell(`${prefix}traktid`),
    imdb: cell(`${prefix}imdbid`),
    tmdb: cell(`${prefix}tmdbid`),
    tvdb: cell(`${prefix}tvdbid`),
  });

/** On an episode's row the title and its ids are the show's. `trakt_rating` is the community's, and is not read. */
const readVipRow = (row: Row): Entry => {
  const { line, cell } = row;
  return traktEntry(line, {
    type: cell("type"),
    title: {
      name: cleanName(cell("title")),
      year: yearIn(cell("year")),
      ids: idsUnder("", row),
      runtime: wholeIn(cell("runtime")),
      genres: genresIn(cell("genres")),
    },
    season: wholeIn(cell("seasonnumber")),
    episode: wholeIn(cell("episodenumber")),
    episodeName: cleanName(cell("episodetitle")) || undefined,
    episodeIds: idsUnder("episode", row),
    watchedAt: cell("watchedat"),
    listedAt: cell("listedat"),
    rating: cell("rating"),
  });
};

/** In the layout that Trakt takes in, the ids are those of whatever `type` names. */
export const readTraktImportRow = (row: Row): Entry => {
  const { line, cell } = row;
  const ids = idsUnder("", row);
  const isEpisode = keyword(cell("type")) === "episode";
  const name = cleanName(cell("title"));
  return traktEntry(line, {
    type: cell("type"),
    title: isEpisode ? { name } : { name, year: yearIn(cell("year")), ids },
    episodeIds: isEpisode ? ids : undefined,
    watchedAt: cell("watchedat"),
    listedAt: cell("watchlistedat"),
    rating: cell("rating"),
  });
};

export const isTraktImportHeader = (header: Header): boolean =>
  hasAny(header, "traktid", "imdbid", "tmdbid", "tvdbid") &&
  !hasAny(header, "show", "season", "episode") &&
  (hasAny(header, "watchedat", "watchlistedat", "ratedat") ||
    (hasAll(header, "type", "rating") && !hasAny(header, "title", "name", "date")));

export const traktCsv: readonly TableFormat[] = [
  rowByRow({
    ...FACTS,
    recognises: (header) => hasAll(header, "type", "traktid", "seasonnumber", "episodenumber"),
    read: readVipRow,
  }),
  rowByRow({ ...FACTS, isFixed: true, recognises: isTraktImportHeader, read: readTraktImportRow }),
];

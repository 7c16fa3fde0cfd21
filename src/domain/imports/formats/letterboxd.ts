import * as Either from "effect/Either";
import { ValidationError } from "../../errors.js";
import { unguard } from "../../exports/formula-guard.js";
import { cleanName, idAsName, idsIn, isBlank, yearIn } from "../cells.js";
import type { Entry } from "../entry.js";
import { isTotalsRow } from "../headings.js";
import { ratingIn } from "../rating.js";
import type { Mentions } from "../row.js";
import { type Header, hasAll, hasAny, type Row, rowByRow, type TableFormat } from "../table.js";

/** Also as a browser or a file manager names a second copy. */
const WATCHED_FILE = /^watched(?:[ _-]*(?:\(\d+\)|\d+|copy))?(?:\.\w+)*$/i;

const filmIn = ({ cell }: Row): Mentions => [
  { kind: "movie", name: cleanName(cell("name")), year: yearIn(cell("year")) },
];

const readDiary = (row: Row): Entry => {
  const isLoggingDate = isBlank(row.cell("watcheddate"));
  const date = row.cell(isLoggingDate ? "date" : "watcheddate");
  const rating = ratingIn(row.cell("rating"), 5);
  return { line: row.line, mentions: filmIn(row), date, isLoggingDate, rating, note: row.cell("review") };
};

const readRating = (row: Row): Entry => ({
  line: row.line,
  mentions: filmIn(row),
  rating: ratingIn(row.cell("rating"), 5),
});

const readWatched = (row: Row): Entry => ({
  line: row.line,
  mentions: filmIn(row),
  date: row.cell("date"),
  isLoggingDate: true,
  isSeenMark: true,
});

const readImport = ({ line, cell }: Row): Entry => {
  if (isTotalsRow(cell("title"), cell("watcheddate")) && cell("rewatch") === "") return { line, skip: "not_an_entry" };
  const ids = idsIn({ imdb: cell("imdbid"), tmdb: cell("tmdbid") });
  const name = unguard(cell("title")) || idAsName(ids);
  return {
    line,
    mentions: [{ kind: "movie", name, year: yearIn(cell("year")), ids }],
    date: cell("watcheddate"),
    rating: ratingIn(cell("rating10"), 10) ?? ratingIn(cell("rating"), 5),
    note: unguard(cell("review")),
  };
};

const readListed = (row: Row): Entry => ({ line: row.line, skip: "watchlist", mentions: filmIn(row) });

const file = (name: string, recognises: TableFormat["recognises"], read: (row: Row) => Entry): TableFormat =>
  rowByRow({ format: `letterboxd-${name}`, listsEachPlayOnce: true, isFixed: true, recognises, read });

const isExport = (header: Header): boolean => hasAll(header, "name", "letterboxduri");

/** The layout that Letterboxd takes in, which is also one of Reeltime's exports. */
const isImport = (header: Header): boolean =>
  hasAll(header, "title", "watcheddate") &&
  (hasAll(header, "tmdbid", "rating10") || hasAny(header, "letterboxduri")) &&
  !hasAny(header, "type", "show", "season", "episode");

/** Watched films, the watchlist and likes share one header, so there the file's name decides. */
export const letterboxd: readonly TableFormat[] = [
  file("diary", (header) => isExport(header) && header.has("watcheddate"), readDiary),
  file("ratings", (header) => isExport(header) && header.has("rating"), readRating),
  file("watched", (header, fileName) => isExport(header) && WATCHED_FILE.test(fileName), readWatched),
  file("list", (header, fileName) => isExport(header) && /watchlist/i.test(fileName), readListed),
  {
    recognises: isExport,
    open: (_header, { fileName }) => ({
      add: () => undefined,
      finish: () => Either.left(new ValidationError({ reason: "watched_or_watchlist", params: { file: fileName } })),
    }),
  },
  file("list", (header) => hasAll(header, "position", "name", "year", "url"), readListed),
  file("import", isImport, readImport),
];

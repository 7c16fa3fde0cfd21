import * as Either from "effect/Either";
import { ValidationError } from "../../errors.js";
import { unguard } from "../../exports/formula-guard.js";
import { cleanName, idAsName, idsIn, isBlank, yearIn } from "../cells.js";
import type { Entry, ReadRow } from "../entry.js";
import { ratingIn } from "../rating.js";
import { isTotalsRow } from "../spreadsheet/columns.js";
import { hasAll, hasAny, type Reader, type Row, rowByRow, type Source, type TableFormat } from "../table.js";

/** Also as a browser or a file manager names a second copy. */
const WATCHED_FILE = /^watched(?:[ _-]*(?:\(\d+\)|\d+|copy))?(?:\.\w+)*$/i;

const filmIn = ({ cell }: Row): ReadRow["mentions"] => [
  { kind: "movie", name: cleanName(cell("name")), year: yearIn(cell("year")) },
];

const readDiary = (row: Row): Entry => {
  const isLoggingDate = isBlank(row.cell("watcheddate"));
  const date = row.cell(isLoggingDate ? "date" : "watcheddate");
  return { line: row.line, mentions: filmIn(row), date, isLoggingDate, rating: ratingIn(row.cell("rating"), 5) };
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
  if (cell("rewatch") === "" && isTotalsRow(cell("title"), cell("watcheddate"))) return { line, skip: "not_an_entry" };
  const ids = idsIn({ imdb: cell("imdbid"), tmdb: cell("tmdbid") });
  const name = unguard(cell("title")) || idAsName(ids);
  return {
    line,
    mentions: [{ kind: "movie", name, year: yearIn(cell("year")), ids }],
    date: cell("watcheddate"),
    rating: ratingIn(cell("rating10"), 10) ?? ratingIn(cell("rating"), 5),
  };
};

const reader = (file: string, source: Source, read: (row: Row) => Entry): Reader<Row> =>
  rowByRow({ format: `letterboxd-${file}`, listsEachPlayOnce: true }, source, read);

const listReader = (source: Source): Reader<Row> => reader("list", source, ({ line }) => ({ line, skip: "watchlist" }));

/** The files of an account's export. Watched films, the watchlist and likes share one header. */
export const letterboxdExport: TableFormat = {
  recognises: (header) => hasAll(header, "name", "letterboxduri"),
  open: (header, source) => {
    const { fileName } = source;
    if (header.has("watcheddate")) return reader("diary", source, readDiary);
    if (header.has("rating")) return reader("ratings", source, readRating);
    if (WATCHED_FILE.test(fileName)) return reader("watched", source, readWatched);
    if (/watchlist/i.test(fileName)) return listReader(source);
    const question = new ValidationError({ reason: "watched_or_watchlist", params: { file: fileName } });
    return { add: () => undefined, finish: () => Either.left(question) };
  },
};

export const letterboxdList: TableFormat = {
  recognises: (header) => hasAll(header, "position", "name", "year", "url"),
  open: (_header, source) => listReader(source),
};

/** The file that Letterboxd takes in, which is also one of the exports. */
export const letterboxdImport: TableFormat = {
  recognises: (header) =>
    hasAll(header, "title", "watcheddate") &&
    (hasAll(header, "tmdbid", "rating10") || hasAny(header, "letterboxduri")) &&
    !hasAny(header, "type", "show", "season", "episode"),
  open: (_header, source) => reader("import", source, readImport),
};

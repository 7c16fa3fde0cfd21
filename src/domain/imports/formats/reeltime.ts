import { unguard } from "../../exports/formula-guard.js";
import { cellToList } from "../../exports/list-cell.js";
import { idAsName, idsIn, idsInName, isBlank, keyword, numberIn, wholeIn } from "../cells.js";
import type { Entry } from "../entry.js";
import { ratingIn } from "../rating.js";
import type { Mention } from "../row.js";
import { type Header, hasAll, type Row, rowByRow, type TableFormat } from "../table.js";

export const isReeltimeHeader = (header: Header): boolean =>
  hasAll(header, "type", "title", "watchedat", "titletraktid");

const partsOf = (text: string): readonly string[] | undefined => (isBlank(text) ? undefined : cellToList(text));

/** A row of Reeltime's own export. Its names are taken exactly as they stand, so that they come back unchanged. */
export const readReeltimeRow = ({ line, cell }: Row): Entry => {
  const type = keyword(cell("type"));
  const date = cell("watchedat");
  if (type !== "movie" && type !== "episode") return { line, date, skip: "not_an_entry" };
  const ids = idsIn({
    trakt: cell("titletraktid"),
    imdb: cell("titleimdbid"),
    tmdb: cell("titletmdbid"),
    tvdb: cell("titletvdbid"),
  });
  const mention: Mention = {
    kind: type === "movie" ? "movie" : "show",
    name: cell("title") || idAsName(ids),
    year: wholeIn(cell("year")),
    ids,
    // An episode that came in by its id alone, and has not been looked up, has that id for a title.
    episodeIds:
      idsIn({ trakt: cell("episodetraktid") }) ?? (type === "episode" && !ids ? idsInName(cell("title")) : undefined),
    season: wholeIn(cell("season")),
    episode: wholeIn(cell("episode")),
    episodeName: cell("episodetitle") || undefined,
    runtime: numberIn(cell("runtime")),
    genres: partsOf(cell("genres")),
  };
  if (type === "episode" && (mention.episode ?? mention.episodeName ?? mention.episodeIds) === undefined) {
    return { line, date, skip: "no_episode" };
  }
  const [company, where, tags] = [partsOf(cell("with")), cell("where") || undefined, partsOf(cell("tags"))];
  const labels = (company ?? where ?? tags) === undefined ? undefined : { with: company, where, tags };
  return { line, mentions: [mention], date, rating: ratingIn(cell("rating"), 10), note: cell("note"), labels };
};

export const reeltimeCsv: TableFormat = rowByRow({
  format: "reeltime-csv",
  listsEachPlayOnce: true,
  recognises: isReeltimeHeader,
  read: ({ line, cell }) => readReeltimeRow({ line, cell: (column) => unguard(cell(column)) }),
});

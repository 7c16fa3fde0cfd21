import type { TitleKind } from "../../titles/title.js";
import { cleanName, genresIn, idAsName, idsIn, keyword, wholeIn, yearIn } from "../cells.js";
import type { Entry } from "../entry.js";
import { ratingIn } from "../rating.js";
import type { Mention } from "../row.js";
import { type Header, hasAny, type Row, rowByRow, type TableFormat } from "../table.js";

/** IMDb translates its types. One that fits none of these is left to the id. */
const TYPES: readonly (readonly [RegExp, TitleKind | "episode" | "other"])[] = [
  [/game|podcast|jeuvideo|videospiel|videojuego|videogioco/, "other"],
  [/episod|folge|aflevering/, "episode"],
  [/seri[ea]/, "show"],
  [/movie|film|pelicula|short|^video$|special/, "movie"],
];

const readTitle = ({ line, cell }: Row): Entry => {
  const typeName = keyword(cell("titletype"));
  const type = TYPES.find(([pattern]) => pattern.test(typeName))?.[1];
  if (type === "other") return { line, skip: "not_a_title" };
  const ids = idsIn({ imdb: cell("const") }) ?? idsIn({ imdb: cell("url") });
  const name = cleanName(cell("title") || cell("originaltitle")) || idAsName(ids);
  const rating = ratingIn(cell("yourrating") || cell("yourated"), 10);
  // An episode's row has the episode's name and year, so nothing but its id can find it.
  if (type === "episode") {
    return ids ? { line, mentions: [{ kind: "show", name, episodeIds: ids }], rating } : { line, skip: "no_episode" };
  }
  const runtime = type === "movie" ? wholeIn(cell("runtimemins")) : undefined;
  const mention: Mention = {
    kind: type,
    name,
    year: yearIn(cell("year")),
    ids,
    runtime,
    genres: genresIn(cell("genres")),
  };
  return { line, mentions: [mention], rating };
};

const isImdb = (header: Header): boolean => header.has("const") && hasAny(header, "yourrating", "yourated", "created");

/** The oldest ratings layout has `created` too, but calls the rating "You rated". */
const isList = (header: Header, fileName: string): boolean =>
  header.has("yourated") ? /watchlist/i.test(fileName) : header.has("created");

/** Check-ins are a list like any other, so only the file's name tells them apart. */
const checkIns = rowByRow({
  format: "imdb-checkins",
  recognises: (header, fileName) => isImdb(header) && header.has("created") && /check[ _-]?ins?/i.test(fileName),
  read: (row) => {
    const entry = readTitle(row);
    if ("skip" in entry) return entry;
    const [{ kind, episodeIds }] = entry.mentions;
    if (kind === "show" && !episodeIds) return { line: row.line, skip: "no_episode" };
    return { ...entry, date: row.cell("created"), note: row.cell("description") };
  },
});

const list = rowByRow({
  format: "imdb-list",
  recognises: (header, fileName) => isImdb(header) && isList(header, fileName),
  read: (row) => ({ line: row.line, skip: "watchlist", mentions: readTitle(row).mentions }),
});

export const imdb: readonly TableFormat[] = [
  checkIns,
  list,
  rowByRow({ format: "imdb-ratings", recognises: isImdb, read: readTitle }),
];

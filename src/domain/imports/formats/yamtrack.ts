import { cleanName, idsIn, isBlank, keyword, wholeIn } from "../cells.js";
import type { Entry } from "../entry.js";
import { statusIn } from "../statuses.js";
import { hasAll, type Row, rowByRow, type TableFormat } from "../table.js";
import { ratedOnly, type Tracked, trackedEntry } from "./tracked.js";

const readRow = ({ line, cell }: Row): Entry => {
  const type = keyword(cell("mediatype"));
  // For a season or an episode, the id is the show's.
  const ids = keyword(cell("source")) === "tmdb" ? idsIn({ tmdb: cell("mediaid") }) : undefined;
  const show = { kind: "show", name: cleanName(cell("title")), ids, season: wholeIn(cell("seasonnumber")) } as const;
  const tracked: Tracked = {
    title: show,
    status: statusIn(cell("status")),
    date: isBlank(cell("watchdate")) ? cell("enddate") : cell("watchdate"),
    rating: cell("score"),
    note: cell("notes"),
    repeats: wholeIn(cell("repeats")),
  };
  switch (type) {
    case "movie":
      return trackedEntry(line, { ...tracked, title: { kind: "movie", name: show.name, ids } });
    case "episode": {
      const { date, note, repeats } = tracked;
      const episode = wholeIn(cell("episodenumber"));
      return episode
        ? { line, mentions: [{ ...show, episode }], date, note, repeats }
        : { line, date, skip: "no_episode" };
    }
    // Their episodes have rows of their own.
    case "tv":
    case "season":
      return ratedOnly(line, tracked);
    case "anime": {
      const episode = wholeIn(cell("progress")) || undefined;
      // One that is complete after one episode is most likely a film.
      const isFilm = episode === 1 && tracked.status === "watched";
      return trackedEntry(
        line,
        isFilm ? { ...tracked, title: { name: show.name } } : { ...tracked, last: { episode } },
      );
    }
    default:
      return { line, skip: "not_a_title" };
  }
};

/** One table for films, shows, anime, manga, games and books. */
export const yamtrack: TableFormat = rowByRow({
  format: "yamtrack",
  recognises: (header) => hasAll(header, "mediaid", "source", "mediatype", "title"),
  read: readRow,
});

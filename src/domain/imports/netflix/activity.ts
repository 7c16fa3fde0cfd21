import { cleanName } from "../cells.js";
import { sittingBySitting } from "../sittings.js";
import { hasAll, hasAny, type TableFormat } from "../table.js";
import { splitTitle } from "./title-parts.js";
import { netflixTitleReader } from "./titles.js";

const TRAILER_WORD = "trailer|teaser|bande-annonce|tráiler|予告編|预告片?|預告片?";

/** A trailer's type cell may be empty: `Season 1 (Trailer): Dark`, `Trailer: Roma`. */
const TRAILER = new RegExp(
  `_hook_|[(（](?:${TRAILER_WORD})(?: \\d+)?[)）]|(?:^|\\d )(?:${TRAILER_WORD})(?: \\d+)? ?[:：]`,
  "i",
);

const millisIn = (clock: string): number | undefined => {
  const match = /^(\d+):(\d\d):(\d\d)$/.exec(clock);
  return match ? ((Number(match[1]) * 60 + Number(match[2])) * 60 + Number(match[3])) * 1000 : undefined;
};

/** `ViewingActivity.csv`. */
export const netflixActivity: TableFormat = sittingBySitting({
  format: "netflix-activity",
  recognises: (header) =>
    hasAll(header, "starttime", "duration", "title") && hasAny(header, "profilename", "supplementalvideotype"),
  read: ({ cell }) => ({
    profile: cell("profilename"),
    title: cleanName(cell("title")),
    date: cell("starttime"),
    duration: millisIn(cell("duration")),
    bookmark: millisIn(cell("bookmark")),
    skip: cell("supplementalvideotype") !== "" || TRAILER.test(cell("title")) ? "trailer" : undefined,
  }),
  // Where episodes end in "(Episode 4)", a title that does not is a film or a special, however many begin alike.
  titleReader: (titles) =>
    netflixTitleReader(titles, titles.some((title) => splitTitle(title).episode) ? Number.POSITIVE_INFINITY : 3),
});

import { answersTo } from "./by-id.js";
import { countryOf, spellingKey } from "./name-key.js";
import type { TitleQuery } from "./query.js";
import { allNames, hasAnyId, ownNames, type Title, type TitleIds } from "./title.js";

/**
 * The title with no catalogue to check it: the diary's only show of that name if there is one, else as typed.
 * `namesakes` are the diary's watched titles of that name and kind. `isMeant` lets the caller vouch for a film among
 * them, such as one logged on the same day.
 */
export const titleAsTyped = (
  { name, year, kind }: TitleQuery,
  ids: TitleIds,
  namesakes: readonly Title[],
  isMeant: (film: Title) => boolean = () => false,
): Title => {
  const country = countryOf(name);
  const possible = namesakes
    .filter((title) => (year ?? title.year) === (title.year ?? year))
    .filter((title) => country === undefined || ownNames(title).some((own) => countryOf(own) === country));
  const shows = possible.filter((title) => title.kind === "show");
  const typed: Title = { kind: kind ?? (shows.length > 0 ? "show" : "movie"), name, year, ids };
  if (hasAnyId(ids)) return typed;
  const [only, rival] =
    typed.kind === "show"
      ? shows
      : possible.filter((film) => (year !== undefined && film.year === year) || isMeant(film));
  if (!only || rival) return typed;
  // Kept as typed, the year reaches the diary's title of that name when the two are merged.
  const bringsYear = year !== undefined && only.year === undefined && isSpelt(name, only);
  return bringsYear ? { ...typed, ids: only.ids } : only;
};

const isSpelt = (name: string, title: Title): boolean =>
  allNames(title).some((own) => spellingKey(own) === spellingKey(name));

/** The diary's one show that is spelt like this name, and is of this year if one is given. */
export const onlyWatchedShow = ({ name, year, kind }: TitleQuery, shows: readonly Title[]): Title | undefined => {
  const [only, rival] = shows.filter((show) => isSpelt(name, show) && (year ?? show.year) === show.year);
  return kind === "movie" || rival ? undefined : only;
};

/** The namesake that the diary has, if it has no other. "Room" is not its "The Room" while there is a "Room". */
export const onlyWatchedNamesake = (
  name: string,
  namesakes: readonly Title[],
  watched: readonly Title[],
): Title | undefined => {
  const spelt = namesakes.filter((title) => isSpelt(name, title));
  const [only, rival] = spelt.length > 0 ? watched.filter((title) => isSpelt(name, title)) : watched;
  return only && !rival && namesakes.some(({ ids }) => answersTo(only.ids, ids)) ? only : undefined;
};

import { matchTitle, type TitleMatch } from "../titles/match.js";
import { spellingKey } from "../titles/name-key.js";
import type { TitleQuery } from "../titles/query.js";
import type { Title, TitleOption } from "../titles/title.js";

/**
 * Which title on a list is meant. A list is a small part of the catalogue, so a name must be the title's own, give or
 * take its article: "Dune" is not taken for "Dune: Part Two", nor "The Room" for "Room".
 */
export const matchListed = (
  query: TitleQuery,
  ids: Pick<TitleOption, "traktId" | "tmdbId">,
  listed: readonly Title[],
  now: number,
): TitleMatch => {
  const context = { now, watchedShows: [] };
  if (ids.traktId === undefined && ids.tmdbId === undefined) {
    const spelling = spellingKey(query.name);
    const namesakes = listed.filter(({ name }) => spellingKey(name).endsWith(spelling));
    return matchTitle(query, namesakes, context);
  }
  const byId = listed.filter((title) =>
    ids.traktId === undefined ? title.ids.tmdb === ids.tmdbId : title.ids.trakt === ids.traktId,
  );
  return matchTitle({ name: query.name, kind: query.kind }, byId, context);
};

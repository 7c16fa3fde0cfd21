import { DAY_MS } from "../milliseconds.js";
import { tidy } from "../text.js";
import { nameKey, spellingKey } from "./name-key.js";
import type { TitleQuery } from "./query.js";
import type { Title } from "./title.js";

/** A candidate that fits the name asked for, and those of its names that do. */
export interface Namesake {
  readonly title: Title;
  readonly names: readonly string[];
}

const LEAST_VOTES = 1_000;
const VOTE_LEAD = 100;
const ID_KINDS = ["trakt", "tmdb", "imdb", "tvdb"] as const;

const isSameTitle = (a: Title, b: Title): boolean =>
  a.kind === b.kind && ID_KINDS.some((id) => a.ids[id] !== undefined && a.ids[id] === b.ids[id]);

/** Those written letter for letter as the name is; failing that, those that differ only in accents or punctuation. */
const speltAsGiven = (name: string, namesakes: readonly Namesake[]): readonly Namesake[] => {
  const equalBy = (key: (text: string) => string) =>
    namesakes.filter(({ names }) => names.some((other) => key(other) === key(name)));
  const exact = equalBy((text) => tidy(text).toLowerCase());
  return exact.length > 0 ? exact : equalBy(spellingKey);
};

/** The one namesake that the person has been watching, if the diary holds no other show of that name. */
export const onlyOneInDiary = (
  { name, year }: TitleQuery,
  namesakes: readonly Namesake[],
  watchedShows: readonly Title[],
): Namesake | undefined => {
  const [watched, another] = namesakes.filter(({ title }) => watchedShows.some((show) => isSameTitle(show, title)));
  if (watched === undefined || another !== undefined) return undefined;
  const searchMissedOne = watchedShows.some(
    (show) =>
      ID_KINDS.some((id) => show.ids[id] !== undefined) &&
      !isSameTitle(show, watched.title) &&
      nameKey(show.name) === nameKey(name) &&
      (year === undefined || show.year === year),
  );
  // People drop articles but do not add them: "The Room" is not the diary's "Room" while "The Room" exists.
  const hasArticle = (text: string) => /^(?:the|an?) /i.test(text);
  const meansAnother = hasArticle(name) && !watched.names.some(hasArticle) && speltAsGiven(name, namesakes).length > 0;
  return searchMissedOne || meansAnother ? undefined : watched;
};

const isNew = ({ released, year }: Title, now: number): boolean => {
  const earliest = Date.parse(released ?? `${year}-01-01`);
  const latest = Date.parse(released ?? `${year}-12-31`);
  return earliest <= now + DAY_MS && latest >= now - 366 * DAY_MS;
};

/** The namesake that dwarfs the rest. A new rival has had no time to gather votes, so it keeps the question open. */
export const farBestKnown = (name: string, namesakes: readonly Namesake[], now: number): Namesake | undefined =>
  speltAsGiven(name, namesakes).find(({ title }) => {
    const votes = title.votes ?? 0;
    const isDwarfed = (rival: Title) => (rival.votes ?? 0) * VOTE_LEAD <= votes && !isNew(rival, now);
    return votes >= LEAST_VOTES && namesakes.every((rival) => rival.title === title || isDwarfed(rival.title));
  });

import { LIMITS } from "../../limits.js";
import type { ReadRow, SkipReason } from "../entry.js";
import { episodeLabel } from "../labels.js";
import type { Mention } from "../row.js";
import { filmOrEpisode } from "../typed-title.js";
import { episodeMention, joinParts, partMention, seasonMention, splitTitle, type TitleParts } from "./title-parts.js";

type TitleReading = ReadRow["mentions"] | SkipReason;

/** The titles that begin with one run of parts. */
interface Family {
  size: number;
  /** True when some title puts a season or a part after it. */
  isShow: boolean;
  /** The shortest title, for as long as all the others only add to it, as sequels do. */
  firstFilm?: string;
}

/** A show's own name has at most this many parts. */
const LONGEST_SHOW = 4;

const isSequel = (title: string, first: string): boolean =>
  title.startsWith(first) && /^[ :]/.test(title.slice(first.length));

const showEnds = ({ parts }: TitleParts): number[] =>
  Array.from({ length: Math.min(parts.length - 1, LONGEST_SHOW) }, (_, index) => index + 1);

const showName = ({ parts }: TitleParts, end: number): string => joinParts(parts.slice(0, end));

const familiesOf = (shows: ReadonlySet<string>, unmarked: readonly string[]): ReadonlyMap<string, Family> => {
  const families = new Map<string, Family>();
  for (const show of shows) families.set(show, { size: 0, isShow: true });
  for (const text of unmarked.toSorted((a, b) => a.length - b.length)) {
    const title = splitTitle(text);
    for (const end of showEnds(title)) {
      const name = showName(title, end);
      const family = families.get(name) ?? { size: 0, isShow: false, firstFilm: text };
      if (family.size > 0 && family.firstFilm && !isSequel(text, family.firstFilm)) family.firstFilm = undefined;
      family.size += 1;
      families.set(name, family);
    }
  }
  return families;
};

/** 2 for a show that the file names with a season, 1 for a beginning that other titles share, else 0. */
const evidence = (family: Family | undefined): number => {
  if (family?.isShow) return 2;
  return family && family.size > 1 && family.firstFilm === undefined ? 1 : 0;
};

/** `Show: Name` looks just like a film with a subtitle, so the rest of the file decides which to try first. */
const readUnmarked = (text: string, families: ReadonlyMap<string, Family>): TitleReading => {
  const title = splitTitle(text);
  const [best, second] = showEnds(title)
    .map((end) => ({ end, weight: evidence(families.get(showName(title, end))) }))
    .sort((a, b) => b.weight - a.weight || (a.weight > 0 ? b.end - a.end : a.end - b.end));
  const whole = filmOrEpisode(text);
  if (best === undefined || typeof whole === "string" || whole.kind === "show") {
    return typeof whole === "string" ? whole : [whole];
  }
  const episodeAt = (end: number): Mention => episodeMention(title, end, end, { looseSeason: true });
  const others = second && best.weight < 2 ? [episodeAt(second.end)] : [];
  if (title.episode !== undefined) return [episodeAt(best.end), ...others];
  const isEpisode = best.weight > 0 || episodeLabel(title.parts.at(-1) ?? "") !== undefined;
  return isEpisode ? [episodeAt(best.end), ...others, whole] : [whole, episodeAt(best.end), ...others];
};

const readMarked = (text: string): TitleReading | undefined => {
  if (text.length > LIMITS.titleLength) return "title_too_long";
  if (text === "" || text.startsWith(":")) return "no_title";
  const title = splitTitle(text);
  const inSeason = seasonMention(title);
  if (inSeason) return (inSeason.episodeName ?? inSeason.episode) === undefined ? "no_episode" : [inSeason];
  const inPart = partMention(title);
  if (inPart === undefined) return undefined;
  return inPart.episode === undefined ? [inPart, { kind: "movie", name: text }] : [inPart];
};

/** Takes all of a file's titles, and gives the function that reads any one of them. */
export const netflixTitleReader = (titles: readonly string[]): ((title: string) => TitleReading) => {
  const readings = new Map<string, TitleReading>();
  const shows = new Set<string>();
  const unmarked = new Set<string>();
  for (const title of titles) {
    if (readings.has(title) || unmarked.has(title)) continue;
    const reading = readMarked(title);
    if (reading === undefined) unmarked.add(title);
    else readings.set(title, reading);
    if (typeof reading === "object") shows.add(reading[0].name);
  }
  const families = familiesOf(shows, [...unmarked]);
  for (const title of unmarked) readings.set(title, readUnmarked(title, families));
  return (title) => readings.get(title) ?? "no_title";
};

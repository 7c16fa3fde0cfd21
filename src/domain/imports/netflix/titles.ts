import { LIMITS } from "../../limits.js";
import type { SkipReason } from "../entry.js";
import { isNumberOnly } from "../episode-names.js";
import { episodeLabel } from "../labels.js";
import type { Mention, Mentions } from "../row.js";
import { filmOrEpisode, withoutYear } from "../typed-title.js";
import { namedSeasonReader } from "./named-seasons.js";
import {
  episodeMention,
  joinParts,
  lacksShow,
  partMention,
  seasonMention,
  splitTitle,
  type TitleParts,
  withoutEcho,
} from "./title-parts.js";

type TitleReading = Mentions | SkipReason;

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

/** So many numbered chapters or parts of one name are a show's, and fewer a film's sequels. */
const LEAST_CHAPTERS = 5;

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

/** 2 for a show that the file names with a season, 1 for a beginning that enough titles share, else 0. */
const evidence = (family: Family | undefined, leastFamily: number): number => {
  if (family?.isShow) return 2;
  return family && family.size >= leastFamily && family.firstFilm === undefined ? 1 : 0;
};

/** `Show: Name` looks just like a film with a subtitle, so the rest of the file decides which to try first. */
const readUnmarked = (text: string, families: ReadonlyMap<string, Family>, leastFamily: number): TitleReading => {
  const title = splitTitle(text);
  const last = title.parts.at(-1) ?? "";
  // "Episode IV" is how films are named.
  const isNumbered = episodeLabel(last) !== undefined && !/ [IVX]+$/.test(last);
  const [best, second] = showEnds(title)
    .map((end) => ({
      end,
      weight: evidence(
        families.get(showName(title, end)),
        title.episode === undefined && !isNumbered ? leastFamily : 2,
      ),
    }))
    .sort((a, b) => b.weight - a.weight || (a.weight > 0 ? b.end - a.end : a.end - b.end));
  const whole = filmOrEpisode(text);
  if (best === undefined || typeof whole === "string" || whole.kind === "show") {
    return typeof whole === "string" ? whole : [whole];
  }
  const episodeAt = (end: number): Mention => episodeMention(title, end, end, { looseSeason: true });
  const others = second && best.weight < 2 ? [episodeAt(second.end)] : [];
  if (title.episode !== undefined) return [episodeAt(best.end), ...others];
  // Netflix gives an episode no year, and two films may well be "Chapter 2" and "Chapter 4".
  const isInstalment = isNumberOnly(last) && (families.get(showName(title, best.end))?.size ?? 0) < LEAST_CHAPTERS;
  const isEpisode = isNumbered || (whole.year === undefined && best.weight > (isInstalment ? 1 : 0));
  return isEpisode ? [episodeAt(best.end), ...others, whole] : [whole, episodeAt(best.end), ...others];
};

const readMarked = (text: string, isNetflix: boolean): TitleReading | undefined => {
  if (text.length > LIMITS.titleLength) return "title_too_long";
  if (text === "" || text.startsWith(":")) return "no_title";
  const title = splitTitle(text);
  if (lacksShow(title)) return "no_show";
  const inSeason = seasonMention(title);
  if (inSeason) {
    const once = withoutEcho(inSeason);
    if ((inSeason.episodeName ?? inSeason.episode) === undefined) return "no_episode";
    return once ? [once, inSeason] : [inSeason];
  }
  const inPart = partMention(title);
  if (inPart === undefined) return undefined;
  const film: Mention = { kind: "movie", ...withoutYear(text) };
  if (inPart.episode !== undefined) return [inPart];
  return isNetflix && film.year === undefined ? [inPart, film] : [film, inPart];
};

type TitleReader = (title: string) => TitleReading;

const titleReader = (titles: readonly string[], leastFamily: number, isNetflix: boolean): TitleReader => {
  const readings = new Map<string, TitleReading>();
  const shows = new Set<string>();
  const unmarked = new Set<string>();
  for (const title of titles) {
    if (readings.has(title) || unmarked.has(title)) continue;
    const reading = readMarked(title, isNetflix);
    if (reading === undefined) unmarked.add(title);
    else readings.set(title, reading);
    if (typeof reading === "object" && reading[0].kind === "show") shows.add(reading[0].name);
  }
  const families = familiesOf(shows, [...unmarked]);
  const inNamedSeason = namedSeasonReader(unmarked);
  for (const title of unmarked) {
    const reading = readUnmarked(title, families, leastFamily);
    const named = inNamedSeason(title);
    readings.set(title, named && typeof reading === "object" ? [named, ...reading] : reading);
  }
  return (title) => readings.get(title) ?? "no_title";
};

/**
 * Takes all of a file's titles, and gives the function that reads any one of them. `leastFamily` titles that begin
 * alike are taken for a show's episodes.
 */
export const netflixTitleReader = (titles: readonly string[], leastFamily = 2): TitleReader =>
  titleReader(titles, leastFamily, true);

/** For a person's own list, where a title with a colon is first a film. */
export const ownTitleReader = (titles: readonly string[]): TitleReader =>
  titleReader(titles, Number.POSITIVE_INFINITY, false);

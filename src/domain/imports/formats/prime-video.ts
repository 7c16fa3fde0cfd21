import { LIMITS } from "../../limits.js";
import { cleanName, keyword, numberIn, wholeIn } from "../cells.js";
import type { Entry, SkipReason } from "../entry.js";
import { episodeLabel } from "../labels.js";
import type { Mention, Mentions } from "../row.js";
import { sittingBySitting } from "../sittings.js";
import { columnsOf } from "../spreadsheet/columns.js";
import { kindIn } from "../statuses.js";
import { hasAll, type Row, rowByRow, type TableFormat } from "../table.js";
import { withoutSeason, withoutYear } from "../typed-title.js";

/** What Amazon adds to a title to tell its editions apart. */
const EDITION = / ?[[(](?:4K(?: UHD)?|(?:Ultra |U)?HD|OV|OmU|dt\.\/OV|dubbed|subbed|字幕版|吹替版)[\])]$/i;

/** So many titles that end alike are a show's episodes. */
const LEAST_EPISODES = 4;
const MOST_SPLITS = 3;

const filmOf = (title: string): Mention => ({ kind: "movie", ...withoutYear(title.replace(EDITION, "")) });

/** An episode's number may lead its name: `Episode 1: The Crossing`. */
const episodeOf = (show: string, season: number | undefined, text: string): Mention => {
  const [, label = text, rest] = /^(.{2,20}?) ?[:：] ?(.+)$/.exec(text) ?? [];
  const episode = episodeLabel(label);
  const episodeName = episode === undefined ? text : rest;
  return {
    kind: "show",
    ...withoutYear(show),
    season,
    looseSeason: season === undefined || undefined,
    episode,
    episodeName,
  };
};

const readExported = ({ line, cell }: Row): Entry => {
  const [title, episode, date] = [cleanName(cell("title")), cleanName(cell("episodetitle")), cell("datewatched")];
  if (title.length > LIMITS.titleLength) return { line, date, skip: "title_too_long" };
  const kind = kindIn(cell("type"));
  if (kind === "other") return { line, date, skip: "not_a_title" };
  if (kind === "movie") return { line, date, mentions: [filmOf(title)] };
  if (episode === "") return { line, date, skip: "no_episode" };
  const { name, season } = withoutSeason(title.replace(EDITION, ""));
  return { line, date, mentions: [episodeOf(name, season, episode)] };
};

/** The data request names an episode `The Crossing-Night Ferry - Season 2`, and either name may have hyphens too. */
const splitsOf = (title: string): readonly Mention[] => {
  const { name, season } = withoutSeason(title.slice(0, LIMITS.titleLength).replace(EDITION, ""));
  const hyphens = [...name.matchAll(/(?<=\S)-(?=\S)/g)].slice(-MOST_SPLITS).reverse();
  return hyphens.map(({ index }) => episodeOf(name.slice(index + 1), season, name.slice(0, index)));
};

const titleReader = (titles: readonly string[]): ((title: string) => Mentions | SkipReason) => {
  const splits = new Map([...new Set(titles)].map((title) => [title, splitsOf(title)]));
  const sharing = new Map<string, number>();
  for (const { name } of [...splits.values()].flat()) sharing.set(name, (sharing.get(name) ?? 0) + 1);
  const shared = ({ name }: Mention): number => sharing.get(name) ?? 0;
  return (title) => {
    if (title.length > LIMITS.titleLength) return "title_too_long";
    const [first, ...others] = (splits.get(title) ?? []).toSorted(
      (a, b) => shared(b) - shared(a) || (shared(a) > 1 ? b.name.length - a.name.length : 0),
    );
    if (first?.season !== undefined) return [first, ...others];
    if (first === undefined) return /.(?: -|,|:) season \d+$/i.test(title) ? "no_episode" : [filmOf(title)];
    return shared(first) >= LEAST_EPISODES ? [first, filmOf(title)] : [filmOf(title), first];
  };
};

/** Its texts have a second pair of quotes. */
const unquoted = (text: string): string =>
  cleanName(text)
    .replace(/^" ?(.*?) ?"$/, "$1")
    .replace(/^not available$/i, "");

export const primeVideo: readonly TableFormat[] = [
  sittingBySitting({
    format: "prime-request",
    recognises: (header) => hasAll(header, "title", "playbackstartdatetimeutc"),
    read: ({ cell }) => {
      const value = (column: string): string => unquoted(cell(column));
      const material = keyword(value("materialtypedescription"));
      const seconds = wholeIn(value("secondsviewed")) ?? numberIn(value("secondsviewed"));
      const other = /live/.test(material) ? "not_a_title" : "trailer";
      return {
        profile: value("profiletype"),
        title: value("title"),
        date: value("playbackstartdatetimeutc"),
        duration: seconds === undefined ? undefined : seconds * 1000,
        skip: /^(?:feature|full|episode|$)/.test(material) ? undefined : other,
      };
    },
    titleReader,
  }),
  rowByRow({
    format: "prime-exporter",
    isFixed: true,
    // With a column for seasons, years or ratings, it is a person's own table.
    recognises: (header) =>
      hasAll(header, "datewatched", "type", "title", "episodetitle") &&
      [...columnsOf(header).keys()].filter((role) => role !== "note").length === 4,
    read: readExported,
  }),
];

import { chapterLabel, episodeLabel, PART_SEPARATOR, partLabel, seasonLabel } from "../labels.js";
import type { Mention } from "../row.js";

/** A Netflix title, cut at its colons. */
export interface TitleParts {
  readonly parts: readonly string[];
  /** From a suffix such as `(Episode 4)`, which `parts` no longer has. */
  readonly episode?: number;
}

export const splitTitle = (title: string): TitleParts => {
  const suffix = / ?[(（]([^()（）]{2,20})[)）]$/.exec(title);
  const episode = suffix ? episodeLabel(suffix[1] ?? "") : undefined;
  const rest = episode === undefined ? title : title.slice(0, suffix?.index);
  return { parts: rest.split(PART_SEPARATOR), episode };
};

export const joinParts = (parts: readonly string[]): string => parts.join(": ");

/** Reads the parts before `showEnd` as the show, and those from `nameStart` as the episode. */
export const episodeMention = (
  { parts, episode }: TitleParts,
  showEnd: number,
  nameStart: number,
  { season, looseSeason }: Pick<Mention, "season" | "looseSeason">,
): Mention => {
  const episodeName = joinParts(parts.slice(nameStart)) || undefined;
  return {
    kind: "show",
    name: joinParts(parts.slice(0, showEnd)),
    season,
    looseSeason,
    episode: episode ?? episodeLabel(episodeName ?? ""),
    episodeName,
  };
};

/** `Show: Season 2: Name`, the one form that leaves no doubt. The mention has no episode if the title ends at the season. */
export const seasonMention = (title: TitleParts): Mention | undefined => {
  const { parts } = title;
  const at = parts.findIndex((part, index) => index > 0 && seasonLabel(part) !== undefined);
  if (at < 0) return undefined;
  const season = seasonLabel(parts[at] ?? "");
  const laterPart = at + 2 < parts.length && (partLabel(parts[at + 1] ?? "") ?? 1) > 1;
  const mention = episodeMention(title, at, at + 1, { season });
  // The second half of a season counts from 1 again, so there only the name can be trusted.
  return laterPart ? { ...mention, looseSeason: true, episode: undefined } : mention;
};

/** The show's name once, where the season's label repeats it: `Dark: Dark: Season 2`. */
export const withoutEcho = (mention: Mention): Mention | undefined => {
  const [, name] = /^(.+): \1$/.exec(mention.name) ?? [];
  return name === undefined ? undefined : { ...mention, name };
};

/** True for an episode that Netflix has lost the show of: `Episode 1`, `Pilote: English Title: Pilot`. */
export const lacksShow = ({ parts, episode }: TitleParts): boolean => {
  const [first = "", second] = parts;
  const isNumbered =
    episode !== undefined || (/\d/.test(parts.at(-1) ?? "") && episodeLabel(parts.at(-1) ?? "") !== undefined);
  return second === "English Title" || (isNumbered && (second === undefined || seasonLabel(first) !== undefined));
};

/** The number in `Part 5`, or in a season named after its show, such as `Stranger Things 3`. */
const looseNumber = (part: string, show: string): number | undefined => {
  if (part === show) return 1;
  const afterShow = part.startsWith(show) ? /^ (\d{1,2})$/.exec(part.slice(show.length)) : null;
  if (afterShow) return Number(afterShow[1]);
  // "Chapter One: Name" is how episodes are named; a chapter that stands for a season is in digits.
  return partLabel(part) ?? (/\d/.test(part) ? chapterLabel(part) : undefined);
};

/** `Show: Part 5: Name`. Films are named so too, and the catalogue may count its seasons otherwise. */
export const partMention = (title: TitleParts): Mention | undefined => {
  const { parts } = title;
  for (let at = 1; at < parts.length - 1; at++) {
    const season = looseNumber(parts[at] ?? "", joinParts(parts.slice(0, at)));
    if (season !== undefined) return episodeMention(title, at, at + 1, { season, looseSeason: true });
  }
  return undefined;
};

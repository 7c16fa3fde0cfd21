import { yearIn } from "./cells.js";
import type { SkipReason } from "./entry.js";
import { numeralValue, seasonLabel } from "./labels.js";
import type { Mention } from "./row.js";

const NUMBERS =
  "(?:(?:s|(?:season|series|staffel|saison|temporada) ?)(\\d{1,4})[,:. –-]{0,4}(?:e|ep\\.? ?|(?:[eé]pisod(?:e|io)|folge) ?)(\\d{1,4})|(\\d{1,2})x(\\d{2,3}))";
const CODE = new RegExp(`(?:^|[ ,:.–-])${NUMBERS}(?=e\\d|[^\\p{L}\\d]|$)`, "iu");
/** How the rest of a text begins, if its code is the first of several. */
const MORE_EPISODES = /^ ?(?:e\d|[-–,&+] ?(?:(?:s\d+)?e\d|\d{1,3}(?![\p{L}\d])(?! \p{L})))/iu;
/** What follows the first number of a double episode: `E04`, `-E04`, `-04` or ` & S01E04`. */
const NEXT_EPISODES = /^(?: ?(?:e|[-–,&+] ?(?:s\d+)?e?)\d{1,3})+(?![\p{L}\d])/iu;
/** The films `Open Season 2` and `3` are no seasons. */
const WHOLE_SEASON =
  /[^ ,:–-](?<!^open)[ ,:–-]+\(?(?:(?:seasons?|series) \d{1,2}(?: ?[-–] ?\d{1,2})?|s\d{1,2})\)?$|. \((?:tv (?:series|show))\)$|\bepisodes \d+ ?[-–,]|.(?:第[\d一二三四五六七八九十]+[季期]|シーズン ?\d+)$/i;

/** A season and an episode as Chinese and Japanese write them: `夜航船 第二季 第3集`. With colons, it is Netflix's way. */
const EAST_ASIAN_CODE =
  /^([^:：]+?) ?(?:第([\d一二三四五六七八九十]+)[季期]|シーズン ?(\d+))? ?第([\d一二三四五六七八九十]+)[集话話](?: ([^:：]+))?$/;

/** Only the short word, as a film may well be "Episode 1". */
const EPISODE_ALONE = /^(.*[^ ,:–-])(?<!star wars)[ ,:–-]{1,3}ep\.? ?([1-9]\d{0,3})$/i;

/** The marks that Chinese and Japanese put round a title. */
const TITLE_MARKS = /^(?:《([^《》]+)》|『([^『』]+)』)$/;

/** Takes the year off `Dune (2021)`, `Dune [2021]` or `《沙丘》（2021）`. */
export const withoutYear = (text: string): Pick<Mention, "name" | "year"> => {
  const [, marked = text, year] = /^(.*\S) ?[(（[]((?:18|19|20)\d\d)[)）\]]$/.exec(text) ?? [];
  const name = marked.replace(TITLE_MARKS, "$1$2");
  return year === undefined ? { name } : { name, year: yearIn(year) };
};

/** Takes the season off `Dark - Season 2`, `Dark, Staffel 2` or `夜航船 第二季`. */
export const withoutSeason = (text: string): Pick<Mention, "name" | "season"> => {
  const words = /^(.*[^ ,:–-])[ ,:–-]+\(?(\S+ [^ )]+)\)?$/.exec(text);
  const joined = /^(.*[^ ,:–-])[ ,:–-]*(第\S{1,3}季|シーズン\d+)$/.exec(text);
  for (const [, name = "", label = ""] of [words ?? [], joined ?? []]) {
    const season = seasonLabel(label);
    if (season !== undefined) return { name, season };
  }
  return { name: text };
};

/** The last of the episodes that follow a code, if each is the next of its season. */
const lastOfRun = (more: string, season: number, first: number): number | undefined => {
  const next = [...more.matchAll(/(?:s(\d+)e?)?(\d+)/gi)];
  const runsOn = next.every(
    ([, other = season, number], at) => Number(other) === season && Number(number) === first + at + 1,
  );
  return runsOn && next.length > 0 ? first + next.length : undefined;
};

const eastAsianEpisode = (text: string): Mention | undefined => {
  const [, show, ordinal, number, count = "", episodeName] = (text.includes("第") && EAST_ASIAN_CODE.exec(text)) || [];
  const episode = numeralValue(count);
  if (show === undefined || !episode) return undefined;
  return { kind: "show", ...withoutYear(show), season: numeralValue(ordinal ?? number ?? ""), episode, episodeName };
};

/**
 * Reads a title as a person types one into a cell: `Dune (2021)`, `Severance S1E2`, `Dark 1x05 - Truths`, `Lost S1E24E25`.
 * The mention has a kind only if it names an episode.
 */
export const readTypedTitle = (text: string): Mention | SkipReason => {
  const code = CODE.exec(text);
  const show = text.slice(0, code?.index).replace(/[ ,:–-]{1,4}$/, "");
  if (code === null || show === "") {
    const [, name, number] = EPISODE_ALONE.exec(text) ?? [];
    if (name) return { kind: "show", ...withoutYear(name), episode: Number(number) };
    return eastAsianEpisode(text) ?? (WHOLE_SEASON.test(text) ? "no_episode" : withoutYear(text));
  }
  const [season = 0, episode = 0] = code.slice(1).filter(Boolean).map(Number);
  const rest = text.slice(code.index + code[0].length);
  if (MORE_EPISODES.test(rest)) {
    const last = lastOfRun(NEXT_EPISODES.exec(rest)?.[0] ?? "", season, episode);
    return last ? { kind: "show", ...withoutYear(show), season, episode, run: { kind: "range", last } } : "bad_episode";
  }
  const episodeName = rest.replace(/^[ ,:.–-]+/, "") || undefined;
  return { kind: "show", ...withoutYear(show), season, episode, episodeName };
};

/** For a file in which a title with no episode is a film. */
export const filmOrEpisode = (text: string): Mention | SkipReason => {
  const mention = readTypedTitle(text);
  return typeof mention === "string" ? mention : { kind: "movie", ...mention };
};

import { yearIn } from "./cells.js";
import type { SkipReason } from "./entry.js";
import type { Mention } from "./row.js";

const NUMBERS =
  "(?:s(\\d{1,4}) ?e(\\d{1,4})|(?:season|series) (\\d{1,4})[,: -]*(?:episode|ep\\.?) ?(\\d{1,4})|(\\d{1,2})x(\\d{2,3}))";
const CODE = new RegExp(`(?:^|[ ,:.–-])${NUMBERS}(?![\\p{L}\\d])`, "iu");
const MORE_EPISODES = /(?:^|[ ,:.–-])s\d+ ?e\d+ ?(?:e|[-–,&+] ?(?:s\d+)?e?)\d{1,3}(?![\p{L}\d])(?! \p{L})/iu;
/** The films `Open Season 2` and `3` are no seasons. */
const WHOLE_SEASON =
  /[^ ,:–-](?<!^open)[ ,:–-]+\(?(?:seasons? \d{1,2}(?: ?[-–] ?\d{1,2})?|s\d{1,2})\)?$|\bepisodes \d+ ?[-–,]/i;

/** Takes the year off `Dune (2021)`. */
export const withoutYear = (text: string): Pick<Mention, "name" | "year"> => {
  const match = /^(.*\S) ?\(((?:18|19|20)\d\d)\)$/.exec(text);
  return match ? { name: match[1] ?? text, year: yearIn(match[2] ?? "") } : { name: text };
};

/**
 * Reads a title as a person types one into a cell: `Dune (2021)`, `Severance S1E2`, `Dark 1x05 - Truths`.
 * The mention has a kind only if it names an episode.
 */
export const readTypedTitle = (text: string): Mention | SkipReason => {
  if (MORE_EPISODES.test(text)) return "bad_episode";
  const code = CODE.exec(text);
  const show = text.slice(0, code?.index).replace(/[ ,:–-]{1,4}$/, "");
  if (code === null || show === "") return WHOLE_SEASON.test(text) ? "no_episode" : withoutYear(text);
  const [season, episode] = code.slice(1).filter(Boolean).map(Number);
  const episodeName = text.slice(code.index + code[0].length).replace(/^[ ,:.–-]+/, "") || undefined;
  return { kind: "show", ...withoutYear(show), season, episode, episodeName };
};

/** For a file in which a title with no episode is a film. */
export const filmOrEpisode = (text: string): Mention | SkipReason => {
  const mention = readTypedTitle(text);
  return typeof mention === "string" ? mention : { kind: "movie", ...mention };
};

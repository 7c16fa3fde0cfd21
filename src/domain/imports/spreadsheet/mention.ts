import { LIMITS } from "../../limits.js";
import type { TitleKind } from "../../titles/title.js";
import { cleanName, genresIn, idAsName, idsIn, isBlank, wholeIn, yearIn } from "../cells.js";
import type { SkipReason } from "../entry.js";
import { episodeLabel, seasonLabel } from "../labels.js";
import { seasonMention, splitTitle } from "../netflix/title-parts.js";
import type { Mention, Mentions } from "../row.js";
import { kindIn } from "../statuses.js";
import { readTypedTitle, withoutYear } from "../typed-title.js";
import type { Role } from "./columns.js";

/** The text of one row's cell, by the role of its column. */
export type Cells = (role: Role) => string;

type EpisodePart = Pick<Mention, "season" | "episode" | "episodeName" | "run">;

const NOT_ONE_EPISODE = /^(?:all|(?:e|eps?|episodes?)?[\d\s.,&+/–-]+(?:(?:to|and|e) ?\d+)?)$/i;

/** Excel turns `1-3` into `03-Jan`. */
const RANGE_AS_DATE = /^(?:\d\d?-[a-z]{3}|[a-z]{3}-\d\d)$/i;

const titleKindIn = (text: string): TitleKind | undefined => {
  const kind = kindIn(text);
  return kind === "movie" || kind === "show" ? kind : undefined;
};

const seasonIn = (text: string): number | undefined =>
  /^specials?$/i.test(text) ? 0 : (wholeIn(text.replace(/^s ?/i, "")) ?? seasonLabel(text));

/** The episode column may hold `5`, `E5`, `Episode 5`, `S1E5` or a name. */
const episodeIn = (text: string): EpisodePart | SkipReason => {
  if (isBlank(text)) return {};
  const episode = wholeIn(text.replace(/^[e#] ?/i, "")) ?? episodeLabel(text);
  if (episode !== undefined) return episode > 0 ? { episode } : "bad_episode";
  if (NOT_ONE_EPISODE.test(text) || RANGE_AS_DATE.test(text)) return "bad_episode";
  // A code such as S1E5 is read only after a show's name, so it is lent one.
  const typed = readTypedTitle(`_ ${text}`);
  if (typeof typed === "string") return typed;
  return typed.name === "_" ? typed : { episodeName: text };
};

/** A row may say how far the viewer got instead, and then stands for every episode up to there. */
const progressIn = (text: string): EpisodePart | SkipReason => {
  const last = episodeIn(text);
  if (typeof last === "string" || isBlank(text)) return last;
  const isNumbered = last.episode !== undefined && last.episode <= LIMITS.episodesPerCall;
  return isNumbered ? { ...last, run: { kind: "progress" } } : "bad_episode";
};

/** The title, and the episode's name where the title column holds that. In Britain "Series" is the season's number. */
const namesIn = (cell: Cells): { name: string; kind?: TitleKind; episodeName?: string; season?: string } => {
  const [title, film, show] = [cleanName(cell("title")), cleanName(cell("film")), cleanName(cell("show"))];
  const kind = titleKindIn(cell("type"));
  if (isBlank(show)) return { name: title || film, kind: kind ?? (film && !title ? "movie" : undefined) };
  if (film || (title && kind === "movie")) return { name: film || title, kind: "movie" };
  if (title && isBlank(cell("season")) && /^\d{1,2}$/.test(show)) return { name: title, kind: "show", season: show };
  return { name: show, kind: kind ?? "show", episodeName: title && title !== show ? title : undefined };
};

const inTitle = (name: string, kind: TitleKind | undefined): Mention | SkipReason => {
  if (kind === "movie") return withoutYear(name);
  const inSeason = seasonMention(splitTitle(name));
  return inSeason ? { ...inSeason, ...withoutYear(inSeason.name) } : readTypedTitle(name);
};

/** What a row of a person's own spreadsheet names. A row of a watchlist may name a whole show. */
export const mentionsIn = (cell: Cells, isPlay = true): Mentions | SkipReason => {
  const names = namesIn(cell);
  const episodeText = cleanName(cell("episode"));
  if (Math.max(names.name.length, episodeText.length) > LIMITS.titleLength) return "title_too_long";
  const imdb = cell("imdb");
  const name = names.name || idAsName(idsIn({ imdb }));
  if (name === "") return "no_title";

  const seasonText = names.season ?? cleanName(cell("season"));
  const lastText = cleanName(cell("lastEpisode")).slice(0, LIMITS.titleLength);
  const numbered = isBlank(episodeText) ? progressIn(lastText) : episodeIn(episodeText);
  // Lists of anime count a film as one episode.
  const isFilm = names.kind === "movie" && isBlank(seasonText) && (episodeText || lastText) === "1";
  const stated = isFilm ? {} : numbered;
  if (typeof stated === "string") return stated;
  if (!isBlank(seasonText) && seasonIn(seasonText) === undefined) return "bad_episode";
  const typed = inTitle(name, titleKindIn(cell("type")));
  if (typeof typed === "string") return typed;

  const season = stated.season ?? seasonIn(seasonText) ?? typed.season;
  const episode = stated.episode ?? typed.episode;
  const ownName = isBlank(cell("episodeTitle")) ? undefined : cleanName(cell("episodeTitle"));
  const episodeName = ownName ?? stated.episodeName ?? names.episodeName ?? typed.episodeName;
  const kind = (season ?? episode ?? episodeName) === undefined ? names.kind : "show";
  if (isPlay && kind === "show" && (episode ?? episodeName) === undefined) return "no_episode";
  return [
    {
      kind,
      name: typed.name,
      year: typed.year ?? yearIn(cell("year")),
      // A numeric id means one thing for a film and another for a show or an episode.
      ids: idsIn(kind === "movie" ? { imdb, tmdb: cell("tmdb"), trakt: cell("trakt") } : { imdb }),
      season,
      episode,
      episodeName,
      run: stated.episode === undefined ? typed.run : stated.run,
      runtime: wholeIn(cell("runtime")),
      genres: genresIn(cell("genres")),
    },
  ];
};

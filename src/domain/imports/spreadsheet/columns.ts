import * as Either from "effect/Either";
import { InvalidInput } from "../../errors.js";
import { clipped } from "../../text.js";
import { keyword } from "../cells.js";
import type { Header } from "../table.js";

/** The names that say a date is the viewing's, and a rating the viewer's own. */
const WATCH_DATES =
  "watchedat watcheddate datewatched watchedon watchdate viewedon vieweddate dateviewed viewingdate seenon dateseen " +
  "lastwatched gesehenam vule vistoel 观看日期 观看时间 观影日期 观影时间 觀看日期 觀看時間 觀影日期 視聴日 視聴日時 鑑賞日 観賞日 観た日 見た日";
const OWN_RATINGS = "myrating yourrating myscore 我的评分 我的評分 个人评分";

/** The roles that a column can have, each with its likely names as keywords, the surest first. */
const NAMES = {
  title:
    "title titles fulltitle titel titre titulo titolo name movieshow movieorshow filmshow showmovie movietvshow filmseries " +
    "标题 標題 名称 名稱 片名 作品 タイトル 作品名 題名",
  film: "film movie filmtitle movietitle filmname moviename films movies pelicula filme 电影 電影 电影名称 電影名稱 映画 映画名",
  show: "show showname showtitle tvshow tvseries seriesname seriestitle shows programme series serie 剧名 劇名 剧集 劇集 電視劇 电视剧 番組 番組名",
  type: "type kind mediatype titletype category typ tipo 类别 類別 种类 種類 種別",
  year: "year releaseyear yearreleased yearofrelease released releasedate jahr annee ano anno jaar 年份 年 公開年 製作年",
  season: "season seasonnumber seasonno seasonnum s staffel saison temporada stagione seizoen 季 シーズン",
  episode:
    "episode episodenumber episodeno episodenum ep epno e episodes folge episodio aflevering 集 集数 集數 話 話数 エピソード",
  lastEpisode: "lastepisode episodeswatched episodesseen watchedepisodes",
  episodeTitle: "episodetitle episodename eptitle epname 单集标题 サブタイトル",
  date: `${WATCH_DATES} date datetime timestamp when datum fecha data 日期 日付`,
  time: "time watchedtime timewatched uhrzeit heure hora 时间 時間 時刻",
  added: "dateadded added addedon datelogged logged",
  rated: "daterated ratedat ratedon",
  status: "watched seen viewed status gesehen vu visto 状态 狀態 状態",
  rating10: "rating10 ratingoutof10 rating110 score10 scoreoutof10 myrating10",
  stars: "stars starrating rating5 ratingoutof5 rating15 score5 myrating5 sterne 星级 星級",
  rating: `${OWN_RATINGS} rating score bewertung puntuacion nota voto 评分 評分 打分 評価 点数 スコア`,
  note: "review myreview notes note comment comments memo thoughts kommentar notizen commentaire 短评 短評 评论 評論 备注 備註 感想 メモ コメント レビュー",
  imdb: "imdbid imdb imdburl imdblink",
  tmdb: "tmdbid",
  trakt: "traktid",
  runtime: "runtime runtimemins runtimeminutes minutes",
  genres: "genres genre",
  // Only a person gives a column these.
  user: "",
  progress: "",
} as const;

export type Role = keyof typeof NAMES;

const isRole = (name: string): name is Role => Object.hasOwn(NAMES, name);
const ROLES = Object.keys(NAMES).filter(isRole);

export const RATING_ROLES: readonly Role[] = ["rating10", "stars", "rating"];

/** The keyword of the column that plays each role. */
export type Columns = ReadonlyMap<Role, string>;

/** What a person has said of a table's columns. */
export interface Choices {
  readonly roles: Columns;
  readonly ignored: ReadonlySet<string>;
}

/** "Date finished", or "Date (DD/MM/YYYY)". */
const WATCH_DATE =
  /^(?:date[dmy]+$|(?=.*(?:date|when|(?:on|at)$)).*(?<!un|to)(?:watch|seen|view(?<!review)|finish|complet)(?!list|by))/;

export const isWatchDate = (name: string): boolean => WATCH_DATES.split(" ").includes(name) || WATCH_DATE.test(name);
export const isOwnRating = (name: string): boolean => OWN_RATINGS.split(" ").includes(name);

/** Reads `role=heading` pairs. One text may hold several, parted by commas. */
export const readChoices = (pairs: readonly string[] = []): Either.Either<Choices, InvalidInput> => {
  const roles = new Map<Role, string>();
  const ignored = new Set<string>();
  for (const pair of pairs.flatMap((text) => text.split(/[,;](?=\s*\w+\s*=)/))) {
    const [, name = "", heading = ""] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
    const role = ROLES.find((known) => known.toLowerCase() === keyword(name));
    if (heading.trim() !== "" && keyword(name) === "ignore") ignored.add(columnKey(heading));
    else if (heading.trim() !== "" && role && !roles.has(role)) roles.set(role, columnKey(heading));
    else {
      const params = { pair: clipped(pair, 100), roles: [...ROLES, "ignore"].join(", ") };
      return Either.left(new InvalidInput({ reason: "bad_column_pair", params }));
    }
  }
  return Either.right({ roles, ignored });
};

/** A heading as a keyword. One that is all signs, such as `%` or `✓`, stays as it is. */
export const columnKey = (heading: string): string => keyword(heading) || heading.trim();

const NO_CHOICES: Choices = { roles: new Map(), ignored: new Set() };

/** Gives roles to the columns that a person has left, by their names. */
export const columnsOf = (header: Header, { roles, ignored }: Choices = NO_CHOICES): Columns => {
  const found = new Map(roles);
  const taken = new Set([...roles.values(), ...ignored]);
  const isFree = (name: string): boolean => header.has(name) && !taken.has(name);
  const hasRating = RATING_ROLES.some((role) => roles.has(role));
  for (const role of ROLES) {
    if (roles.has(role) || (hasRating && RATING_ROLES.includes(role))) continue;
    const column =
      NAMES[role].split(" ").find(isFree) ??
      (role === "date" ? [...header].find((name) => isFree(name) && isWatchDate(name)) : undefined);
    if (column !== undefined) found.set(role, column);
  }
  return found;
};

/** "Title" and "Name" head all sorts of lists, so one of those needs a second sign that this is a watch history. */
export const isHistoryHeader = (header: Header, choices?: Choices): boolean => {
  const columns = columnsOf(header, choices);
  const has = (role: Role): boolean => columns.has(role);
  const known = columns.size - Number(has("note"));
  if (has("film") || (has("show") && known > 1)) return true;
  if (!has("title")) return false;
  const signs: readonly Role[] = ["year", "season", "episode", "imdb", "tmdb", "trakt", ...RATING_ROLES];
  if (choices?.roles.size || signs.some(has) || [...header].some((name) => /watch|seen|viewed/.test(name))) return true;
  if (columns.get("title") === "name") return has("date") && columns.size === header.size;
  return has("date") || known === header.size || [...header].some((name) => name.includes("date"));
};

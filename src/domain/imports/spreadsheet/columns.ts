import { keyword } from "../cells.js";
import type { Header } from "../table.js";
import { readDate } from "../written-date.js";

/** The likely names of each column, as keywords, the surest first. */
const NAMES = {
  title:
    "title titles titel titre titulo titolo name movieshow movieorshow filmshow showmovie movietvshow filmseries " +
    "标题 名称 片名 作品 タイトル 作品名 題名",
  film: "film movie filmtitle movietitle filmname moviename films movies pelicula filme 电影 映画",
  show: "show showname showtitle tvshow tvseries seriesname seriestitle shows programme series serie 剧名 剧集 電視劇 电视剧 番組 番組名",
  type: "type kind mediatype titletype category typ tipo 类别 种类 種類 種別",
  year: "year releaseyear yearreleased yearofrelease released releasedate jahr annee ano anno jaar 年份 年 公開年 製作年",
  season: "season seasonnumber seasonno seasonnum s staffel saison temporada stagione seizoen 季 シーズン",
  episode:
    "episode episodenumber episodeno episodenum ep epno e episodes folge episodio aflevering 集 集数 話 話数 エピソード",
  episodeName: "episodetitle episodename eptitle epname 单集标题 サブタイトル",
  date:
    "watchedat watcheddate datewatched watchedon watchdate viewedon vieweddate dateviewed viewingdate seenon dateseen " +
    "lastwatched date datetime timestamp when datum fecha data 观看日期 观看时间 日期 視聴日 鑑賞日 日付",
  time: "time watchedtime timewatched uhrzeit heure hora 时间 時刻",
  loggedOn: "dateadded added addedon datelogged logged",
  ratedOn: "daterated ratedat ratedon",
  status: "watched seen viewed status gesehen vu visto 状态",
  tenPoints: "rating10 ratingoutof10 rating110 score10 scoreoutof10 myrating10",
  stars: "stars starrating rating5 ratingoutof5 rating15 score5 myrating5 sterne 星级",
  rating: "myrating yourrating myscore rating score bewertung puntuacion nota voto 评分 評価",
  imdb: "imdbid imdb imdburl imdblink",
  tmdb: "tmdbid",
  trakt: "traktid",
  runtime: "runtime runtimemins runtimeminutes minutes",
  genres: "genres genre",
} as const;

export type Role = keyof typeof NAMES;

/** The keyword of the column that plays a role, if there is one. */
export type Columns = (role: Role) => string | undefined;

const WATCH_DATE = /date(?!d)|watched(?:on|at)|^when/;
const OTHER_DATE = /releas|air|premier|add|log|rate|creat|modif|update|birth|purchas|start/;

const findColumns = (header: Header): ReadonlyMap<string, string> => {
  const found = new Map<string, string>();
  for (const [role, names] of Object.entries(NAMES)) {
    const column = names.split(" ").find((name) => header.has(name));
    if (column !== undefined) found.set(role, column);
  }
  // "Date finished" or "Date (DD/MM/YYYY)" must not leave every play undated.
  const date = found.get("date") ?? [...header].find((name) => WATCH_DATE.test(name) && !OTHER_DATE.test(name));
  return date === undefined ? found : found.set("date", date);
};

export const columnsOf = (header: Header): Columns => {
  const found = findColumns(header);
  return (role) => found.get(role);
};

export const knownColumns = (header: Header): number => findColumns(header).size;

/** "Title" and "Name" head all sorts of lists, so one of those needs a second sign that this is a watch history. */
export const isHistoryHeader = (header: Header): boolean => {
  const column = columnsOf(header);
  if (column("film") || (column("show") && knownColumns(header) > 1)) return true;
  if (column("title") === undefined) return false;
  const signs: readonly Role[] = ["year", "season", "episode", "rating", "tenPoints", "stars", "imdb", "tmdb", "trakt"];
  if (signs.some(column) || [...header].some((name) => /watch|seen|viewed/.test(name))) return true;
  if (column("title") !== "name") return column("date") !== undefined || knownColumns(header) === header.size;
  return column("date") !== undefined && knownColumns(header) === header.size;
};

/** The row of sums that a spreadsheet may end in. */
export const isTotalsRow = (title: string, date: string): boolean =>
  /total|合[计計]|summe/i.test(title) &&
  /^(?:(?:grand|sub)?totals?|合[计計]|summe)$/.test(keyword(title)) &&
  readDate(date, "dmy") === undefined &&
  readDate(date, "mdy") === undefined;

import { ValidationError } from "../../errors.js";
import { clipped } from "../../text.js";
import { isBlank, numberIn } from "../cells.js";
import { deniesViewing, isTick, kindIn, statusIn, statusOfTicks } from "../statuses.js";
import { isDate } from "../written-date.js";
import { type Choices, type Columns, isOwnRating, isWatchDate, RATING_ROLES, type Role } from "./columns.js";

/** A column of a table, with the first of the different texts under it. */
export interface Column {
  /** Its heading's keyword. */
  readonly name: string;
  readonly heading: string;
  readonly values: ReadonlySet<string>;
}

/** A column that may change what the rows mean, with the role that it may have and the text that suggests it. */
export interface Doubt {
  readonly heading: string;
  readonly role: Role;
  readonly value: string;
}

/** Finds any of these patterns in a heading's keyword. */
const headed = (...lines: readonly string[]): RegExp => new RegExp(lines.join(" ").replaceAll(" ", "|"));

/** Columns about the title, or about where and how it was seen. Whatever they hold, the row is still a watch. */
const HARMLESS = headed(
  "^(?:no|nr|n|id|index|rank|position|#|序号|番号)$ rewatch repeat ^times like fav love recommend ^own owned",
  "subtit dubb ^3d$ imax cinema$ theat where place venue locat platform service source channel network device",
  "^with with$ compan ^tag tags?$ note comment review memo descr ur[il] link price cost",
  "genre direct ^cast actor countr langu oscar award origin 导演 監督 场所 場所 地点 平台",
);
/** In these headings, a word such as "watched" is not about whether it was. */
const ABOUT_THE_VIEWING = /rewatch.*|^times.*|^where.*|.*with$/;
const SITE_SCORE = headed("imdb tmdb trakt rotten tomato ^rt meta average avg critic audience community votes 豆瓣");
const OTHER_DATE = headed("releas ^air aired airdate premier ^pub birth 上映 公開 首播 放送");
/** Such a date is no rival to the watch date, though it may be the only date that a table has. */
const RECORD_DATE = headed("add log rate creat modif updat purchas start");

const USER =
  /^(?:user|profile|who$|viewer|watcher|person|account|member|(?:watched|seen)by|benutzer|utilisateur|usuario|用[户戶]|ユーザー)/;
const SHARE = headed(
  "percent progress pct ^%$ completion share 进度 進捗",
  "(?:sec|min|time|duration).*(?:viewed|watched|played) (?:play|watch|view).*(?:sec|min|duration)",
);
const STATUS = headed(
  "statu[st] state$ estado stato shelf ^list$ watched seen finish complet ^done [状狀][態态況] ステータス",
);
const VIEW_COUNT = /^(?:times(?:watched|seen|viewed)|(?:play|view|watch)(?:count|s)|viewings)$/;
/** Only a list of books or of music has these. */
const OTHER_MEDIUM = /isbn|^(?:album|artist|author|pages)$/;
const RATING = headed("rating score stars?$ ^mine$ grade 评分 評分 評価 点数");

/** A column with more different texts than this holds names or remarks, and no statuses or kinds. */
const MOST_LABELS = 12;

/** A text that is not understood, in a column of few texts of which another is. */
const besideKnown = (
  values: readonly string[],
  isKnown: (text: string) => boolean,
  isUnderstood: (text: string) => unknown,
): string | undefined =>
  values.length <= MOST_LABELS && values.some(isKnown) ? values.find((text) => !isUnderstood(text)) : undefined;

/** Gives the text that suggests a role. `values` leaves out the blank ones. */
type Sign = (column: Column, values: readonly string[]) => string | undefined;

const signOfUser: Sign = ({ name }, values) => (USER.test(name) && !RATING.test(name) ? values[1] : undefined);

const signOfProgress: Sign = ({ name, heading }, values) => {
  if (SHARE.test(name) || heading.includes("%")) return values.find((text) => /\d/.test(text) && !isDate(text));
  // A spreadsheet keeps a percentage as a fraction.
  const areFractions = values.every((text) => (numberIn(text) ?? 2) <= 1);
  return values.find((text) => /^[\d.,]+ ?%$/.test(text) || (areFractions && /^0[.,]0*[1-9]/.test(text)));
};

const signOfStatus: Sign = ({ name, values: withBlanks }, values) => {
  const tickedOff = statusOfTicks(name) && values.find((text) => isTick(text) && statusIn(text) === "watched");
  if (tickedOff) return tickedOff;
  const areTicks = values.every((text) => statusIn(text) !== undefined);
  // Among other numbers, 0 is only a number.
  const denial = values.find((text) => (statusIn(text) ?? "watched") !== "watched" && (areTicks || text !== "0"));
  const isUnderstood = (text: string): boolean => statusIn(text) !== undefined || isDate(text);
  const unknown = STATUS.test(name)
    ? values.find((text) => !isUnderstood(text))
    : besideKnown(values, (text) => statusIn(text) === "watched" && numberIn(text) === undefined, isUnderstood);
  // Ticks with no gaps deny nothing.
  return denial ?? unknown ?? (areTicks && withBlanks.has("") ? values[0] : undefined);
};

const signOfType: Sign = ({ name }, values) => {
  if (OTHER_MEDIUM.test(name)) return values[0];
  const noFilm = values.find((text) => text.length < 20 && (kindIn(text) === "other" || kindIn(text) === "show"));
  return noFilm ?? besideKnown(values, (text) => /^(?:movie|film|电影|電影|映画)$/i.test(text), kindIn);
};

const SIGNS: readonly (readonly [Role, Sign])[] = [
  ["user", signOfUser],
  ["progress", signOfProgress],
  ["status", signOfStatus],
  ["type", signOfType],
];

const filled = ({ values }: Column): readonly string[] => [...values].filter((text) => !isBlank(text));

/** The doubt that a column with no role raises about whether its rows are watches at all. */
export const denialIn = (column: Column): Doubt | undefined => {
  const { name, heading, values } = column;
  if (VIEW_COUNT.test(name) && values.has("0")) return { heading, role: "status", value: "0" };
  const isHarmless = HARMLESS.test(name) && !STATUS.test(name.replace(ABOUT_THE_VIEWING, ""));
  if (isHarmless || SITE_SCORE.test(name)) return undefined;
  for (const [role, sign] of SIGNS) {
    const value = sign(column, filled(column));
    if (value !== undefined) return { heading, role, value };
  }
  return undefined;
};

const rivalDate = (column: Column, columns: Columns): string | undefined => {
  const { name } = column;
  const date = columns.get("date");
  if (OTHER_DATE.test(name) || (date && !isWatchDate(name) && (isWatchDate(date) || RECORD_DATE.test(name))))
    return undefined;
  // A bare number is a date only under a heading that says so.
  const dates = filled(column).filter(
    (text) => (/date|day|time/.test(name) || numberIn(text) === undefined) && isDate(text),
  );
  return dates.length > filled(column).length / 2 ? dates[0] : undefined;
};

const rivalRating = (column: Column, columns: Columns): string | undefined => {
  const { name } = column;
  const [rating] = RATING_ROLES.flatMap((role) => columns.get(role) ?? []);
  if (rating === undefined || rating === name || isOwnRating(rating) || SITE_SCORE.test(name)) return undefined;
  const values = filled(column);
  const couldRate =
    !HARMLESS.test(name) && !name.endsWith("id") && values.every((text) => (numberIn(text) ?? 11) <= 10);
  return RATING.test(name) || couldRate ? values[0] : undefined;
};

/** A column that has its role from its name alone, and holds a word that the role has no meaning for. */
const strangerIn = (column: Column, role: Role): string | undefined => {
  if (role === "status")
    return (
      filled(column).find((text) => !statusIn(text) && !/\d\d/.test(text)) ??
      filled(column).find((text) => text.endsWith("%"))
    );
  if (role !== "type") return undefined;
  // "Category" heads genres as often as kinds.
  const mayBeGenres = /categor|[类類][别別]/.test(column.name);
  return filled(column).find((text) => !kindIn(text) && (!mayBeGenres || statusIn(text)));
};

/** A column whose heading has two meanings, where the table leaves open which it has. */
const secondMeaning = (
  column: Column,
  role: Role | undefined,
  table: readonly Column[],
  columns: Columns,
): Doubt | undefined => {
  const { name, heading } = column;
  const values = filled(column);
  const [value] = values;
  if (value === undefined) return undefined;
  const areNumbers = values.every((text) => numberIn(text) !== undefined);
  const isUndated = !columns.has("date");
  // Either which episode, or how many.
  if (role === "episode" && name === "episodes" && areNumbers) return { heading, role: "lastEpisode", value };
  // French and German for a mark.
  if (role === "note" && name === "note" && areNumbers && !RATING_ROLES.some((other) => columns.has(other)))
    return { heading, role: "rating", value };
  // Beside a month, it may be the year of the viewing.
  if (role === "year" && name === "year" && isUndated && table.some((other) => other.name === "month"))
    return { heading, role, value };
  // Only what is yet to be seen has one.
  return !role && name === "priority" && isUndated && !columns.has("status")
    ? { heading, role: "status", value }
    : undefined;
};

/** Everything that would have to be guessed to read a person's own table. */
export const doubtsAbout = (
  table: readonly Column[],
  columns: Columns,
  { roles, ignored }: Choices,
): readonly Doubt[] =>
  table.flatMap((column) => {
    const { name, heading } = column;
    const [role] = [...columns].find(([, other]) => other === name) ?? [];
    if (ignored.has(name) || (role && roles.has(role))) return [];
    const twofold = secondMeaning(column, role, table, columns);
    if (twofold) return twofold;
    const doubt = (role: Role, value: string | undefined): Doubt | undefined =>
      value === undefined ? undefined : { heading, role, value };
    const asRating = (): Doubt | undefined =>
      RATING_ROLES.some((role) => roles.has(role)) ? undefined : doubt("rating", rivalRating(column, columns));
    if (role) return (RATING_ROLES.includes(role) ? asRating() : doubt(role, strangerIn(column, role))) ?? [];
    const asDate = doubt("date", roles.has("date") ? undefined : rivalDate(column, columns));
    // In a person's own table, even a column of tags may hold "to watch".
    return asDate ?? denialIn(column) ?? doubt("status", filled(column).find(deniesViewing)) ?? asRating() ?? [];
  });

const MOST_DOUBTS = 10;

export const columnsNeeded = (all: readonly Doubt[]): ValidationError => {
  const doubts = all
    .slice(0, MOST_DOUBTS)
    .map(({ heading, role, value }) => ({ heading: clipped(heading, 60), role, value: clipped(value, 40) }));
  return new ValidationError({
    reason: "columns_needed",
    params: { columns: doubts.map(({ heading, value }) => `"${heading}" (${value})`).join(", ") },
    offers: doubts.flatMap(({ heading, role }) => [`${role}=${heading}`, `ignore=${heading}`]),
    details: { columns: doubts },
  });
};

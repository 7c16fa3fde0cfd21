import { fullYear } from "../dates/calendar-units.js";
import { DAY_MS, MINUTE_MS } from "../milliseconds.js";
import { monthNamed } from "./month-names.js";
import type { DateOrder } from "./row.js";

/** A date as a cell spells it, before any zone is applied. */
export interface WrittenDate {
  /** The reading, as if it were epoch milliseconds in UTC. */
  readonly wall: number;
  readonly hasTime: boolean;
  /** Milliseconds ahead of UTC, if the cell says. */
  readonly offset?: number;
}

type YearMonthDay = readonly [year: number, month: number, day: number];

const LONGEST = 80;
const FIRST_YEAR = 1870;
/** Day 0 of the numbers that spreadsheets keep dates as. */
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);
const SERIAL_EPOCH_1904 = Date.UTC(1904, 0, 1);

const TIME =
  /(?:t|,? (?:at )?)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(?:([ap])\.?m\.?)? ?(z|utc|gmt)? ?(?:([+-])(\d\d?):?(\d\d)?)?$/;
const YEAR_FIRST = /^(\d{4}) ?[-/.年년] ?(\d{1,2}) ?[-/.月월] ?(\d{1,2}) ?[.日일]?$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d{1,2})[-/.] ?(\d{1,2})[-/.] ?(\d{4}|\d\d)\.?(?=$|[ ,t])/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const DAY_THEN_NAME = /^(\d{1,2})(?:st|nd|rd|th|er)?[-/. ]*(?:of |de )?(\p{L}+)[-/., ]*(?:de )?(\d{4}|\d\d)$/u;
const NAME_THEN_DAY = /^(\p{L}+)[-/. ]*(\d{1,2})(?:st|nd|rd|th)?[-/., ]+(\d{4}|\d\d)$/u;

const SHORT = /^\d\d[-/.] ?\d\d?[-/.] ?\d\d?(?=$|[ ,t])/;

/** The year before the first of each Japanese era, and of Taiwan's calendar. */
const ERAS: Readonly<Record<string, number>> = {
  令和: 2018,
  r: 2018,
  平成: 1988,
  h: 1988,
  昭和: 1925,
  s: 1925,
  民國: 1911,
};

/** Respells the eras, weekdays and clock times of Chinese, Japanese and Korean dates. */
const fromEastAsian = (text: string): string =>
  text
    .replace(/^(?:中華)?(令和|平成|昭和|民國|[rhs]) ?(\d{1,3}|元)(?=[年./])/, (_, era: string, year: string) =>
      String((ERAS[era] ?? 0) + (Number(year) || 1)),
    )
    .replace(/^(\d\d)(?=[年년])/, (year) => String(fullYear(year)))
    .replace(/ ?(?:\([月火水木金土日一二三四五六]\)|[月火水木金土日]曜日?|(?:星期|[周週])[一二三四五六日天])/, "")
    .replace(
      /(\d\d?)[时時点點](?:(\d\d?)分?)?(?:\d\d?秒)?$/,
      (_, hour, minute = "0") => `${hour}:${minute.padStart(2, "0")}`,
    )
    .replace(/ ?(?:上午|午前|凌晨|早上|오전) ?([\d:]+)$/, " $1 am")
    .replace(/ ?(?:下午|午後|晚上|오후) ?([\d:]+)$/, " $1 pm")
    .replace(/ ([\d:]+) ?(?:(上午|午前)|下午|午後)$/, (_, clock, morning) => ` ${clock} ${morning ? "am" : "pm"}`)
    .replace(/日(?=\d)/, "日 ");

const plain = (cell: string): string => {
  const text = cell.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").replace(WEEKDAY, "");
  return /^[rhs]\d|[^ -~]/.test(text) ? fromEastAsian(text) : text;
};

const partsOf = (text: string, order: DateOrder): YearMonthDay | undefined => {
  const yearFirst = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
  if (yearFirst) return [Number(yearFirst[1]), Number(yearFirst[2]), Number(yearFirst[3])];
  if (order === "ymd" && SHORT.exec(text)?.[0] === text) {
    const [year, month, day] = text.split(/[-/.]/);
    return [fullYear(year), Number(month), Number(day)];
  }
  const [whole, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (whole === text && order !== "ymd") {
    const [month, day] = order === "dmy" ? [second, first] : [first, second];
    return [fullYear(year), Number(month), Number(day)];
  }
  const dayFirst = DAY_THEN_NAME.exec(text);
  if (dayFirst) return [fullYear(dayFirst[3]), monthNamed(dayFirst[2] ?? "") ?? 0, Number(dayFirst[1])];
  const nameFirst = NAME_THEN_DAY.exec(text);
  return nameFirst ? [fullYear(nameFirst[3]), monthNamed(nameFirst[1] ?? "") ?? 0, Number(nameFirst[2])] : undefined;
};

const midnightOf = (text: string, order: DateOrder): number | undefined => {
  const [year, month, day] = partsOf(text, order) ?? [0, 0, 0];
  if (year < FIRST_YEAR || month < 1 || month > 12) return undefined;
  const midnight = Date.UTC(year, month - 1, day);
  return new Date(midnight).getUTCDate() === day ? midnight : undefined;
};

const withTime = (midnight: number, time: RegExpExecArray): WrittenDate | undefined => {
  const [, hours, minutes, seconds = "0", fraction = "0", half, utc, sign, aheadHours, aheadMinutes = "0"] = time;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  if (Number(aheadHours) > 14 || Number(aheadMinutes) > 59) return undefined;
  const hour = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  const millis = Number(seconds) * 1000 + Number(fraction.padEnd(3, "0").slice(0, 3));
  const wall = midnight + (hour * 60 + Number(minutes)) * MINUTE_MS + millis;
  if (sign === undefined) return { wall, hasTime: true, offset: utc ? 0 : undefined };
  const ahead = (Number(aheadHours) * 60 + Number(aheadMinutes)) * MINUTE_MS;
  return { wall, hasTime: true, offset: sign === "-" ? -ahead : ahead };
};

/** A spreadsheet's serial day, or Unix time in seconds or milliseconds. */
const fromNumber = (text: string, epoch: number): WrittenDate | undefined => {
  if (/^\d{10}(?:\d{3})?$/.test(text)) return { wall: Number(text.padEnd(13, "0")), hasTime: true, offset: 0 };
  if (!/^[2-9]\d{4}(?:[.,]\d+)?$/.test(text)) return undefined;
  const days = Number(text.replace(",", "."));
  return { wall: epoch + Math.round((days * DAY_MS) / 1000) * 1000, hasTime: !Number.isInteger(days) };
};

/** Nothing for a text that is not a whole, real date. `order` matters only to the likes of `03/04/2024`. */
export const readDate = (cell: string, order: DateOrder, countsFrom1904 = false): WrittenDate | undefined => {
  if (cell.length > LONGEST) return undefined;
  const text = plain(cell);
  const time = TIME.exec(text);
  const midnight = midnightOf(time ? text.slice(0, time.index) : text, order);
  if (midnight === undefined) return fromNumber(text, countsFrom1904 ? SERIAL_EPOCH_1904 : SERIAL_EPOCH);
  return time ? withTime(midnight, time) : { wall: midnight, hasTime: false };
};

/** True for three numbers with no full year among them. */
export const isShortDate = (cell: string): boolean => SHORT.test(cell);

export const isDate = (cell: string): boolean => (readDate(cell, "dmy") ?? readDate(cell, "mdy")) !== undefined;

/** The year of a release date, however it is spelt, or of a text that begins with one, as in `1994 / Drama`. */
export const releaseYearIn = (cell: string): number | undefined => {
  const date = readDate(cell, "dmy") ?? readDate(cell, "mdy");
  const year = date ? new Date(date.wall).getUTCFullYear() : Number(/^\d{4}(?!\d)/.exec(cell)?.[0]);
  return year >= FIRST_YEAR ? year : undefined;
};

/** The one order in which a numeric date can be read, `either` if the two give different days, or nothing. */
export const orderShownBy = (cell: string): DateOrder | "either" | undefined => {
  const match = cell.length > LONGEST ? null : YEAR_LAST.exec(plain(cell));
  if (!match || Number(match[1]) === Number(match[2])) return undefined;
  if (Number(match[1]) <= 12 && Number(match[2]) <= 12) return readDate(cell, "dmy") && "either";
  const order = Number(match[1]) > 12 ? "dmy" : "mdy";
  return readDate(cell, order) && order;
};

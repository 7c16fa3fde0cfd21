import { keyword } from "./cells.js";
import { monthNamed } from "./month-names.js";
import { type Status, statusIn } from "./statuses.js";
import { isDate } from "./written-date.js";

// The texts that people put above, between and below their rows. None of them is a title.

const WATCHLIST =
  /watch[ _-]?l(?:ist|ater)|wish[ _-]?list|backlog|(?<![a-z])(?:to[ _-]?(?:watch|see)|un(?:watched|seen))(?![a-z])|[想待未]看|[見観]たい|未視聴/i;
/** `Films I haven't seen` has the word "seen" in it. */
const NOT_WATCHED =
  /(?:(?<![a-z])(?:not|never)|(?:have|has|did)n['’]?t)[ _-]?(?:yet[ _-]?)?(?:watched|seen)|(?<![a-z])to[ _-](?:rent|buy|get a?round to)(?![a-z])|还?没看/i;
const WATCHED = /watched|seen|已看|看[过過]|[見観]た|視聴済/i;

/** With no `#` or colon to mark them, only these are surely no film's name. Matched against keywords. */
const BARE_HEADING =
  /^(?:(?:already)?watched|seen|(?:currently)?watching|dropped|planned|films|movies|tv|(?:tv)?shows|已看|在看|看[过過]|[見観]た|視聴済み?)$/;
const SENTENCE_HEADING = /^(?:films|movies|shows) (?:i|we|to|that)\b/i;
const LONGEST_BARE_HEADING = 24;

/** Whether the name of a file or a sheet, or a heading, says that what follows is yet to be watched. */
export const namesAWatchlist = (name: string): boolean => WATCHLIST.test(name) || NOT_WATCHED.test(name);

/** As a heading only: a file of "recommendations" may well be of films that its owner has seen. */
const TO_COME = /^\W*(?:up next|to do|next up|(?:recommended|suggested) (?:by|to me)\b.*|suggestions)\W*$/i;

const MEDIUM = "books|reading|(?:video|board)?games|albums|podcasts|读书|讀書|読書";
/** Matched against keywords: `Books read`, or `my-games-2024.csv`. */
const OTHER_MEDIUM = new RegExp(`^(?=.*(?:${MEDIUM}))(?:${MEDIUM}|my|read|played|log|list|记录|記録|csv|txt|md|\\d)+$`);

/** What the headings above a row, and the name of its file, say of it. */
export interface Section {
  readonly status: Status;
  /** It is among books, games or music. */
  readonly isOtherMedium: boolean;
}

export const firstSection = (fileName: string, caption = ""): Section => ({
  status: [fileName, caption].some(namesAWatchlist) ? "planned" : "watched",
  isOtherMedium: [fileName.replace(/^.*: /, ""), caption].some((name) => OTHER_MEDIUM.test(keyword(name))),
});

const statusUnder = (heading: string): Status | undefined => {
  if (namesAWatchlist(heading) || TO_COME.test(heading)) return "planned";
  return statusIn(heading) ?? (WATCHED.test(heading) ? "watched" : undefined);
};

/** The section that a heading such as `To watch:`, `# Dropped` or `Books` begins. What it leaves unsaid carries on. */
export const sectionUnder = (heading: string, above: Section): Section => {
  const status = statusUnder(heading);
  const endsOtherMedium = status !== undefined || /film|movie|show|series|\btv\b|anime|电影|電影|映画/i.test(heading);
  return {
    status: status ?? above.status,
    isOtherMedium: OTHER_MEDIUM.test(keyword(heading)) || (above.isOtherMedium && !endsOtherMedium),
  };
};

/** Whether a text that stands where a title would is such a heading. */
export const isSectionHeading = (text: string): boolean => {
  if (/\(\d{4}\)/.test(text)) return false;
  if (text.length > LONGEST_BARE_HEADING) return SENTENCE_HEADING.test(text);
  return (
    (namesAWatchlist(text) && !text.startsWith("The ")) ||
    [TO_COME, SENTENCE_HEADING].some((heading) => heading.test(text)) ||
    [BARE_HEADING, OTHER_MEDIUM].some((heading) => heading.test(keyword(text)))
  );
};

/** With no year, only these: a month's first letters, or its name in another language, may be a title. */
const MONTH = /^(?:january|february|march|april|may|june|july|august|september|october|november|december)$/i;

/** A month or a year of this century, such as `March 2024`, `2024年3月` or `2024`. */
export const isPeriodHeading = (text: string): boolean => {
  if (MONTH.test(text) || /^(?:20[0-3]\d年?|(?:\d{4}年)?\d\d?月)$/.test(text)) return true;
  const [, month] = /^(\p{L}+)\.? 20\d\d$/u.exec(text) ?? [];
  return month !== undefined && monthNamed(month) !== undefined;
};

const SUM =
  /^(?:(?:grand|sub)?totals?(?:films|movies|watched)?|(?:average|avg)(?:rating|score)?|count|合[计計]|平均|summe|gesamt)$/;

/** A row of sums that a spreadsheet may end in. */
export const isTotalsRow = (title: string, date: string): boolean =>
  /total|av[eg]|count|合[计計]|平均|summe|gesamt/i.test(title) && SUM.test(keyword(title)) && !isDate(date);

/** What stands in a cell with no title: a dash, the rule of a Markdown table, or a formula's error. */
export const isPlaceholder = (title: string): boolean =>
  /^(?::?[-–—_=]+:?|#?n\/a|tb[acd]|#(?:ref!|name\?|value!))$/i.test(title);

import { keyword } from "./cells.js";
import { monthNamed } from "./month-names.js";
import { type Status, statusIn } from "./statuses.js";
import { isDate } from "./written-date.js";

// The texts that people put above, between and below their rows. None of them is a title.

const WATCHLIST =
  /watch[ _-]?l(?:ist|ater)|wish[ _-]?list|backlog|(?<![a-z])(?:to[ _-]?(?:watch|see)|un(?:watched|seen))(?![a-z])|[想待未]看|[見観]たい|未視聴/i;
const WATCHED = /watched|seen|已看|看[过過]|[見観]た|視聴済/i;

/** With no `#` or colon to mark them, only these are surely no film's name. Matched against keywords. */
const BARE_HEADING =
  /^(?:(?:already)?watched|seen|(?:currently)?watching|dropped|planned|已看|在看|看[过過]|[見観]た|視聴済み?)$/;
const LONGEST_BARE_HEADING = 24;

/** Whether the name of a file or a sheet, or a heading, says that what follows is yet to be watched. */
export const namesAWatchlist = (name: string): boolean => WATCHLIST.test(name);

/** What a heading such as `To watch:` or `# Dropped` says of the titles below it, if anything. */
export const statusUnder = (heading: string): Status | undefined => {
  if (namesAWatchlist(heading)) return "planned";
  return statusIn(heading) ?? (WATCHED.test(heading) ? "watched" : undefined);
};

/** Whether a text that stands where a title would is such a heading. */
export const isStatusHeading = (text: string): boolean =>
  text.length <= LONGEST_BARE_HEADING &&
  ((namesAWatchlist(text) && !text.startsWith("The ")) || BARE_HEADING.test(keyword(text)));

/** With no year, only these: a month's first letters, or its name in another language, may be a title. */
const MONTH = /^(?:january|february|march|april|may|june|july|august|september|october|november|december)$/i;

/** A month or a year of this century, such as `March 2024`, `2024年3月` or `2024`. */
export const isPeriodHeading = (text: string): boolean => {
  if (MONTH.test(text) || /^(?:20[0-3]\d年?|(?:\d{4}年)?\d\d?月)$/.test(text)) return true;
  const [, month] = /^(\p{L}+)\.? 20\d\d$/u.exec(text) ?? [];
  return month !== undefined && monthNamed(month) !== undefined;
};

/** The row of sums that a spreadsheet may end in. */
export const isTotalsRow = (title: string, date: string): boolean =>
  /total|合[计計]|summe/i.test(title) &&
  /^(?:(?:grand|sub)?totals?|合[计計]|summe)$/.test(keyword(title)) &&
  !isDate(date);

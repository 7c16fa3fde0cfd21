import { monthNamed } from "../month-names.js";
import { withoutRemark } from "../remarks.js";
import { type Status, statusIn } from "../statuses.js";
import { isDate } from "../written-date.js";

/** The parts of a line such as `- [x] Heat (1995) - 2024-03-14 8/10`. Those that it lacks are empty. */
export interface ListLine {
  readonly title: string;
  readonly date: string;
  readonly rating: string;
  /** What its tick or its remark says. */
  readonly status?: Status;
}

const BULLET = /^(?:(?:[-•・]|\*(?!\*)) ?|[+–—] |\d{1,6}[.)] )?(?:\[(.)\] ?|([✓✔✅☑✗✘❌☐⬜])\ufe0f? ?)?/u;
const LAST_TICK = / ?([✓✔✅☑✗✘❌☐⬜])\ufe0f?$/u;
const RATING = /[ ,:–—-]{1,4}\(?(\d\d?(?:[.,]\d)? ?\/ ?(?:5|10)|(?:[★⭐]\ufe0f?){1,5}½?☆{0,4})\)?$/u;

const DAY = "\\d\\d?(?:st|nd|rd|th|\\.)?";
const DATE = `\\d{1,4}[-/.年]\\d\\d?[-/.月]\\d{1,4}日?|(?:${DAY} \\p{L}{3,9}\\.?|\\p{L}{3,9}\\.? ${DAY}),? \\d{4}`;
/** Each finds a `title` and a `date`. Only after a year is it safe to take any spelling of a date. */
const DATED = [
  /^(?<title>.*?\((?:18|19|20)\d\d\))[ ,;:|–—-]+(?<date>.+)$/,
  new RegExp(`^(?<date>${DATE}):? (?:[–—-] )?(?<title>[^(].*)$`, "u"),
  new RegExp(`^(?<title>.*?[^ ,:–—-]),? (?:[–—-] )?\\(?(?<date>${DATE})\\)?$`, "u"),
];

const splitDate = (text: string): Pick<ListLine, "title" | "date"> => {
  for (const pattern of /\d[-/.年 ,]|\d{4}$/.test(text) ? DATED : []) {
    const { title, date } = pattern.exec(text)?.groups ?? {};
    if (title && date && isDate(date)) return { title, date };
  }
  // A day with no year is kept as the date, so that it is refused and not taken for part of the title.
  const [, date, month, title] =
    /^(\d\d?\/\d\d?(?= [^(])|(\p{L}{3,9}) \d\d?(?=:| [–—-]))[ :–—-]+(.+)$/u.exec(text) ?? [];
  return date && title && (!month || monthNamed(month)) ? { title, date } : { title: text, date: "" };
};

const tickIn = (mark: string | undefined): Status | undefined => {
  if (mark === undefined) return undefined;
  if (" ☐⬜".includes(mark)) return "planned";
  return statusIn(mark) === "watched" ? "watched" : "unwatched";
};

export const splitLine = (text: string): ListLine => {
  const [marks = "", box, sign] = BULLET.exec(text) ?? [];
  const plain = text.slice(marks.length).replace(/\*\*(\S[^*]*)\*\*|^"(.*)"$/, "$1$2");
  const { title: ticked, status } = withoutRemark(plain);
  const rated = ticked.replace(LAST_TICK, "");
  return {
    ...splitDate(rated.replace(RATING, "")),
    rating: RATING.exec(rated)?.[1] ?? "",
    status: status ?? tickIn(box ?? sign ?? LAST_TICK.exec(ticked)?.[1]),
  };
};

import * as Either from "effect/Either";
import { InvalidInput } from "../../errors.js";
import { LIMITS } from "../../limits.js";
import { cleanName } from "../cells.js";
import type { Entry } from "../entry.js";
import { settle } from "../settle.js";
import { namesAWatchlist, type Reader, type Source } from "../table.js";
import { readTypedTitle } from "../typed-title.js";
import { isDate } from "../written-date.js";

export interface Line {
  readonly line: number;
  readonly text: string;
}

const BULLET = /^(?:[-*•・] ?|\d{1,6}[.)] )?(?:\[([ x])\] ?)?/i;
const HEADING = /^#+ |[:：]$|^[-=_*`]{3,}\w*$|^(?:titles?|films?|movies?)$/i;
/** What follows a title's year: `Heat (1995) - 2024-03-14`. */
const AFTER_YEAR = /^(.*?\((?:18|19|20)\d\d\))[ ,;:|–—-]+(.+)$/;
/** Signs of a table with no header, of settings or of code. */
const NOT_A_TITLE = /[=|{}<>\t]|:\/\/|\S@\S|[,;]\S*[,;]|[,;] ?\d{4}\b|\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d\d/;

/** A list with neither years nor episodes could be any text at all, so its file must say what it is. */
const LIST_FILE = /(?:film|movie|watch|seen|title|list|电影|電影|片单|映画).*\.(?:txt|md)$/i;

const readLine = ({ line, text }: Line, isWatchlist: boolean): Entry => {
  if (text.length > LIMITS.titleLength) return { line, skip: "title_too_long" };
  const [marks = "", tick] = BULLET.exec(text) ?? [];
  const rest = text.slice(marks.length).replace(/^"(.*)"$/, "$1");
  const [, dated, after = ""] = AFTER_YEAR.exec(rest) ?? [];
  const [title, date] = dated && isDate(after) ? [dated, after] : [rest, ""];
  const mention = readTypedTitle(cleanName(title));
  if (typeof mention === "string") return { line, skip: mention };
  if (NOT_A_TITLE.test(title) || (dated && !date && !mention.kind)) return { line, skip: "unclear_line" };
  if (tick === " " || (isWatchlist && !tick && !date)) return { line, skip: "watchlist", mentions: [mention] };
  return { line, mentions: [mention], date, isSeenMark: date === "" || undefined };
};

const isSure = ({ mentions }: Entry): boolean => (mentions?.[0].year ?? mentions?.[0].kind) !== undefined;

/** One title a line, with no header. A heading such as "To watch:" holds for the lines below it. */
export const openPlainList = (source: Source): Reader<Line> => {
  const entries: Entry[] = [];
  let isWatchlist = namesAWatchlist(source.fileName);
  return {
    add: (piece) => {
      const { line, text } = piece;
      const entry = readLine(piece, isWatchlist);
      const isHeading =
        !isSure(entry) &&
        (HEADING.test(text) || (text.length < 25 && namesAWatchlist(text) && !text.startsWith("The ")));
      if (isHeading) isWatchlist = namesAWatchlist(text) || (isWatchlist && !/watched|seen|看过|[見観]た/i.test(text));
      entries.push(isHeading ? { line, skip: "not_an_entry" } : entry);
    },
    finish: () => {
      const lines = entries.filter((entry) => !("skip" in entry && entry.skip === "not_an_entry"));
      const sure = lines.filter(isSure).length;
      const isNamedList =
        LIST_FILE.test(source.fileName) && lines.filter(({ mentions }) => mentions).length > 0.9 * lines.length;
      if (sure <= lines.length / 2 && !isNamedList) {
        return Either.left(new InvalidInput({ reason: "not_a_history", params: { file: source.fileName } }));
      }
      // The one line with no year, above all the others, is the list's own title.
      const [first] = entries;
      if (first?.mentions && !isSure(first) && sure > 1 && sure === lines.length - 1)
        entries[0] = { line: first.line, skip: "not_an_entry" };
      return settle({ format: "plain-list", listsEachPlayOnce: false }, entries, source);
    },
  };
};

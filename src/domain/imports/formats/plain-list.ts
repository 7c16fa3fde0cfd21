import * as Either from "effect/Either";
import { InvalidInput } from "../../errors.js";
import { LIMITS } from "../../limits.js";
import { cleanName } from "../cells.js";
import type { Entry, SkipReason } from "../entry.js";
import { isStatusHeading, namesAWatchlist, statusUnder } from "../headings.js";
import { settle } from "../settle.js";
import type { Status } from "../statuses.js";
import type { Reader, Source } from "../table.js";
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
/** Signs of a table with no header, of settings, of code, or of a line that is struck out. */
const NOT_A_TITLE = /[=|{}<>\t]|~~|:\/\/|\S@\S|[,;]\S*[,;]|[,;] ?\d{4}\b|\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d\d/;

/** A list with neither years nor episodes could be any text at all, so its file must say what it is. */
const LIST_FILE = /(?:film|movie|watch|seen|title|list|电影|電影|片单|映画).*\.(?:txt|md)$/i;

const readLine = ({ line, text }: Line, section: Status): Entry => {
  if (text.length > LIMITS.titleLength) return { line, skip: "title_too_long" };
  const [marks = "", tick] = BULLET.exec(text) ?? [];
  const rest = text.slice(marks.length).replace(/^"(.*)"$/, "$1");
  const [, dated, after = ""] = AFTER_YEAR.exec(rest) ?? [];
  const [title, date] = dated && isDate(after) ? [dated, after] : [rest, ""];
  const mention = readTypedTitle(cleanName(title));
  if (typeof mention === "string") return { line, skip: mention };
  if (NOT_A_TITLE.test(title) || (dated && !date && !mention.kind)) return { line, skip: "unclear_line" };
  const status = tick === " " ? "planned" : tick || date ? "watched" : section;
  if (status === "planned") return { line, skip: "watchlist", mentions: [mention] };
  if (status !== "watched") return { line, skip: "not_watched" };
  return { line, mentions: [mention], date, isSeenMark: date === "" || undefined };
};

/** Lines that are skipped for these reasons say nothing about whether the text is a list. */
const SAY_NOTHING: readonly SkipReason[] = ["not_an_entry", "not_watched"];

const isSure = ({ mentions }: Entry): boolean => (mentions?.[0].year ?? mentions?.[0].kind) !== undefined;

/** One title a line, with no header. A heading such as "To watch:" holds for the lines below it. */
export const openPlainList = (source: Source): Reader<Line> => {
  const entries: Entry[] = [];
  let section: Status = namesAWatchlist(source.fileName) ? "planned" : "watched";
  return {
    add: (piece) => {
      const { line, text } = piece;
      const entry = readLine(piece, section);
      const isHeading = !isSure(entry) && (HEADING.test(text) || isStatusHeading(text));
      if (isHeading) section = statusUnder(text) ?? section;
      entries.push(isHeading ? { line, skip: "not_an_entry" } : entry);
    },
    finish: () => {
      const lines = entries.filter((entry) => !("skip" in entry && SAY_NOTHING.includes(entry.skip)));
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

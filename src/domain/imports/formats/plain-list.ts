import * as Either from "effect/Either";
import { InvalidInput } from "../../errors.js";
import { LIMITS } from "../../limits.js";
import { cleanName } from "../cells.js";
import type { Entry, SkipReason } from "../entry.js";
import { firstSection, isPeriodHeading, isSectionHeading, type Section, sectionUnder } from "../headings.js";
import { ratingIn } from "../rating.js";
import { settle } from "../settle.js";
import type { Reader, Source } from "../table.js";
import { readTypedTitle } from "../typed-title.js";
import { type ListLine, splitLine } from "./list-line.js";

export interface Line {
  readonly line: number;
  readonly text: string;
}

const HEADING = /^#+ |[:：]$|^[-=_*`]{3,}\w*$/;
/** A line of only this word says that the text is a list, though it could head a table of one column too. */
const LIST_HEADING = /^(?:titles?|films?|movies?)$/i;
const MORE_AFTER_YEAR = /\((?:18|19|20)\d\d\)[ ,;:|–—-]+./;
/** Signs of a table with no header, of settings, of code, or of a line that is struck out. */
const NOT_A_TITLE = /[=|{}<>\t]|~~|:\/\/|\S@\S|[,;]\S*[,;]|[,;] ?\d{4}\b|\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d\d/;

/** A list with neither years nor episodes could be any text at all, so its file must say what it is. */
const LIST_FILE = /(?:film|movie|watch|seen|title|list|电影|電影|片单|映画).*\.(?:txt|md)$/i;

const readLine = (line: number, parts: ListLine, section: Section): Entry => {
  const { title, date } = parts;
  const mention = readTypedTitle(cleanName(title));
  if (typeof mention === "string") return { line, skip: mention };
  if (NOT_A_TITLE.test(title) || (MORE_AFTER_YEAR.test(title) && !mention.kind)) return { line, skip: "unclear_line" };
  if (section.isOtherMedium) return { line, skip: "not_a_title" };
  const status = parts.status ?? (date ? "watched" : section.status);
  if (status === "planned") return { line, skip: "watchlist", mentions: [mention] };
  if (status !== "watched") return { line, skip: "not_watched" };
  return { line, mentions: [mention], date, rating: ratingIn(parts.rating, 10), isSeenMark: date === "" || undefined };
};

/** Lines that are skipped for these reasons say nothing about whether the text is a list. */
const SAY_NOTHING: readonly SkipReason[] = ["not_an_entry", "not_watched", "not_a_title"];

const isSure = ({ mentions }: Entry): boolean => (mentions?.[0].year ?? mentions?.[0].kind) !== undefined;

/** Whether a table's only heading is rather a heading in a list: `Films:`, or `Films` in a text file or below a title. */
export const headsAList = (heading: string, above: string, fileName: string): boolean =>
  /^#|[:：]$/.test(heading) ||
  (LIST_HEADING.test(heading) && (/\.(?:txt|md)$/i.test(fileName) || /\(\d{4}\).*\(\d{4}\)/s.test(above)));

/** One title a line, with no header. A heading such as "To watch:" holds for the lines below it. */
export const openPlainList = (source: Source): Reader<Line> => {
  const entries: Entry[] = [];
  const unmarked = new Set<number>();
  let hasTicks = false;
  let isHeaded = false;
  let section = firstSection(source.fileName);
  return {
    add: ({ line, text }) => {
      const parts = text.length > LIMITS.titleLength ? undefined : splitLine(text);
      const entry: Entry = parts ? readLine(line, parts, section) : { line, skip: "title_too_long" };
      const isHeading =
        !isSure(entry) && (HEADING.test(text) || LIST_HEADING.test(text) || (!parts?.status && isSectionHeading(text)));
      if (isHeading) section = sectionUnder(text, section);
      isHeaded ||= LIST_HEADING.test(text);
      hasTicks ||= parts?.status === "watched";
      if (!parts?.status && !parts?.date) unmarked.add(line);
      entries.push(isHeading ? { line, skip: "not_an_entry" } : entry);
    },
    finish: () => {
      const lines = entries.filter((entry) => !("skip" in entry && SAY_NOTHING.includes(entry.skip)));
      const sure = lines.filter(isSure).length;
      const isNamedList =
        LIST_FILE.test(source.fileName) && lines.filter(({ mentions }) => mentions).length > 0.9 * lines.length;
      const haveYears = sure > lines.length / 2;
      if (!haveYears && !isNamedList && !isHeaded) {
        return Either.left(new InvalidInput({ reason: "not_a_history", params: { file: source.fileName } }));
      }
      // The one line with no year, above all the others, is the list's own title.
      const [first] = entries;
      if (first?.mentions && !isSure(first) && sure > 1 && sure === lines.length - 1)
        entries[0] = { line: first.line, skip: "not_an_entry" };
      const judged = entries.map((entry): Entry => {
        const { line } = entry;
        if ("skip" in entry || !unmarked.has(line)) return entry;
        // Among titles with their years, `2023` or `March` is no film.
        if (haveYears && !isSure(entry) && isPeriodHeading(entry.mentions[0].name))
          return { line, skip: "not_an_entry" };
        // Where some titles are ticked off, the others are not.
        return hasTicks ? { line, skip: "not_watched" } : entry;
      });
      return settle({ format: "plain-list", listsEachPlayOnce: false }, judged, source);
    },
  };
};

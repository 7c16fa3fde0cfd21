import * as Either from "effect/Either";
import type { ValidationError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { DAY_MS } from "../milliseconds.js";
import { type Phrase, phrase } from "../phrase.js";
import { fromWallClock, toWallClock } from "../zones/wall-clock.js";
import { isBlank } from "./cells.js";
import { type DateHints, decideDateOrder } from "./date-order.js";
import type { Entry, ReadRow, SkipReason } from "./entry.js";
import type { DateOrder, ImportedFile, ImportRow, Mention, Mentions, ReadOptions, RowTime, SkippedRow } from "./row.js";
import { readDate } from "./written-date.js";

export type FormatFacts = Pick<ImportedFile, "format" | "listsEachPlayOnce">;

type TimeReader = (date: string) => RowTime | SkipReason;

const UNDATED: RowTime = { kind: "unknown" };

/** For a date that nobody knows, Simkl writes the epoch's first second, and databases zeros. */
const NO_DATE = /^(?:unknown$|1970-01-01T00:00:01Z|0000-00-00)/i;

const timeReader = (order: DateOrder, { view: { now, zone }, countsFrom1904 }: ReadOptions): TimeReader => {
  const wallNow = toWallClock(now, zone);
  const days = new Map<string, RowTime>();
  return (date) => {
    const known = days.get(date);
    if (known) return known;
    if (isBlank(date) || NO_DATE.test(date)) return UNDATED;
    const written = readDate(date, order, countsFrom1904);
    if (written === undefined) return "bad_date";
    const { wall, hasTime, offset } = written;
    if (hasTime) {
      const instant = offset === undefined ? fromWallClock(wall, zone) : wall - offset;
      // The diary takes a watch up to a day ahead, so its own export may hold one.
      return instant > now + DAY_MS ? "future_date" : { kind: "instant", instant };
    }
    if (wall > wallNow) return "future_date";
    const day: RowTime = { kind: "day", day: new Date(wall).toISOString().slice(0, 10) };
    days.set(date, day);
    return day;
  };
};

const titleFault = (mentions: Mentions): SkipReason | undefined => {
  if (mentions[0].name === "") return "no_title";
  const isLong = ({ name, episodeName = "" }: Mention): boolean =>
    Math.max(name.length, episodeName.length) > LIMITS.titleLength;
  return mentions.some(isLong) ? "title_too_long" : undefined;
};

const toRow = (entry: ReadRow, timeOf: TimeReader): ImportRow | SkipReason => {
  const { line, mentions, date, isSeenMark, viewed, labels } = entry;
  const watched = titleFault(mentions) ?? (date === undefined ? undefined : timeOf(date));
  if (typeof watched === "string") return watched;
  const rating = typeof entry.rating === "number" ? entry.rating : undefined;
  if (watched === undefined) return rating === undefined ? "no_rating" : { line, mentions, rating };
  const note = entry.note === undefined || isBlank(entry.note) ? undefined : entry.note;
  const isLoggingDate = entry.isLoggingDate ? watched !== UNDATED : undefined;
  // Most rows have none of the rest, and the short form takes half the memory.
  return (rating ?? note ?? labels ?? viewed ?? isLoggingDate ?? isSeenMark) === undefined
    ? { line, mentions, watched }
    : { line, mentions, watched, rating, note, labels, viewed, isLoggingDate, isSeenMark };
};

const warningsOn = (kept: readonly ReadRow[]): readonly Phrase[] => {
  const badlyRated = kept.filter(({ rating }) => rating === "unreadable");
  const repeats = kept.reduce((sum, row) => sum + (row.repeats ?? 0), 0);
  const line = badlyRated[0]?.line;
  return [
    ...(line === undefined ? [] : [phrase("notes.ratings_left_out", { line, rows: badlyRated.length })]),
    ...(repeats > 0 ? [phrase("notes.repeats_left_out", { plays: repeats })] : []),
  ];
};

/** Reads the dates of a whole file, and sorts every entry into the rows or the skipped. */
export const settle = (
  facts: FormatFacts,
  entries: readonly Entry[],
  options: ReadOptions & DateHints,
): Either.Either<ImportedFile, ValidationError> =>
  Either.map(decideDateOrder(entries, options), (order) => {
    const timeOf = timeReader(order, options);
    const rows: ImportRow[] = [];
    const listed: ImportRow[] = [];
    const comments: ImportRow[] = [];
    const skipped: SkippedRow[] = [];
    const kept: ReadRow[] = [];
    for (const entry of entries) {
      const { line, mentions, note } = entry;
      if ("skip" in entry) {
        skipped.push({ line, reason: entry.skip });
        if (mentions && !titleFault(mentions)) (note ? comments : listed).push({ line, mentions, note });
        continue;
      }
      const row = toRow(entry, timeOf);
      if (typeof row === "string") skipped.push({ line, reason: row });
      else {
        rows.push(row);
        kept.push(entry);
      }
    }
    const warnings = warningsOn(kept);
    return { ...facts, rows, skipped, listed, comments, warnings: warnings.length > 0 ? warnings : undefined };
  });

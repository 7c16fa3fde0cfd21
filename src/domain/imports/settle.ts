import * as Either from "effect/Either";
import type { Viewpoint } from "../dates/viewpoint.js";
import type { ValidationError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { DAY_MS } from "../milliseconds.js";
import { phrase } from "../phrase.js";
import { fromWallClock, toWallClock } from "../zones/wall-clock.js";
import { isBlank } from "./cells.js";
import { decideDateOrder } from "./date-order.js";
import type { Entry, ReadRow, SkipReason } from "./entry.js";
import type { DateOrder, ImportedFile, ImportRow, ReadOptions, RowTime, SkippedRow } from "./row.js";
import { readDate } from "./written-date.js";

export type FormatFacts = Pick<ImportedFile, "format" | "listsEachPlayOnce">;

type TimeReader = (date: string) => RowTime | SkipReason;

const UNDATED: RowTime = { kind: "unknown" };

const timeReader = (order: DateOrder, { now, zone }: Viewpoint): TimeReader => {
  const wallNow = toWallClock(now, zone);
  const days = new Map<string, RowTime>();
  return (date) => {
    const known = days.get(date);
    if (known) return known;
    if (isBlank(date) || date.toLowerCase() === "unknown") return UNDATED;
    const written = readDate(date, order);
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

const toRow = (draft: ReadRow, timeOf: TimeReader): ImportRow | SkipReason => {
  const { line, mentions, date, isLoggingDate, isSeenMark, rating } = draft;
  if (mentions[0].name === "") return "no_title";
  if (mentions.some(({ name, episodeName = "" }) => Math.max(name.length, episodeName.length) > LIMITS.titleLength))
    return "title_too_long";
  const watched = date === undefined ? undefined : timeOf(date);
  if (typeof watched === "string") return watched;
  if (watched === undefined) return typeof rating === "number" ? { line, mentions, rating } : "no_rating";
  const play = typeof rating === "number" ? { line, mentions, watched, rating } : { line, mentions, watched };
  return isLoggingDate ? { ...play, isLoggingDate: watched !== UNDATED, isSeenMark } : play;
};

/** Reads the dates of a whole file, and sorts every entry into the rows or the skipped. */
export const settle = (
  facts: FormatFacts,
  entries: readonly Entry[],
  options: ReadOptions,
): Either.Either<ImportedFile, ValidationError> =>
  Either.map(decideDateOrder(entries, options.dateOrder), (order) => {
    const timeOf = timeReader(order, options.view);
    const rows: ImportRow[] = [];
    const skipped: SkippedRow[] = [];
    const badlyRated: number[] = [];
    for (const entry of entries) {
      const row = "skip" in entry ? entry.skip : toRow(entry, timeOf);
      if (typeof row === "string") {
        skipped.push({ line: entry.line, reason: row });
        continue;
      }
      rows.push(row);
      if ("rating" in entry && entry.rating === "unreadable") badlyRated.push(row.line);
    }
    const [line] = badlyRated;
    if (line === undefined) return { ...facts, rows, skipped };
    return { ...facts, rows, skipped, warnings: [phrase("notes.ratings_left_out", { line, rows: badlyRated.length })] };
  });

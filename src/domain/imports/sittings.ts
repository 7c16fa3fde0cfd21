import * as Either from "effect/Either";
import { DAY_MS, MINUTE_MS } from "../milliseconds.js";
import { inTextOrder } from "../text.js";
import { decideDateOrder } from "./date-order.js";
import type { Entry, Skip, SkipReason } from "./entry.js";
import { profilesFor } from "./profiles.js";
import type { Mentions, Viewed } from "./row.js";
import { settle } from "./settle.js";
import { inUtc, type Row, type TableFormat } from "./table.js";
import { readDate } from "./written-date.js";

/** One stretch of playing, as a streaming service records it. */
export interface Sitting {
  readonly title: string;
  /** When it began, in UTC. */
  readonly date: string;
  /** Milliseconds watched, and how far into the title that left off. */
  readonly duration?: number;
  readonly bookmark?: number;
}

/** A file with one row a sitting, for every profile of an account. */
export interface SittingsFormat extends Pick<TableFormat, "recognises"> {
  readonly format: string;
  readonly read: (row: Row) => Sitting & { readonly profile: string; readonly skip?: SkipReason };
  /** Takes all of the file's titles, and gives the function that reads any one of them. */
  readonly titleReader: (titles: readonly string[]) => (title: string) => Mentions | SkipReason;
}

interface SittingRow extends Sitting {
  readonly line: number;
  /** Filled in once the file's order of day and month is known. */
  startedAt: number;
  /** Filled in when the sittings are joined: the time of this one and of those that it carries on. */
  total?: number;
  isCarriedOn: boolean;
}

const SHORTEST_VIEW = 2 * MINUTE_MS;

/** How long a title may wait to be finished: a while if it was resumed part-way, else until the next day or so. */
const RESUMED_WITHIN = 30 * DAY_MS;
const RESTARTED_WITHIN = 2 * DAY_MS;

const continues = (earlier: SittingRow, later: SittingRow, length: number): boolean => {
  const gap = later.startedAt - earlier.startedAt;
  const isWhole = ({ bookmark = 0 }: Sitting): boolean => length > 0 && bookmark >= 0.9 * length;
  const isResumed = (later.bookmark ?? 0) - (later.duration ?? Number.POSITIVE_INFINITY) > 2 * MINUTE_MS;
  if (isResumed) return gap <= RESUMED_WITHIN;
  return gap <= RESTARTED_WITHIN && !(isWhole(earlier) && isWhole(later));
};

/** Marks the sittings that a later one carries on, so that each viewing counts once, on the day it ended. */
const joinSittings = (sittings: readonly SittingRow[]): void => {
  const furthest = new Map<string, number>();
  for (const { title, bookmark = 0 } of sittings) furthest.set(title, Math.max(bookmark, furthest.get(title) ?? 0));
  const inOrder = sittings.toSorted(
    (a, b) => inTextOrder(a.title, b.title) || a.startedAt - b.startedAt || b.line - a.line,
  );
  for (const [index, sitting] of inOrder.entries()) {
    const next = inOrder[index + 1];
    if (next?.title !== sitting.title || !continues(sitting, next, furthest.get(sitting.title) ?? 0)) continue;
    sitting.isCarriedOn = true;
    if (next.total !== undefined) next.total += sitting.total ?? 0;
  }
};

const viewedIn = ({ total, bookmark = 0 }: SittingRow): Viewed | undefined =>
  total === undefined
    ? undefined
    : { minutes: Math.round(total / MINUTE_MS), reached: Math.round(Math.max(total, bookmark) / MINUTE_MS) };

export const sittingBySitting = ({ format, recognises, read, titleReader }: SittingsFormat): TableFormat => ({
  recognises,
  open: (_header, source) => {
    const profiles = profilesFor(source.profile);
    const rows: (SittingRow | Skip)[] = [];
    const toEntries = (readTitle: ReturnType<typeof titleReader>): readonly Entry[] =>
      rows.map((row) => {
        if ("skip" in row) return row;
        const { line, date } = row;
        const mentions = readTitle(row.title);
        if (typeof mentions === "string") return { line, date, skip: mentions };
        return row.isCarriedOn ? { line, date, skip: "same_viewing" } : { line, date, mentions, viewed: viewedIn(row) };
      });
    return {
      add: (row) => {
        const { line } = row;
        const { title, date, duration, bookmark, profile, skip } = read(row);
        const isShort = duration !== undefined && duration < SHORTEST_VIEW;
        const reason = title && profiles.isOther(profile) ? "other_profile" : (skip ?? (isShort && "too_short"));
        if (reason) rows.push({ line, date, skip: reason });
        else
          rows.push({
            line,
            title,
            date,
            duration,
            bookmark,
            total: duration,
            startedAt: Number.NaN,
            isCarriedOn: false,
          });
      },
      finish: () => {
        const question = profiles.question();
        if (question) return Either.left(question);
        return Either.flatMap(decideDateOrder(rows, source), (order) => {
          const sittings = rows.filter((row) => "title" in row);
          for (const sitting of sittings) {
            const start = readDate(sitting.date, order);
            if (start) sitting.startedAt = start.wall - (start.offset ?? 0);
          }
          joinSittings(sittings.filter(({ startedAt }) => !Number.isNaN(startedAt)));
          const entries = toEntries(titleReader(sittings.map(({ title }) => title)));
          return settle({ format, listsEachPlayOnce: false }, entries, inUtc(source));
        });
      },
    };
  },
});

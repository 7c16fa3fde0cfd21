import { localDay, watchInstantOn } from "../dates/calendar-day.js";
import type { Viewpoint } from "../dates/viewpoint.js";
import type { RatingDraft } from "../diary/mark.js";
import type { Draft } from "../diary/plan.js";
import { type Entry, toMinute } from "../diary/play.js";
import { itemKey } from "../diary/watch.js";
import type { Title } from "../titles/title.js";
import { itemOf, mentionsToKeep } from "./mention.js";
import type { ImportedFile, ImportRow, RowPlace, RowTime, Viewed } from "./row.js";

export interface RowDraft extends Draft, RowPlace {
  readonly isLoggingDate?: boolean;
  readonly viewed?: Viewed;
}

export interface RowRating extends RatingDraft, RowPlace {
  /** The row is a play as well, and is counted as one. */
  readonly hasPlay: boolean;
}

export interface FileDrafts {
  /** Oldest first. */
  readonly drafts: RowDraft[];
  readonly ratings: RowRating[];
  /** The watchlist, as marks of the value 1. */
  readonly listed: RowRating[];
  /** The `formerKeys` that differ from what their rows give today. */
  readonly reread: string[];
}

const instantOf = (time: RowTime, view: Viewpoint): number | undefined => {
  if (time.kind === "unknown") return undefined;
  return toMinute(time.kind === "instant" ? time.instant : watchInstantOn(time.day, view));
};

const dayKey = (item: string, watchedAt: number | undefined, { zone }: Viewpoint): string =>
  [item, watchedAt === undefined ? "" : localDay(watchedAt, zone)].join("@");

/** A row's fingerprint. An instant names its row whatever the zone of the import. */
export const rowKey = (item: string, time: RowTime, allowance: number, view: Viewpoint): string =>
  time.kind === "instant"
    ? [item, instantOf(time, view)].join("@")
    : [dayKey(item, instantOf(time, view), view), allowance].join("#");

const isAlike = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Whether two namesakes agree in all else that a file can say of a title. */
const isWrittenAlike = (a: Title, b: Title): boolean =>
  a.kind === b.kind &&
  a.year === b.year &&
  a.runtime === b.runtime &&
  isAlike(a.ids, b.ids) &&
  isAlike(a.genres, b.genres);

/** What a file asks to have logged and rated, before any title has been looked up. */
export const draftsOfFile = (
  { rows, listed = [], listsEachPlayOnce }: Pick<ImportedFile, "rows" | "listed" | "listsEachPlayOnce">,
  view: Viewpoint,
  formerKeys: ReadonlyMap<ImportRow, string> = new Map(),
): FileDrafts => {
  const titles = new Map<string, Title>();
  const entryOf = ({ mentions }: ImportRow): Entry => {
    const item = itemOf(mentions[0]);
    // The rows of one title share its object. Only namesakes are compared, as a key for every title is dear.
    const last = titles.get(item.title.name);
    const title = last && isWrittenAlike(last, item.title) ? last : item.title;
    if (title !== last) titles.set(title.name, title);
    return Object.assign(item, { title, mentions: mentionsToKeep(mentions) });
  };

  const earlierThatDay = new Map<string, readonly (number | undefined)[]>();
  /** How many other plays of the item the file itself has on that day, before this one. */
  const allowanceOf = (item: string, watchedAt: number | undefined): number => {
    if (!listsEachPlayOnce) return 0;
    const day = dayKey(item, watchedAt, view);
    const earlier = earlierThatDay.get(day) ?? [];
    // Two rows in one minute are one play written twice.
    if (watchedAt !== undefined && earlier.includes(watchedAt)) return earlier.indexOf(watchedAt);
    earlierThatDay.set(day, [...earlier, watchedAt]);
    return earlier.length;
  };

  const drafts: RowDraft[] = [];
  const ratings: RowRating[] = [];
  const reread: string[] = [];
  for (const row of rows) {
    const { line, file, watched, rating, isLoggingDate } = row;
    const entry = entryOf(row);
    if (rating !== undefined) ratings.push({ value: rating, line, file, hasPlay: watched !== undefined, ...entry });
    if (!watched) continue;
    const watchedAt = instantOf(watched, view);
    const item = itemKey(entry);
    const allowance = allowanceOf(item, watchedAt);
    const key = row.sourceKey ?? rowKey(item, watched, allowance, view);
    const [sourceKey, formerKey] = [row.isSeenMark ? `${key}#seen` : key, formerKeys.get(row)];
    if (formerKey !== undefined && formerKey !== sourceKey) reread.push(formerKey);
    // Written out, since V8 gives an object that grows after a spread several times the memory.
    drafts.push({
      title: entry.title,
      season: entry.season,
      episode: entry.episode,
      episodeTitle: entry.episodeTitle,
      episodeTraktId: entry.episodeTraktId,
      runtime: entry.runtime,
      airsAt: entry.airsAt,
      mentions: entry.mentions,
      problem: undefined,
      watchedAt,
      dating: row.isSeenMark ? "seen" : watched.kind === "instant" ? undefined : "day",
      note: row.note,
      allowance,
      sourceKey: formerKey ?? sourceKey,
      line,
      file,
      isLoggingDate,
      viewed: row.viewed,
      mayBeReplay: row.mayBeReplay,
      ...row.labels,
    });
  }
  return {
    drafts: drafts.sort((a, b) => (a.watchedAt ?? 0) - (b.watchedAt ?? 0)),
    ratings,
    listed: listed.map((row) => ({ value: 1, line: row.line, file: row.file, hasPlay: false, ...entryOf(row) })),
    reread,
  };
};

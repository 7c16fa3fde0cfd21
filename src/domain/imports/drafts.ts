import { localDay, watchInstantOn } from "../dates/calendar-day.js";
import type { Viewpoint } from "../dates/viewpoint.js";
import type { RatingDraft } from "../diary/mark.js";
import type { Draft } from "../diary/plan.js";
import { type Entry, toMinute } from "../diary/play.js";
import { itemKey } from "../diary/watch.js";
import type { Title } from "../titles/title.js";
import { itemOf, mentionsToKeep } from "./mention.js";
import type { ImportedFile, ImportRow, RowPlace, RowTime } from "./row.js";

export interface RowDraft extends Draft, RowPlace {
  readonly isLoggingDate?: boolean;
}

export interface RowRating extends RatingDraft, RowPlace {
  /** The row is a play as well, and is counted as one. */
  readonly hasPlay: boolean;
}

export interface FileDrafts {
  /** Oldest first. */
  readonly drafts: RowDraft[];
  readonly ratings: RowRating[];
}

const instantOf = (time: RowTime, view: Viewpoint): number | undefined => {
  if (time.kind === "unknown") return undefined;
  return toMinute(time.kind === "instant" ? time.instant : watchInstantOn(time.day, view));
};

/** What a file asks to have logged and rated, before any title has been looked up. */
export const draftsOfFile = ({ rows, listsEachPlayOnce }: ImportedFile, view: Viewpoint): FileDrafts => {
  const titles = new Map<string, Title>();
  const entryOf = ({ mentions }: ImportRow): Entry => {
    const item = itemOf(mentions[0]);
    const key = JSON.stringify(item.title);
    if (!titles.has(key)) titles.set(key, item.title);
    return Object.assign(item, { title: titles.get(key) ?? item.title, mentions: mentionsToKeep(mentions) });
  };

  const earlierThatDay = new Map<string, readonly (number | undefined)[]>();
  /** How many other plays of the item the file itself has on that day, before this one. */
  const allowanceOf = (dayKey: string, watchedAt: number | undefined): number => {
    if (!listsEachPlayOnce) return 0;
    const earlier = earlierThatDay.get(dayKey) ?? [];
    // Two rows in one minute are one play written twice.
    if (watchedAt !== undefined && earlier.includes(watchedAt)) return earlier.indexOf(watchedAt);
    earlierThatDay.set(dayKey, [...earlier, watchedAt]);
    return earlier.length;
  };

  const drafts: RowDraft[] = [];
  const ratings: RowRating[] = [];
  for (const row of rows) {
    const { line, file, watched, rating, isLoggingDate } = row;
    const entry = entryOf(row);
    if (rating !== undefined) ratings.push({ value: rating, line, file, hasPlay: watched !== undefined, ...entry });
    if (!watched) continue;
    const watchedAt = instantOf(watched, view);
    const item = itemKey(entry);
    const dayKey = [item, watchedAt === undefined ? "" : localDay(watchedAt, view.zone)].join("@");
    const allowance = allowanceOf(dayKey, watchedAt);
    // An instant names its row whatever the zone of the import.
    const rowKey = watched.kind === "instant" ? [item, watchedAt].join("@") : [dayKey, allowance].join("#");
    // Written out, since V8 gives an object that grows after a spread several times the memory.
    drafts.push({
      title: entry.title,
      season: entry.season,
      episode: entry.episode,
      episodeTitle: entry.episodeTitle,
      episodeTraktId: entry.episodeTraktId,
      runtime: entry.runtime,
      mentions: entry.mentions,
      problem: undefined,
      watchedAt,
      dating: row.isSeenMark ? "seen" : watched.kind === "instant" ? undefined : "day",
      note: row.note,
      allowance,
      sourceKey: row.isSeenMark ? `${rowKey}#seen` : rowKey,
      line,
      file,
      isLoggingDate,
    });
  }
  return { drafts: drafts.sort((a, b) => (a.watchedAt ?? 0) - (b.watchedAt ?? 0)), ratings };
};

import type { Mark, NewMark } from "../diary/mark.js";
import { isVisible, type Play, traktTime } from "../diary/play.js";
import { markKey } from "../diary/revision.js";
import { withAnnotationsOf } from "../diary/sources.js";
import type { Backup } from "../exports/backup.js";
import { groupBy } from "../group-by.js";
import type { Completer } from "../identity/named-episodes.js";
import { bySpelling } from "../identity/same-title.js";
import { Viewings } from "../identity/same-viewing.js";
import { spellingKey } from "../titles/name-key.js";
import { hasAnyId, type Title } from "../titles/title.js";
import type { ImportedFile } from "./row.js";

/** A file to import. A backup has no rows, as it is restored as it stands. */
export interface HistoryFile extends ImportedFile {
  readonly backup?: Backup;
}

/** What a backup has that the diary lacks. Its plays and marks still have the backup's ids and receipts. */
export interface RestorePlan {
  readonly plays: readonly Play[];
  /** The diary's own plays that gain a note. */
  readonly annotated: readonly Play[];
  readonly marks: readonly (NewMark & { readonly id?: number })[];
  /** The places, among the backup's plays, of those that the diary has already. */
  readonly repeated: readonly number[];
}

interface Diary {
  /** The diary's record of each of the backup's titles. */
  readonly titles: readonly Title[];
  readonly plays: readonly Play[];
  readonly marks: readonly Mark[];
  readonly zone: string;
  readonly complete: Completer;
}

/** What the person told stays a log, since a rewatch and a seen mark go by that. */
const ORIGIN_RESTORED = { log: "log", edit: "log", import: "import", trakt: "import" } as const;

/** The backup's titles. One that was only typed is the diary's title of that name, if the diary has just one. */
export const titlesAmong = ({ titles }: Backup, own: readonly Title[]): readonly Title[] => {
  const byName = bySpelling(own, (title) => title);
  const namesakesOf = (title: Title): readonly Title[] => byName.get(`${title.kind} ${spellingKey(title.name)}`) ?? [];
  return titles.map((title) => {
    const namesakes = hasAnyId(title.ids) ? [] : namesakesOf(title);
    const [only, rival] = namesakes.filter(({ year }) => (title.year ?? year) === year);
    return only && !rival ? only : title;
  });
};

export const playsOf = ({ plays }: Backup, titles: readonly Title[]): readonly Play[] =>
  plays.flatMap(({ title: place, sourceOf, overwrittenBy, origin, ...said }): Play[] => {
    const [title, successorId] = [titles[place], sourceOf ?? overwrittenBy];
    // As with what was logged before a login, a play that Trakt cannot hold stays in view.
    const hidden = sourceOf === undefined ? "overwritten" : "duplicate";
    const standing =
      successorId === undefined
        ? ({ delivery: "unsent", origin: ORIGIN_RESTORED[origin], predatesLogin: true } as const)
        : ({ delivery: hidden, origin } as const);
    return title ? [{ ...said, ...standing, title, successorId, withdrawn: false, sends: 0 }] : [];
  });

/** A mark that the diary has been given since the backup stands. */
const marksLacking = (backup: Backup, { titles, marks, complete }: Diary): RestorePlan["marks"] => {
  const held = new Map(marks.filter(({ value }) => value > 0).map((mark) => [markKey(mark), mark]));
  return backup.marks
    .flatMap(({ title: place, ...said }) => (titles[place] ? { ...said, title: titles[place], pending: true } : []))
    .map(complete)
    .filter((mark) => {
      const own = held.get(markKey(mark));
      return !own || (own.value !== mark.value && own.markedAt < mark.markedAt);
    });
};

/** A backup lists each viewing once, so each of its plays can repeat only a play of the diary that no other does. */
export const planRestore = (backup: Backup, diary: Diary): RestorePlan => {
  const { zone } = diary;
  const byTime = (a: Play, b: Play): number => traktTime(a) - traktTime(b) || a.id - b.id;
  const [held, earlier] = [new Viewings(diary.plays.filter(isVisible).sort(byTime)), new Viewings<Play>()];
  const rows = new Set(diary.plays.flatMap(({ sourceKey, withdrawn }) => (withdrawn ? [] : (sourceKey ?? []))));
  const all = playsOf(backup, diary.titles).map(diary.complete);
  const [coming, annotated] = [new Map<number, Play>(), new Map<number, Play>()];

  for (const said of all.filter(isVisible).sort(byTime)) {
    // The allowance also tells it from what Trakt proves to hold after a login.
    const play = { ...said, receiptId: undefined, allowance: earlier.near(said, zone).length };
    earlier.add(play);
    const same = held.repeatedBy(play, zone);
    const fuller = same && withAnnotationsOf(annotated.get(same.id) ?? same, play);
    if (fuller && fuller !== same) annotated.set(fuller.id, fuller);
    if (!same && !rows.has(play.sourceKey ?? "")) coming.set(play.id, { ...said, allowance: play.allowance });
  }
  const repeated = all.flatMap((play, place) => (isVisible(play) && !coming.has(play.id) ? place : []));

  // What stood behind a play comes with it. A Map's iteration also reaches what is added meanwhile.
  const behind = groupBy(all, ({ successorId }) => successorId);
  for (const id of coming.keys()) for (const play of behind.get(id) ?? []) coming.set(play.id, play);
  return {
    plays: [...coming.values()],
    annotated: [...annotated.values()],
    marks: marksLacking(backup, diary),
    repeated,
  };
};

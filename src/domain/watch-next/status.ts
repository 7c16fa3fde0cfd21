import type { List, Mark } from "../diary/mark.js";
import { traktTime } from "../diary/play.js";
import { watchedEpisodes } from "./progress.js";
import { isSince, REWATCH, type Rewatch, rewatchOf, SAME_REWATCH_MS, type ShowWatch } from "./rewatch.js";

export const STATUSES = ["watching", "paused", "dropped", "rewatching"] as const;
export type Status = (typeof STATUSES)[number];

export const STATUS_LISTS = ["dropped", "paused", "rewatch"] as const satisfies readonly List[];
type StatusList = (typeof STATUS_LISTS)[number];

/** All that the diary knows of how one show is being watched. */
export interface ShowRecord {
  readonly watches: readonly ShowWatch[];
  readonly marks: readonly Mark[];
  readonly resetAt?: number;
  /** The user has hidden it from their progress on Trakt. */
  readonly isHidden: boolean;
}

export interface Following {
  readonly status: Status;
  /** The `episodeCode`s that progress goes by: during a rewatch, only those seen in it. */
  readonly watched: ReadonlySet<string>;
  /** Those ever seen. */
  readonly seen: ReadonlySet<string>;
  /** It outlasts a pause or a drop, and goes on when the show is taken up again. */
  readonly rewatch?: Rewatch;
}

const markOn = (marks: readonly Mark[], list: StatusList): Mark | undefined =>
  marks.find((mark) => mark.list === list && mark.value > 0);

/** Watching on ends a pause. A drop stands until it is taken back, here or on Trakt. */
const setAside = ({ watches, marks }: ShowRecord): readonly ("dropped" | "paused")[] =>
  (["dropped", "paused"] as const).filter((list) => {
    const mark = markOn(marks, list);
    return mark && (list === "dropped" || !watches.some((watch) => isSince(watch, mark)));
  });

export const followingOf = (record: ShowRecord): Following => {
  const { watches, marks, resetAt, isHidden } = record;
  const rewatch = rewatchOf(watches, { mark: markOn(marks, "rewatch"), resetAt });
  const seen = watchedEpisodes(watches);
  const status = setAside(record)[0] ?? (isHidden ? "paused" : rewatch ? "rewatching" : "watching");
  return { status, seen, rewatch, watched: rewatch ? watchedEpisodes(rewatch.watches) : seen };
};

export interface StatusMark extends Pick<Mark, "value"> {
  readonly list: StatusList;
}

/** The marks to set, or to clear with 0, so that the show has the status. */
export const marksFor = (status: Status, record: ShowRecord, now: number): readonly StatusMark[] => {
  const [aside, { rewatch }] = [setAside(record), followingOf(record)];
  const cleared = aside.filter((list) => list !== status).map((list) => ({ list, value: 0 }));
  if (status === "dropped" || status === "paused")
    return aside.includes(status) ? cleared : [...cleared, { list: status, value: 1 }];
  if (status === "watching")
    return rewatch && aside.length === 0 ? [...cleared, { list: "rewatch", value: REWATCH.ended }] : cleared;
  // To say so a few episodes in must not send the viewer back to the first.
  const isUnderWay =
    rewatch && [rewatch.since, ...rewatch.watches.map(traktTime)].some((time) => now - time < SAME_REWATCH_MS);
  return isUnderWay ? cleared : [...cleared, { list: "rewatch", value: REWATCH.begun }];
};

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { TRAKT_LISTS } from "../../domain/diary/mark.js";
import { phrase } from "../../domain/phrase.js";
import type { Work } from "../call/call.js";
import { locked, Session, tryTrakt } from "../call/session.js";
import { Caller } from "../ports/caller.js";
import type { Tables } from "../ports/diary-store.js";
import { sendMarks } from "./lists.js";
import { settleDoubts } from "./reconcile.js";
import { QUEUED, queueLocalPlays, sendPlays, sendRemovals } from "./send.js";

export interface Pushed {
  sent: number;
  removed: number;
  duplicates: number;
  /** Ratings and watchlist changes. */
  marks: number;
}

export interface PushOptions {
  /** The plays that the caller is waiting for. */
  readonly receiptId?: number;
  /** How long to go on with the rest of the backlog. Default: until the caller's deadline. */
  readonly backlogMs?: number;
}

/** What a small write, such as a log, spends on what earlier calls left unsent. */
export const SHORT_BACKLOG_MS: number = 5_000;

const sendAll = Effect.fnUntraced(function* (tally: Pushed, { receiptId, backlogMs }: PushOptions) {
  const [{ diary }, { deadline, progress }] = [yield* Session, yield* Caller];
  const backlogEnd = (yield* Clock.currentTimeMillis) + (backlogMs ?? Number.POSITIVE_INFINITY);
  const hasTime = Effect.gen(function* () {
    const now = yield* Clock.currentTimeMillis;
    if (now >= deadline || now < backlogEnd || receiptId === undefined) return now < Math.min(deadline, backlogEnd);
    return (yield* diary.read(({ plays }) => plays.count({ ...QUEUED, receiptId }))) > 0;
  });

  yield* locked(settleDoubts());
  yield* queueLocalPlays;
  const total = yield* diary.read(({ plays }) => plays.count(QUEUED) + plays.count({ withdrawn: true }));
  // Each kind of work gets one turn however late it is, so that a caller's own small change always goes out.
  do {
    const removed = yield* sendRemovals;
    const plays = yield* sendPlays(receiptId);
    // A write may have shown that Multiple Plays is on after all.
    if (plays) yield* queueLocalPlays;
    if (removed === 0 && !plays) break;
    tally.removed += removed;
    tally.sent += plays?.sent ?? 0;
    tally.duplicates += plays?.duplicates ?? 0;
    const done = tally.sent + tally.removed + tally.duplicates;
    yield* progress(Math.min(done, total), total, phrase("progress.sending"));
  } while (yield* hasTime);

  // Last, because adding a play takes its title off the watchlist.
  for (const list of TRAKT_LISTS) {
    let sent: number;
    do {
      sent = yield* sendMarks(list);
      tally.marks += sent;
    } while (sent > 0 && (yield* hasTime));
  }
});

/** Brings Trakt in line with the diary, as far as time and Trakt allow. */
export const push: (options: PushOptions) => Work<Readonly<Pushed>> = Effect.fn("push")(function* (options) {
  const tally = { sent: 0, removed: 0, duplicates: 0, marks: 0 };
  yield* tryTrakt(sendAll(tally, options));
  return tally;
});

/** The removals still to be made, less those that wait for a new date that was refused. */
const removalsLeft = ({ plays }: Tables): number => {
  const stuck = new Set(plays.select({ deliveries: ["unsent"], waiting: true }).map(({ id }) => id));
  if (stuck.size === 0) return plays.count({ withdrawn: true });
  return plays.select({ withdrawn: true }).filter(({ successorId = 0 }) => !stuck.has(successorId)).length;
};

/** How many changes are still to go to Trakt without anyone's help. */
export const backlogSize = (tables: Tables): number =>
  tables.plays.count({ deliveries: ["unsent", "in_doubt"], waiting: false, visible: true }) +
  removalsLeft(tables) +
  tables.marks.select({ pending: true }).filter(({ problem }) => !problem).length;

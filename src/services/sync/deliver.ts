import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { LISTS } from "../../domain/diary/mark.js";
import { phrase } from "../../domain/phrase.js";
import { Caller } from "../ports/caller.js";
import { attempt, type Link, type Sync } from "./link.js";
import { settleDoubts } from "./listings.js";
import { sendMarks } from "./lists.js";
import { QUEUED, sendPlays, sendRemovals } from "./send.js";

export interface Delivered {
  sent: number;
  removed: number;
  duplicates: number;
  /** Ratings and watchlist changes. */
  marks: number;
}

export interface DeliveryOptions {
  /** The plays that the caller is waiting for. */
  readonly receiptId?: number;
  /** How long to go on with the rest of the backlog. Default: until the caller's deadline. */
  readonly backlogMs?: number;
}

/** What a small write, such as a log, spends on what earlier calls left unsent. */
export const SHORT_BACKLOG_MS: number = 5_000;

const run = (link: Link, tally: Delivered, { receiptId, backlogMs }: DeliveryOptions): Sync =>
  Effect.gen(function* () {
    const { deadline, progress } = yield* Caller;
    const backlogEnd = (yield* Clock.currentTimeMillis) + (backlogMs ?? Number.POSITIVE_INFINITY);
    const hasTime = Effect.gen(function* () {
      const now = yield* Clock.currentTimeMillis;
      if (now >= deadline || now < backlogEnd || receiptId === undefined) return now < Math.min(deadline, backlogEnd);
      return (yield* link.diary.read(({ plays }) => plays.count({ ...QUEUED, receiptId }))) > 0;
    });

    yield* link.locked(settleDoubts(link));
    const total = yield* link.diary.read(({ plays }) => plays.count(QUEUED) + plays.count({ withdrawn: true }));
    // Each kind of work gets one turn however late it is, so that a caller's own small change always goes out.
    do {
      const removed = yield* sendRemovals(link);
      const plays = yield* sendPlays(link, receiptId);
      if (removed === 0 && !plays) break;
      tally.removed += removed;
      tally.sent += plays?.sent ?? 0;
      tally.duplicates += plays?.duplicates ?? 0;
      const done = tally.sent + tally.removed + tally.duplicates;
      yield* progress(Math.min(done, total), total, phrase("progress.sending"));
    } while (yield* hasTime);

    // Last, because adding a play takes its title off the watchlist.
    for (const list of LISTS) {
      let sent: number;
      do {
        sent = yield* sendMarks(link, list);
        tally.marks += sent;
      } while (sent > 0 && (yield* hasTime));
    }
  });

/** Brings Trakt in line with the diary, as far as time and Trakt allow. A failure is left on the link. */
export const deliver = (link: Link | undefined, options: DeliveryOptions = {}): Effect.Effect<Readonly<Delivered>> =>
  Effect.suspend(() => {
    const tally = { sent: 0, removed: 0, duplicates: 0, marks: 0 };
    return Effect.as(
      attempt(link, (open) => run(open, tally, options)),
      tally,
    );
  });

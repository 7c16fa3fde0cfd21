import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { type Covered, coveredBy, coveredNotes } from "../../domain/dates/covered.js";
import { type DayRange, type RangeWords, readRange } from "../../domain/dates/range.js";
import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import { itemKey } from "../../domain/diary/watch.js";
import { phrase } from "../../domain/phrase.js";
import { type Summarized, summarize } from "../../domain/summary/summarize.js";
import type { HistoryState, Verdict } from "../../domain/sync/verdict.js";
import { userViewpoint } from "../account/viewpoint.js";
import { conclude, readDiary, type Work } from "../call/call.js";
import { type Sync, tryTrakt } from "../call/session.js";
import { Caller } from "../ports/caller.js";
import type { PlayFilter } from "../ports/diary-store.js";
import { checkStamps } from "../sync/copy.js";
import { pullList } from "../sync/lists.js";
import { pullHistory } from "../sync/pull.js";
import { standingRatings } from "./ratings.js";

export interface OpenHistory extends Verdict {
  readonly view: Viewpoint;
  readonly range: DayRange;
  readonly covered: Covered;
  /** The user's plays in the range. */
  readonly filter: PlayFilter;
  readonly state: HistoryState;
}

type Days = RangeWords & { readonly timezone?: string };

/** Brings the copy up to date for the range, with what else the answer `needs`, and says how far it can be trusted. */
export const openHistory: (days: Days, needs?: Sync) => Work<OpenHistory> = Effect.fn("openHistory")(
  function* (days, needs) {
    yield* readRange(days, yield* userViewpoint(days.timezone));
    yield* tryTrakt(checkStamps);
    // Read again, since asking what changed may have brought a new account zone.
    const view = yield* userViewpoint(days.timezone);
    const range = yield* readRange(days, view);
    const { from, to } = range;
    if (needs) yield* tryTrakt(needs);
    const state = (yield* tryTrakt(pullHistory({ from, to }))) ?? "unread";
    const filter: PlayFilter = { visible: true, from, to, dated: (from ?? to) === undefined ? undefined : true };
    const verdict = yield* conclude({ work: "answer", history: state });
    const covered = coveredBy(range, view.zone);
    return { view, range, covered, filter, state, ...verdict, notes: [...verdict.notes, ...coveredNotes(covered)] };
  },
);

/** Reads all of history in half the call's time at most, since the question itself is still to be answered. */
export const pullWholeHistory: Work<HistoryState> = Effect.gen(function* () {
  const [caller, now] = [yield* Caller, yield* Clock.currentTimeMillis];
  const hurried = { ...caller, deadline: (now + caller.deadline) / 2 };
  return (yield* Effect.provideService(tryTrakt(pullHistory({})), Caller, hurried)) ?? "unread";
});

export interface HistorySummary extends OpenHistory, Summarized {
  readonly username?: string;
}

export const summarizeRange: (days: Days) => Work<HistorySummary> = Effect.fn("summarizeRange")(function* (days) {
  const history = yield* openHistory(days, pullList("ratings"));
  const { filter, range, view, state } = history;
  return yield* readDiary((tables) => {
    const { plays, account } = tables;
    const ratings = { all: standingRatings(tables), withUnplayed: !filter.dated };
    const seenBefore = new Set<string>();
    if (range.from !== undefined) {
      for (const play of plays.watches({ visible: true, to: range.from - 1 })) seenBefore.add(itemKey(play));
    }
    return {
      ...history,
      ...summarize(plays.watches(filter), view, seenBefore, ratings),
      notes: [...history.notes, ...(state === "range" ? [phrase("notes.rewatches_in_range_only")] : [])],
      username: account?.profile.username,
    };
  });
});

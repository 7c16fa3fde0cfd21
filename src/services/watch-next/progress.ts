import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { progressIn, type ShowProgress } from "../../domain/summary/title-list.js";
import type { ListState } from "../../domain/sync/verdict.js";
import type { Title } from "../../domain/titles/title.js";
import { isSeenThrough } from "../../domain/watch-next/progress.js";
import { followingOf } from "../../domain/watch-next/status.js";
import { readDiary, type Work } from "../call/call.js";
import { showRecords } from "../diary/following.js";
import { Caller } from "../ports/caller.js";
import { CONCURRENT_LISTS, readEpisodeLists } from "../titles/episode-lists.js";

export interface ShowsProgress {
  readonly of: ReadonlyMap<Title, ShowProgress>;
  readonly episodeLists: readonly { readonly show: Title; readonly state: ListState }[];
}

// Lists are read a few waves at a time, so that the deadline is heeded in between.
const LISTS_A_STEP = 5 * CONCURRENT_LISTS;

/** How far each show has been watched. Episode lists are asked for only if `asks`, and while there is time. */
export const progressOfShows: (shows: readonly Title[], asks: boolean) => Work<ShowsProgress> = Effect.fn(
  "progressOfShows",
)(function* (shows, asks) {
  const [{ deadline }, now] = [yield* Caller, yield* Clock.currentTimeMillis];
  const of = new Map<Title, ShowProgress>();
  const open = yield* readDiary((tables) => {
    const recordOf = showRecords(tables);
    return shows.flatMap((show) => {
      const following = followingOf(recordOf(show));
      if (!isSeenThrough(show, following.watched)) return { show, ...following };
      of.set(show, progressIn(show, following, [], now));
      return [];
    });
  });
  const episodeLists: ShowsProgress["episodeLists"][number][] = [];
  for (let start = 0; start < open.length; start += LISTS_A_STEP) {
    const asking = asks && (yield* Clock.currentTimeMillis) < deadline ? "when_due" : "never";
    const lists = yield* readEpisodeLists(open.slice(start, start + LISTS_A_STEP), asking);
    for (const { show, episodes, state, ...following } of lists) {
      of.set(show, progressIn(show, following, episodes, now));
      episodeLists.push({ show, state });
    }
  }
  return { of, episodeLists };
});

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Failure, StorageError } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { ENDED_SHOW_LIFETIME_MS } from "../../domain/watch-next/kept-list.js";
import { isSeenThrough, type Standing, standingIn } from "../../domain/watch-next/progress.js";
import type { Completeness } from "../diary/open-history.js";
import { Caller } from "../ports/caller.js";
import { DiaryStore } from "../ports/diary-store.js";
import type { Services } from "../services.js";
import { attempt } from "../sync/link.js";
import { lastingFailure } from "../sync/setbacks.js";
import { type Catalogue, requireSource } from "../titles/catalogue.js";
import { type Asking, CONCURRENT_LISTS, gapsIn, type ListState, readEpisodeLists } from "./episode-lists.js";
import { followedShows, refreshHidden, type WatchedShow, watchedOf } from "./followed-shows.js";
import { identifyTyped, openWholeHistory } from "./open-library.js";

export interface ShowInProgress extends WatchedShow, Standing {}

export interface ShowsInProgress {
  readonly shows: readonly ShowInProgress[];
  /** Shows past the limit are in progress, or may be: their lists are not read just to find out. */
  readonly hasMore: boolean;
  readonly completeness: Completeness;
  readonly notes: readonly Phrase[];
  readonly failure?: Failure;
}

interface Examined extends ListState {
  readonly inProgress?: ShowInProgress;
}

/** Those in progress keep their order. No list is read of a show whose own facts rule it out. */
const examine = (
  catalogue: Catalogue,
  entries: readonly WatchedShow[],
  asking: Asking,
): Effect.Effect<readonly Examined[], StorageError, DiaryStore> =>
  Effect.gen(function* () {
    const now = yield* Clock.currentTimeMillis;
    const { seen, factsReadAt } = yield* (yield* DiaryStore).read((tables) => ({
      seen: entries.map((entry) => ({ ...entry, watched: watchedOf(tables, entry.show) })),
      // Reading the whole history renews what the diary knows of each show in it.
      factsReadAt: tables.account?.copy.readWholeAt ?? Number.NEGATIVE_INFINITY,
    }));
    const open = seen.filter(({ show, watched }) => {
      const isDone = now - factsReadAt < ENDED_SHOW_LIFETIME_MS && isSeenThrough(show, watched);
      const hasOnlySpecials = watched.size === 0 && (show.ids.trakt ?? show.ids.tmdb) !== undefined;
      return !isDone && !hasOnlySpecials;
    });
    const lists = yield* readEpisodeLists(catalogue, open, asking);
    const settled = seen.filter((entry) => !open.includes(entry));
    return [
      ...settled.map(({ show }): Examined => ({ show, state: "current" })),
      ...lists.map(({ show, lastWatchedAt, watched, episodes, state }) => {
        const standing = standingIn(show, episodes, { now, watched });
        return { show, state, inProgress: standing && { show, lastWatchedAt, ...standing } };
      }),
    ];
  });

const mayHoldMore = (
  catalogue: Catalogue,
  rest: readonly WatchedShow[],
): Effect.Effect<boolean, StorageError, DiaryStore> =>
  Effect.exists(rest, (entry) =>
    Effect.map(examine(catalogue, [entry], "never"), (examined) =>
      examined.some(({ state, inProgress }) => inProgress !== undefined || state === "unread" || state === "outdated"),
    ),
  );

/** The most recently watched shows that have an aired episode left, reading no more episode lists than it takes. */
export const showsInProgress = (limit: number): Effect.Effect<ShowsInProgress, Failure, Services> =>
  Effect.gen(function* () {
    const catalogue: Catalogue = { source: yield* requireSource };
    const { link, ...history } = yield* openWholeHistory;
    const isHistoryHeard = !link?.failure;
    yield* attempt(link, refreshHidden);
    yield* identifyTyped(catalogue, link);
    const candidates = yield* (yield* DiaryStore).read(followedShows);

    const { deadline, progress } = yield* Caller;
    const shows: ShowInProgress[] = [];
    const states: ListState[] = [];
    let asking: Asking = "when_due";
    while (shows.length < limit && states.length < candidates.length) {
      const wave = candidates.slice(states.length, states.length + Math.min(CONCURRENT_LISTS, limit - shows.length));
      const examined: readonly Examined[] = yield* examine(catalogue, wave, asking);
      shows.push(...examined.flatMap(({ inProgress }) => inProgress ?? []));
      states.push(...examined);
      yield* progress(states.length, candidates.length, phrase("progress.reading_episodes"));
      if ((yield* Clock.currentTimeMillis) >= deadline) asking = "never";
    }

    const gaps = gapsIn(states, catalogue);
    const incompleteReason = history.completeness.incompleteReason ?? link?.failure?.reason ?? gaps.reason;
    return {
      shows,
      hasMore: yield* mayHoldMore(catalogue, candidates.slice(states.length)),
      completeness: { ...history.completeness, complete: incompleteReason === undefined, incompleteReason },
      notes: [
        ...history.notes,
        ...(isHistoryHeard && link?.failure ? [phrase("notes.hidden_unread")] : []),
        ...gaps.notes,
      ],
      failure: lastingFailure(link) ?? gaps.failure,
    };
  });

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Episode } from "../../domain/episodes/episode.js";
import { isRegular } from "../../domain/episodes/look-up.js";
import { NotFound } from "../../domain/errors.js";
import { phrase } from "../../domain/phrase.js";
import { catalogueOutage } from "../../domain/sync/outage.js";
import type { ListState, Verdict } from "../../domain/sync/verdict.js";
import { isAmong } from "../../domain/titles/lists.js";
import type { TitleRequest } from "../../domain/titles/query.js";
import { isCatalogued, type Title, titleLabel } from "../../domain/titles/title.js";
import { ENDED_SHOW_LIFETIME_MS } from "../../domain/watch-next/kept-list.js";
import { hasNumberedPlay, isSeenThrough, type Standing, standingIn } from "../../domain/watch-next/progress.js";
import { type Following, followingOf } from "../../domain/watch-next/status.js";
import { conclude, readDiary, type Work, writeDiary } from "../call/call.js";
import { askCatalogue, requireCatalogue } from "../call/catalogue.js";
import { outagesSoFar } from "../call/outages.js";
import { tryTrakt } from "../call/session.js";
import { followingIn, showRecords } from "../diary/following.js";
import { pullWholeHistory } from "../diary/history.js";
import { Caller } from "../ports/caller.js";
import type { Tables } from "../ports/diary-store.js";
import { checkStamps } from "../sync/copy.js";
import { pullPlaysOf } from "../sync/pull.js";
import { pullResets, pullStatuses } from "../sync/shows.js";
import { identifyTyped } from "../titles/backlog.js";
import { type Asking, CONCURRENT_LISTS, readEpisodeList, readEpisodeLists } from "../titles/episode-lists.js";
import { resolveAsTyped, resolveTitle } from "../titles/resolve.js";

export interface WatchedShow {
  readonly show: Title;
  /** Missing when none of its plays has a date. */
  readonly lastWatchedAt?: number;
}

export interface ShowInProgress extends WatchedShow, Standing, Pick<Following, "rewatch"> {}

export interface ShowsInProgress extends Verdict {
  readonly shows: readonly ShowInProgress[];
  /** Shows past the limit are in progress, or may be: their lists are not read just to find out. */
  readonly hasMore: boolean;
}

export interface NamedShow extends WatchedShow, Following, Verdict {
  readonly episodes: readonly Episode[];
}

/** Tells the shows that the user has neither hidden nor dropped. */
export const isFollowed = ({ account, marks }: Tables): ((show: Title) => boolean) => {
  const isDropped = isAmong(marks.select({ list: "dropped" }).flatMap(({ title, value }) => (value > 0 ? title : [])));
  const hidden = new Set<number | undefined>(account?.copy.hiddenShows);
  return (show) => !hidden.has(show.ids.trakt) && !isDropped(show);
};

const lastWatchOf = ({ plays }: Tables, show: Title): number | undefined =>
  plays.select({ titles: [show], visible: true }, { order: "last_watched", limit: 1 })[0]?.watchedAt;

/** The followed shows that have a play, most recently watched first. */
export const followedShows = (tables: Tables): readonly WatchedShow[] =>
  tables.titles
    .watched({ kind: "show" })
    .filter(isFollowed(tables))
    .map((show) => ({ show, lastWatchedAt: lastWatchOf(tables, show) }))
    .sort((a, b) => (b.lastWatchedAt ?? 0) - (a.lastWatchedAt ?? 0) || a.show.name.localeCompare(b.show.name, "en"));

/** The followed shows that are not paused. */
export const activeShows = (tables: Tables): readonly WatchedShow[] => {
  const marked = new Set(tables.marks.select({ list: "paused" }).map(({ title }) => title));
  const recordOf = showRecords(tables);
  return followedShows(tables).filter(
    ({ show }) => !marked.has(show) || followingOf(recordOf(show)).status !== "paused",
  );
};

/** One show with its episodes and what has been seen of it. In an outage, the diary's copies of all three serve. */
export const openShow: (request: TitleRequest) => Work<NamedShow> = Effect.fn("openShow")(function* (request) {
  yield* requireCatalogue("show");
  yield* tryTrakt(checkStamps);
  yield* identifyTyped;
  const found = yield* askCatalogue("show", (catalogue) => resolveTitle(catalogue, request));
  const show = yield* found ? writeDiary(({ titles }) => titles.refresh(found.title)) : resolveAsTyped(request);
  yield* tryTrakt(Effect.zipRight(pullPlaysOf([show]), pullResets));

  const seen = yield* readDiary((tables) => ({
    ...followingIn(tables, show),
    lastWatchedAt: lastWatchOf(tables, show),
  }));
  const { episodes, state } = yield* readEpisodeList({ show, watched: seen.watched }, "always");
  if (!episodes.some(isRegular)) {
    const outage = catalogueOutage(yield* outagesSoFar);
    return yield* outage?.failure ??
      new NotFound({ reason: "show_lists_no_episodes", params: { title: titleLabel(show) } });
  }
  const verdict = yield* conclude({ work: "answer", episodeLists: [{ show, state }] });
  return { ...seen, ...verdict, show, episodes, notes: [...(found?.notes ?? []), ...verdict.notes] };
});

interface Examined {
  readonly show: Title;
  readonly state: ListState;
  readonly inProgress?: ShowInProgress;
}

/** Those in progress keep their order. No list is read of a show whose own facts rule it out. */
const examine: (entries: readonly WatchedShow[], asking: Asking) => Work<readonly Examined[]> = Effect.fnUntraced(
  function* (entries, asking) {
    const now = yield* Clock.currentTimeMillis;
    const { seen, factsReadAt } = yield* readDiary((tables) => {
      const recordOf = showRecords(tables);
      return {
        seen: entries.map((entry) => {
          const record = recordOf(entry.show);
          return { ...entry, ...followingOf(record), isPlaced: hasNumberedPlay(record.watches) };
        }),
        // Reading the whole history renews what the diary knows of each show in it.
        factsReadAt: tables.account?.copy.readWholeAt ?? Number.NEGATIVE_INFINITY,
      };
    });
    const open = seen.filter(({ show, watched, rewatch }) => {
      const isDone = now - factsReadAt < ENDED_SHOW_LIFETIME_MS && isSeenThrough(show, watched);
      const hasOnlySpecials = watched.size === 0 && !rewatch && isCatalogued(show);
      return !isDone && !hasOnlySpecials;
    });
    const lists = yield* readEpisodeLists(open, asking);
    const settled = seen.filter((entry) => !open.includes(entry));
    return [
      ...settled.map(({ show, isPlaced }): Examined => ({ show, state: isPlaced ? "current" : "unlisted" })),
      ...lists.map(({ show, lastWatchedAt, rewatch, watched, episodes, state }) => {
        const standing = standingIn(show, episodes, { now, watched });
        return { show, state, inProgress: standing && { show, lastWatchedAt, rewatch, ...standing } };
      }),
    ];
  },
);

const mayHoldMore = (rest: readonly WatchedShow[]): Work<boolean> =>
  Effect.exists(rest, (entry) =>
    Effect.map(examine([entry], "never"), (examined) =>
      examined.some(({ state, inProgress }) => inProgress !== undefined || state === "unread" || state === "outdated"),
    ),
  );

/** The most recently watched shows that have an aired episode left, reading no more episode lists than it takes. */
export const showsInProgress: (limit: number) => Work<ShowsInProgress> = Effect.fn("showsInProgress")(
  function* (limit) {
    yield* requireCatalogue("show");
    const history = yield* pullWholeHistory;
    yield* tryTrakt(pullStatuses);
    yield* identifyTyped;
    const candidates = yield* readDiary(activeShows);

    const { deadline, progress } = yield* Caller;
    const shows: ShowInProgress[] = [];
    const states: Examined[] = [];
    let asking: Asking = "when_due";
    while (shows.length < limit && states.length < candidates.length) {
      const wave = candidates.slice(states.length, states.length + Math.min(CONCURRENT_LISTS, limit - shows.length));
      const examined: readonly Examined[] = yield* examine(wave, asking);
      shows.push(...examined.flatMap(({ inProgress }) => inProgress ?? []));
      states.push(...examined);
      yield* progress(states.length, candidates.length, phrase("progress.reading_episodes"));
      if ((yield* Clock.currentTimeMillis) >= deadline) asking = "never";
    }

    const verdict = yield* conclude({ work: "answer", history, episodeLists: states, copyNote: "notes.hidden_unread" });
    return { ...verdict, shows, hasMore: yield* mayHoldMore(candidates.slice(states.length)) };
  },
);

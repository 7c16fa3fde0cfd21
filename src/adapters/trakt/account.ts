import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { RemoteMark, TraktList } from "../../domain/diary/mark.js";
import { itemKey, titleKey } from "../../domain/diary/watch.js";
import type { RemotePlay } from "../../domain/sync/absorb.js";
import type { WatchedTitle } from "../../domain/sync/catch-up.js";
import { type HistoryScope, MAX_PAGE_SIZE } from "../../domain/sync/pages.js";
import type { Written } from "../../domain/sync/written.js";
import type { TitleKind } from "../../domain/titles/title.js";
import type { AccountApi, TraktFailure } from "../../services/ports/trakt.js";
import { readProfile } from "./login.js";
import { maybe, Subject, subjectItem, subjectTitle, toEpisode, toInstant, toTitle, WireTitle } from "./media.js";
import { allPages, type Page, type Rows, toPage } from "./paging.js";
import { historyPayload, listPayload } from "./payloads.js";
import type { Signed } from "./signed.js";
import { bodyIfAny, bodyOf, type Query } from "./wire.js";

const text = maybe(Schema.String);
const number = maybe(Schema.Number);

const HistoryRows = Schema.Array(Schema.extend(Subject, Schema.Struct({ id: Schema.Int, watched_at: text })));
const ListRows = Schema.Array(
  Schema.extend(Subject, Schema.Struct({ listed_at: text, rated_at: text, hidden_at: text, rating: number })),
);
const ResetRows = Schema.Array(Schema.extend(Subject, Schema.Struct({ reset_at: text })));
const CalendarRows = Schema.Array(Schema.extend(Subject, Schema.Struct({ first_aired: text, released: text })));

const WatchedRows = Schema.Array(
  Schema.extend(Subject, Schema.Struct({ plays: Schema.Number, last_updated_at: text })),
);
const Plays = Schema.Struct({ plays: Schema.Number });
const Stats = Schema.Struct({ movies: Plays, episodes: Plays });

const Counts = maybe(Schema.Struct({ movies: number, shows: number, seasons: number, episodes: number }));
const WriteReply = Schema.Struct({ added: Counts, updated: Counts, existing: Counts });

const Times = maybe(
  Schema.Struct({
    watched_at: text,
    rated_at: text,
    watchlisted_at: text,
    hidden_at: text,
    dropped_at: text,
    updated_at: text,
    settings_at: text,
  }),
);
const Activities = Schema.Struct({
  all: text,
  movies: Times,
  episodes: Times,
  shows: Times,
  seasons: Times,
  watchlist: Times,
  account: Times,
});

const FULL = { extended: "full" };
// Whether Trakt's bounds are inclusive is not documented, so they are widened and the caller filters.
const BOUND_MARGIN_MS = 1_000;

const pathOf = (list: TraktList): string => (list === "dropped" ? "/users/hidden/dropped" : `/sync/${list}`);
const iso = (instant: number): string => new Date(instant).toISOString();
const total = (counts: (typeof WriteReply.Type)["added"]): number =>
  Object.values(counts ?? {}).reduce<number>((sum, each) => sum + (each ?? 0), 0);

const latest = (...times: (string | null | undefined)[]): number | undefined => {
  const instants = times.flatMap((time) => toInstant(time) ?? []);
  return instants.length > 0 ? Math.max(...instants) : undefined;
};

const toPlay = (row: (typeof HistoryRows.Type)[number]): RemotePlay[] => {
  const item = subjectItem(row);
  return item ? [{ ...item, historyId: row.id, watchedAt: toInstant(row.watched_at) || undefined }] : [];
};

const toMark = (row: (typeof ListRows.Type)[number], isRating: boolean): RemoteMark[] => {
  const item = subjectItem(row);
  const value = isRating ? row.rating : 1;
  return item && value
    ? [{ ...item, value, markedAt: toInstant(row.rated_at ?? row.listed_at ?? row.hidden_at) ?? 0 }]
    : [];
};

const toWatched = (row: (typeof WatchedRows.Type)[number]): WatchedTitle[] => {
  const title = subjectTitle(row);
  return title ? [{ title, plays: row.plays, updatedAt: toInstant(row.last_updated_at) }] : [];
};

export const accountApi = (signed: Signed): AccountApi => {
  const read = <A, I>(schema: Schema.Schema<A, I>, path: string, query?: Query): Effect.Effect<A, TraktFailure> =>
    Effect.flatMap(signed.get(path, query), bodyOf(schema));

  const page = <A, I, Row>(
    schema: Schema.Schema<readonly A[], I>,
    path: string,
    query: Query & { readonly page: number; readonly limit: number },
    toRows: (wire: A) => Row[],
  ): Effect.Effect<Page<Row>, TraktFailure> =>
    Effect.flatMap(signed.get(path, query), (reply) =>
      Effect.map(bodyOf(schema)(reply), (rows) => toPage(reply, rows.flatMap(toRows), query)),
    );

  const historyPage = (
    { title, from, to }: HistoryScope,
    number: number,
    limit: number,
  ): Effect.Effect<Page<RemotePlay>, TraktFailure> => {
    const path = title ? `/sync/history/${title.kind}s/${title.ids.trakt}` : "/sync/history";
    // No lower bound is sent for the epoch, in case Trakt keeps undated plays as null.
    const start_at = from === undefined || from === 0 ? undefined : iso(from - BOUND_MARGIN_MS);
    const end_at = to === undefined ? undefined : iso(to + BOUND_MARGIN_MS);
    return page(HistoryRows, path, { ...FULL, start_at, end_at, page: number, limit }, toPlay);
  };

  const write = (path: string, payload: object): Effect.Effect<Written, TraktFailure> =>
    Effect.gen(function* () {
      const reply = yield* signed.post(path, payload);
      const { added, updated, existing } = yield* bodyOf(WriteReply)(reply);
      const at = toInstant(reply.header("date")) ?? (yield* Clock.currentTimeMillis);
      return { stored: total(added) + total(updated) + total(existing), overwritten: total(updated), at };
    });

  const listing: AccountApi["listing"] = (scope) =>
    allPages(
      (number) => historyPage(scope, number, MAX_PAGE_SIZE),
      (row) => row.historyId,
    );

  const markListing: AccountApi["markListing"] = (list) =>
    allPages(
      (number) =>
        page(ListRows, pathOf(list), { ...FULL, page: number, limit: MAX_PAGE_SIZE }, (row) =>
          toMark(row, list === "ratings"),
        ),
      itemKey,
    );

  const watched = (kind: TitleKind): Effect.Effect<Rows<WatchedTitle>, TraktFailure> =>
    allPages(
      (number) => page(WatchedRows, `/sync/watched/${kind}s`, { page: number, limit: MAX_PAGE_SIZE }, toWatched),
      ({ title }) => titleKey(title),
    );

  // Trakt has no stats for some accounts, and may refuse them to an app.
  const playsInStats = signed.get("/users/me/stats").pipe(
    Effect.flatMap(bodyIfAny(Stats)),
    Effect.map((stats) => stats && stats.movies.plays + stats.episodes.plays),
    Effect.catchIf(
      ({ retryable }) => !retryable,
      () => Effect.succeed(undefined),
    ),
  );

  return {
    profile: readProfile(signed.get),
    stamps: Effect.map(
      read(Activities, "/sync/last_activities"),
      ({ all, movies, episodes, shows, seasons, watchlist, account }) => {
        const media = [movies, episodes, shows, seasons];
        return {
          history: latest(movies?.watched_at, episodes?.watched_at),
          watchlist: latest(watchlist?.updated_at, ...media.map((times) => times?.watchlisted_at)),
          ratings: latest(...media.map((times) => times?.rated_at)),
          hidden: latest(shows?.hidden_at, shows?.dropped_at),
          dropped: latest(shows?.dropped_at),
          // A reset has no stamp of its own.
          resets: latest(all),
          settings: latest(account?.settings_at),
        };
      },
    ),

    historyPage,
    listing,
    history: (scope) => Effect.map(listing(scope), ({ rows }) => rows),
    countPlays: (upTo) =>
      Effect.map(
        page(HistoryRows, "/sync/history", { end_at: iso(upTo), page: 1, limit: 1 }, toPlay),
        ({ itemCount }) => itemCount,
      ),
    totals: Effect.all({
      inHistory: Effect.map(historyPage({}, 1, 1), ({ itemCount }) => itemCount),
      inStats: playsInStats,
    }),
    watchedTitles: Effect.map(Effect.forEach(["movie", "show"] as const, watched, { concurrency: 2 }), (lists) =>
      lists.flatMap(({ rows }) => rows),
    ),
    addPlays: (watches) => write("/sync/history", historyPayload(watches)),
    // By history id only: removing by item would take every play of it.
    removePlays: (ids) => write("/sync/history/remove", { ids }),

    markListing,
    marks: (list) => Effect.map(markListing(list), ({ rows }) => rows),
    setMarks: (list, marks) =>
      write(
        pathOf(list),
        listPayload(marks, ({ value, markedAt }) =>
          list === "ratings" ? { rating: value, rated_at: iso(markedAt) } : {},
        ),
      ),
    removeMarks: (list, items) =>
      write(
        `${pathOf(list)}/remove`,
        listPayload(items, () => ({})),
      ),

    hiddenShows: allPages(
      (number) =>
        page(Schema.Array(Subject), "/users/hidden/progress_watched", { page: number, limit: MAX_PAGE_SIZE }, (row) =>
          row.show && !row.season ? [row.show.ids.trakt] : [],
        ),
      (id) => id,
    ).pipe(Effect.map(({ rows }) => rows)),
    resets: Effect.map(
      allPages(
        (number) =>
          page(ResetRows, "/sync/watched/shows", { page: number, limit: MAX_PAGE_SIZE }, ({ show, reset_at }) =>
            show ? [{ show: show.ids.trakt, at: toInstant(reset_at) ?? 0 }] : [],
          ),
        ({ show }) => show,
      ),
      ({ rows }) => rows.filter(({ at }) => at > 0),
    ),
    showCalendar: (firstDay, days) =>
      Effect.map(read(CalendarRows, `/calendars/my/shows/${firstDay}/${days}`, FULL), (rows) =>
        rows.flatMap(({ show, episode, first_aired }) => {
          const airsAt = toInstant(episode?.effective_release_date) ?? toInstant(first_aired);
          return show && episode && airsAt
            ? [{ show: toTitle("show", show), episode: { ...toEpisode(episode), airsAt } }]
            : [];
        }),
      ),
    movieCalendar: (firstDay, days) =>
      Effect.map(read(CalendarRows, `/calendars/my/movies/${firstDay}/${days}`, FULL), (rows) =>
        rows.flatMap(({ movie, released }) =>
          movie ? [toTitle("movie", { ...movie, released: released ?? movie.released })] : [],
        ),
      ),
    recommended: (kind) =>
      Effect.map(
        read(Schema.Array(WireTitle), `/recommendations/${kind}s`, { ...FULL, limit: 100, ignore_watched: "true" }),
        (rows) => rows.map((row) => toTitle(kind, row)),
      ),
  };
};

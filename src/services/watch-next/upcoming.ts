import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Failure } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import type { Title } from "../../domain/titles/title.js";
import { calendarWindows, type DaySpan } from "../../domain/watch-next/calendar.js";
import { naming } from "../../domain/watch-next/naming.js";
import { hasEnded } from "../../domain/watch-next/progress.js";
import { Caller } from "../ports/caller.js";
import type { TitleSource } from "../ports/catalogues.js";
import type { Configuration } from "../ports/configuration.js";
import { DiaryStore, type Tables } from "../ports/diary-store.js";
import type { Airing } from "../ports/trakt.js";
import { attempt, type Link, type Sync } from "../sync/link.js";
import { lastingFailure, whyUnheard } from "../sync/setbacks.js";
import type { Catalogue } from "../titles/catalogue.js";
import { distinctTitles } from "../titles/item-titles.js";
import { CONCURRENT_LISTS, gapsIn, type ListGaps, readEpisodeList, seenFrom } from "./episode-lists.js";
import { followedShows, isFollowed, refreshHidden } from "./followed-shows.js";
import { identifyTyped } from "./open-library.js";
import { withCurrentDates } from "./release-dates.js";
import { watchlistOf } from "./watchlist.js";

/** Covers the days asked for, and may run over at either end. */
export interface Schedule extends ListGaps {
  readonly airings: readonly Airing[];
  readonly movies: readonly Title[];
}

type Reading = Effect.Effect<Schedule, Failure, Configuration | DiaryStore>;

/** The titles whose place on Trakt's calendars may change once what is pending has been sent. */
const unsentTitles = ({ plays, marks }: Tables): readonly Title[] =>
  distinctTitles([
    ...marks.select({ list: "watchlist", pending: true }).filter(({ problem }) => !problem),
    ...plays.select({ deliveries: ["unsent"], waiting: false }).filter(({ title }) => title.kind === "show"),
  ]);

const fromCalendars = (link: Link, span: DaySpan): Sync<Schedule> =>
  Effect.gen(function* () {
    yield* refreshHidden(link);
    const windows = yield* Effect.forEach(calendarWindows(span), ({ firstDay, days }) =>
      Effect.all([link.api.showCalendar(firstDay, days), link.api.movieCalendar(firstDay, days)], { concurrency: 2 }),
    );
    const [isWanted, unsent] = [yield* link.diary.read(isFollowed), yield* link.diary.read(unsentTitles)];
    return {
      airings: windows.flatMap(([airings]) => airings).filter(({ show }) => isWanted(show)),
      movies: windows.flatMap(([, movies]) => movies),
      reason: unsent.length > 0 ? "changes_pending" : undefined,
      notes: naming("notes.calendar_lacks_pending", unsent),
    };
  });

const fromEpisodeLists = (catalogue: Catalogue, zone: string): Reading =>
  Effect.gen(function* () {
    const { shows, listedFilms } = yield* (yield* DiaryStore).read((tables) => {
      const listed = watchlistOf(tables);
      const titles = distinctTitles([...followedShows(tables).map(({ show }) => ({ title: show })), ...listed]);
      return {
        shows: titles.filter(({ kind }) => kind === "show").filter(isFollowed(tables)),
        listedFilms: listed.filter(({ title }) => title.kind === "movie"),
      };
    });
    const { deadline, progress } = yield* Caller;
    let done = 0;
    const lists = yield* Effect.forEach(
      // Should time run out, it is on the shows least likely to have anything coming.
      shows.toSorted((a, b) => Number(hasEnded(a)) - Number(hasEnded(b))),
      (show, index) =>
        Effect.gen(function* () {
          const hasTime = index < CONCURRENT_LISTS || (yield* Clock.currentTimeMillis) < deadline;
          const list = yield* readEpisodeList(catalogue, { show, watched: new Set() }, hasTime ? "when_due" : "never");
          yield* progress(++done, shows.length, phrase("progress.reading_episodes"));
          return { show, state: list.state, episodes: yield* seenFrom(zone, list.episodes, catalogue.source) };
        }),
      { concurrency: CONCURRENT_LISTS },
    );
    const airings = lists.flatMap(({ show, episodes }) =>
      episodes.flatMap(({ airsAt, ...episode }) =>
        airsAt === undefined ? [] : { show, episode: { ...episode, airsAt } },
      ),
    );
    const gaps = gapsIn(lists, catalogue);
    const films = yield* withCurrentDates(catalogue, listedFilms);
    const outdated = films.flatMap(({ film, isOutdated }) => (isOutdated ? film : []));
    return {
      airings,
      movies: films.map(({ film }) => film),
      reason: gaps.reason ?? (outdated.length > 0 ? (catalogue.failure?.reason ?? "out_of_time") : undefined),
      notes: [...gaps.notes, ...naming("notes.release_dates_outdated", outdated)],
      failure: gaps.failure,
    };
  });

const whyNoCalendar = (source: TitleSource, link: Link | undefined): Phrase => {
  if (link) return phrase("notes.from_local_copy");
  return phrase(source.name === "trakt" ? "notes.history_without_login" : "notes.air_times_unknown");
};

/** What is coming for the user: by Trakt's calendars, or else by the episode lists of what they watch or mean to. */
export const readSchedule = (source: TitleSource, link: Link | undefined, span: DaySpan, zone: string): Reading =>
  Effect.gen(function* () {
    const fromTrakt = yield* attempt(link, (open) => fromCalendars(open, span));
    if (fromTrakt) return fromTrakt;
    const catalogue: Catalogue = { source };
    yield* identifyTyped(catalogue, link);
    const schedule = yield* fromEpisodeLists(catalogue, zone);
    const account = yield* (yield* DiaryStore).read((tables) => tables.account);
    const unheard = whyUnheard(link, account);
    const knowsNothing = schedule.airings.length + schedule.movies.length === 0;
    return {
      ...schedule,
      reason: unheard ?? schedule.reason,
      notes: [whyNoCalendar(source, link), ...schedule.notes],
      failure: (knowsNothing ? link?.failure : lastingFailure(link)) ?? schedule.failure,
    };
  });

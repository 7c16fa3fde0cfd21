import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { addDays, localDay } from "../../domain/dates/calendar-day.js";
import type { Mark } from "../../domain/diary/mark.js";
import { phrase } from "../../domain/phrase.js";
import { catalogueOutage } from "../../domain/sync/outage.js";
import type { Verdict } from "../../domain/sync/verdict.js";
import { distinctTitles, naming } from "../../domain/titles/lists.js";
import type { Title } from "../../domain/titles/title.js";
import { calendarWindows, type DaySpan } from "../../domain/watch-next/calendar.js";
import { hasEnded } from "../../domain/watch-next/progress.js";
import { conclude, readDiary, type Work, writeDiary } from "../call/call.js";
import { canRead, catalogueFor, tryCatalogue } from "../call/catalogue.js";
import { outagesSoFar } from "../call/outages.js";
import { Session, type Sync, tryTrakt } from "../call/session.js";
import { Caller } from "../ports/caller.js";
import type { Tables } from "../ports/diary-store.js";
import type { Airing } from "../ports/trakt.js";
import { pullSetAside } from "../sync/shows.js";
import { identifyTyped } from "../titles/backlog.js";
import { CONCURRENT_LISTS, readEpisodeList, seenFrom } from "../titles/episode-lists.js";
import { followedShows, isFollowed } from "./shows.js";
import { watchlistOf } from "./watchlist.js";

/** Covers the days asked for, and may run over at either end. */
export interface Schedule extends Verdict {
  readonly airings: readonly Airing[];
  readonly movies: readonly Title[];
}

/** The titles whose place on Trakt's calendars may change once what is pending has been sent. */
const unsentTitles = ({ plays, marks }: Tables): readonly Title[] =>
  distinctTitles([
    ...marks.select({ list: "watchlist", pending: true }).filter(({ problem }) => !problem),
    ...plays.select({ deliveries: ["unsent"], waiting: false }).filter(({ title }) => title.kind === "show"),
  ]);

const fromCalendars: (span: DaySpan) => Sync<Schedule> = Effect.fn("fromCalendars")(function* (span) {
  const { api, diary } = yield* Session;
  yield* pullSetAside;
  const windows = yield* Effect.forEach(calendarWindows(span), ({ firstDay, days }) =>
    Effect.all([api.showCalendar(firstDay, days), api.movieCalendar(firstDay, days)], { concurrency: 2 }),
  );
  const [isWanted, unsent] = [yield* diary.read(isFollowed), yield* diary.read(unsentTitles)];
  return {
    airings: windows.flatMap(([airings]) => airings).filter(({ show }) => isWanted(show)),
    movies: windows.flatMap(([, movies]) => movies),
    completeness: unsent.length > 0 ? { complete: false, incompleteReason: "changes_pending" } : { complete: true },
    notes: naming("notes.calendar_lacks_pending", unsent),
  };
});

const LONGEST_DELAY_DAYS = 365;

/** A film that was not out when it was listed may have been dated, brought forward or put off since. */
const mayHaveMoved = ({ title: { released }, markedAt }: Mark, now: number): boolean =>
  released === undefined ||
  (released >= localDay(markedAt, "UTC") && released >= addDays(localDay(now, "UTC"), -LONGEST_DELAY_DAYS));

/** A listed film with its release date as the catalogue has it now. It is outdated if that was due and not read. */
const withCurrentDate = Effect.fnUntraced(function* (mark: Mark) {
  const [film, now] = [mark.title, yield* Clock.currentTimeMillis];
  if (!canRead(yield* catalogueFor("movie"), film) || !mayHaveMoved(mark, now)) return { film, isOutdated: false };
  if (now >= (yield* Caller).deadline) return { film, isOutdated: true };
  const found = yield* tryCatalogue("movie", (catalogue) => catalogue.find("movie", film.ids));
  if (!found) return { film, isOutdated: catalogueOutage(yield* outagesSoFar) !== undefined };
  yield* writeDiary(({ titles }) => titles.refresh(found.title));
  return { film: found.title, isOutdated: false };
});

const fromEpisodeLists = Effect.fn("fromEpisodeLists")(function* (zone: string) {
  yield* identifyTyped;
  const { shows, listedFilms } = yield* readDiary((tables) => {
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
        const list = yield* readEpisodeList({ show, watched: new Set() }, hasTime ? "when_due" : "never");
        yield* progress(++done, shows.length, phrase("progress.reading_episodes"));
        return { show, state: list.state, episodes: yield* seenFrom(zone, list.episodes) };
      }),
    { concurrency: CONCURRENT_LISTS },
  );
  const airings = lists.flatMap(({ show, episodes }) =>
    episodes.flatMap(({ airsAt, ...episode }) =>
      airsAt === undefined ? [] : { show, episode: { ...episode, airsAt } },
    ),
  );

  const films = yield* Effect.forEach(listedFilms, withCurrentDate, { concurrency: CONCURRENT_LISTS });
  const verdict = yield* conclude({
    work: "answer",
    episodeLists: lists,
    outdatedFilms: films.flatMap(({ film, isOutdated }) => (isOutdated ? film : [])),
    isEmpty: airings.length + films.length === 0,
  });
  const timeNotes = (yield* catalogueFor("show"))?.hasAirTimes ? [] : [phrase("notes.air_times_unknown")];
  return { ...verdict, airings, movies: films.map(({ film }) => film), notes: [...timeNotes, ...verdict.notes] };
});

/** What is coming for the user: by Trakt's calendars, or else by the episode lists of what they watch or mean to. */
export const readSchedule = (span: DaySpan, zone: string): Work<Schedule> =>
  Effect.flatMap(tryTrakt(fromCalendars(span)), (schedule) =>
    schedule ? Effect.succeed(schedule) : fromEpisodeLists(zone),
  );

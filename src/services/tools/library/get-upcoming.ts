import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { addDays, localDay } from "../../../domain/dates/calendar-day.js";
import { titleKey } from "../../../domain/diary/watch.js";
import { episodeCode, inAiringOrder } from "../../../domain/episodes/episode.js";
import { phrase } from "../../../domain/phrase.js";
import { Completeness } from "../../../domain/sync/verdict.js";
import type { Title } from "../../../domain/titles/title.js";
import { type DaySpan, isWithin, localTime } from "../../../domain/watch-next/calendar.js";
import { pageOf, readPaging } from "../../../domain/watch-next/paging.js";
import { wholeNumber } from "../../../domain/whole-number.js";
import { userViewpoint } from "../../account/viewpoint.js";
import { requireCatalogue, showCredit } from "../../call/catalogue.js";
import { tryTrakt } from "../../call/session.js";
import type { Airing } from "../../ports/trakt.js";
import { checkStamps } from "../../sync/copy.js";
import { readSchedule } from "../../watch-next/upcoming.js";
import { optionalNumber, optionalText, titleFacts } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({ days: optionalNumber, page: optionalNumber, timezone: optionalText });

// As in a play, `title`, `year` and the ids are the show's.
const EpisodeView = Schema.Struct({
  title: Schema.String,
  ...titleFacts,
  season: Schema.Number,
  episode: Schema.Number,
  airsAt: Schema.String,
  localDate: Schema.String,
  /** Missing with a catalogue that knows only the day. */
  localTime: optionalText,
});
const MovieView = Schema.Struct({ title: Schema.String, ...titleFacts, released: Schema.String });

const output = Schema.extend(
  Schema.Struct({
    episodes: Schema.Array(EpisodeView),
    movies: Schema.Array(MovieView),
    firstDay: Schema.String,
    lastDay: Schema.String,
    timezone: Schema.String,
    hasMore: Schema.Boolean,
  }),
  Completeness,
);

const DEFAULT_DAYS = 7;
const MOST_DAYS = 90;
const PAGE_SIZE = 100;

const named = ({ name, year, ids }: Title): Omit<typeof MovieView.Type, "released"> => ({
  title: name,
  year,
  traktId: ids.trakt,
  tmdbId: ids.tmdb,
});

const airingsOn = (span: DaySpan, zone: string, airings: readonly Airing[]): readonly Airing[] => {
  const within = airings.filter(({ episode }) => isWithin(span, localDay(episode.airsAt, zone)));
  const distinct = new Map(within.map((airing) => [`${titleKey(airing.show)} ${episodeCode(airing.episode)}`, airing]));
  return [...distinct.values()].sort(
    (a, b) =>
      a.episode.airsAt - b.episode.airsAt ||
      a.show.name.localeCompare(b.show.name, "en") ||
      inAiringOrder(a.episode, b.episode),
  );
};

const releasesOn = (span: DaySpan, movies: readonly Title[]): readonly (typeof MovieView.Type)[] => {
  const within = movies.flatMap(({ released, ...movie }) =>
    released && isWithin(span, released) ? [[titleKey(movie), { ...named(movie), released }] as const] : [],
  );
  return [...new Map(within).values()].sort((a, b) => a.released.localeCompare(b.released, "en"));
};

export const getUpcoming: Tool<"get_upcoming", typeof input.Type, typeof output.Type> = {
  name: "get_upcoming",
  toolset: "library",
  access: "read",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const days = yield* wholeNumber("days", args.days ?? DEFAULT_DAYS, 1, MOST_DAYS);
      const paging = yield* readPaging(args, { usual: PAGE_SIZE, most: PAGE_SIZE });
      yield* userViewpoint(args.timezone);
      const { hasAirTimes } = yield* requireCatalogue();
      yield* tryTrakt(checkStamps);
      // Read again, since asking what changed may have brought a new account zone.
      const { now, zone } = yield* userViewpoint(args.timezone);
      const firstDay = localDay(now, zone);
      const span = { firstDay, lastDay: addDays(firstDay, days - 1) };

      const schedule = yield* readSchedule(span, zone);
      const airings = pageOf(airingsOn(span, zone, schedule.airings), paging);
      const movies = pageOf(releasesOn(span, schedule.movies), paging);
      const longer = airings.total >= movies.total ? airings : movies;
      const episodes = airings.rows.map(({ show, episode }) => ({
        ...named(show),
        season: episode.season,
        episode: episode.number,
        airsAt: new Date(episode.airsAt).toISOString(),
        localDate: localDay(episode.airsAt, zone),
        localTime: hasAirTimes ? localTime(episode.airsAt, zone) : undefined,
      }));
      return {
        data: {
          episodes,
          movies: movies.rows,
          ...span,
          timezone: zone,
          hasMore: longer.hasMore,
          ...schedule.completeness,
        },
        notes: [
          ...(longer.total === 0 && schedule.completeness.complete ? [phrase("notes.nothing_upcoming", span)] : []),
          ...longer.notes,
          ...schedule.notes,
          ...(episodes.length > 0 ? yield* showCredit : []),
        ],
        failure: schedule.failure,
      };
    }),
};

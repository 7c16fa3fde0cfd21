import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { localDay } from "../../../domain/dates/calendar-day.js";
import { episodeCode } from "../../../domain/episodes/episode.js";
import { type Phrase, phrase } from "../../../domain/phrase.js";
import { Completeness } from "../../../domain/sync/verdict.js";
import { readTitleQuery, type TitleQuery } from "../../../domain/titles/query.js";
import { titleLabel } from "../../../domain/titles/title.js";
import { episodesAhead, standingIn } from "../../../domain/watch-next/progress.js";
import { wholeNumber } from "../../../domain/whole-number.js";
import { userViewpoint } from "../../account/viewpoint.js";
import type { Work } from "../../call/call.js";
import { isLenient, showCredit } from "../../call/catalogue.js";
import { LastSeen, lastSeen } from "../../watch-next/last-seen.js";
import {
  type NamedShow,
  openShow,
  type ShowInProgress,
  type ShowsInProgress,
  showsInProgress,
} from "../../watch-next/shows.js";
import {
  firstGiven,
  ID_ARGUMENTS,
  missing,
  optionalNumber,
  optionalText,
  readIds,
  titleFacts,
  whichTitle,
} from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({ showName: optionalText, limit: optionalNumber, ...whichTitle });
type Input = typeof input.Type;

const ShowView = Schema.Struct({
  title: Schema.String,
  ...titleFacts,
  next: Schema.Struct({ season: Schema.Number, episode: Schema.Number, title: optionalText, runtime: optionalNumber }),
  episodesLeft: Schema.Number,
  minutesLeft: Schema.Number,
  /** How many of the episodes left were taken to be of the show's usual length. */
  estimatedRuntimes: optionalNumber,
  lastWatchedAt: optionalText,
  /** The next episode and what is left are those of a rewatch. */
  rewatching: Schema.optional(Schema.Boolean),
});

export const UpNextData = Schema.extend(
  Schema.Struct({
    shows: Schema.Array(ShowView),
    lastSeen: Schema.optional(Schema.Array(LastSeen)),
    hasMore: Schema.Boolean,
  }),
  Completeness,
);

const DEFAULT_LIMIT = 20;
const MOST_SHOWS = 250;

const viewShow = ({ show, next, lastWatchedAt, rewatch, ...left }: ShowInProgress): typeof ShowView.Type => ({
  title: show.name,
  year: show.year,
  traktId: show.ids.trakt,
  tmdbId: show.ids.tmdb,
  next: { season: next.season, episode: next.number, title: next.title, runtime: next.runtime ?? show.runtime },
  episodesLeft: left.episodesLeft,
  minutesLeft: left.minutesLeft,
  estimatedRuntimes: left.estimatedRuntimes || undefined,
  lastWatchedAt: lastWatchedAt === undefined ? undefined : new Date(lastWatchedAt).toISOString(),
  rewatching: rewatch && true,
});

const nothingAiredNote = ({ show, episodes, watched }: NamedShow, zone: string): Phrase => {
  const [title, [coming]] = [titleLabel(show), episodesAhead(episodes, watched)];
  if (!coming) return phrase("notes.caught_up", { title });
  const params = { title, episode: episodeCode(coming) };
  return coming.airsAt === undefined
    ? phrase("notes.next_undated", params)
    : phrase("notes.next_airs_on", { ...params, date: localDay(coming.airsAt, zone) });
};

/** A show that is asked for by name is answered even if it is hidden, dropped or not begun. */
const oneShow = (query: TitleQuery, args: Input): Work<ShowsInProgress> =>
  Effect.gen(function* () {
    const named = yield* openShow({ query, ids: yield* readIds(args) });
    const { show, episodes, watched, rewatch, lastWatchedAt, completeness, notes, failure } = named;
    const { now, zone } = yield* userViewpoint();
    const standing = standingIn(show, episodes, { now, watched });
    return {
      shows: standing ? [{ show, lastWatchedAt, rewatch, ...standing }] : [],
      hasMore: false,
      completeness,
      notes: standing ? notes : [nothingAiredNote(named, zone), ...notes],
      failure,
    };
  });

export const upNext: Tool<"up_next", Input, typeof UpNextData.Type> = {
  name: "up_next",
  toolset: "library",
  access: "read",
  input,
  output: UpNextData,
  run: (args) =>
    Effect.gen(function* () {
      const { showName } = args;
      const limit = yield* wholeNumber("limit", args.limit ?? DEFAULT_LIMIT, 1, MOST_SHOWS);
      if (showName === undefined && firstGiven(args, "year", ...ID_ARGUMENTS)) return yield* missing("showName");
      const query =
        showName === undefined
          ? undefined
          : yield* readTitleQuery("showName", showName, { kind: "show", year: args.year });
      const found = yield* Effect.either(query ? oneShow(query, args) : showsInProgress(limit));
      const lacksList = Either.isLeft(found)
        ? ["ConfigError", "NotFound", "CatalogueError"].includes(found.left._tag)
        : !found.right.completeness.complete && !query;
      const seen =
        lacksList && (yield* isLenient) ? yield* lastSeen({ query, withoutNext: Either.isRight(found) }) : [];
      const [shown, seenNotes] = [seen.slice(0, limit), seen.length > 0 ? [phrase("notes.last_seen_only")] : []];
      if (Either.isLeft(found)) {
        const { reason } = found.left;
        if (seen.length === 0 && (query || reason !== "no_catalogue")) return yield* found.left;
        const data = {
          shows: [],
          lastSeen: shown,
          hasMore: seen.length > limit,
          complete: false,
          incompleteReason: reason,
        };
        return { data, notes: seen.length > 0 ? seenNotes : [phrase("notes.nothing_in_progress")] };
      }
      const { shows, hasMore, completeness, notes, failure } = found.right;
      const isEmpty = showName === undefined && shows.length === 0 && completeness.complete;
      return {
        data: { shows: shows.map(viewShow), lastSeen: seen.length > 0 ? shown : undefined, hasMore, ...completeness },
        notes: [
          ...(isEmpty ? [phrase("notes.nothing_in_progress")] : []),
          ...(hasMore ? [phrase("notes.more_shows", { most: MOST_SHOWS })] : []),
          ...notes,
          ...seenNotes,
          ...(shows.length > 0 ? yield* showCredit : []),
        ],
        failure,
      };
    }),
};

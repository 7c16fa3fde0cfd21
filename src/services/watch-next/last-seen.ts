import * as Schema from "effect/Schema";
import type { Play } from "../../domain/diary/play.js";
import type { StorageError } from "../../domain/errors.js";
import type { TitleQuery } from "../../domain/titles/query.js";
import { hasNumberedPlay } from "../../domain/watch-next/progress.js";
import { readDiary, type Work } from "../call/call.js";
import { activeShows } from "./shows.js";

/** The last episode seen of a show whose next one cannot be worked out. */
export const LastSeen = Schema.Struct({
  title: Schema.String,
  year: Schema.optional(Schema.Number),
  season: Schema.optional(Schema.Number),
  episode: Schema.optional(Schema.Number),
  episodeTitle: Schema.optional(Schema.String),
  lastWatchedAt: Schema.optional(Schema.String),
});
export type LastSeen = typeof LastSeen.Type;

export interface LastSeenScope {
  readonly query?: TitleQuery;
  /** Leaves out the shows whose next episode can be worked out. */
  readonly withoutNext?: boolean;
}

/** Of the episodes of one sitting, the furthest is the last. */
const lastFirst = (a: Play, b: Play): number =>
  (b.watchedAt ?? 0) - (a.watchedAt ?? 0) || (b.season ?? 0) - (a.season ?? 0) || (b.episode ?? 0) - (a.episode ?? 0);

/** Most recently watched first. */
export const lastSeen = ({ query, withoutNext }: LastSeenScope): Work<readonly LastSeen[], StorageError> =>
  readDiary((tables) => {
    const named =
      query && tables.titles.watched(query).filter(({ year }) => (query.year ?? year) === (year ?? query.year));
    const shows = named ?? activeShows(tables).map(({ show }) => show);
    return shows.flatMap((show) => {
      const plays = tables.plays.select({ titles: [show], visible: true });
      if (withoutNext && tables.titles.episodeList(show)?.episodes.length && hasNumberedPlay(plays)) return [];
      const { season, episode, episodeTitle, watchedAt } = plays.toSorted(lastFirst)[0] ?? {};
      const lastWatchedAt = watchedAt === undefined ? undefined : new Date(watchedAt).toISOString();
      return { title: show.name, year: show.year, season, episode, episodeTitle, lastWatchedAt };
    });
  });

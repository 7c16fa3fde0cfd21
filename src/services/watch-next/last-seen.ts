import * as Schema from "effect/Schema";
import type { StorageError } from "../../domain/errors.js";
import type { TitleQuery } from "../../domain/titles/query.js";
import { readDiary, type Work } from "../call/call.js";
import { activeShows } from "./shows.js";

/** The last episode seen of a show whose next one cannot be worked out, for want of its episode list. */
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
  /** Leaves out the shows whose episodes the diary has a list of. */
  readonly unlistedOnly?: boolean;
}

/** Most recently watched first. Of the episodes of one sitting, the furthest is the last. */
export const lastSeen = ({ query, unlistedOnly }: LastSeenScope): Work<readonly LastSeen[], StorageError> =>
  readDiary((tables) => {
    const named =
      query && tables.titles.watched(query).filter(({ year }) => (query.year ?? year) === (year ?? query.year));
    const shows = named ?? activeShows(tables).map(({ show }) => show);
    return shows
      .filter((show) => !unlistedOnly || !tables.titles.episodeList(show)?.episodes.length)
      .map((show) => {
        const [last] = tables.plays
          .select({ titles: [show], visible: true })
          .toSorted(
            (a, b) =>
              (b.watchedAt ?? 0) - (a.watchedAt ?? 0) ||
              (b.season ?? 0) - (a.season ?? 0) ||
              (b.episode ?? 0) - (a.episode ?? 0),
          );
        const { season, episode, episodeTitle, watchedAt } = last ?? {};
        const lastWatchedAt = watchedAt === undefined ? undefined : new Date(watchedAt).toISOString();
        return { title: show.name, year: show.year, season, episode, episodeTitle, lastWatchedAt };
      });
  });

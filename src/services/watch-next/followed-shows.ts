import * as Effect from "effect/Effect";
import { withFresh } from "../../domain/sync/account.js";
import type { Title } from "../../domain/titles/title.js";
import { watchedEpisodes } from "../../domain/watch-next/progress.js";
import type { Tables } from "../ports/diary-store.js";
import { changeCopy, checkStamps, type Link, readCopy, type Sync } from "../sync/link.js";

export interface WatchedShow {
  readonly show: Title;
  /** Missing when none of its plays has a date. */
  readonly lastWatchedAt?: number;
}

/** Reads the hidden and dropped shows again if they have changed. */
export const refreshHidden = (link: Link): Sync =>
  Effect.gen(function* () {
    yield* checkStamps(link);
    if (!(yield* readCopy(link)).stale.includes("hidden")) return;
    const hiddenShows = yield* link.api.hiddenShows;
    yield* changeCopy(link, (copy) => ({ ...withFresh(copy, "hidden"), hiddenShows }));
  });

/** Tells the shows that the user has neither hidden nor dropped. */
export const isFollowed = ({ account }: Tables): ((show: Title) => boolean) => {
  const hidden = new Set<number | undefined>(account?.copy.hiddenShows);
  return ({ ids }) => !hidden.has(ids.trakt);
};

export const lastWatchOf = ({ plays }: Tables, show: Title): number | undefined =>
  plays.select({ titles: [show], visible: true }, { order: "last_watched", limit: 1 })[0]?.watchedAt;

/** The followed shows that have a play, most recently watched first. */
export const followedShows = (tables: Tables): readonly WatchedShow[] =>
  tables.titles
    .watched({ kind: "show" })
    .filter(isFollowed(tables))
    .map((show) => ({ show, lastWatchedAt: lastWatchOf(tables, show) }))
    .sort((a, b) => (b.lastWatchedAt ?? 0) - (a.lastWatchedAt ?? 0) || a.show.name.localeCompare(b.show.name, "en"));

export const watchedOf = ({ plays }: Tables, show: Title): ReadonlySet<string> =>
  watchedEpisodes(plays.select({ titles: [show], visible: true }));

import type { Account } from "./account.js";
import { type Item, type ItemType, type Playable, type Title, titleItem, titleKey } from "./item.js";
import type { Play } from "./play-log.js";
import { iso } from "./shapes.js";
import type { Titles } from "./titles.js";

/** For a season or an episode, `title`, `year` and `traktId` are the show's. */
export interface StoredItem {
  readonly type: ItemType;
  readonly title: string;
  readonly year: number | null;
  readonly traktId: number;
  readonly season?: number;
  readonly episode?: number;
}

export interface StoredPlay extends StoredItem {
  readonly id: number;
  readonly watchedAt: string;
}

/** An ISO instant, epoch milliseconds, a Date, or "unknown" for an undated play. */
export type WatchTime = string | number | Date;

/** Names a film or an episode by `title`, or by `traktId` and `type`. With `season` and `episode`, the id is the show's. */
export interface PlaySpec {
  readonly title?: string;
  readonly year?: number | null;
  readonly traktId?: number;
  readonly type?: ItemType;
  readonly season?: number;
  readonly episode?: number;
  readonly watchedAt: WatchTime;
}

/** An account as its owner sees and edits it on the website. No request is logged and no limit applies. */
export interface TraktAccount {
  timezone: string;
  /** Oldest first. */
  plays(): StoredPlay[];
  /** Always adds, whatever the switches say about repeats. Like any watch, it takes the title off the watchlist. */
  addPlay(play: PlaySpec): StoredPlay;
  addPlays(plays: readonly PlaySpec[]): StoredPlay[];
  removePlay(id: number): void;
  movePlay(id: number, watchedAt: WatchTime): void;
  /** The title's plays are still counted in the paging headers, but left out of the pages. */
  withdraw(title: string, year?: number): void;
  watchlist(): (StoredItem & { readonly listedAt: string })[];
  addToWatchlist(title: string, year?: number): void;
  ratings(): (StoredItem & { readonly rating: number; readonly ratedAt: string })[];
  /** Hides a show from progress. */
  hide(title: string, year?: number): void;
  drop(title: string, year?: number): void;
  dropped(): StoredItem[];
  /** Restarts a show now, which sets its `reset_at`. */
  reset(title: string, year?: number): void;
}

const storedItem = (item: Item): StoredItem => ({
  type: item.type,
  title: item.title.title,
  year: item.title.year,
  traktId: item.title.ids.trakt,
  ...("season" in item && { season: item.season.number }),
  ...("episode" in item && { episode: item.episode.number }),
});

const storedPlay = ({ id, item, watchedAt }: Play): StoredPlay => ({
  id,
  ...storedItem(item),
  watchedAt: iso(watchedAt),
});

const instantOf = (time: WatchTime): number => {
  const instant = time === "unknown" ? 0 : new Date(time).getTime();
  if (Number.isNaN(instant)) throw new Error(`watchedAt is "${String(time)}". Give an ISO instant or "unknown".`);
  return instant;
};

const episodeIn = (title: Title | undefined, spec: PlaySpec): Playable | undefined => {
  if (title?.type !== "show") return undefined;
  const season = title.seasons.find(({ number }) => number === spec.season);
  const episode = season?.episodes.find(({ number }) => number === spec.episode);
  return season && episode && { type: "episode", title, season, episode };
};

const playableOf = (titles: Titles, spec: PlaySpec): Playable => {
  const { title, traktId, type = "movie" } = spec;
  const year = spec.year ?? undefined;
  const byName = traktId === undefined && title !== undefined;
  let item: Item | undefined;
  if (spec.season !== undefined || spec.episode !== undefined) {
    item = episodeIn(byName ? titles.show(title, year) : titles.byId("show", "trakt", traktId)?.title, spec);
  } else {
    item = byName ? titleItem(titles.movie(title, year)) : titles.byId(type, "trakt", traktId);
  }
  if (item?.type === "movie" || item?.type === "episode") return item;
  throw new Error(`No sample film or episode fits ${JSON.stringify(spec)}. For a show, give its season and episode.`);
};

export const accountHandle = (account: Account, titles: Titles): TraktAccount => {
  const playWith = (id: number): Play => {
    const play = account.plays.get(id);
    if (play === undefined) throw new Error(`${account.username} has no play ${id}. Take the id from plays().`);
    return play;
  };
  const addPlay = (spec: PlaySpec): StoredPlay => {
    const play = account.addPlay(playableOf(titles, spec), instantOf(spec.watchedAt));
    account.unlistWatched(play.item);
    return storedPlay(play);
  };
  return {
    get timezone() {
      return account.timezone;
    },
    set timezone(zone) {
      account.timezone = zone;
      account.stamp("account.settings_at");
    },
    plays: () => account.plays.timeline("all").map(storedPlay),
    addPlay,
    addPlays: (specs) => specs.map(addPlay),
    removePlay: (id) => account.removePlay(playWith(id)),
    movePlay: (id, watchedAt) => account.movePlay(playWith(id), instantOf(watchedAt)),
    withdraw: (title, year) => {
      account.withdrawn.add(titleKey(titles.movieOrShow(title, year)));
    },
    watchlist: () =>
      [...account.watchlist.values()].map(({ item, listedAt }) => ({ ...storedItem(item), listedAt: iso(listedAt) })),
    addToWatchlist: (title, year) => {
      account.list(titleItem(titles.movieOrShow(title, year)));
    },
    ratings: () =>
      [...account.ratings.values()].map(({ item, rating, ratedAt }) => ({
        ...storedItem(item),
        rating,
        ratedAt: iso(ratedAt),
      })),
    hide: (title, year) => account.hide("progress_watched", titleItem(titles.show(title, year))),
    dropped: () => [...account.hidden.dropped.values()].map(({ item }) => storedItem(item)),
    reset: (title, year) => account.reset(titles.show(title, year)),
    drop: (title, year) => account.hide("dropped", titleItem(titles.show(title, year))),
  };
};

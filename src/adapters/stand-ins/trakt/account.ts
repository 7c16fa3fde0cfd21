import { type Item, type ItemType, keyOf, type Playable, type Title, titleKey } from "./item.js";
import { type Play, PlayLog, toMinute } from "./play-log.js";

export interface Listing {
  readonly id: number;
  readonly item: Item;
  readonly listedAt: number;
}

export interface Rating {
  readonly item: Item;
  readonly rating: number;
  readonly ratedAt: number;
}

export type HiddenSection = "progress_watched" | "dropped";

export type ActivityGroup = `${ItemType}s` | "watchlist" | "lists" | "favorites" | "account";

/** A field of `/sync/last_activities`, as `group.field`, or `all`. */
export type Activity = "all" | `${ActivityGroup}.${string}`;

const YEAR = 365 * 86_400_000;

/** What Trakt holds for one user. Every change is stamped in the account's last activities. */
export class Account {
  readonly plays: PlayLog = new PlayLog();
  /** These maps and sets are by item key, in order of entry. */
  readonly watchlist: Map<string, Listing> = new Map();
  readonly ratings: Map<string, Rating> = new Map();
  readonly hidden: Record<HiddenSection, Map<string, Listing>> = { progress_watched: new Map(), dropped: new Map() };
  /** When each show was last restarted. */
  readonly resets: Map<string, number> = new Map();
  readonly withdrawn: Set<string> = new Set();
  /** By title key. */
  readonly playsChangedAt: Map<string, number> = new Map();
  readonly username: string;
  readonly joinedAt: number;
  timezone = "UTC";
  readonly #activities = new Map<Activity, number>();
  readonly #now: () => number;
  readonly #nextId: () => number;

  constructor(username: string, now: () => number, nextId: () => number) {
    this.username = username;
    this.joinedAt = toMinute(now() - YEAR);
    this.#now = now;
    this.#nextId = nextId;
  }

  lastActivity(activity: Activity): number {
    return this.#activities.get(activity) ?? this.joinedAt;
  }

  stamp(...activities: Activity[]): void {
    const second = Math.floor(this.#now() / 1000) * 1000;
    for (const activity of activities) this.#activities.set(activity, second);
    this.#activities.set("all", second);
  }

  #stampPlay({ item }: Play): void {
    this.stamp(`${item.type}s.watched_at`);
    this.playsChangedAt.set(titleKey(item.title), this.lastActivity("all"));
  }

  addPlay(item: Playable, watchedAt: number, postedAt?: number): Play {
    const play = { id: this.#nextId(), item, watchedAt: toMinute(watchedAt), postedAt };
    this.plays.add(play);
    this.#stampPlay(play);
    return play;
  }

  removePlay(play: Play): void {
    this.plays.remove(play);
    this.#stampPlay(play);
  }

  movePlay(play: Play, watchedAt: number): void {
    this.plays.move(play, toMinute(watchedAt));
    this.#stampPlay(play);
  }

  /** The plays of a title that lists may show: none, if it was withdrawn. */
  visiblePlays(title: Title): readonly Play[] {
    return this.withdrawn.has(titleKey(title)) ? [] : this.plays.timeline(titleKey(title));
  }

  /** False if it was listed already. */
  list(item: Item): boolean {
    if (this.watchlist.has(keyOf(item))) return false;
    this.watchlist.set(keyOf(item), { id: this.#nextId(), item, listedAt: this.#now() });
    this.stamp(`${item.type}s.watchlisted_at`, "watchlist.updated_at");
    return true;
  }

  /** False if it was not listed. */
  unlist(item: Item): boolean {
    if (!this.watchlist.delete(keyOf(item))) return false;
    this.stamp(`${item.type}s.watchlisted_at`, "watchlist.updated_at");
    return true;
  }

  /** A watch takes its item off the watchlist; one episode takes its season and show too. */
  unlistWatched(item: Playable): void {
    this.unlist(item);
    if (item.type === "movie") return;
    this.unlist({ ...item, type: "season" });
    this.unlist({ ...item, type: "show" });
  }

  rate(rating: Rating): void {
    this.ratings.set(keyOf(rating.item), rating);
    this.stamp(`${rating.item.type}s.rated_at`);
  }

  /** False if it had no rating. */
  unrate(item: Item): boolean {
    if (!this.ratings.delete(keyOf(item))) return false;
    this.stamp(`${item.type}s.rated_at`);
    return true;
  }

  hide(section: HiddenSection, item: Item): void {
    this.hidden[section].set(keyOf(item), { id: this.#nextId(), item, listedAt: this.#now() });
    this.stamp(section === "dropped" ? "shows.dropped_at" : "shows.hidden_at");
  }

  /** False if it was not dropped. */
  undrop(item: Item): boolean {
    if (!this.hidden.dropped.delete(keyOf(item))) return false;
    this.stamp("shows.dropped_at");
    return true;
  }

  reset(show: Title): void {
    this.resets.set(titleKey(show), this.#now());
    this.stamp();
  }
}

import { createHash } from "node:crypto";
import { slugOf } from "../../catalogue/ids.js";
import type { Reply } from "../../loopback.js";
import type { Account, ActivityGroup } from "../account.js";
import { countByType, idsOf, runtimeOf } from "../item.js";
import { type Call, ok, type Route, userRoute } from "../route.js";
import { iso } from "../shapes.js";

const settings = ({ switches, extended }: Call, { username, joinedAt, timezone }: Account): Reply => {
  const ids = { slug: slugOf(username), uuid: createHash("sha256").update(username).digest("hex").slice(0, 40) };
  const showsBrowsing = extended.has("browsing") && switches.reportsMultiplePlays;
  return ok({
    user: { username, name: null, private: false, vip: false, ids, joined_at: iso(joinedAt) },
    account: { timezone, date_format: "mdy", time_24hr: false },
    limits: {
      list: { count: 5, item_count: 250 },
      watchlist: { item_count: switches.watchlistLimit },
      favorites: { item_count: 100 },
    },
    permissions: { commenting: true, liking: true, following: true },
    ...(showsBrowsing && { browsing: { watch_only_once: !switches.multiplePlays } }),
  });
};

const stats = ({ switches }: Call, account: Account): Reply => {
  if (switches.statsEmpty) return { status: 204 };
  const ratings = [...account.ratings.values()];
  const rated = countByType(ratings.map(({ item }) => item));
  const totals = (type: "movie" | "episode") => {
    const plays = account.plays.timeline(type);
    return {
      plays: plays.length,
      watched: new Set(plays.map(({ item }) => idsOf(item).trakt)).size,
      minutes: plays.reduce((sum, { item }) => sum + runtimeOf(item), 0),
      ratings: rated[`${type}s`],
      comments: 0,
    };
  };
  const shows = new Set(account.plays.timeline("episode").map(({ item }) => item.title.ids.trakt));
  const timesGiven = (score: number) => ratings.filter(({ rating }) => rating === score).length;
  const distribution = Object.fromEntries(Array.from({ length: 10 }, (_, index) => [index + 1, timesGiven(index + 1)]));
  return ok({
    movies: totals("movie"),
    episodes: totals("episode"),
    shows: { watched: shows.size, ratings: rated.shows, comments: 0 },
    seasons: { ratings: rated.seasons, comments: 0 },
    network: { friends: 0, followers: 0, following: 0 },
    ratings: { total: ratings.length, distribution },
  });
};

const lastActivities = (_: Call, account: Account): Reply => {
  const group = (name: ActivityGroup, ...fields: string[]) => ({
    [name]: Object.fromEntries(fields.map((field) => [field, iso(account.lastActivity(`${name}.${field}`))])),
  });
  return ok({
    all: iso(account.lastActivity("all")),
    ...group("movies", "watched_at", "rated_at", "watchlisted_at"),
    ...group("episodes", "watched_at", "rated_at", "watchlisted_at"),
    ...group("shows", "rated_at", "watchlisted_at", "hidden_at", "dropped_at"),
    ...group("seasons", "rated_at", "watchlisted_at"),
    ...group("watchlist", "updated_at"),
    ...group("lists", "updated_at"),
    ...group("favorites", "updated_at"),
    ...group("account", "settings_at"),
  });
};

export const userRoutes: readonly Route[] = [
  userRoute("GET", "/users/settings", settings),
  userRoute("GET", "/users/me/stats", stats),
  userRoute("GET", "/sync/last_activities", lastActivities),
];

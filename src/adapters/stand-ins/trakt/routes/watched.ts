import type { SampleShow } from "../../catalogue/sample.js";
import type { Reply } from "../../loopback.js";
import type { Account } from "../account.js";
import { episodesOf, keyOf, seasonsOf, type Title, titleKey } from "../item.js";
import { paged } from "../paging.js";
import type { Play } from "../play-log.js";
import { type Call, type Route, userRoute } from "../route.js";
import { airedCount, iso, titleJson } from "../shapes.js";

export const lastWatchedAt = (plays: readonly Play[]): string | null => {
  const last = plays.at(-1);
  return last === undefined ? null : iso(last.watchedAt);
};

export const resetAt = (show: SampleShow, account: Account): string | null => {
  const at = account.resets.get(titleKey(show));
  return at === undefined ? null : iso(at);
};

const mostPlayed = <T extends Title>(titles: readonly T[], account: Account): T[] =>
  titles
    .filter((title) => account.visiblePlays(title).length > 0)
    .sort((a, b) => account.visiblePlays(b).length - account.visiblePlays(a).length);

const totals = (title: Title, account: Account): object => {
  const plays = account.visiblePlays(title);
  return {
    plays: plays.length,
    last_watched_at: lastWatchedAt(plays),
    last_updated_at: iso(account.playsChangedAt.get(titleKey(title)) ?? 0),
  };
};

const watchedSeasons = (show: SampleShow, { query }: Call, account: Account): object[] =>
  seasonsOf(show)
    .filter((item) => item.season.number > 0 || query.specials === "true")
    .filter((item) => account.plays.timeline(keyOf(item)).length > 0)
    .map((item) => ({
      number: item.season.number,
      episodes: episodesOf(item).flatMap((one) => {
        const plays = account.plays.timeline(keyOf(one));
        const row = { number: one.episode.number, plays: plays.length, last_watched_at: lastWatchedAt(plays) };
        return plays.length > 0 ? [row] : [];
      }),
    }));

const movies = (call: Call, account: Account): Reply =>
  paged(call, mostPlayed(call.titles.catalogue.movies, account), (movie) => ({
    ...totals(movie, account),
    movie: titleJson(movie, call),
  }));

const shows = (call: Call, account: Account): Reply => {
  const withSeasons = call.extended.has("progress");
  const toJson = (show: SampleShow) => ({
    ...totals(show, account),
    reset_at: resetAt(show, account),
    show: { ...titleJson(show, call), aired_episodes: airedCount(show, call.now) },
    ...(withSeasons && { seasons: watchedSeasons(show, call, account) }),
  });
  const sizes = { usual: 100, most: withSeasons ? 100 : 250 };
  return paged(call, mostPlayed(call.titles.catalogue.shows, account), toJson, sizes);
};

export const watchedRoutes: readonly Route[] = [
  userRoute("GET", "/sync/watched/movies", movies),
  userRoute("GET", "/sync/watched/shows", shows),
];

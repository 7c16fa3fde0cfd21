import type { SampleShow } from "../../catalogue/sample.js";
import type { Reply } from "../../loopback.js";
import type { Account } from "../account.js";
import { countByType, type EpisodeItem, episodesOf, hasAired, keyOf, runtimeOf, titleKey } from "../item.js";
import { paged } from "../paging.js";
import type { Play } from "../play-log.js";
import { type Call, FORBIDDEN, NOT_FOUND, ok, type Route, userRoute } from "../route.js";
import { withSelection } from "../selection.js";
import { episodeJson, iso, itemJson, titleJson } from "../shapes.js";
import { lastWatchedAt, resetAt } from "./watched.js";

const STALE_FOR = 30_000;

interface Step {
  readonly item: EpisodeItem;
  readonly plays: readonly Play[];
}

const isDone = ({ plays }: Step): boolean => plays.length > 0;

/** The show's aired episodes in order, each with the plays that progress knows of. */
const stepsOf = (show: SampleShow, { query, switches, now }: Call, account: Account): Step[] => {
  const isKnown = ({ postedAt }: Play) =>
    !switches.staleProgress || postedAt === undefined || now >= postedAt + STALE_FOR;
  return episodesOf({ type: "show", title: show })
    .filter(({ episode }) => hasAired(episode, now) && (episode.season > 0 || query.specials === "true"))
    .map((item) => ({ item, plays: account.plays.timeline(keyOf(item)).filter(isKnown) }));
};

const summaryJson = (steps: readonly Step[], call: Call): object => {
  const watchTime = ({ plays }: Step) => plays.at(-1)?.watchedAt ?? 0;
  const done = steps.filter(isDone);
  const latest = done.toSorted((a, b) => watchTime(a) - watchTime(b)).at(-1);
  // By default the next episode follows the furthest one watched, not the first gap.
  const last = call.query.last_activity === "watched" ? latest : done.at(-1);
  const next = steps.slice(last === undefined ? 0 : steps.indexOf(last) + 1).find((step) => !isDone(step));
  const counted = steps.filter(({ item }) => item.season.number > 0 || call.query.count_specials !== "false");
  return {
    aired: counted.length,
    completed: counted.filter(isDone).length,
    last_watched_at: lastWatchedAt(latest?.plays ?? []),
    next_episode: next === undefined ? null : episodeJson(next.item, call),
    last_episode: last === undefined ? null : episodeJson(last.item, call),
  };
};

const showProgress = (call: Call, account: Account): Reply => {
  const show = call.titles.showInPath(call.params.id);
  if (show === undefined) return NOT_FOUND;
  const steps = stepsOf(show, call, account);
  const seasons = show.seasons.map(({ number, title }) => {
    const own = steps.filter(({ item }) => item.season.number === number);
    const episodes = own.map((step) => ({
      number: step.item.episode.number,
      completed: isDone(step),
      last_watched_at: lastWatchedAt(step.plays),
    }));
    return { number, title, aired: own.length, completed: own.filter(isDone).length, episodes };
  });
  return ok({
    ...summaryJson(steps, call),
    reset_at: resetAt(show, account),
    hidden_seasons: [],
    seasons: seasons.filter(({ aired }) => aired > 0),
  });
};

const statsJson = (steps: readonly Step[]): object => {
  const sum = (amount: (step: Step) => number) => steps.reduce((total, step) => total + amount(step), 0);
  return {
    play_count: sum(({ plays }) => plays.length),
    minutes_watched: sum(({ item, plays }) => plays.length * runtimeOf(item)),
    minutes_left: sum((step) => (isDone(step) ? 0 : runtimeOf(step.item))),
  };
};

/** Finished shows are listed too, with no next episode. */
const upNext = (call: Call, account: Account): Reply => {
  if (call.switches.upNextRefused) return FORBIDDEN;
  const isHidden = (show: SampleShow) => Object.values(account.hidden).some((section) => section.has(titleKey(show)));
  const watchTime = (show: SampleShow) => account.visiblePlays(show).at(-1)?.watchedAt ?? 0;
  const shows = call.titles.catalogue.shows
    .filter((show) => account.visiblePlays(show).length > 0 && !isHidden(show))
    .sort((a, b) => watchTime(b) - watchTime(a));
  return paged(call, shows, (show) => {
    const steps = stepsOf(show, call, account);
    const stats = call.query.include_stats === "true" ? statsJson(steps) : undefined;
    return {
      show: titleJson(show, call),
      progress: { ...summaryJson(steps, call), reset_at: resetAt(show, account), stats },
    };
  });
};

const hidden = (call: Call, account: Account): Reply => {
  const section = call.params.section === "dropped" ? account.hidden.dropped : account.hidden.progress_watched;
  return paged(call, [...section.values()], ({ item, listedAt }) => ({
    hidden_at: iso(listedAt),
    ...itemJson(item, call),
  }));
};

const drop = (call: Call, account: Account): Reply =>
  withSelection(call, ({ choices, notFound }) => {
    const shows = choices.flatMap(({ item }) => (item.type === "show" ? item : []));
    for (const show of shows) account.hide("dropped", show);
    return { status: 201, body: { added: countByType(shows), not_found: notFound } };
  });

const undrop = (call: Call, account: Account): Reply =>
  withSelection(call, ({ choices, notFound }) => {
    const deleted = choices.map(({ item }) => item).filter((item) => account.undrop(item));
    return ok({ deleted: countByType(deleted), not_found: notFound });
  });

export const progressRoutes: readonly Route[] = [
  userRoute("GET", "/shows/(?<id>[^/]+)/progress/watched", showProgress),
  userRoute("GET", "/sync/progress/up_next", upNext),
  userRoute("GET", "/users/hidden/(?<section>progress_watched|dropped)", hidden),
  userRoute("POST", "/users/hidden/dropped", drop),
  userRoute("POST", "/users/hidden/dropped/remove", undrop),
];

import type { Reply } from "../../loopback.js";
import type { Account } from "../account.js";
import { type Title, titleKey } from "../item.js";
import { paged, positiveOr } from "../paging.js";
import { type Call, ok, publicGet, type Route, userRoute } from "../route.js";
import { titleJson } from "../shapes.js";
import { TITLE_PATH, typeInPath, withTitle } from "./catalogue.js";

const bestKnown = (call: Call): Title[] => call.titles.ofType(typeInPath(call)).toSorted((a, b) => b.votes - a.votes);

/** `range` is `2016` or `30-90`. */
const isWithin = (value: number | null, range: string | undefined): boolean => {
  if (range === undefined) return true;
  const [low = 0, high = low] = range.split("-").map(Number);
  return value !== null && value >= low && value <= high;
};

/** Only trending and popular take filters. */
const filtered = (call: Call): Title[] => {
  const { years, runtimes, genres } = call.query;
  return bestKnown(call).filter(
    (title) =>
      isWithin(title.year, years) &&
      isWithin(title.runtime, runtimes) &&
      (genres?.split(",").some((genre) => title.genres.includes(genre)) ?? true),
  );
};

const trending = (call: Call): Reply =>
  paged(call, filtered(call), (title) => ({
    watchers: Math.ceil(title.votes / 100),
    [title.type]: titleJson(title, call),
  }));

const popular = (call: Call): Reply => paged(call, filtered(call), (title) => titleJson(title, call));

const related = (title: Title, call: Call): Reply => {
  const sharedGenres = (other: Title) => other.genres.filter((genre) => title.genres.includes(genre)).length;
  const others = bestKnown(call)
    .filter((other) => other !== title && sharedGenres(other) > 0)
    .sort((a, b) => sharedGenres(b) - sharedGenres(a));
  return paged(call, others, (other) => titleJson(other, call));
};

const recommended = (call: Call, account: Account): Reply => {
  const { ignore_watched, ignore_watchlisted, limit } = call.query;
  const titles = bestKnown(call)
    .filter((title) => ignore_watched !== "true" || account.visiblePlays(title).length === 0)
    .filter((title) => ignore_watchlisted !== "true" || !account.watchlist.has(titleKey(title)))
    .sort((a, b) => b.rating - a.rating);
  return ok(titles.slice(0, Math.min(positiveOr(limit, 10), 100)).map((title) => titleJson(title, call)));
};

export const discoveryRoutes: readonly Route[] = [
  publicGet("/(?<type>movie|show)s/trending", trending),
  publicGet("/(?<type>movie|show)s/popular", popular),
  publicGet(`${TITLE_PATH}/related`, withTitle(related)),
  userRoute("GET", "/recommendations/(?<type>movie|show)s", recommended),
];

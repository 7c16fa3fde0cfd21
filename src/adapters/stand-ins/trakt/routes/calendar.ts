import type { Reply } from "../../loopback.js";
import type { Account } from "../account.js";
import { episodesOf, type Playable, releaseOf, titleKey } from "../item.js";
import { positiveOr } from "../paging.js";
import { type Call, ok, type Route, userRoute } from "../route.js";
import { episodeJson, iso, titleJson } from "../shapes.js";
import { typeInPath } from "./catalogue.js";

const DAY = 86_400_000;
const MOST_DAYS = 33;

const rowJson = (item: Playable, call: Call): object =>
  item.type === "movie"
    ? { released: item.title.released, movie: titleJson(item.title, call) }
    : { first_aired: item.episode.firstAired, episode: episodeJson(item, call), show: titleJson(item.title, call) };

/** Whole UTC days, over every title watched or listed, dropped ones too. A longer window is cut short in silence. */
const myCalendar = (call: Call, account: Account): Reply => {
  const start = Date.parse(call.params.start ?? iso(call.now).slice(0, 10));
  if (Number.isNaN(start)) return { status: 400, body: "Bad Request" };
  const end = start + Math.min(positiveOr(call.params.days, 7), MOST_DAYS) * DAY;
  const listed = new Set([...account.watchlist.values()].map(({ item }) => titleKey(item.title)));
  const rows = call.titles
    .ofType(typeInPath(call))
    .filter((title) => listed.has(titleKey(title)) || account.visiblePlays(title).length > 0)
    .flatMap((title): Playable[] =>
      title.type === "movie" ? [{ type: "movie", title }] : episodesOf({ type: "show", title }),
    )
    .map((item) => ({ item, at: releaseOf(item) ?? Number.POSITIVE_INFINITY }))
    .filter(({ at }) => at >= start && at < end)
    .sort((a, b) => a.at - b.at);
  return ok(rows.map(({ item }) => rowJson(item, call)));
};

export const calendarRoutes: readonly Route[] = [
  userRoute("GET", "/calendars/my/(?<type>movie|show)s(/(?<start>\\d{4}-\\d\\d-\\d\\d)(/(?<days>\\d+))?)?", myCalendar),
];

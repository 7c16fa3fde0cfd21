import type { Reply } from "../../loopback.js";
import type { Account } from "../account.js";
import { episodesOf, type Item, keyOf, type Playable, releaseOf, runtimeOf, titleKey, typeOfPlural } from "../item.js";
import { pageOf } from "../paging.js";
import { countBefore, type Play, toMinute } from "../play-log.js";
import { type Call, ok, type Route, userRoute } from "../route.js";
import { leavesOf, withSelection } from "../selection.js";
import { iso, itemJson } from "../shapes.js";

const timelineKey = ({ params }: Call): string => {
  const type = typeOfPlural(params.type);
  if (type === undefined) return "all";
  if (params.id !== undefined) return `${type}:${params.id}`;
  return type === "movie" ? "movie" : "episode";
};

const read = (call: Call, account: Account): Reply => {
  const { start_at, end_at } = call.query;
  const startAt = start_at === undefined ? Number.NEGATIVE_INFINITY : Date.parse(start_at);
  const endAt = end_at === undefined ? Number.POSITIVE_INFINITY : Date.parse(end_at);
  if (Number.isNaN(startAt) || Number.isNaN(endAt)) return { status: 400, body: "Bad Request" };
  const { inclusiveBounds } = call.switches;
  const plays = account.plays.timeline(timelineKey(call));
  const first = countBefore(plays, inclusiveBounds ? startAt : startAt + 1);
  const afterLast = countBefore(plays, inclusiveBounds ? endAt + 1 : endAt);
  return pageOf(call, Math.max(0, afterLast - first), (start, end) =>
    plays
      .slice(afterLast - end, afterLast - start)
      .reverse()
      .filter(({ item }) => !account.withdrawn.has(titleKey(item.title)))
      .map(({ id, item, watchedAt }) => ({ id, watched_at: iso(watchedAt), action: "watch", ...itemJson(item, call) })),
  );
};

const playablesIn = (item: Item): Playable[] =>
  item.type === "show" || item.type === "season" ? episodesOf(item) : [item];

const watchTime = (sent: string | undefined, item: Playable, now: number): number => {
  if (sent === undefined) return now;
  if (sent === "unknown") return 0;
  if (sent !== "released") return Date.parse(sent);
  const release = releaseOf(item);
  return release === undefined ? now : release + runtimeOf(item) * 60_000;
};

const record = (call: Call, account: Account, item: Playable, watchedAt: number): "added" | "updated" | "merged" => {
  const { multiplePlays, overwriteKeepsId, mergesSameMinute } = call.switches;
  const earlier = account.plays.timeline(keyOf(item));
  const overwritten = multiplePlays ? undefined : earlier.at(-1);
  if (overwritten === undefined) {
    if (mergesSameMinute && earlier.some((play) => play.watchedAt === toMinute(watchedAt))) return "merged";
    account.addPlay(item, watchedAt, call.now);
    return "added";
  }
  if (overwriteKeepsId) account.movePlay(overwritten, watchedAt);
  else {
    account.removePlay(overwritten);
    account.addPlay(item, watchedAt, overwritten.postedAt);
  }
  return "updated";
};

const add = (call: Call, account: Account): Reply =>
  withSelection(call, (selection) => {
    const counts = { added: { movies: 0, episodes: 0 }, updated: { movies: 0, episodes: 0 } };
    for (const choice of leavesOf(selection)) {
      for (const item of playablesIn(choice.item)) {
        const outcome = record(call, account, item, watchTime(choice.watched_at, item, call.now));
        if (outcome !== "merged") counts[outcome][`${item.type}s`]++;
        account.unlistWatched(item);
      }
    }
    return { status: 201, body: { ...counts, not_found: selection.notFound } };
  });

const remove = (call: Call, account: Account): Reply =>
  withSelection(call, (selection) => {
    const { playIds, notFound } = selection;
    const unknownIds = playIds?.filter((id) => account.plays.get(id) === undefined);
    const doomed = new Set<Play>([
      ...(playIds ?? []).flatMap((id) => account.plays.get(id) ?? []),
      ...leavesOf(selection).flatMap(({ item }) => account.plays.timeline(keyOf(item))),
    ]);
    const deleted = { movies: 0, episodes: 0 };
    for (const play of doomed) {
      account.removePlay(play);
      deleted[`${play.item.type}s`]++;
    }
    return ok({ deleted, not_found: { ...notFound, ids: unknownIds } });
  });

export const historyRoutes: readonly Route[] = [
  userRoute("GET", "/sync/history(/(?<type>movies|shows|seasons|episodes)(/(?<id>[^/]+))?)?", read),
  userRoute("POST", "/sync/history", add),
  userRoute("POST", "/sync/history/remove", remove),
];

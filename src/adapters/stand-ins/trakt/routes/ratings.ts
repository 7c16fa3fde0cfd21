import type { Reply } from "../../loopback.js";
import type { Account, Rating } from "../account.js";
import { countByType, type Item, typeOfPlural } from "../item.js";
import { paged } from "../paging.js";
import { type Call, ok, type Route, userRoute } from "../route.js";
import { leavesOf, withSelection } from "../selection.js";
import { iso, itemJson } from "../shapes.js";

const read = (call: Call, account: Account): Reply => {
  const type = typeOfPlural(call.params.type);
  const scores = call.params.scores?.split(",").map(Number);
  const rows = [...account.ratings.values()]
    .filter(({ item, rating }) => (type === undefined || item.type === type) && (scores?.includes(rating) ?? true))
    .sort((a, b) => b.ratedAt - a.ratedAt);
  const toJson = ({ item, rating, ratedAt }: Rating) => ({ rated_at: iso(ratedAt), rating, ...itemJson(item, call) });
  const isPaged = call.switches.ratingsPaged || "page" in call.query || "limit" in call.query;
  return isPaged ? paged(call, rows, toJson) : ok(rows.map(toJson));
};

const add = (call: Call, account: Account): Reply =>
  withSelection(call, ({ choices, notFound }) => {
    const added: Item[] = [];
    for (const { item, rating, rated_at } of choices) {
      if (rating === undefined) continue;
      account.rate({ item, rating, ratedAt: rated_at === undefined ? call.now : Date.parse(rated_at) });
      added.push(item);
    }
    return { status: 201, body: { added: countByType(added), not_found: notFound } };
  });

const remove = (call: Call, account: Account): Reply =>
  withSelection(call, (selection) => {
    const deleted: Item[] = [];
    for (const { item } of leavesOf(selection)) if (account.unrate(item)) deleted.push(item);
    return ok({ deleted: countByType(deleted), not_found: selection.notFound });
  });

export const ratingRoutes: readonly Route[] = [
  userRoute("GET", "/sync/ratings(/(?<type>all|movies|shows|seasons|episodes)(/(?<scores>[\\d,]+))?)?", read),
  userRoute("POST", "/sync/ratings", add),
  userRoute("POST", "/sync/ratings/remove", remove),
];

import type { Reply } from "../../loopback.js";
import type { Account, Listing } from "../account.js";
import { countByType, type Item, keyOf, releaseOf, runtimeOf, typeOfPlural } from "../item.js";
import { paged } from "../paging.js";
import { type Call, ok, type Route, userRoute } from "../route.js";
import { leavesOf, withSelection } from "../selection.js";
import { iso, itemJson } from "../shapes.js";

type Row = Listing & { readonly rank: number };

/** Any other order falls back to rank. */
const ORDERS = new Map<string | undefined, (a: Row, b: Row) => number>([
  ["added", (a, b) => a.listedAt - b.listedAt],
  ["title", (a, b) => a.item.title.title.localeCompare(b.item.title.title, "en")],
  ["released", (a, b) => (releaseOf(a.item) ?? 0) - (releaseOf(b.item) ?? 0)],
  ["runtime", (a, b) => runtimeOf(a.item) - runtimeOf(b.item)],
]);

const read = (call: Call, account: Account): Reply => {
  const type = typeOfPlural(call.params.type);
  const rows = [...account.watchlist.values()]
    .map((listing, index): Row => ({ ...listing, rank: index + 1 }))
    .filter(({ item }) => type === undefined || item.type === type)
    .sort(ORDERS.get(call.params.by) ?? ((a, b) => a.rank - b.rank));
  if (call.params.how === "desc") rows.reverse();
  return paged(call, rows, ({ id, rank, listedAt, item }) => ({
    id,
    rank,
    listed_at: iso(listedAt),
    notes: null,
    ...itemJson(item, call),
  }));
};

const listJson = (account: Account): object => ({
  updated_at: iso(account.lastActivity("watchlist.updated_at")),
  item_count: account.watchlist.size,
});

const add = (call: Call, account: Account): Reply =>
  withSelection(call, (selection) => {
    const items = leavesOf(selection).map(({ item }) => item);
    const newKeys = new Set(items.map(keyOf).filter((key) => !account.watchlist.has(key)));
    const limit = call.switches.watchlistLimit;
    if (newKeys.size > 0 && account.watchlist.size + newKeys.size > limit) {
      const upgrade = "https://trakt.tv/vip";
      return {
        status: 420,
        headers: { "x-account-limit": String(limit), "x-vip-user": "false", "x-upgrade-url": upgrade },
      };
    }
    const added: Item[] = [];
    const existing: Item[] = [];
    for (const item of items) (account.list(item) ? added : existing).push(item);
    const counts = { added: countByType(added), existing: countByType(existing) };
    return { status: 201, body: { ...counts, not_found: selection.notFound, list: listJson(account) } };
  });

const remove = (call: Call, account: Account): Reply =>
  withSelection(call, (selection) => {
    const deleted: Item[] = [];
    for (const { item } of leavesOf(selection)) if (account.unlist(item)) deleted.push(item);
    return ok({ deleted: countByType(deleted), not_found: selection.notFound, list: listJson(account) });
  });

export const watchlistRoutes: readonly Route[] = [
  userRoute(
    "GET",
    "/sync/watchlist(/(?<type>all|movies|shows|seasons|episodes)(/(?<by>\\w+)(/(?<how>asc|desc))?)?)?",
    read,
  ),
  userRoute("POST", "/sync/watchlist", add),
  userRoute("POST", "/sync/watchlist/remove", remove),
];

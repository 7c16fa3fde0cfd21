import { discover } from "./discover.js";
import { getUpcoming } from "./get-upcoming.js";
import { getWatchlist } from "./get-watchlist.js";
import { planBinge } from "./plan-binge.js";
import { rate } from "./rate.js";
import { upNext } from "./up-next.js";
import { updateWatchlist } from "./update-watchlist.js";

export const libraryTools: readonly [
  typeof upNext,
  typeof planBinge,
  typeof getUpcoming,
  typeof getWatchlist,
  typeof updateWatchlist,
  typeof rate,
  typeof discover,
] = [upNext, planBinge, getUpcoming, getWatchlist, updateWatchlist, rate, discover];

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { traktTime } from "../../domain/diary/play.js";
import { DAY_MS } from "../../domain/milliseconds.js";
import { withFresh } from "../../domain/sync/account.js";
import { MAX_PAGE_SIZE } from "../ports/trakt.js";
import { changeCopy, type Link, readCopy, type Sync } from "./link.js";
import { absorbRows, readScopes, settleDoubts } from "./listings.js";

const NEWEST_PLAYS = 100;
const REQUEST_BUDGET = 17;
// A history this small costs no more to read again than to search, and reading it misses nothing.
const SMALL_HISTORY = 1_000;
// Counts cannot show a moved play beside an added one, so a copy that changes is read afresh this often.
const REREAD_AFTER_MS = 30 * DAY_MS;
// Half-way between two minutes, where no play lies and it cannot matter whether Trakt's bounds are inclusive.
const HALF_MINUTE = 30_500;

/** How many more plays Trakt counts than the copy holds. */
export const countGap = (link: Link, itemCount: number): Sync<number> =>
  link.diary.read(
    ({ plays, account }) => itemCount - (account?.copy.withheld ?? 0) - plays.count({ deliveries: ["confirmed"] }),
  );

/** The times after `after` and up to `upTo`, with Trakt's count of the plays up to each end. */
interface Stretch {
  readonly after?: number;
  readonly upTo?: number;
  readonly before: number;
  readonly through: number;
}

/** Finds added or deleted plays by halving time wherever Trakt's count and the copy's differ. */
const locate = (link: Link, itemCount: number): Sync =>
  Effect.gen(function* () {
    const suspects: Stretch[] = [{ before: 0, through: itemCount }];
    let requestsLeft = REQUEST_BUDGET;
    for (let stretch = suspects.pop(); stretch && (yield* countGap(link, itemCount)) !== 0; stretch = suspects.pop()) {
      const { after, upTo, before, through } = stretch;
      const window = { from: after && after + 1, to: upTo };
      const times = yield* link.diary.read(({ plays }) => plays.times({ ...window, deliveries: ["confirmed"] }));
      if (times.length === through - before) continue;

      const pages = Math.max(1, Math.ceil((through - before) / MAX_PAGE_SIZE));
      const median = times[times.length >> 1];
      const split = (median === undefined ? [] : [median + HALF_MINUTE, median + HALF_MINUTE - 60_000]).find(
        (time) => time > (after ?? 0) && time < (upTo ?? Number.POSITIVE_INFINITY),
      );
      const isLeaf = pages === 1 || split === undefined;
      requestsLeft -= isLeaf ? pages : 1;
      if (requestsLeft < 0) return;
      if (isLeaf) {
        yield* readScopes(link, [window]);
        continue;
      }
      const count = yield* link.api.countPlays(split);
      if (count === undefined) return;
      suspects.push({ after, upTo: split, before, through: count }, { after: split, upTo, before: count, through });
    }
  });

/** Brings a whole copy up to date in a few requests. False if Trakt shows a change that this could not explain. */
export const catchUp = (link: Link): Sync<boolean> =>
  Effect.gen(function* () {
    yield* settleDoubts(link);
    const { rows, pageCount, itemCount } = yield* link.api.historyPage({}, 1, NEWEST_PLAYS);
    const now = yield* Clock.currentTimeMillis;
    const isEverything = pageCount !== undefined && pageCount <= 1;
    const from = isEverything ? undefined : Math.min(...rows.map(traktTime), Number.MAX_SAFE_INTEGER - 1) + 1;
    yield* link.diary.write((tables) => absorbRows(tables, { from }, rows, now));

    const { stale, readWholeAt = 0 } = yield* readCopy(link);
    const changedElsewhere = stale.includes("history");
    if (isEverything) {
      yield* changeCopy(link, (copy) => ({ ...copy, withheld: Math.max(0, (itemCount ?? 0) - rows.length) }));
    } else if (itemCount === undefined) {
      if (changedElsewhere) return false;
    } else {
      if (changedElsewhere && (itemCount <= SMALL_HISTORY || now - readWholeAt > REREAD_AFTER_MS)) return false;
      if (Math.abs(yield* countGap(link, itemCount)) <= SMALL_HISTORY) yield* locate(link, itemCount);
      if ((yield* countGap(link, itemCount)) !== 0) return false;
      if (changedElsewhere && !(yield* readCopy(link)).explained) return false;
    }
    yield* changeCopy(link, (copy) => ({
      ...withFresh(copy, "history"),
      explained: false,
      patched: !isEverything && (changedElsewhere || copy.patched),
    }));
    return true;
  }).pipe(link.locked);

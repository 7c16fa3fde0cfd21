import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { titleKey } from "../../domain/diary/watch.js";
import { TraktError } from "../../domain/errors.js";
import { DAY_MS } from "../../domain/milliseconds.js";
import type { Title } from "../../domain/titles/title.js";
import { catchUp, countGap } from "./catch-up.js";
import { changeCopy, checkStamps, type Link, readCopy, type Sync } from "./link.js";
import { readScopes, settleDoubts } from "./listings.js";
import { readWhole, withNewReading } from "./read-whole.js";

/** `range`: only the range that was asked for is current. `disputed`: Trakt's pages and its count disagree. */
export type CopyStatus = "whole" | "range" | "loading" | "disputed";

export interface RefreshOptions {
  /** The times that the caller needs. A short range is read by itself instead of waiting for everything. */
  readonly from?: number;
  readonly to?: number;
  readonly full?: boolean;
  readonly maxPages?: number;
}

const NARROW_RANGE_MS = 367 * DAY_MS;
const TITLES_READ_SINGLY = 8;

const refresh = (link: Link, { from, to, full, maxPages }: RefreshOptions): Sync<CopyStatus> =>
  Effect.gen(function* () {
    yield* checkStamps(link);
    const { reading, readWholeAt } = yield* readCopy(link);
    const now = yield* Clock.currentTimeMillis;
    const isNarrow = from !== undefined && Math.min(to ?? now, now) - from <= NARROW_RANGE_MS;
    const readRange = link.locked(Effect.zipRight(settleDoubts(link), readScopes(link, [{ from, to }])));
    if (!full && !reading && readWholeAt !== undefined && (yield* catchUp(link))) {
      if (isNarrow && (yield* readCopy(link)).patched) yield* readRange;
      return "whole";
    }

    if (!reading) yield* changeCopy(link, (copy) => (copy.reading ? copy : withNewReading(copy)));
    if (isNarrow) return yield* Effect.as(readRange, "range" as const);

    const { finished, itemCount } = yield* readWhole(link, maxPages);
    if (!finished) return "loading";
    const changedMeanwhile = (yield* readCopy(link)).stale.includes("history");
    const agrees = itemCount === undefined || (yield* countGap(link, itemCount)) === 0;
    if ((agrees && !changedMeanwhile) || (yield* catchUp(link))) return "whole";
    return reading ? yield* refresh(link, { full: true, maxPages }) : "disputed";
  });

/** Brings the diary's copy of Trakt's history up to date, with as few requests as will do. */
export const refreshCopy = (link: Link, options: RefreshOptions = {}): Sync<CopyStatus> =>
  Effect.gen(function* () {
    if (link.seen.wholeHistory && !options.full) return "whole";
    const status = yield* refresh(link, options);
    link.seen.wholeHistory = status === "whole";
    if (link.seen.wholeHistory) {
      const checkedAt = yield* Clock.currentTimeMillis;
      yield* changeCopy(link, (copy) => ({ ...copy, checkedAt }));
    }
    return status;
  });

/** Makes sure that the diary knows every play that Trakt has of these titles. */
export const observeTitles = (link: Link, titles: readonly Title[]): Sync =>
  Effect.gen(function* () {
    const unseen = titles.filter((title) => title.ids.trakt !== undefined && !link.seen.titles.has(titleKey(title)));
    if (link.seen.wholeHistory || unseen.length === 0) return;
    const status = unseen.length > TITLES_READ_SINGLY ? yield* refreshCopy(link) : undefined;
    if (status === "whole") return;
    if (status === "loading") return yield* new TraktError({ reason: "history_still_loading", retryable: true });
    const scopes = unseen.map((title) => ({ title }));
    yield* link.locked(readScopes(link, scopes));
    for (const title of unseen) link.seen.titles.add(titleKey(title));
  });

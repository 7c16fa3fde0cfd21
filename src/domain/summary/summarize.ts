import { localDay } from "../dates/calendar-day.js";
import type { Viewpoint } from "../dates/viewpoint.js";
import { itemKey, minutesOf, type Watch } from "../diary/watch.js";
import { DAY_MS } from "../milliseconds.js";
import { inTextOrder } from "../text.js";
import { dayFigures } from "./day-figures.js";
import { type Ratings, ratingFigures } from "./rating-figures.js";
import type { Summary, Tally } from "./summary.js";
import { addTally } from "./tally.js";
import { titleFigures } from "./title-figures.js";
import { createTitleLedger, keyWithinTitle } from "./title-ledger.js";

export interface Summarized {
  readonly summary: Summary;
  /** Each local day that has a play, in calendar order. */
  readonly days: ReadonlyMap<string, Tally>;
}

/**
 * Reads the watches once, in any order, and keeps none of them.
 * `seenBefore` holds the `itemKey`s watched before the range, whose first play within it is a rewatch too.
 */
export const summarize = (
  watches: Iterable<Watch>,
  view: Viewpoint,
  seenBefore?: ReadonlySet<string>,
  ratings?: Ratings,
): Summarized => {
  const titles = createTitleLedger();
  const unsortedDays = new Map<string, Tally>();
  const recent = { last_24h: 0, last_week: 0, last_month: 0 };
  const totals = { total_minutes: 0, plays_without_runtime: 0, rewatches: 0, undated: 0 };

  for (const watch of watches) {
    const record = titles.recordOf(watch.title);
    const minutes = minutesOf(watch) ?? 0;
    record.plays += 1;
    record.minutes += minutes;
    totals.total_minutes += minutes;
    if (minutes === 0) totals.plays_without_runtime += 1;

    const item = keyWithinTitle(watch);
    if (record.items.has(item) || seenBefore?.has(itemKey(watch))) totals.rewatches += 1;
    else record.items.add(item);

    if (watch.watchedAt === undefined) {
      totals.undated += 1;
      continue;
    }
    record.latest = Math.max(record.latest, watch.watchedAt);
    addTally(unsortedDays, localDay(watch.watchedAt, view.zone), { plays: 1, minutes });

    const age = (view.now - watch.watchedAt) / DAY_MS;
    // A watch logged with a day but no time can be stamped some hours ahead of now.
    if (age < -1) continue;
    if (age <= 1) recent.last_24h += 1;
    if (age <= 7) recent.last_week += 1;
    if (age <= 30) recent.last_month += 1;
  }

  const days = new Map([...unsortedDays].sort(([a], [b]) => inTextOrder(a, b)));
  const ofTitles = titleFigures(titles);
  const summary: Summary = {
    total_watched: ofTitles.total_episodes + ofTitles.total_movies,
    ...totals,
    recent_activity: recent,
    ...ofTitles,
    ...(ratings && ratingFigures(titles, ratings)),
    ...dayFigures(days, localDay(view.now, view.zone)),
  };
  return { summary, days };
};

import { localDay } from "../dates/calendar-day.js";
import { describeEpisodes } from "../episodes/pick.js";
import { groupBy } from "../group-by.js";
import type { Params } from "../phrase.js";
import { titleLabel } from "../titles/title.js";
import { isVisible } from "./play.js";
import { playSides, type Revision } from "./revision.js";
import { type Item, titleKey, type Watch } from "./watch.js";

const TITLES_NAMED = 5;

/** Items in words that need no translation, such as "Severance (2022) S1E1-5". */
export const describeItems = (items: readonly Item[]): string => {
  const groups = [...groupBy(items, ({ title }) => titleKey(title)).values()];
  const named = groups.slice(0, TITLES_NAMED).map((group) => {
    const numbers = group.flatMap(({ season, episode }) =>
      season === undefined || episode === undefined ? [] : { season, number: episode },
    );
    const seasons = group.flatMap(({ season, episode, episodeTitle }) =>
      season !== undefined && (episode ?? episodeTitle) === undefined ? `S${season}` : [],
    );
    return [group[0] && titleLabel(group[0].title), ...seasons, describeEpisodes(numbers)].filter(Boolean).join(" ");
  });
  const more = groups.length > TITLES_NAMED ? [`+${groups.length - TITLES_NAMED}`] : [];
  return [...named, ...more].join(", ");
};

const describeDays = (watches: readonly Watch[], zone: string): string => {
  const days = watches.flatMap(({ watchedAt }) => (watchedAt === undefined ? [] : localDay(watchedAt, zone))).sort();
  return [...new Set([days[0], days.at(-1)])].join(" – ");
};

/** `what` was watched, and `when`. */
export const describeWatches = (watches: readonly Watch[], zone: string): Params => ({
  what: describeItems(watches),
  when: describeDays(watches, zone),
});

/** As in "Heat (1995), 2025-01-14". */
export const describePlays = (watches: readonly Watch[], zone: string): string =>
  [describeItems(watches), describeDays(watches, zone)].filter(Boolean).join(", ");

/** The plays that an edit was of, and what it made of them where that shows: "Dune (2021), 2025-01-14 → Dune (1984)". */
export const describeRevision = (revision: Revision, zone: string): string => {
  const sides = playSides(revision).filter(({ before }) => before && isVisible(before));
  const [before, after] = [sides.flatMap((play) => play.before ?? []), sides.flatMap((play) => play.after ?? [])];
  const outcome = [describeItems, describeDays].flatMap((describe) =>
    after.length === 0 || describe(after, zone) === describe(before, zone) ? [] : describe(after, zone) || "?",
  );
  return [describePlays(before, zone), ...outcome].join(" → ");
};

import { localDay } from "../dates/calendar-day.js";
import { describeEpisodes } from "../episodes/pick.js";
import { groupBy } from "../group-by.js";
import type { Params } from "../phrase.js";
import { titleLabel } from "../titles/title.js";
import { titleKey, type Watch } from "./watch.js";

const TITLES_NAMED = 5;

/** Watches in words that need no translation: `what` is such as "Severance (2022) S1E1-5", and `when` their days. */
export const describeWatches = (watches: readonly Watch[], zone: string): Params => {
  const groups = [...groupBy(watches, ({ title }) => titleKey(title)).values()];
  const named = groups.slice(0, TITLES_NAMED).map((group) => {
    const numbers = group.flatMap(({ season, episode }) =>
      season === undefined || episode === undefined ? [] : { season, number: episode },
    );
    return [group[0] && titleLabel(group[0].title), describeEpisodes(numbers)].filter(Boolean).join(" ");
  });
  const more = groups.length > TITLES_NAMED ? [`+${groups.length - TITLES_NAMED}`] : [];
  const days = watches.flatMap(({ watchedAt }) => (watchedAt === undefined ? [] : localDay(watchedAt, zone))).sort();
  return { what: [...named, ...more].join(", "), when: [...new Set([days[0], days.at(-1)])].join(" – ") };
};

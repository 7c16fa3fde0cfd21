import { type Item, itemKey, titleKey } from "../diary/watch.js";
import { inTextOrder } from "../text.js";
import type { Title } from "../titles/title.js";

/** The running totals of one film or show. */
export interface TitleRecord {
  readonly key: string;
  readonly genres: Set<string>;
  /** Each of its items met so far, under a key that is unique within the title. */
  readonly items: Set<string | number>;
  title: Title;
  plays: number;
  minutes: number;
  /** Epoch milliseconds of its latest dated play. */
  latest: number;
}

export interface TitleLedger {
  readonly records: ReadonlyMap<string, TitleRecord>;
  readonly recordOf: (title: Title) => TitleRecord;
}

const EPISODES_A_SEASON = 100_000;

/** Tells items apart as `itemKey` does. A text for every episode would be most of a summary's memory. */
export const keyWithinTitle = (watch: Item): string | number => {
  const { title, season, episode } = watch;
  if (title.kind === "movie") return "";
  if (episode === undefined) return itemKey(watch);
  return season !== undefined && episode < EPISODES_A_SEASON
    ? season * EPISODES_A_SEASON + episode
    : `${season}:${episode}`;
};

/** Two mentions of a title may differ, and the one shown must not depend on which came first. */
const fullerFirst = (a: Title, b: Title): number => (b.year ?? 0) - (a.year ?? 0) || inTextOrder(a.name, b.name);

export const createTitleLedger = (): TitleLedger => {
  const records = new Map<string, TitleRecord>();
  // Watches share their Title objects, so a title's facts are merged once and not once a play.
  const met = new WeakMap<Title, TitleRecord>();
  const meet = (title: Title): TitleRecord => {
    const key = titleKey(title);
    const record = records.get(key) ?? {
      key,
      title,
      genres: new Set<string>(),
      items: new Set<string | number>(),
      plays: 0,
      minutes: 0,
      latest: Number.MIN_SAFE_INTEGER,
    };
    if (fullerFirst(title, record.title) < 0) record.title = title;
    for (const genre of title.genres ?? []) record.genres.add(genre);
    records.set(key, record);
    met.set(title, record);
    return record;
  };
  return { records, recordOf: (title) => met.get(title) ?? meet(title) };
};

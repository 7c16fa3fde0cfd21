import type { Mark } from "../diary/mark.js";
import { type Play, traktTime } from "../diary/play.js";
import type { Watch } from "../diary/watch.js";
import { DAY_MS } from "../milliseconds.js";

/** The values of a mark on the `rewatch` list: at `markedAt` a rewatch began, or the one under way was called off. */
export const REWATCH = { begun: 1, ended: 2 } as const;

/** How far back a log, or a rewatch that is under way, can lie and still belong to one that is announced now. */
export const SAME_REWATCH_MS: number = 14 * DAY_MS;

export type ShowWatch = Watch & Partial<Pick<Play, "id" | "origin">>;
type Moment = Pick<Mark, "markedAt"> & Partial<Pick<Mark, "id">>;

export interface Rewatch {
  readonly since: number;
  /** The regular episodes seen in it so far. */
  readonly watches: readonly ShowWatch[];
}

/** What, besides its plays, says that a show is being watched again. */
export interface RewatchSigns {
  readonly mark?: Mark;
  /** Trakt's `reset_at`. */
  readonly resetAt?: number;
}

// No season has this many episodes, so one number orders them all.
const SEASON_SPAN = 1e6;
const placeOf = ({ season = 0, episode = 0 }: Watch): number => season * SEASON_SPAN + episode;
const furthestOf = (watches: readonly Watch[]): number => watches.reduce((most, w) => Math.max(most, placeOf(w)), 0);

/** A log that says only "today" or "last night" is dated before the mark that it follows. Ids tell which came first. */
export const isSince = (watch: ShowWatch, { markedAt, id }: Moment): boolean => {
  const isLoggedSince = id !== undefined && (watch.id ?? 0) > id && (watch.origin === "log" || watch.origin === "edit");
  return traktTime(watch) > markedAt - (isLoggedSince ? SAME_REWATCH_MS : 0);
};

const EARLIEST_YEAR = 1900;

/** Where seasons are numbered by year, the first is the earliest seen, unless the show is known to be older. */
const firstSeasonOf = (watches: readonly Watch[]): number => {
  const earliest = watches.reduce((least, { season = least }) => Math.min(least, season), Number.POSITIVE_INFINITY);
  const began = watches[0]?.title.year ?? earliest;
  // A show that began in December may count its first season under the next year.
  return earliest >= EARLIEST_YEAR && earliest <= began + 1 ? earliest : 1;
};

/** The latest watch of the first episode, if it repeats an earlier one. */
const repeatOfFirst = (watches: readonly ShowWatch[]): ShowWatch | undefined => {
  const firstSeason = firstSeasonOf(watches);
  const [latest, earlier] = watches
    .filter(({ season, episode }) => season === firstSeason && episode === 1)
    .sort((a, b) => traktTime(b) - traktTime(a));
  return earlier && latest && traktTime(latest) > traktTime(earlier) ? latest : undefined;
};

/**
 * The rewatch that is under way, from whichever began one last: a mark, Trakt's reset or a repeat of the first episode.
 * It is over once it has got as far as the viewer ever had.
 */
export const rewatchOf = (all: readonly ShowWatch[], { mark, resetAt }: RewatchSigns): Rewatch | undefined => {
  const watches = all.filter(({ season, episode }) => season && episode);
  const repeat = repeatOfFirst(watches);
  const said = mark?.value ? mark : undefined;
  const isResetLater = resetAt !== undefined && resetAt > (said?.markedAt ?? 0);
  const stated: (Moment & { readonly value?: number }) | undefined = isResetLater ? { markedAt: resetAt } : said;

  const start = repeat && (!stated || isSince(repeat, stated)) ? { markedAt: traktTime(repeat) - 1 } : stated;
  if (!start || (start === stated && stated.value === REWATCH.ended)) return undefined;
  const since = watches.filter((watch) => isSince(watch, start));
  return furthestOf(since) < furthestOf(watches) ? { since: start.markedAt, watches: since } : undefined;
};

const slotOf = (watch: Watch): string => `${placeOf(watch)}@${watch.watchedAt}`;

/** Those of the show's plays that belong to the rewatch. */
export const playsIn = ({ watches }: Rewatch, plays: readonly Play[]): readonly Play[] => {
  const slots = new Set(watches.map(slotOf));
  return plays.filter((play) => slots.has(slotOf(play)));
};

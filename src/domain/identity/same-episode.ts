import type { Item } from "../diary/watch.js";
import type { Episode } from "../episodes/episode.js";
import { bareName, isNumberOnly } from "../imports/episode-names.js";
import { DAY_MS } from "../milliseconds.js";
import { nameKey } from "../titles/name-key.js";

// Catalogues disagree about numbers: an anime may be one long season, a talk show's seasons may be years, a double
// episode may be one or two, and specials are counted in any order. So an episode crosses by its name and date.

export type NumberedElsewhere = Pick<Item, "season" | "episode" | "episodeTitle" | "airsAt" | "runtime">;

/** A day either way, and the hours by which two catalogues' times of day may differ. */
const NEAR_MS = 1.5 * DAY_MS;
/** Within this, two dates may be one episode's that a catalogue has wrong. */
const CONFUSABLE_MS = 15 * DAY_MS;
/** A slot with advertisements is up to half as long again as its episode. Longer is a double episode. */
const DOUBLE_LENGTH = 1.7;

/** "Episode 6" says no more than the number does. */
const realName = (name: string | undefined): string | undefined => (name && !isNumberOnly(name) ? name : undefined);

const sole = (episodes: readonly Episode[]): Episode | undefined => (episodes.length === 1 ? episodes[0] : undefined);

const isWithin = (span: number, { airsAt }: NumberedElsewhere, episode: Episode): boolean =>
  airsAt !== undefined && episode.airsAt !== undefined && Math.abs(airsAt - episode.airsAt) <= span;

const hasSameNumbers = (item: NumberedElsewhere, { season, number }: Episode): boolean =>
  season > 0 && item.season === season && item.episode === number;

/** Among episodes of the right name. A name may come again years later, so the date or the numbers must bear it out. */
const byName = (item: NumberedElsewhere, named: readonly Episode[]): Episode | undefined => {
  const near = named.filter((episode) => isWithin(NEAR_MS, item, episode));
  if (near.length > 0) return sole(near) ?? near.find((episode) => hasSameNumbers(item, episode));
  const only = sole(named);
  const isUndated = item.airsAt === undefined || only?.airsAt === undefined;
  return only && (isUndated || hasSameNumbers(item, only)) ? only : undefined;
};

/** For an episode whose name is only a number, or is translated differently. */
const byDate = (item: NumberedElsewhere, episodes: readonly Episode[]): Episode | undefined => {
  const alike = episodes.filter(({ season }) => (season === 0) === (item.season === 0));
  const near = alike.filter((episode) => isWithin(NEAR_MS, item, episode));
  const numbered = alike.find((episode) => hasSameNumbers(item, episode) && isWithin(CONFUSABLE_MS, item, episode));
  const found = numbered ? near.find((episode) => episode === numbered) : sole(near);
  if (!found) return undefined;
  // Where a date cannot tell them apart, two names that differ are two episodes.
  const namesDiffer = realName(item.episodeTitle) !== undefined && realName(found.title) !== undefined;
  if (namesDiffer && (near.length > 1 || item.season === 0)) return undefined;
  const lengths = [item.runtime ?? Number.NaN, found.runtime ?? Number.NaN];
  return Math.max(...lengths) >= DOUBLE_LENGTH * Math.min(...lengths) ? undefined : found;
};

/** The episode in another catalogue's list that is surely this one, or nothing. */
export const sameEpisode = (item: NumberedElsewhere, episodes: readonly Episode[]): Episode | undefined => {
  const name = realName(item.episodeTitle);
  if (name === undefined) return byDate(item, episodes);
  const [key, bare] = [nameKey(name), bareName(name)];
  const exact = episodes.filter(({ title }) => title !== undefined && nameKey(title) === key);
  if (exact.length > 0) return byName(item, exact);
  const parts = episodes.filter(({ title }) => title !== undefined && bareName(title).key === bare.key);
  // If no part is this part, one catalogue has in one piece what the other has in two.
  const samePart = parts.filter(({ title = "" }) => bareName(title).part === bare.part);
  return parts.length > 0 ? byName(item, samePart) : byDate(item, episodes);
};

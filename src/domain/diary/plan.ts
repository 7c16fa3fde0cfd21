import { groupBy } from "../group-by.js";
import { type Entry, isVisible, type NewPlay, type Play } from "./play.js";
import { freeMinute, sameDay } from "./repeats.js";
import { itemKey, type Watch } from "./watch.js";

/** A watch that someone asked to have logged. */
export interface Wish extends Watch, Entry {
  /** How many other plays of the item that day it may stand beside. Missing for any number. */
  readonly allowance?: number;
  readonly sourceKey?: string;
}

export interface PlanRules {
  readonly origin: "log" | "import";
  readonly zone: string;
  /** The account has Multiple Plays off, so a rewatch overwrites the earlier date. */
  readonly singlePlay: boolean;
}

export type SkipReason = "duplicate" | "already_watched" | "would_overwrite";

export interface Skip<W> {
  readonly wish: W;
  readonly reason: SkipReason;
  /** The play that stands in its way. */
  readonly kept: NewPlay | Play;
}

export interface Plan<W> {
  readonly plays: readonly NewPlay[];
  readonly skipped: readonly Skip<W>[];
  /** For a new play, the earlier one whose date Trakt will overwrite. */
  readonly overwrites: ReadonlyMap<NewPlay, NewPlay>;
}

/** The play that makes a watch unwanted, among the other plays of its item. */
export const obstacleTo = <P extends NewPlay>(
  watch: Wish,
  others: readonly P[],
  { origin, zone, singlePlay }: Omit<PlanRules, "origin"> & { readonly origin: string },
): { readonly reason: SkipReason; readonly kept: P } | undefined => {
  const [first] = others;
  if (!first) return undefined;
  const repeated = watch.allowance === undefined ? undefined : sameDay(watch, others, zone)[watch.allowance];
  if (repeated) return { reason: "duplicate", kept: repeated };
  return singlePlay && origin === "import" ? { reason: "would_overwrite", kept: first } : undefined;
};

/** Decides which wishes become plays, given the diary's plays of the same titles. */
export const planPlays = <W extends Wish>(wishes: Iterable<W>, diary: readonly Play[], rules: PlanRules): Plan<W> => {
  const byItem: Map<string, NewPlay[]> = groupBy(diary.filter(isVisible), itemKey);
  const imported = new Map(
    diary.filter((play) => play.sourceKey && !play.withdrawn).map((play) => [play.sourceKey, play]),
  );
  const plays: NewPlay[] = [];
  const skipped: Skip<W>[] = [];
  const overwrites = new Map<NewPlay, NewPlay>();

  for (const wish of wishes) {
    const key = itemKey(wish);
    const others = byItem.get(key) ?? [];
    const sameRow = imported.get(wish.sourceKey);
    const obstacle = sameRow ? { reason: "duplicate" as const, kept: sameRow } : obstacleTo(wish, others, rules);
    if (obstacle) {
      skipped.push({ wish, ...obstacle });
      continue;
    }
    const play: NewPlay = {
      title: wish.title,
      season: wish.season,
      episode: wish.episode,
      episodeTitle: wish.episodeTitle,
      episodeTraktId: wish.episodeTraktId,
      runtime: wish.runtime,
      watchedAt: others.length === 0 ? wish.watchedAt : freeMinute(wish.watchedAt, others, rules.zone),
      mentions: wish.mentions,
      problem: wish.problem,
      allowance: wish.allowance,
      sourceKey: wish.sourceKey,
      origin: rules.origin,
      delivery: "unsent",
      withdrawn: false,
      sends: 0,
    };
    const earlier = others.at(-1);
    if (rules.singlePlay && earlier) overwrites.set(play, earlier);
    plays.push(play);
    byItem.set(key, [...others, play]);
  }
  return { plays, skipped, overwrites };
};

import { type Entry, isVisible, type NewPlay, type Origin, type Play, traktTime } from "./play.js";
import { freeMinute, itemDayKey } from "./repeats.js";
import { itemKey, type Watch } from "./watch.js";

/** A watch that someone asked to have logged. */
export interface Draft extends Watch, Entry {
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
  readonly draft: W;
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

/** The play that makes a watch unwanted: one too many of its item that day, or any that an import would overwrite. */
export const obstacleTo = <P extends NewPlay>(
  { allowance }: Draft,
  others: { readonly thatDay: readonly P[]; readonly any: P | undefined },
  { origin, singlePlay }: { readonly origin: Origin; readonly singlePlay: boolean },
): { readonly reason: SkipReason; readonly kept: P } | undefined => {
  const repeated = allowance === undefined ? undefined : others.thatDay[allowance];
  if (repeated) return { reason: "duplicate", kept: repeated };
  return singlePlay && origin === "import" && others.any ? { reason: "would_overwrite", kept: others.any } : undefined;
};

/** Decides which drafts become plays, given the diary's plays of the same titles. */
export const planPlays = <W extends Draft>(drafts: Iterable<W>, diary: readonly Play[], rules: PlanRules): Plan<W> => {
  const byDay = new Map<string, readonly NewPlay[]>();
  const latest = new Map<string, NewPlay>();
  const keysOf = (watch: Watch): readonly [item: string, day: string] => {
    const item = itemKey(watch);
    return [item, itemDayKey(item, watch.watchedAt, rules.zone)];
  };
  const index = (play: NewPlay, [item, day]: readonly [string, string]): void => {
    byDay.set(day, [...(byDay.get(day) ?? []), play]);
    latest.set(item, play);
  };
  for (const play of diary.filter(isVisible).sort((a, b) => traktTime(a) - traktTime(b))) index(play, keysOf(play));

  const imported = new Map(
    diary.filter((play) => play.sourceKey && !play.withdrawn).map((play) => [play.sourceKey, play]),
  );
  const plays: NewPlay[] = [];
  const skipped: Skip<W>[] = [];
  const overwrites = new Map<NewPlay, NewPlay>();

  for (const draft of drafts) {
    const [item, day] = keysOf(draft);
    const [thatDay, earlier] = [byDay.get(day) ?? [], latest.get(item)];
    const sameRow = imported.get(draft.sourceKey);
    const obstacle = sameRow
      ? { reason: "duplicate" as const, kept: sameRow }
      : obstacleTo(draft, { thatDay, any: earlier }, rules);
    if (obstacle) {
      skipped.push({ draft, reason: obstacle.reason, kept: obstacle.kept });
      continue;
    }
    const play: NewPlay = {
      title: draft.title,
      season: draft.season,
      episode: draft.episode,
      episodeTitle: draft.episodeTitle,
      episodeTraktId: draft.episodeTraktId,
      runtime: draft.runtime,
      watchedAt: thatDay.length === 0 ? draft.watchedAt : freeMinute(draft.watchedAt, thatDay, rules.zone),
      mentions: draft.mentions,
      problem: draft.problem,
      allowance: draft.allowance,
      sourceKey: draft.sourceKey,
      receiptId: undefined,
      origin: rules.origin,
      delivery: "unsent",
      withdrawn: false,
      sends: 0,
    };
    if (rules.singlePlay && earlier) overwrites.set(play, earlier);
    plays.push(play);
    index(play, [item, day]);
  }
  return { plays, skipped, overwrites };
};

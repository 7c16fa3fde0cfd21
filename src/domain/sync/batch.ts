import { freeMinute, obstacleTo } from "../diary/plan.js";
import { isOnTrakt, isVisible, noChanges, type Play, type PlayChanges, traktTime } from "../diary/play.js";
import { behind, withAnnotationsOf } from "../diary/sources.js";
import { itemKey } from "../diary/watch.js";
import { groupBy } from "../group-by.js";
import { Viewings } from "../identity/same-viewing.js";
import { titleLabel } from "../titles/title.js";

const byDate = (a: Play, b: Play): number => traktTime(a) - traktTime(b) || a.id - b.id;

export const latestOfEach = (plays: readonly Play[]): readonly Play[] =>
  [...groupBy(plays, itemKey).values()].flatMap((ofItem) => ofItem.sort(byDate).slice(-1));

/** It was made before the login and has not been moved or restored since, so it may replace no later date. */
const comesWithLogin = ({ predatesLogin, origin }: Play): boolean => predatesLogin === true && origin !== "edit";

/**
 * One play an item: where Trakt keeps a single play, two in one write could not be told apart afterwards. Where it
 * does not say whether it does, those from before the login go oldest first, which shows it and leaves the latest there.
 */
export const nextBatch = (queue: readonly Play[], size: number, singlePlay: boolean | undefined): readonly Play[] =>
  [...groupBy(queue, itemKey).values()]
    .flatMap((ofItem) => {
      const isReordered = singlePlay === undefined && ofItem.slice(0, 1).some(comesWithLogin);
      return (isReordered ? ofItem.filter(comesWithLogin).sort(byDate) : ofItem).slice(0, 1);
    })
    .slice(0, size);

/** Whether, with Multiple Plays off, a new date would land on another watch: Trakt overwrites an item's latest play. */
export const wouldDisplace = (playsOfItem: readonly Play[], isReplaced: (play: Play) => boolean): boolean => {
  const onTrakt = playsOfItem.filter(({ delivery }) => delivery === "confirmed");
  const latest = onTrakt
    .toSorted((a, b) => traktTime(a) - traktTime(b) || (a.historyId ?? 0) - (b.historyId ?? 0))
    .at(-1);
  return latest !== undefined && !isReplaced(latest);
};

export interface ScreeningRules {
  /** Multiple Plays may be off. */
  readonly singlePlay: boolean;
  /** It is known to be off. */
  readonly surelySinglePlay: boolean;
  readonly now: number;
  readonly zoneOf: (play: Play) => string;
}

export interface Screening {
  readonly changes: PlayChanges;
  /** The plays to send, as they stand once `changes` is applied. */
  readonly send: readonly Play[];
  readonly duplicates: readonly Play[];
}

/** Trakt may overwrite it, as it is on its way out or stays in view all the same. */
const losesNothing = ({ withdrawn, predatesLogin }: Play): boolean => withdrawn || predatesLogin === true;

const staysLocal = (play: Play, others: readonly Play[], { singlePlay, surelySinglePlay }: ScreeningRules): boolean =>
  singlePlay &&
  comesWithLogin(play) &&
  others.some((other) => {
    const isDue = surelySinglePlay && other.delivery === "unsent" && !other.problem && comesWithLogin(other);
    return !other.withdrawn && (isOnTrakt(other) || isDue) && byDate(other, play) > 0;
  });

/** The last look before a write, against what Trakt was just seen to hold. */
export const screenBatch = (
  batch: readonly Play[],
  playsOfTitles: readonly Play[],
  rules: ScreeningRules,
): Screening => {
  const byItem = groupBy(playsOfTitles, itemKey);
  const changes = noChanges();
  const send: Play[] = [];
  const duplicates: Play[] = [];

  for (const play of batch) {
    const zone = rules.zoneOf(play);
    const others = (byItem.get(itemKey(play)) ?? []).filter((other) => other.id !== play.id);
    const ahead = others.filter((other) => isVisible(other) && other.delivery !== "unsent");
    const takenBack = others.find(
      (other) => other.withdrawn && other.delivery === "confirmed" && traktTime(other) === traktTime(play),
    );
    const obstacle = obstacleTo(play, new Viewings(ahead), {
      zone,
      singlePlay: rules.singlePlay && !play.predatesLogin,
    });
    if (obstacle) {
      duplicates.push(play);
      changes.update.push(
        obstacle.reason === "duplicate" ? behind(play, obstacle.kept.id) : { ...play, delivery: "duplicate" },
      );
      const fuller = withAnnotationsOf(obstacle.kept, play);
      if (obstacle.reason === "duplicate" && fuller !== obstacle.kept) changes.update.push(fuller);
    } else if (staysLocal(play, others, rules)) {
      changes.update.push({ ...play, delivery: "local" });
    } else if (takenBack) {
      // Trakt still holds this very play. Sent again, it could merge into the row that is about to be removed.
      changes.remove.push(takenBack.id);
      changes.update.push({ ...play, delivery: "confirmed", historyId: takenBack.historyId });
    } else if (rules.surelySinglePlay && play.origin === "edit" && wouldDisplace(others, losesNothing)) {
      const params = { title: titleLabel(play.title) };
      changes.update.push({ ...play, problem: { reason: "date_would_overwrite", params, refused: true } });
    } else {
      const held = others.filter((other) => isOnTrakt(other) || other.delivery === "local");
      const watchedAt = freeMinute(play.watchedAt, held, zone);
      send.push({ ...play, watchedAt, delivery: "in_doubt", sends: play.sends + 1, sentAt: rules.now });
    }
  }
  changes.update.push(...send);
  return { changes, send, duplicates };
};

/** The withdrawn plays that can leave Trakt now, given every play that has not been confirmed there. */
export const removable = (withdrawn: readonly Play[], unconfirmed: readonly Play[]): readonly Play[] => {
  const awaited = new Set(unconfirmed.filter(isVisible).map((play) => play.id));
  // A write of unknown result may have overwritten the very row that would be removed.
  const unsettled = new Set(unconfirmed.filter((play) => play.delivery !== "unsent").map(itemKey));
  return withdrawn.filter(
    (play) => play.historyId !== undefined && !awaited.has(play.successorId ?? 0) && !unsettled.has(itemKey(play)),
  );
};

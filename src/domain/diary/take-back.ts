import { isVisible, type NewPlay, noChanges, type Play, type PlayChanges, requeued } from "./play.js";
import type { Dating } from "./watch.js";

/** A play that was never sent, or that a later one overwrote, has left nothing on Trakt. */
const mayBeOnTrakt = ({ delivery }: Play): boolean =>
  delivery === "in_doubt" || delivery === "accepted" || delivery === "confirmed" || delivery === "unlisted";

const withdraw = (play: Play, changes: PlayChanges, successorId?: number): void => {
  if (mayBeOnTrakt(play)) changes.update.push({ ...play, withdrawn: true, successorId });
  else changes.remove.push(play.id);
};

/** Removes plays, and brings back any of the `overwritten` dates that they had replaced. */
export const removePlays = (plays: readonly Play[], overwritten: readonly Play[]): PlayChanges => {
  const undone = new Map(plays.filter((play) => !play.withdrawn).map((play) => [play.id, play]));
  const changes = noChanges();
  const restoredFor = new Map<number, Play>();

  for (const earlier of overwritten) {
    let taker = undone.get(earlier.successorId ?? 0);
    if (!taker || undone.has(earlier.id)) continue;
    while (taker.delivery === "overwritten" && undone.has(taker.successorId ?? 0)) {
      taker = undone.get(taker.successorId ?? 0) ?? taker;
    }
    if (taker.delivery === "local") changes.update.push({ ...earlier, delivery: "local", predatesLogin: true });
    else if (isVisible(taker) || taker.delivery === "unlisted") restoredFor.set(taker.id, requeued(earlier));
    // A watch from outside this receipt stands by now, and it is undoing that one that will restore this date.
    else changes.update.push({ ...earlier, successorId: taker.successorId });
  }
  for (const play of undone.values()) withdraw(play, changes, restoredFor.get(play.id)?.id);
  return { ...changes, update: [...changes.update, ...restoredFor.values()] };
};

/** What Trakt holds of a play that has changed. It is withdrawn, and goes only once its successor is there. */
export const leftOnTrakt = (play: Play, successorId: number): readonly NewPlay[] => {
  const { id: _, ...old } = play;
  // One that is withdrawn already may have a removal on its way, which must not be made to wait.
  const awaited = play.withdrawn ? play.successorId : successorId;
  return mayBeOnTrakt(play)
    ? [{ ...old, withdrawn: true, successorId: awaited, receiptId: undefined, sourceKey: undefined }]
    : [];
};

/** The play keeps its id. */
export const movePlay = (play: Play, watchedAt: number | undefined, dating?: Dating): PlayChanges => {
  // A local play may now be the latest of its item, which is found out when it is about to be sent.
  const delivery = play.delivery === "local" && play.origin !== "edit" ? "unsent" : play.delivery;
  const moved = mayBeOnTrakt(play) ? requeued(play) : { ...play, delivery, allowance: undefined, sends: 0 };
  // What was refused was the old date.
  const problem = play.problem?.refused ? undefined : play.problem;
  return { insert: [...leftOnTrakt(play, play.id)], update: [{ ...moved, watchedAt, dating, problem }], remove: [] };
};

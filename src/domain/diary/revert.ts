import { isCatalogued } from "../titles/title.js";
import type { Mark, MarkChanges, NewMark } from "./mark.js";
import { isSendable, isVisible, noChanges, type Play, type PlayChanges } from "./play.js";
import {
  type Aspect,
  changedAspects,
  DATE,
  ITEM,
  markKey,
  markSides,
  playSides,
  type Revision,
  type Sides,
  STANDING,
} from "./revision.js";
import { handOver } from "./sources.js";
import { leftOnTrakt, movePlay, removePlays } from "./take-back.js";
import type { Item } from "./watch.js";

// The one rule by which any change is undone: what it altered is put back, unless something has altered it again since.

/** The play as one to send afresh. A seen mark must still give way to a real date. */
const asNew = (play: Play): readonly Play[] =>
  movePlay(play, play.watchedAt, play.dating).update.map((fresh) => ({
    ...fresh,
    successorId: undefined,
    allowance: play.dating === "seen" ? play.allowance : undefined,
  }));

/** Makes the diary hold `wanted` in place of `current`. Trakt gets the new play first, and then loses the old one. */
export const rewritePlay = (current: Play | undefined, wanted: Play): PlayChanges => {
  const replaces = (successorId = wanted.id) => (current ? [...leftOnTrakt(current, successorId)] : []);
  const isOnlyRelabelled =
    current && !current.withdrawn && [ITEM, DATE, STANDING].every(({ isSame }) => isSame(current, wanted));
  if (isOnlyRelabelled) return { insert: [], update: [wanted], remove: [] };
  return isVisible(wanted)
    ? { insert: replaces(), update: [...asNew(wanted)], remove: [] }
    : { insert: replaces(wanted.successorId), update: [{ ...wanted, historyId: undefined }], remove: [] };
};

/** A title that was only typed may have been found in a catalogue since, which is nobody's change. */
const wasIdentified = (after: Play, current: Play): boolean =>
  !isCatalogued(after.title) && isCatalogued(current.title);

const stillHolds = (aspect: Aspect, after: Play, current: Play): boolean =>
  aspect.isSame(after, current) || (aspect === ITEM && wasIdentified(after, current));

/** Removes plays that a change brought, less those that one of the `others` has recorded too since. */
const takeAway = (plays: readonly Play[], others: readonly Play[]): Omit<PlayChanges, "insert"> => {
  const { changes, kept } = handOver(
    plays,
    others.filter(({ delivery }) => delivery === "duplicate"),
  );
  const staying = new Set(kept.map(({ id }) => id));
  const gone = removePlays(
    plays.filter(({ id }) => !staying.has(id)),
    others.filter(({ delivery }) => delivery === "overwritten"),
  );
  return { update: changes.update.concat(gone.update), remove: changes.remove.concat(gone.remove) };
};

export interface Reversal<Changes> {
  readonly changes: Changes;
  /** What is left as it is, because it has changed again since. */
  readonly superseded: readonly Item[];
}

/** `plays` are the revision's plays as they stand now, and any that they stood behind or that stand behind them. */
export const revertPlays = (revision: Revision, plays: readonly Play[]): Reversal<PlayChanges> => {
  const rows = new Map(plays.map((play) => [play.id, play]));
  const standing = (id: number | undefined): Play | undefined => {
    const play = rows.get(id ?? 0);
    return play?.withdrawn ? undefined : play;
  };
  const [wanted, going, superseded]: [Play[], Play[], Play[]] = [[], [], []];
  for (const { before, after } of playSides(revision)) {
    const current = standing((before ?? after)?.id);
    if (!before) going.push(...(current ? [current] : []));
    else if (!after) wanted.push(...(current ? [] : [before]));
    else if (!current) superseded.push(after);
    else {
      const altered = changedAspects(before, current).filter(({ isSame }) => !isSame(before, after));
      const undone = altered.filter((aspect) => stillHolds(aspect, after, current));
      if (undone.length < altered.length) superseded.push(current);
      if (undone.length > 0) wanted.push(Object.assign({ ...current }, ...undone.map(({ of }) => of(before))));
    }
  }

  const coming = new Set(wanted.map(({ id }) => id));
  const changes = noChanges();
  for (const play of wanted) {
    const { delivery, successorId = 0 } = play;
    // A source has no place without its play.
    if (delivery === "duplicate" && !coming.has(successorId) && !standing(successorId)) continue;
    const { insert, update } = rewritePlay(rows.get(play.id), play);
    changes.insert.push(...insert);
    changes.update.push(...update);
  }
  const touched = new Set([...revision.before.plays, ...revision.after.plays].map(({ id }) => id));
  const gone = takeAway(
    going,
    [...rows.values()].filter(({ id }) => !touched.has(id)),
  );
  return { changes: { ...changes, update: changes.update.concat(gone.update), remove: gone.remove }, superseded };
};

/** The mark to save so that its item is as it was, or nothing if the mark need only be forgotten. */
const earlierMark = ({ before }: Sides<Mark>, current: NewMark, receiptId: number): NewMark | undefined => {
  // A change made while Trakt could not be asked learns what Trakt held only as it goes out.
  const isBlind = current.receiptId === receiptId;
  const isUnsent = isBlind && current.pending && current.previous === undefined;
  const held = isBlind && !before?.pending ? current.previous : undefined;
  if (!before && (isUnsent || !isSendable(current))) return undefined;
  return {
    ...current,
    value: held ?? before?.value ?? 0,
    markedAt: before?.markedAt ?? current.markedAt,
    receiptId: before?.receiptId,
    previous: before?.previous ?? (isBlind && before?.pending ? current.previous : undefined),
    pending: isUnsent ? before?.pending === true : true,
    problem: current.problem?.refused ? undefined : current.problem,
  };
};

/** `marks` are the marks of the revision's titles as they stand now, and any that has one of its ids. */
export const revertMarks = (revision: Revision, marks: readonly Mark[], receiptId: number): Reversal<MarkChanges> => {
  const [byId, byKey] = [new Map(marks.map((mark) => [mark.id, mark])), new Map(marks.map((m) => [markKey(m), m]))];
  const [save, remove, superseded]: [NewMark[], number[], Item[]] = [[], [], []];
  for (const sides of markSides(revision)) {
    const { before, after } = sides;
    const known = after ?? before;
    if (!known) continue;
    const current = byId.get(known.id) ?? byKey.get(markKey(known));
    const value = current?.value ?? 0;
    if (value !== (after?.value ?? 0)) {
      if (value !== (before?.value ?? 0)) superseded.push(known);
      continue;
    }
    const earlier = earlierMark(sides, current ?? known, receiptId);
    if (earlier) save.push(earlier);
    else if (current) remove.push(current.id);
  }
  return { changes: { save, remove }, superseded };
};

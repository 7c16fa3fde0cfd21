import type { Mark, NewMark } from "./mark.js";
import { isVisible, type Play } from "./play.js";
import { type Annotations, itemKey, itemOf } from "./watch.js";

/** The kinds of change. They are stored, so none may be renamed or dropped. */
export const RECEIPT_KINDS = [
  "log",
  "import",
  "remove",
  "move",
  "correct",
  "annotate",
  "rating",
  "watchlist",
  "status",
  "undo",
] as const;
export type ReceiptKind = (typeof RECEIPT_KINDS)[number];

/** Some of the diary's entries at one moment. A play that had been taken back is not among them. */
export interface Snapshot {
  readonly plays: readonly Play[];
  readonly marks: readonly Mark[];
}

/** What a change did: the entries that it touched, as it found them and as it left them. */
export interface Revision {
  readonly before: Snapshot;
  readonly after: Snapshot;
}

/** One entry in a revision. A side is missing where the entry did not exist. */
export interface Sides<E> {
  readonly before?: E;
  readonly after?: E;
}

export const markKey = (mark: NewMark): string => `${mark.list} ${itemKey(mark)}`;

const pair = <E>(before: readonly E[], after: readonly E[], keyOf: (entry: E) => unknown): readonly Sides<E>[] => {
  const sides = new Map<unknown, Sides<E>>(before.map((entry) => [keyOf(entry), { before: entry }]));
  for (const entry of after) sides.set(keyOf(entry), { ...sides.get(keyOf(entry)), after: entry });
  return [...sides.values()];
};

export const playSides = ({ before, after }: Revision): readonly Sides<Play>[] =>
  pair(before.plays, after.plays, ({ id }) => id);

export const markSides = ({ before, after }: Revision): readonly Sides<Mark>[] =>
  pair(before.marks, after.marks, markKey);

/** A part of a play that is changed, and so undone, as a whole and apart from the others. */
export interface Aspect {
  readonly of: (play: Play) => Partial<Play>;
  readonly isSame: (a: Play, b: Play) => boolean;
}

const aspect = (of: Aspect["of"], keyOf: (play: Play) => unknown = of): Aspect => ({
  of,
  isSame: (a, b) => JSON.stringify([keyOf(a)]) === JSON.stringify([keyOf(b)]),
});
const annotation = (name: keyof Annotations): Aspect => aspect((play) => ({ [name]: play[name] }));

export const ITEM: Aspect = aspect(
  (play) => ({ ...itemOf(play), mentions: play.mentions, problem: play.problem }),
  itemKey,
);
export const DATE: Aspect = aspect(
  ({ watchedAt, dating }) => ({ watchedAt, dating }),
  ({ watchedAt }) => watchedAt,
);
/** Whether the play is in view, or which other it stands behind. */
export const STANDING: Aspect = aspect(
  ({ delivery, successorId, origin, allowance }) => ({ delivery, successorId, origin, allowance }),
  (play) => isVisible(play) || [play.delivery, play.successorId],
);
const SOURCE: Aspect = aspect(({ receiptId, sourceKey }) => ({ receiptId, sourceKey }));
const ANNOTATIONS = [annotation("note"), annotation("with"), annotation("where"), annotation("tags")];

export const changedAspects = (before: Play, after: Play): readonly Aspect[] =>
  [ITEM, DATE, STANDING, SOURCE, ...ANNOTATIONS].filter(({ isSame }) => !isSame(before, after));

const sideOf = <E>(sides: readonly Sides<E>[], side: keyof Sides<E>): readonly E[] =>
  sides.flatMap((entry) => entry[side] ?? []);

/** The revision without the entries that came out as they went in. */
export const differences = (revision: Revision): Revision => {
  const plays = playSides(revision).filter(
    ({ before, after }) => !before || !after || changedAspects(before, after).length > 0,
  );
  const marks = markSides(revision).filter(
    ({ before, after }) =>
      before?.value !== after?.value || before?.markedAt !== after?.markedAt || before?.receiptId !== after?.receiptId,
  );
  return {
    before: { plays: sideOf(plays, "before"), marks: sideOf(marks, "before") },
    after: { plays: sideOf(plays, "after"), marks: sideOf(marks, "after") },
  };
};

export const isEmpty = ({ before, after }: Revision): boolean =>
  before.plays.length + before.marks.length + after.plays.length + after.marks.length === 0;

/** A revision as the person sees it. */
export interface Effects {
  readonly removed: readonly Play[];
  /** The plays that are back in view. */
  readonly restored: readonly Play[];
  /** The plays that stay under another receipt, as another log or import recorded them too. */
  readonly kept: readonly Play[];
  /** The plays that stay with another title, date or annotation. */
  readonly changed: readonly Play[];
  /** The marks that have another value, which is 0 for one that is gone. */
  readonly marks: readonly Mark[];
}

export const effectsOf = (revision: Revision): Effects => {
  const [removed, restored, kept, changed]: [Play[], Play[], Play[], Play[]] = [[], [], [], []];
  for (const sides of playSides(revision)) {
    const [before, after] = [sides.before, sides.after].map((play) => (play && isVisible(play) ? play : undefined));
    if (before && after) (SOURCE.isSame(before, after) ? changed : kept).push(after);
    else if (before) removed.push(before);
    else if (after) restored.push(after);
  }
  const marks = markSides(revision).flatMap(({ before, after }) =>
    (before?.value ?? 0) === (after?.value ?? 0) ? [] : (after ?? (before ? { ...before, value: 0 } : [])),
  );
  return { removed, restored, kept, changed, marks };
};

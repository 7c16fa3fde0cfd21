import { groupBy } from "../group-by.js";
import { marksLast, Viewings } from "../identity/same-viewing.js";
import { isVisible, type NewPlay, noChanges, type Play, type PlayChanges, requeued } from "./play.js";
import { leftOnTrakt } from "./take-back.js";
import { type Annotations, itemOf } from "./watch.js";

// A source is a further log or import that recorded a play. It is a hidden `duplicate` row that stands behind the play.

export const behind = <P extends NewPlay>(record: P, playId: number): P => ({
  ...record,
  delivery: "duplicate",
  successorId: playId,
  historyId: undefined,
  problem: undefined,
});

const joined = (a: readonly string[] = [], b: readonly string[] = []): readonly string[] | undefined =>
  a.length + b.length === 0 ? undefined : [...new Set([...a, ...b])];

/** The play with whatever else a second record of it says, or the very same play if that is nothing. */
export const withAnnotationsOf = <P extends NewPlay>(play: P, { note, where, tags, with: company }: Annotations): P => {
  if ((note ?? where ?? tags ?? company) === undefined) return play;
  const fuller = {
    ...play,
    note: note === undefined || play.note?.includes(note) ? play.note : [play.note ?? [], note].flat().join("\n"),
    where: play.where ?? where,
    with: joined(play.with, company),
    tags: joined(play.tags, tags),
  };
  const isSame =
    fuller.note === play.note &&
    fuller.where === play.where &&
    fuller.with?.length === play.with?.length &&
    fuller.tags?.length === play.tags?.length;
  return isSame ? play : fuller;
};

/**
 * Makes one play of records that turn out to be one viewing, as when two titles prove to be one. Only a suspect that
 * Trakt has not got can go behind another. A seen mark always gives way, and is taken off Trakt.
 */
export const mergeViewings = (
  playsOfTitles: readonly Play[],
  zoneOf: (play: Play) => string,
  isSuspect: (play: Play) => boolean = () => false,
): PlayChanges => {
  const byDoubt = groupBy(
    playsOfTitles.filter(isVisible),
    (play) => play.dating === "seen" || (play.delivery === "unsent" && isSuspect(play)),
  );
  const changes = noChanges();
  if (!byDoubt.has(true)) return changes;
  const viewings = new Viewings(byDoubt.get(false));
  const annotated = new Map<number, Play>();
  for (const play of marksLast(byDoubt.get(true) ?? [])) {
    const standing = viewings.repeatedBy(play, zoneOf(play));
    if (!standing) {
      viewings.add(play);
      continue;
    }
    changes.insert.push(...leftOnTrakt(play, standing.id));
    changes.update.push(behind(play, standing.id));
    const fuller = withAnnotationsOf(annotated.get(standing.id) ?? standing, play);
    if (fuller !== standing) annotated.set(standing.id, fuller);
  }
  return { ...changes, update: [...changes.update, ...annotated.values()] };
};

export interface Handover {
  readonly changes: PlayChanges;
  /** The plays that stay, each under the receipt of its oldest remaining source. */
  readonly kept: readonly Play[];
  /** Seen marks that are plays again, as the play that they gave way to is going. */
  readonly revived: readonly Play[];
}

/** What becomes of the plays of an undone receipt that other receipts' `sources` stand behind. */
export const handOver = (plays: readonly Play[], sources: readonly Play[]): Handover => {
  const byPlay = groupBy(sources, ({ successorId }) => successorId);
  const [kept, revived, heirs]: [Play[], Play[], number[]] = [[], [], []];
  for (const play of plays) {
    const others = byPlay.get(play.id) ?? [];
    const heir = others.find(({ dating }) => dating !== "seen");
    if (heir) {
      kept.push({ ...play, receiptId: heir.receiptId, sourceKey: heir.sourceKey });
      heirs.push(heir.id);
      continue;
    }
    for (const mark of others) {
      revived.push({ ...requeued(mark), ...itemOf(play), mentions: play.mentions, origin: "import", allowance: 0 });
    }
  }
  return { changes: { insert: [], update: [...kept, ...revived], remove: heirs }, kept, revived };
};

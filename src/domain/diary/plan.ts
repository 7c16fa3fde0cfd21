import { localDay } from "../dates/calendar-day.js";
import { groupBy } from "../group-by.js";
import { isSameDay, marksLast, Viewings } from "../identity/same-viewing.js";
import { MINUTE_MS } from "../milliseconds.js";
import { outgrows } from "./annotations.js";
import { type Entry, isVisible, type NewPlay, type Play, toMinute, traktTime } from "./play.js";
import { behind, withAnnotationsOf } from "./sources.js";
import { type Annotations, itemOf, type Watch } from "./watch.js";

/** A watch that someone asked to have logged. */
export interface Draft extends Watch, Entry, Annotations, Pick<NewPlay, "allowance" | "sourceKey"> {
  /** It is not to be trusted as a rewatch. */
  readonly mayBeReplay?: boolean;
}

/** What a log says of a play that the diary has already. */
export interface Remark {
  readonly play: Play;
  readonly annotations: Annotations;
}

export interface PlanRules {
  readonly origin: "log" | "import";
  readonly zone: string;
  /** The account has Multiple Plays off, so a rewatch overwrites the earlier date. */
  readonly singlePlay: boolean;
  /** The drafts come from a file that records each play once, so no two of them are one viewing. */
  readonly listsEachPlayOnce?: boolean;
  /** The receipt that earlier parts of this import were stored under. */
  readonly receiptId?: number;
  readonly remarks?: readonly Remark[];
  /** Whether a play came the way that the drafts do: in a log, or in a file of the same service. */
  readonly cameAlike: (play: Play) => boolean;
}

export type SkipReason = "duplicate" | "already_watched" | "would_overwrite";

export interface Skip<D> {
  readonly draft: D;
  readonly reason: SkipReason;
  /** The play that stands in its way. */
  readonly kept: NewPlay | Play;
}

export interface Plan<D> {
  readonly plays: readonly NewPlay[];
  readonly skipped: readonly Skip<D>[];
  /** The skipped drafts that are a second source of their play. */
  readonly sources: readonly NewPlay[];
  /** The plays that gain an annotation from a skipped draft or a remark. */
  readonly annotated: readonly Play[];
  /** Those that do not, as a log would take their annotations past a limit. */
  readonly overfull: readonly Play[];
  /** For a new play, the earlier one whose date Trakt will overwrite. */
  readonly overwrites: ReadonlyMap<NewPlay, NewPlay>;
}

/** The first minute from `instant` on that no other watch holds, since Trakt may merge two plays in one minute. */
export const freeMinute = (instant: number | undefined, others: readonly Watch[], zone: string): number | undefined => {
  if (instant === undefined) return undefined;
  const taken = new Set(others.map(({ watchedAt }) => watchedAt && toMinute(watchedAt)));
  const firstFree = (step: number): number => {
    let minute = toMinute(instant);
    while (taken.has(minute)) minute += step;
    return minute;
  };
  const later = firstFree(MINUTE_MS);
  // A repeat of something watched at 23:59 stays on its day.
  return localDay(later, zone) === localDay(instant, zone) ? later : firstFree(-MINUTE_MS);
};

interface Obstacle<P> {
  readonly reason: SkipReason;
  readonly kept: P;
}

/** The play that makes a new one unwanted: one that it repeats, or any that an import would overwrite. */
export const obstacleTo = <P extends NewPlay>(
  play: NewPlay,
  viewings: Viewings<P>,
  { zone, singlePlay }: Pick<PlanRules, "zone" | "singlePlay">,
): Obstacle<P> | undefined => {
  const repeated = viewings.repeatedBy(play, zone);
  if (repeated) return { reason: "duplicate", kept: repeated };
  const overwritten = singlePlay && play.origin === "import" ? viewings.latest(play) : undefined;
  return overwritten && { reason: "would_overwrite", kept: overwritten };
};

const watchedBefore = <P extends NewPlay>(draft: Draft, viewings: Viewings<P>): Obstacle<P> | undefined => {
  const kept = draft.mayBeReplay ? viewings.latest(draft) : undefined;
  return kept && traktTime(kept) < traktTime(draft) ? { reason: "already_watched", kept } : undefined;
};

const toPlay = (draft: Draft, { origin }: PlanRules, allowance: number | undefined): NewPlay =>
  Object.assign(itemOf(draft), {
    watchedAt: draft.watchedAt,
    dating: draft.dating,
    note: draft.note,
    with: draft.with,
    where: draft.where,
    tags: draft.tags,
    mentions: draft.mentions,
    problem: draft.problem,
    sourceKey: draft.sourceKey,
    // Set on storing. V8 is slow with an object that gains a field in a spread.
    receiptId: undefined,
    allowance,
    origin,
    delivery: "unsent" as const,
    withdrawn: false,
    sends: 0,
  });

/** Decides which drafts become plays, given the diary's plays of the same titles and of the same imported rows. */
export const planPlays = <D extends Draft>(drafts: readonly D[], diary: readonly Play[], rules: PlanRules): Plan<D> => {
  const { zone } = rules;
  const viewings = new Viewings<NewPlay | Play>(diary.filter(isVisible).sort((a, b) => traktTime(a) - traktTime(b)));
  // A play that Trakt has dropped stands in nobody's way, and nor do its sources.
  const unlisted = new Set(diary.filter(({ delivery }) => delivery === "unlisted").map(({ id }) => id));
  const standing = diary.filter(
    ({ id, withdrawn, delivery, successorId = 0 }) =>
      !withdrawn && !unlisted.has(delivery === "duplicate" ? successorId : id),
  );
  const byRow = groupBy(standing, ({ sourceKey }) => sourceKey);
  const byPlay = groupBy(standing, ({ id, delivery, successorId }) => (delivery === "duplicate" ? successorId : id));

  const plays: NewPlay[] = [];
  const skipped: Skip<D>[] = [];
  const sources: NewPlay[] = [];
  const annotated = new Map<number, Play>();
  const overfull: Play[] = [];
  const overwrites = new Map<NewPlay, NewPlay>();
  /** The plays that earlier drafts became or were found to be. */
  const claimed = new Set<NewPlay>();

  /** A log that names another place corrects the play. A file only fills in what is missing. */
  const annotate = (kept: Play, record: Annotations): void => {
    const current = annotated.get(kept.id) ?? kept;
    const isElsewhere = rules.origin === "log" && (record.where ?? current.where) !== current.where;
    const fuller = withAnnotationsOf(isElsewhere ? { ...current, where: record.where } : current, record);
    if (rules.origin === "log" && outgrows(current, fuller)) overfull.push(kept);
    else if (fuller !== current) annotated.set(kept.id, fuller);
  };

  /** A play that came from Trakt needs no source, since no undo can remove it. */
  const addSource = (record: NewPlay, kept: Play, sameRows: readonly Play[]): void => {
    const playId = kept.delivery === "duplicate" ? kept.successorId : kept.id;
    if (isVisible(kept) && (rules.origin === "log" || kept.receiptId === undefined)) annotate(kept, record);
    if (playId === undefined || kept.receiptId === undefined || kept.receiptId === rules.receiptId) return;
    const isSaidAgain = [...sameRows, ...(byPlay.get(playId) ?? [])].some(
      (other) => other.sourceKey === record.sourceKey && rules.cameAlike(other),
    );
    if (isSaidAgain || claimed.has(kept)) return;
    sources.push(behind({ ...record, ...itemOf(kept) }, playId));
    annotate(kept, record);
  };

  /** The file's repeats within one day are in the allowance already. */
  const acrossMidnight = (draft: D): number =>
    viewings.near(draft, zone).filter((play) => claimed.has(play) && !isSameDay(play, draft, zone)).length;

  for (const draft of marksLast(drafts)) {
    const allowance = rules.listsEachPlayOnce ? (draft.allowance ?? 0) + acrossMidnight(draft) : draft.allowance;
    const play = toPlay(draft, rules, allowance);
    const sameRows = (draft.sourceKey && byRow.get(draft.sourceKey)) || [];
    const obstacle = sameRows[0]
      ? { reason: "duplicate" as const, kept: sameRows[0] }
      : (obstacleTo(play, viewings, rules) ?? watchedBefore(draft, viewings));
    if (obstacle) {
      const { reason, kept } = obstacle;
      skipped.push({ draft, reason, kept });
      if (reason === "duplicate" && "id" in kept) addSource(play, kept, sameRows);
      claimed.add(kept);
      continue;
    }
    const near = viewings.near(draft, zone);
    const planned = near.length === 0 ? play : { ...play, watchedAt: freeMinute(play.watchedAt, near, zone) };
    const earlier = rules.singlePlay ? viewings.latest(play) : undefined;
    if (earlier) overwrites.set(planned, earlier);
    plays.push(planned);
    viewings.add(planned);
    claimed.add(planned);
  }
  for (const { play, annotations } of rules.remarks ?? []) {
    const kept = byPlay.get(play.id)?.find(isVisible);
    if (kept) annotate(kept, annotations);
  }
  return { plays, skipped, sources, annotated: [...annotated.values()], overfull, overwrites };
};

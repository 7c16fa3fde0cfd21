import * as Effect from "effect/Effect";
import type { Mark } from "../../domain/diary/mark.js";
import type { Play } from "../../domain/diary/play.js";
import { differences, effectsOf, isEmpty, markKey, type Revision } from "../../domain/diary/revision.js";
import { mergeViewings } from "../../domain/diary/sources.js";
import { itemKey, titleKey } from "../../domain/diary/watch.js";
import type { StorageError } from "../../domain/errors.js";
import { groupBy } from "../../domain/group-by.js";
import { accountOutage } from "../../domain/sync/outage.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import type { Title } from "../../domain/titles/title.js";
import { userViewpoint } from "../account/viewpoint.js";
import { type Work, writeDiary } from "../call/call.js";
import { outagesSoFar } from "../call/outages.js";
import { currentSession } from "../call/session.js";
import type { MarkTable, PlayTable, Receipt, Tables } from "../ports/diary-store.js";

export interface Tracked<A> {
  readonly result: A;
  readonly revision: Revision;
}

/** Does the work, and gives what it did to plays and marks. A merge of titles is no part of that. */
export const track = <A>(tables: Tables, work: (tables: Tables) => A): Tracked<A> => {
  const [plays, marks] = [new Map<number, Play | undefined>(), new Map<string, Mark>()];
  const marked = new Map<string, Title>();

  const applyPlays: PlayTable["apply"] = (changes, owner) => {
    const ids = [...(changes.update ?? []).map(({ id }) => id), ...(changes.remove ?? [])].filter(
      (id) => !plays.has(id),
    );
    // A play's sources follow it, or go with it.
    const sources = ids.length === 0 ? [] : tables.plays.select({ successorIds: ids, deliveries: ["duplicate"] });
    for (const id of ids) plays.set(id, undefined);
    for (const play of tables.plays.each({ ids, withdrawn: false })) plays.set(play.id, play);
    for (const source of sources) if (!plays.has(source.id)) plays.set(source.id, source);
    const inserted = tables.plays.apply(changes, owner);
    for (const id of inserted) plays.set(id, undefined);
    return inserted;
  };
  const applyMarks: MarkTable["apply"] = (changes) => {
    const touched = [...(changes.save ?? []), ...tables.marks.select({ ids: changes.remove ?? [] })];
    const titles = distinctTitles(touched).filter((title) => !marked.has(titleKey(title)));
    for (const title of titles) marked.set(titleKey(title), title);
    for (const mark of tables.marks.select({ titles })) marks.set(markKey(mark), mark);
    tables.marks.apply(changes);
  };

  const result = work({
    ...tables,
    plays: { ...tables.plays, apply: applyPlays },
    marks: { ...tables.marks, apply: applyMarks },
  });
  const before = { plays: [...plays.values()].flatMap((play) => play ?? []), marks: [...marks.values()] };
  const after = {
    plays: tables.plays.select({ ids: [...plays.keys()], withdrawn: false }),
    marks: tables.marks.select({ titles: [...marked.values()] }),
  };
  return { result, revision: differences({ before, after }) };
};

export interface ChangeTerms extends Pick<Receipt, "kind" | "format"> {
  /** What changed, in words that need no translation. */
  readonly about: (revision: Revision, zone: string) => string;
  /** The receipt of this change's earlier step. */
  readonly continues?: Receipt;
  readonly timezone?: string;
}

export interface Changed<A> extends Tracked<A> {
  /** Missing when nothing changed. */
  readonly receipt?: Receipt;
}

/** Does the work in one transaction, under a receipt by which `undo_log` can take all of it back. */
export const writeChange = <A>(
  { about, continues, timezone, ...terms }: ChangeTerms,
  work: (tables: Tables) => A,
): Work<Changed<A>> =>
  Effect.gen(function* () {
    const { now, zone } = yield* userViewpoint(timezone);
    const isBlind = yield* isTraktUnasked;
    return yield* writeDiary((tables) => {
      const { result, revision } = track(tables, work);
      if (isEmpty(revision)) return { result, revision, receipt: continues };
      const { receipts, revisions, marks } = tables;
      const added = effectsOf(revision).restored.length;
      const receipt =
        continues ?? receipts.create({ ...terms, about: about(revision, zone), zone, added, createdAt: now });
      revisions.add(receipt.id, revision);
      // Under a receipt, a mark learns what Trakt held just before it goes out.
      const unsent = isBlind ? revision.after.marks.filter(({ pending, receiptId }) => pending && !receiptId) : [];
      marks.apply({ save: unsent.map((mark) => ({ ...mark, receiptId: receipt.id, previous: undefined })) });
      return { result, revision, receipt };
    });
  });

/** Trakt may hold other ratings and listings than the diary's copy of them. */
const isTraktUnasked: Work<boolean, StorageError> = Effect.gen(function* () {
  return !(yield* currentSession) || accountOutage(yield* outagesSoFar) !== undefined;
});

/** Puts each of these plays behind a rival that is the same viewing, so that the viewing counts once. */
export const foldRepeats = (
  { plays, account }: Tables,
  ids: readonly number[],
  { zone, isRival }: { readonly zone: string; readonly isRival: (play: Play) => boolean },
): void => {
  const [own, arrivals] = [new Set(ids), plays.select({ ids, visible: true })];
  const others = plays.select({ titles: distinctTitles(arrivals), visible: true });
  const rivals = groupBy(
    others.filter((play) => !own.has(play.id) && isRival(play)),
    itemKey,
  );
  for (const play of arrivals) {
    const namesakes = rivals.get(itemKey(play));
    if (!namesakes) continue;
    const isSuspect = ({ id }: Play): boolean => id === play.id;
    plays.apply(
      mergeViewings([...namesakes, { ...play, allowance: 0 }], () => zone, isSuspect),
      account?.id,
    );
  }
};

import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { describeItems } from "../../domain/diary/describe.js";
import { clearedBy, isTraktList, offWatchlist, type TraktList, undoMarks } from "../../domain/diary/mark.js";
import { revertMarks, revertPlays } from "../../domain/diary/revert.js";
import { type Effects, effectsOf, isEmpty } from "../../domain/diary/revision.js";
import { handOver, mergeViewings } from "../../domain/diary/sources.js";
import { removePlays } from "../../domain/diary/take-back.js";
import type { Item } from "../../domain/diary/watch.js";
import { InvalidInput, NotFound } from "../../domain/errors.js";
import { groupBy } from "../../domain/group-by.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import type { Title } from "../../domain/titles/title.js";
import { userViewpoint } from "../account/viewpoint.js";
import { readDiary, type Work, writeDiary } from "../call/call.js";
import { currentSession, mayKeepOnePlay, tryTrakt } from "../call/session.js";
import type { Part, Receipt, Tables } from "../ports/diary-store.js";
import { pullList } from "../sync/lists.js";
import { pullPlaysOf } from "../sync/pull.js";
import { foldRepeats, track } from "./change.js";
import { receiptName, receiptNumber } from "./commit.js";
import { type PushedRevision, pushRevision } from "./push-revision.js";
import { aboutOf } from "./receipt-view.js";

/** A receipt by its name, the newest log that added a play, or the newest change of any kind. */
export type UndoTarget = { readonly name: string } | "newest_log" | "latest";

const findReceipt = ({ receipts }: Tables, target: UndoTarget): Either.Either<Receipt, NotFound> => {
  if (target === "newest_log") {
    return Either.fromNullable(receipts.newestLog(), () => new NotFound({ reason: "nothing_to_undo" }));
  }
  if (target === "latest") {
    return Either.fromNullable(receipts.list({ limit: 1 })[0], () => new NotFound({ reason: "no_change_to_undo" }));
  }
  const receipt = receipts.get(receiptNumber(target.name));
  return receipt && receiptName(receipt) === target.name
    ? Either.right(receipt)
    : Either.left(new NotFound({ reason: "unknown_receipt", params: { receipt: target.name } }));
};

/** Takes away the entries that a log or an import added, which carry its receipt. */
const takeBack = ({ account, plays, marks, receipts }: Tables, receipt: Receipt, titles: Part): void => {
  const own = plays.select({ receiptId: receipt.id, titles });
  const sources = plays
    .select({ successorIds: own.map(({ id }) => id), deliveries: ["duplicate"] })
    // A log said again is no second source, even if the two met only later.
    .filter(({ receiptId, origin }) => receiptId !== receipt.id && (origin !== "log" || receipt.kind !== "log"));
  const { changes: handedOver, kept, revived } = handOver(own, sources);
  const heirs = new Map(kept.map((play) => [play.id, play]));
  const changes = removePlays(
    own.filter(({ id }) => !heirs.has(id)),
    plays.select({ deliveries: ["overwritten"] }).map((play) => heirs.get(play.id) ?? play),
  );
  plays.apply(handedOver);
  plays.apply(changes);
  plays.apply(mergeViewings(plays.select({ titles: distinctTitles(revived) }), receipts.zoneOf), account?.id);
  for (const [id, gained] of groupBy([...kept, ...revived], ({ receiptId = 0 }) => receiptId)) {
    const heir = receipts.get(id);
    if (heir) receipts.save({ ...heir, added: heir.added + gained.length });
  }

  const ownMarks = marks.select({ receiptId: receipt.id, titles });
  // An import may also have put titles on the watchlist.
  const takenOff = ownMarks.filter(({ list, value }) => list === "watchlist" && value === 0);
  const offList = takenOff.map((mark) => ({ ...mark, value: 1 }));
  const stillWatched = clearedBy(offList, [...kept, ...revived]).map(({ entry, watch }) =>
    offWatchlist(entry, watch.receiptId),
  );
  marks.apply({ save: stillWatched });
  marks.apply(undoMarks(ownMarks.filter(({ id }) => !stillWatched.some((mark) => mark.id === id))));
};

/** Puts back what the change found. Gives what has changed again since, and is left as it is. */
const revert = (tables: Tables, receipt: Receipt, titles: Part): readonly Item[] => {
  const { account, plays, marks, receipts } = tables;
  const stored = tables.revisions.of(receipt.id, titles);
  // A source whose own log or import has been undone since stays away.
  const undoneSince = new Set(
    [...new Set(stored.before.plays.map(({ receiptId = 0 }) => receiptId))].filter(
      (id) => id !== receipt.undoes && receipts.get(id)?.undoneAt !== undefined,
    ),
  );
  const gone = new Set(
    stored.before.plays.filter((play) => play.delivery === "duplicate" && undoneSince.has(play.receiptId ?? 0)),
  );
  const before = { ...stored.before, plays: stored.before.plays.filter((play) => !gone.has(play)) };
  const revision = { before, after: stored.after };

  const ids = [...before.plays, ...revision.after.plays].flatMap(({ id, successorId }) => [id, successorId ?? id]);
  const behind = plays.select({ successorIds: revision.after.plays.map(({ id }) => id), withdrawn: false });
  const ofPlays = revertPlays(revision, [...plays.select({ ids: [...new Set(ids)] }), ...behind]);
  const { insert, ...rest } = ofPlays.changes;
  plays.apply(rest);
  plays.apply({ insert }, account?.id);
  // The person may have logged the viewing again since it was removed.
  const stayed = new Set(revision.after.plays.map(({ id }) => id));
  const back = before.plays.flatMap(({ id }) => (stayed.has(id) ? [] : id));
  foldRepeats(tables, back, { zone: receipt.zone, isRival: ({ receiptId = 0 }) => receiptId > receipt.id });

  const known = [...before.marks, ...revision.after.marks];
  const current = [{ titles: distinctTitles(known) }, { ids: known.map(({ id }) => id) }].flatMap(marks.select);
  const ofMarks = revertMarks(revision, current, receipt.id);
  marks.apply(ofMarks.changes);
  return [...ofPlays.superseded, ...ofMarks.superseded];
};

/** When an undo is undone, what it undid stands again, and so on down the line. */
const setUndone = (tables: Tables, id: number | undefined, isUndone: boolean, now: number): void => {
  const receipt = tables.receipts.get(id ?? 0);
  if (!receipt) return;
  tables.receipts.save({ ...receipt, undoneAt: isUndone ? now : undefined });
  setUndone(tables, receipt.undoes, !isUndone, now);
};

interface Reversed extends Effects {
  /** The undo's own receipt. Missing if the change was undone already. */
  readonly own?: Receipt;
  readonly superseded: readonly Item[];
}

const together = (parts: readonly Reversed[]): Reversed => ({
  removed: parts.flatMap(({ removed }) => removed),
  restored: parts.flatMap(({ restored }) => restored),
  kept: parts.flatMap(({ kept }) => kept),
  changed: parts.flatMap(({ changed }) => changed),
  marks: parts.flatMap(({ marks }) => marks),
  superseded: parts.flatMap(({ superseded }) => superseded),
});

const undo = (tables: Tables, receipt: Receipt, zone: string, now: number): Either.Either<Reversed, InvalidInput> => {
  const { receipts, revisions } = tables;
  const standing = receipts.get(receipt.id);
  if (!standing || standing.undoneAt !== undefined) return Either.right(together([]));
  receipts.save({ ...standing, about: aboutOf(tables, standing) });
  const own = receipts.create({ kind: "undo", undoes: receipt.id, zone, added: 0, createdAt: now });
  const parts = revisions.partsOf(receipt.id).map((titles) => {
    const { result: superseded, revision } = track(tables, (tracked) => {
      const left = revert(tracked, receipt, titles);
      takeBack(tracked, receipt, titles);
      return left;
    });
    revisions.add(own.id, revision);
    return { ...effectsOf(revision), superseded, didNothing: isEmpty(revision) };
  });

  const reversed = together(parts);
  const isLog = receipt.kind === "log" || receipt.kind === "import";
  if (reversed.superseded.length > 0 && parts.every(({ didNothing }) => didNothing) && !isLog) {
    receipts.discard(own.id);
    const params = { receipt: receiptName(receipt), what: describeItems(reversed.superseded) };
    return Either.left(new InvalidInput({ reason: "changed_since", params }));
  }
  setUndone(tables, receipt.id, true, now);
  return Either.right({ ...reversed, own });
};

/** The titles and lists that may have changed on Trakt since, in a way that the undo must not trample. */
const atRisk = (tables: Tables, { id }: Receipt): { titles: readonly Title[]; lists: ReadonlySet<TraktList> } => {
  const { plays, revisions } = tables;
  // Where Trakt keeps one play an item, a watch logged elsewhere since must not be overwritten by a restored date.
  const own = mayKeepOnePlay(tables) ? plays.totals({ receiptId: id, deliveries: ["confirmed"] }) : [];
  const parts = revisions.partsOf(id).map((titles) => {
    const { before, after } = revisions.of(id, titles);
    const lists = [...before.marks, ...after.marks].map(({ list }) => list).filter(isTraktList);
    return { changed: distinctTitles(after.plays).map((title) => ({ title })), lists };
  });
  return {
    titles: distinctTitles([...own, ...parts.flatMap(({ changed }) => changed)]),
    lists: new Set(parts.flatMap(({ lists }) => lists)),
  };
};

export interface Undone extends Reversed, PushedRevision {
  readonly receipt: Receipt;
  readonly zone: string;
  /** The newest change that stands and came after the log, when no receipt was named. */
  readonly newer?: Receipt;
}

/** Takes back a change of any kind, in the diary and then on Trakt. */
export const undoReceipt: (target: UndoTarget) => Work<Undone> = Effect.fn("undoReceipt")(function* (target) {
  const receipt = yield* Effect.flatten(readDiary((tables) => findReceipt(tables, target)));
  const [newer] = yield* readDiary(({ receipts }) =>
    target === "newest_log" ? receipts.list({ limit: 1, standingAfter: receipt.id }) : [],
  );
  if (yield* currentSession) {
    const { titles, lists } = yield* readDiary((tables) => atRisk(tables, receipt));
    yield* tryTrakt(pullPlaysOf(titles));
    for (const list of lists) yield* tryTrakt(pullList(list, { distrust: true }));
  }

  const { now, zone } = yield* userViewpoint();
  const reversed = yield* Effect.flatten(writeDiary((tables) => undo(tables, receipt, zone, now)));
  const resent = [...reversed.restored, ...reversed.changed].map(({ id }) => id);
  return { ...reversed, ...(yield* pushRevision(resent, reversed.marks)), receipt, zone, newer };
});

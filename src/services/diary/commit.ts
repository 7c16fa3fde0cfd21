import { clearedBy, type NewMark, offWatchlist, type RatingDraft } from "../../domain/diary/mark.js";
import { type Draft, type Plan, planPlays } from "../../domain/diary/plan.js";
import { type Item, itemKey, titleKey } from "../../domain/diary/watch.js";
import type { Title } from "../../domain/titles/title.js";
import type { Receipt, Tables } from "../ports/diary-store.js";
import { mayKeepOnePlay } from "../sync/link.js";
import { distinctTitles } from "../titles/item-titles.js";

export interface CommitRequest<W, R> {
  readonly origin: "log" | "import";
  readonly drafts: readonly W[];
  readonly ratings: readonly R[];
  /** Titles that came from a catalogue, whose facts replace the diary's. */
  readonly checkedTitles: readonly Title[];
  readonly zone: string;
  readonly now: number;
  /** The receipt to add to, when a large import is committed in parts. */
  readonly receipt?: Receipt;
}

export interface Committed<W, R = RatingDraft> {
  readonly plan: Plan<W>;
  /** The ids of `plan.plays`, in order. */
  readonly ids: readonly number[];
  /** The ratings that were new or different. */
  readonly rated: readonly R[];
  /** Missing when nothing changed. */
  readonly receipt?: Receipt;
}

const changedRatings = <R extends RatingDraft>(
  { marks }: Tables,
  ratings: readonly R[],
  now: number,
): (R & NewMark)[] => {
  if (ratings.length === 0) return [];
  const current = marks.select({ list: "ratings", titles: distinctTitles(ratings) });
  const values = new Map(current.map((mark) => [itemKey(mark), mark.value]));
  return [...new Map(ratings.map((rating) => [itemKey(rating), rating]))]
    .filter(([key, { value }]) => values.get(key) !== value)
    .map(([key, rating]) => ({
      ...rating,
      list: "ratings" as const,
      previous: values.get(key) || undefined,
      pending: true,
      markedAt: now,
    }));
};

/** Plans against the diary and stores the result, in the caller's one transaction. Every log and import ends here. */
export const commit = <W extends Draft, R extends RatingDraft>(
  tables: Tables,
  request: CommitRequest<W, R>,
): Committed<W, R> => {
  const { plays, marks, titles, receipts } = tables;
  const { origin, zone, now } = request;
  for (const title of request.checkedTitles) titles.refresh(title);
  const given = [...distinctTitles(request.drafts), ...distinctTitles(request.ratings)];
  const kept = new Map(given.map((title) => [titleKey(title), titles.keep(title)]));
  const withKeptTitle = <I extends Item>(item: I): I => ({
    ...item,
    title: kept.get(titleKey(item.title)) ?? item.title,
  });

  const ofTitles = plays.select({ titles: [...kept.values()] });
  // An imported row may have been matched to another title since, and is then known only by its fingerprint.
  const found = new Set(ofTitles.map(({ sourceKey }) => sourceKey));
  const sourceKeys = request.drafts.flatMap(({ sourceKey }) => (sourceKey && !found.has(sourceKey) ? sourceKey : []));
  const known = [...ofTitles, ...plays.each({ sourceKeys })];
  const rules = { origin, zone, singlePlay: mayKeepOnePlay(tables) };
  const plan = planPlays(request.drafts.map(withKeptTitle), known, rules);
  const ratings = changedRatings(tables, request.ratings.map(withKeptTitle), now);
  if (plan.plays.length + ratings.length === 0) return { plan, ids: [], rated: [], receipt: request.receipt };

  const opened = request.receipt ?? receipts.create({ kind: origin, zone, added: 0, createdAt: now });
  const receipt = { ...opened, added: opened.added + plan.plays.length };
  receipts.save(receipt);
  const ids = plays.apply({ insert: plan.plays.map((play) => ({ ...play, receiptId: receipt.id })) });
  const cleared = clearedBy(marks.select({ list: "watchlist" }), plan.plays);
  marks.apply({
    save: [
      ...cleared.map(({ entry }) => offWatchlist(entry, receipt.id)),
      ...ratings.map((rating) => ({ ...rating, receiptId: receipt.id })),
    ],
  });
  return { plan, ids, rated: ratings, receipt };
};

/** A receipt as callers see it: `log-12`. */
export const receiptName = ({ kind, id }: Receipt): string => `${kind}-${id}`;

import { describePlays } from "../../domain/diary/describe.js";
import { clearedBy, type List, type NewMark, offWatchlist, type RatingDraft } from "../../domain/diary/mark.js";
import { type Draft, type Plan, type PlanRules, planPlays } from "../../domain/diary/plan.js";
import { type Entry, isVisible, type Play } from "../../domain/diary/play.js";
import { mergeViewings } from "../../domain/diary/sources.js";
import { type Item, itemKey } from "../../domain/diary/watch.js";
import { episodeCompleter } from "../../domain/identity/named-episodes.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import type { Title } from "../../domain/titles/title.js";
import { mayKeepOnePlay } from "../call/session.js";
import type { Receipt, Tables } from "../ports/diary-store.js";
import { track } from "./change.js";
import { completeEpisodes } from "./named-episodes.js";

export interface CommitRequest<W, R> {
  readonly origin: "log" | "import";
  readonly drafts: readonly W[];
  readonly ratings: readonly R[];
  readonly remarks?: PlanRules["remarks"];
  /** Where `ratings` go instead. A place on the watchlist has the value 1. */
  readonly list?: List;
  /** Titles that came from a catalogue, whose facts replace the diary's. */
  readonly checkedTitles: readonly Title[];
  /** No catalogue will check the titles in full, so their names must tell which are one. */
  readonly trustsNames: boolean;
  readonly format?: string;
  readonly listsEachPlayOnce?: boolean;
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
  /** How many seen marks gave way to the new plays. */
  readonly replacedMarks: number;
  /** Missing when nothing changed. */
  readonly receipt?: Receipt;
}

const changedRatings = <R extends RatingDraft>(
  { marks }: Tables,
  ratings: readonly R[],
  { list = "ratings", now }: { readonly list?: List; readonly now: number },
): (R & NewMark)[] => {
  if (ratings.length === 0) return [];
  const current = marks.select({ list, titles: distinctTitles(ratings) });
  const values = new Map(current.map((mark) => [itemKey(mark), mark.value]));
  return [...new Map(ratings.map((rating) => [itemKey(rating), rating]))]
    .filter(([key, { value }]) => values.get(key) !== value)
    .map(([key, rating]) => ({
      ...rating,
      list,
      previous: values.get(key) || undefined,
      pending: true,
      markedAt: now,
    }));
};

/** `letterboxd-zip` and `letterboxd-diary` hold the same rows. */
const serviceOf = (format: string | undefined): string | undefined => format?.split("-")[0];

const cameAlike = (
  { receipts }: Tables,
  { origin, format }: Pick<CommitRequest<Draft, RatingDraft>, "origin" | "format">,
): PlanRules["cameAlike"] => {
  // A receipt of format version 1 does not name its file's format.
  const isAlike = (receipt: Receipt | undefined): boolean =>
    receipt?.kind === origin && serviceOf(receipt.format ?? format) === serviceOf(format);
  const known = new Map<number, boolean>();
  return ({ receiptId = 0 }) => {
    if (!known.has(receiptId)) known.set(receiptId, isAlike(receipts.get(receiptId)));
    return known.get(receiptId) === true;
  };
};

/** The plays that new records may repeat. A row that now has another title is known only by its fingerprint. */
export const playsToCompare = (
  { plays }: Tables,
  titles: readonly Title[],
  records: readonly Pick<Draft, "sourceKey">[],
): readonly Play[] => {
  const ofTitles = plays.select({ titles });
  const found = new Set(ofTitles.map(({ sourceKey }) => sourceKey));
  const sourceKeys = records.flatMap(({ sourceKey }) => (sourceKey && !found.has(sourceKey) ? sourceKey : []));
  return [...ofTitles, ...plays.select({ sourceKeys })];
};

/** Plans against the diary and stores the result, in the caller's one transaction. Every log and import ends here. */
export const commit = <W extends Draft, R extends RatingDraft>(
  tables: Tables,
  request: CommitRequest<W, R>,
): Committed<W, R> => {
  const { account, plays, marks, titles, receipts } = tables;
  const { origin, format, zone, now, listsEachPlayOnce, remarks = [] } = request;
  titles.keepAll(request.checkedTitles, { refresh: true });
  // Told apart as objects, since two that share their best id may each bring another.
  const given = [...new Set([...request.drafts, ...request.ratings].map(({ title }) => title))];
  const records = titles.keepAll(given, { byName: request.trustsNames });
  const kept = new Map(given.map((title, index) => [title, records[index]]));
  const withKeptTitle = <I extends Item>(item: I): I => ({ ...item, title: kept.get(item.title) ?? item.title });

  const compared = [...records, ...distinctTitles(remarks.map(({ play }) => play))];
  const [drafts, found] = [request.drafts.map(withKeptTitle), playsToCompare(tables, compared, request.drafts)];
  const complete = episodeCompleter(request.trustsNames ? [...found.filter(isVisible), ...drafts] : []);
  const known = completeEpisodes(tables, found, complete) ? playsToCompare(tables, compared, drafts) : found;
  const plan = planPlays(drafts.map(complete), known, {
    origin,
    zone,
    listsEachPlayOnce,
    remarks,
    singlePlay: mayKeepOnePlay(tables),
    receiptId: request.receipt?.id,
    cameAlike: cameAlike(tables, request),
  });
  const ratings = changedRatings(tables, request.ratings.map(withKeptTitle).map(complete), request);
  if (plan.plays.length + plan.sources.length + plan.annotated.length + ratings.length === 0) {
    return { plan, ids: [], rated: [], replacedMarks: 0, receipt: request.receipt };
  }

  const told = [plan.plays, request.drafts, plan.annotated, ratings].find(({ length }) => length > 0) ?? [];
  const about = origin === "log" ? describePlays(told, zone) : undefined;
  const opened = request.receipt ?? receipts.create({ kind: origin, format, about, zone, added: 0, createdAt: now });
  const receipt = { ...opened, added: opened.added + plan.plays.length };
  receipts.save(receipt);
  const underReceipt = <E extends Entry>(entry: E): E => ({ ...entry, receiptId: receipt.id });
  const ids = plays.apply({ insert: plan.plays.map(underReceipt) });
  plays.apply({ insert: plan.sources.map(underReceipt) });
  if (plan.annotated.length > 0) {
    const { revision } = track(tables, (tracked) => tracked.plays.apply({ update: [...plan.annotated] }));
    tables.revisions.add(receipt.id, revision);
  }
  const cleared = clearedBy(marks.select({ list: "watchlist" }), plan.plays);
  marks.apply({ save: [...cleared.map(({ entry }) => offWatchlist(entry, receipt.id)), ...ratings.map(underReceipt)] });

  const marked = distinctTitles(known.filter(({ dating }) => dating === "seen"));
  const givingWay = mergeViewings(plays.select({ titles: marked }), receipts.zoneOf);
  plays.apply(givingWay, account?.id);
  const replacedMarks = givingWay.update.filter(({ delivery }) => delivery === "duplicate").length;
  return { plan, ids, rated: ratings, replacedMarks, receipt };
};

/** A receipt as callers see it: `log-12`. */
export const receiptName = ({ kind, id }: Receipt): string => `${kind}-${id}`;

export const receiptNumber = (name: string): number => Number(/\d{1,15}$/.exec(name)?.[0] ?? 0);

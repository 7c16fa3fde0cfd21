import { groupBy } from "../group-by.js";
import { type Entry, isSendable } from "./play.js";
import { type Item, itemKey, titleKey } from "./watch.js";

/** The lists that Trakt holds too. */
export const TRAKT_LISTS = ["watchlist", "ratings", "dropped"] as const;
export type TraktList = (typeof TRAKT_LISTS)[number];

export const LISTS: readonly [...typeof TRAKT_LISTS, "paused", "rewatch"] = [...TRAKT_LISTS, "paused", "rewatch"];
export type List = (typeof LISTS)[number];

export const isTraktList = (list: List): list is TraktList => TRAKT_LISTS.some((each) => each === list);

/** A rating, a place on the watchlist or a show's status. Its item may also be a whole show or a season. */
export interface NewMark extends Entry {
  readonly list: List;
  /** The rating, one of `REWATCH`, or 1 on any other list. 0 once it is removed. */
  readonly value: number;
  /** The value that undoing `receiptId` brings back. Missing while Trakt has not been asked, and so not been told. */
  readonly previous?: number;
  /** Trakt has yet to be told. Setting a mark twice is harmless, so this is all the state that delivery needs. */
  readonly pending: boolean;
  readonly markedAt: number;
}

export interface Mark extends NewMark {
  readonly id: number;
}

export interface RatingDraft extends Entry {
  readonly value: number;
}

/** A mark as Trakt lists it. */
export interface RemoteMark extends Item {
  readonly value: number;
  readonly markedAt: number;
}

export interface MarkChanges {
  readonly save: readonly NewMark[];
  readonly remove: readonly number[];
}

/** Brings the diary's copy of a list in line with Trakt's, keeping what is still to be sent. */
export const absorbMarks = (list: List, local: readonly Mark[], remote: readonly RemoteMark[]): MarkChanges => {
  const ours = new Map(local.map((mark) => [itemKey(mark), mark]));
  const theirs = new Map(remote.map((mark) => [itemKey(mark), mark]));
  const changed = remote.filter((mark) => {
    const known = ours.get(itemKey(mark));
    return !known || (!known.pending && known.value !== mark.value);
  });
  // What Trakt holds just before a change goes out is what undoing that change must restore.
  const aboutToChange = local
    .filter((mark) => mark.pending && mark.receiptId !== undefined && mark.previous === undefined && isSendable(mark))
    .map((mark) => ({ ...mark, previous: theirs.get(itemKey(mark))?.value ?? 0 }));
  return {
    save: [...changed.map((mark) => ({ ...mark, list, pending: false })), ...aboutToChange],
    remove: local.filter((mark) => !mark.pending && mark.value > 0 && !theirs.has(itemKey(mark))).map(({ id }) => id),
  };
};

/** Takes back what a receipt did to ratings and the watchlist. */
export const undoMarks = (marks: readonly Mark[]): MarkChanges => ({
  save: marks.flatMap(({ previous, ...mark }) =>
    previous === undefined ? [] : { ...mark, value: previous, pending: true, receiptId: undefined, problem: undefined },
  ),
  remove: marks.filter(({ previous }) => previous === undefined).map(({ id }) => id),
});

/** It was typed with no kind and has not been checked, so it is held as a film only for want of knowing. */
export const mayBeShow = ({ title, mentions }: Entry): boolean =>
  title.kind === "movie" && (mentions?.some(({ kind }) => kind !== "movie") ?? false);

/** The watchlist entries that these watches clear, as Trakt does: one episode takes its show and its season off too. */
export const clearedBy = <W extends Item>(
  entries: readonly Mark[],
  watches: readonly W[],
): readonly { readonly entry: Mark; readonly watch: W }[] => {
  const byTitle = groupBy(entries.length > 0 ? watches : [], ({ title }) => titleKey(title));
  return entries.flatMap((entry) => {
    const readings = mayBeShow(entry) ? [entry.title, { ...entry.title, kind: "show" as const }] : [entry.title];
    const watch = readings
      .flatMap((title) => byTitle.get(titleKey(title)) ?? [])
      .find(({ season, episode }) => (entry.season ?? season) === season && (entry.episode ?? episode) === episode);
    return watch && entry.value > 0 ? { entry, watch } : [];
  });
};

export const offWatchlist = (entry: Mark, receiptId: number | undefined): Mark => ({
  ...entry,
  value: 0,
  previous: 1,
  pending: false,
  receiptId,
});

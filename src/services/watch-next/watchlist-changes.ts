import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Mark } from "../../domain/diary/mark.js";
import { type Entry, isSendable } from "../../domain/diary/play.js";
import { itemKey, titleKey } from "../../domain/diary/watch.js";
import { type StorageError, TraktError } from "../../domain/errors.js";
import { type Title, titleLabel } from "../../domain/titles/title.js";
import { DiaryStore, type Tables } from "../ports/diary-store.js";
import { deliver, SHORT_BACKLOG_MS } from "../sync/deliver.js";
import { attempt, type Link, refreshProfile } from "../sync/link.js";
import { watchlistOf } from "./watchlist.js";
import type { SettledTitle } from "./watchlist-titles.js";

export interface WatchlistChanges {
  readonly changed: readonly Title[];
  /** Already as asked. */
  readonly skipped: readonly Title[];
  readonly refused: readonly { readonly title: Title; readonly failure: TraktError }[];
  /** The marks of all these titles, after delivery. */
  readonly marks: readonly Mark[];
}

export type WatchlistChange = (
  titles: readonly SettledTitle[],
  link: Link | undefined,
) => Effect.Effect<WatchlistChanges, StorageError, DiaryStore>;

const LIMIT_REACHED = "account_limit_reached";

const titlesOf = (entries: readonly Entry[]): readonly Title[] => entries.map(({ title }) => title);

/** Each title once, as the diary records it. */
const keptEntries = ({ titles }: Tables, settled: readonly SettledTitle[]): readonly Entry[] => {
  const entries = settled.map(({ entry, checked }) => ({
    ...entry,
    title: checked ? titles.refresh(entry.title) : titles.keep(entry.title),
  }));
  return [...new Map(entries.map((entry) => [titleKey(entry.title), entry])).values()];
};

const marksOf = ({ marks }: Tables, titles: readonly Title[]): readonly Mark[] =>
  marks.select({ list: "watchlist", titles });

/** One that Trakt refused, or that waits with a question, takes no place there. */
const placesTaken = (tables: Tables): readonly Mark[] => watchlistOf(tables).filter(({ problem }) => !problem);

/** How many more fit, where that can be told: Trakt refuses a whole write that would pass the limit. */
const roomIn = (tables: Tables, link: Link | undefined): number => {
  const limit = link?.seen.lists.has("watchlist") ? tables.account?.profile.watchlistLimit : undefined;
  return limit === undefined ? Number.POSITIVE_INFINITY : Math.max(0, limit - placesTaken(tables).length);
};

const noRoomFor = (title: Title, limit: number | undefined): TraktError => {
  const params = { title: titleLabel(title) };
  return limit !== undefined
    ? new TraktError({ reason: "watchlist_full", params: { ...params, limit }, details: { limit } })
    : new TraktError({ reason: "watchlist_full_unstated", params });
};

/** Takes back the additions that the limit kept out, which would otherwise wait in the diary for good. */
const dropRefused = (tables: Tables, added: readonly Entry[], link: Link | undefined): ReadonlySet<string> => {
  if (link?.failure?.reason !== LIMIT_REACHED) return new Set();
  const own = new Set(added.map(itemKey));
  const unsent = marksOf(tables, titlesOf(added)).filter((mark) => mark.pending && own.has(itemKey(mark)));
  tables.marks.apply({ remove: unsent.map(({ id }) => id) });
  return new Set(unsent.map(itemKey));
};

/** The limit to name. One that Trakt has just enforced may be lower than the one last read. */
const currentLimit = (link: Link | undefined): Effect.Effect<number | undefined> =>
  Effect.gen(function* () {
    if (!link) return undefined;
    if (link.failure?.reason === LIMIT_REACHED) yield* Effect.ignore(refreshProfile(link));
    const stated = link.failure?.details?.limit;
    if (typeof stated === "number") return stated;
    return yield* link.diary.read(({ account }) => account?.profile.watchlistLimit);
  }).pipe(Effect.orElseSucceed(() => undefined));

const addOnce: WatchlistChange = (settled, link) =>
  Effect.gen(function* () {
    const diary = yield* DiaryStore;
    // The limit may have been raised since it was read.
    if ((yield* diary.read((tables) => roomIn(tables, link))) < settled.length) yield* attempt(link, refreshProfile);
    const markedAt = yield* Clock.currentTimeMillis;
    const { added, skipped, overflow } = yield* diary.write((tables) => {
      const entries = keptEntries(tables, settled);
      const replaced = settled.flatMap(({ replaces }) => (replaces ? marksOf(tables, [replaces]) : []));
      tables.marks.apply({ remove: replaced.map(({ id }) => id) });
      const taken = new Set(placesTaken(tables).map(itemKey));
      const fresh = entries.filter((entry) => !taken.has(itemKey(entry)));
      const added = fresh.slice(0, roomIn(tables, link));
      tables.marks.apply({
        save: added.map((entry) => ({ ...entry, list: "watchlist", value: 1, pending: true, markedAt })),
      });
      return {
        added,
        overflow: fresh.slice(added.length),
        skipped: entries.filter((entry) => taken.has(itemKey(entry))),
      };
    });
    yield* deliver(link, { backlogMs: SHORT_BACKLOG_MS });

    const limit = yield* currentLimit(link);
    return yield* diary.write((tables) => {
      const dropped = dropRefused(tables, added, link);
      const refused = [...added.filter((entry) => dropped.has(itemKey(entry))), ...overflow];
      return {
        changed: titlesOf(added.filter((entry) => !dropped.has(itemKey(entry)))),
        skipped: titlesOf(skipped),
        refused: refused.map(({ title }) => ({ title, failure: noRoomFor(title, limit) })),
        marks: marksOf(tables, titlesOf([...added, ...skipped])),
      };
    });
  });

/** Trakt refuses a whole write when its limit is lower than was known, so the titles that fit are sent again. */
export const addToWatchlist: WatchlistChange = (settled, link) =>
  Effect.gen(function* () {
    const first = yield* addOnce(settled, link);
    if (link?.failure?.reason !== LIMIT_REACHED) return first;
    const room = yield* link.diary.read((tables) => roomIn(tables, link));
    if (room === 0 || room >= first.refused.length) return first;
    link.failure = undefined;
    const again = first.refused.map(({ title }) => ({ entry: { title }, checked: false, notes: [] }));
    const { changed, refused, marks } = yield* addOnce(again, link);
    return { ...first, changed: [...first.changed, ...changed], refused, marks: [...first.marks, ...marks] };
  });

/** A show goes with any of its seasons and episodes that are listed. */
export const removeFromWatchlist: WatchlistChange = (settled, link) =>
  Effect.gen(function* () {
    const [diary, markedAt] = [yield* DiaryStore, yield* Clock.currentTimeMillis];
    const isCopyInDoubt = link !== undefined && !link.seen.lists.has("watchlist");
    const { changed, skipped } = yield* diary.write((tables) => {
      const titles = titlesOf(keptEntries(tables, settled));
      const listed = marksOf(tables, titles).filter(({ value }) => value > 0);
      const listedKeys = new Set(listed.map(({ title }) => titleKey(title)));
      const isListed = (title: Title): boolean => listedKeys.has(titleKey(title));
      const absent = titles.filter((title) => !isListed(title));
      const unsure = isCopyInDoubt ? absent : [];
      const removal = { list: "watchlist", value: 0, pending: true, markedAt } as const;
      const cleared = { previous: undefined, receiptId: undefined, problem: undefined };
      tables.marks.apply({
        // One that Trakt cannot have been told of needs only to be forgotten.
        remove: listed.filter((mark) => !isSendable(mark)).map(({ id }) => id),
        save: [
          ...listed.filter((mark) => isSendable(mark)).map((mark) => ({ ...mark, ...cleared, ...removal })),
          ...unsure.map((title) => ({ title, ...removal })),
        ],
      });
      return { changed: [...titles.filter(isListed), ...unsure], skipped: isCopyInDoubt ? [] : absent };
    });
    yield* deliver(link, { backlogMs: SHORT_BACKLOG_MS });
    return {
      changed,
      skipped,
      refused: [],
      marks: yield* diary.read((tables) => marksOf(tables, [...changed, ...skipped])),
    };
  });

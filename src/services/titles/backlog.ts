import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Mark } from "../../domain/diary/mark.js";
import type { Entry, Play } from "../../domain/diary/play.js";
import { mergeViewings } from "../../domain/diary/sources.js";
import { itemOf } from "../../domain/diary/watch.js";
import type { StorageError } from "../../domain/errors.js";
import type { Title } from "../../domain/titles/title.js";
import { Caller } from "../ports/caller.js";
import { DiaryStore, type Tables } from "../ports/diary-store.js";
import type { Catalogue } from "./catalogue.js";
import { identify, isKnownTo } from "./identify.js";
import { distinctTitles, withKeptTitles } from "./item-titles.js";

export interface BacklogOptions {
  /** Default: until the caller's deadline. */
  readonly budgetMs?: number;
  /** Also looks again at entries that wait with a question, which the diary may be able to answer by now. */
  readonly retryWaiting?: boolean;
  /** Only the entries of these titles. */
  readonly titles?: readonly Title[];
}

/** What a call that is about something else spends on looking the backlog up. */
export const BACKLOG_LOOKUP_MS: number = 3_000;

const PLAYS_A_ROUND = 5_000;

/** What a look-up learned, laid over the entry as it stands now. It may have been moved or undone meanwhile. */
const relabel = <E extends Entry & { readonly id: number }>(
  tables: Tables,
  current: () => readonly E[],
  learned: Iterable<E>,
): E[] => {
  const all = [...learned];
  const found = withKeptTitles(
    tables,
    all.filter(({ problem }) => !problem),
  );
  const byId = new Map([...all, ...found].map((entry) => [entry.id, entry]));
  // Read only now, as keeping the titles may have merged some.
  return current().map((entry) => {
    const known = byId.get(entry.id) ?? entry;
    return { ...entry, ...itemOf(known), mentions: known.mentions, problem: known.problem };
  });
};

/** Two names may turn out to be one title, and their plays one watch. Gives how many did. */
const storePlays = (tables: Tables, learned: readonly Play[]): number => {
  const ids = learned.map(({ id }) => id);
  const plays = relabel(tables, () => tables.plays.select({ ids, deliveries: ["unsent"] }), learned);
  tables.plays.apply({ update: plays });
  const settled = new Set(plays.flatMap(({ id, problem }) => (problem ? [] : id)));
  const ofTitles = tables.plays.select({ titles: distinctTitles(plays) });
  const changes = mergeViewings(ofTitles, tables.receipts.zoneOf, ({ id }) => settled.has(id));
  tables.plays.apply(changes, tables.account?.id);
  return changes.update.filter(({ delivery }) => delivery === "duplicate").length;
};

const storeMarks = (tables: Tables, learned: readonly Mark[]): void =>
  tables.marks.apply({
    save: relabel(tables, () => tables.marks.select({ ids: learned.map(({ id }) => id) }), learned),
  });

/** Finds in the catalogue what was entered without one, newest first. Gives how many plays proved to be duplicates. */
export const identifyBacklog = (
  catalogue: Catalogue,
  { budgetMs = Number.POSITIVE_INFINITY, retryWaiting = false, titles }: BacklogOptions = {},
): Effect.Effect<number, StorageError, DiaryStore> =>
  Effect.gen(function* () {
    const { source } = catalogue;
    if (!source) return 0;
    const diary = yield* DiaryStore;
    const deadline = Math.min((yield* Caller).deadline, (yield* Clock.currentTimeMillis) + budgetMs);
    const unknown = { deliveries: ["unsent"], unknownTo: source.name, titles } as const;
    let duplicates = 0;

    /** Gives how many it reached. */
    const lookUp = (plays: readonly Play[]): Effect.Effect<number, StorageError, DiaryStore> =>
      Effect.gen(function* () {
        const learned = [...(yield* identify(catalogue, plays, { isPlay: true, deadline })).values()];
        if (learned.length > 0) duplicates += yield* diary.write((tables) => storePlays(tables, learned));
        return learned.length;
      });

    const waiting = retryWaiting ? yield* diary.read(({ plays }) => plays.select({ ...unknown, waiting: true })) : [];
    const nextRound = diary.read(({ plays }) =>
      plays.select({ ...unknown, waiting: false }, { order: "last_entered", limit: PLAYS_A_ROUND }).toReversed(),
    );
    while ((yield* lookUp(yield* nextRound)) === PLAYS_A_ROUND);

    const marks = (yield* diary.read((tables) => tables.marks.select({ pending: true, titles }))).filter(
      (mark) => !isKnownTo(source, mark, false) && (retryWaiting || !mark.problem),
    );
    const learned = [...(yield* identify(catalogue, marks, { isPlay: false, deadline })).values()];
    if (learned.length > 0) yield* diary.write((tables) => storeMarks(tables, learned));
    yield* lookUp(waiting);
    return duplicates;
  });

/**
 * Settles what was entered under names that the catalogue has just answered for, even if it has failed since: those
 * answers are cached. Otherwise a call repeated during a patchy outage would not see its own first try.
 */
export const identifyNamed = (
  catalogue: Catalogue,
  names: readonly string[],
): Effect.Effect<unknown, StorageError, DiaryStore> =>
  Effect.gen(function* () {
    if (!catalogue.source || names.length === 0) return;
    const titles = yield* (yield* DiaryStore).read((tables) =>
      names.flatMap((name) => tables.titles.watched({ name })),
    );
    yield* identifyBacklog({ source: catalogue.source }, { titles });
  });

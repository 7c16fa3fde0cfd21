import * as Arr from "effect/Array";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Mark } from "../../domain/diary/mark.js";
import type { Entry, Play } from "../../domain/diary/play.js";
import { mergeViewings } from "../../domain/diary/sources.js";
import { itemOf, titleKey } from "../../domain/diary/watch.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { accountOutage, catalogueOutage } from "../../domain/sync/outage.js";
import { asksFilmOrShow } from "../../domain/titles/kept-question.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import { isCatalogued, type Title, type TitleKind } from "../../domain/titles/title.js";
import { readDiary, type Work, writeDiary } from "../call/call.js";
import { cataloguesFor, isLenient, lacksContact, tryCatalogue } from "../call/catalogue.js";
import { outagesSoFar, withOwnOutages } from "../call/outages.js";
import { Caller } from "../ports/caller.js";
import type { PlayFilter, Tables } from "../ports/diary-store.js";
import { withKeptTitles } from "../sync/reconcile.js";
import { addOtherEpisodes, type Revisited, removeAbandoned, revisitPlays } from "./imported-plays.js";
import { type Identifying, identify, isKnownTo, unknownTo } from "./mentions.js";

export interface BacklogOptions {
  /** Default: until the caller's deadline. */
  readonly budgetMs?: number;
  /**
   * Also looks again at entries that wait with a question, which the diary may be able to answer by now, and waits on
   * the open catalogues' rate limits.
   */
  readonly retryWaiting?: boolean;
  /** Only the entries of these titles. */
  readonly titles?: readonly Title[];
  readonly kind?: TitleKind;
}

/** What a call that is about something else spends on looking the backlog up. */
export const BACKLOG_LOOKUP_MS: number = 3_000;

const PLAYS_A_ROUND = 5_000;
/** For the open catalogues, each of whose batches is stored before the next is waited for. */
const TITLES_A_BATCH = 50;
const TITLES_A_CALL = 5_000;

/** What a look-up learned, laid over the entry as it stands now. It may have been moved or undone meanwhile. */
const relabel = <E extends Entry & { readonly id: number }>(
  tables: Tables,
  current: () => readonly E[],
  learned: Iterable<E>,
): E[] => {
  const all = [...learned];
  const found = withKeptTitles(
    tables,
    all.filter(({ title, problem }) => !problem || isCatalogued(title)),
  );
  const byId = new Map([...all, ...found].map((entry) => [entry.id, entry]));
  // Read only now, as keeping the titles may have merged some.
  return current().map((entry) => {
    const known = byId.get(entry.id) ?? entry;
    return { ...entry, ...itemOf(known), mentions: known.mentions, problem: known.problem };
  });
};

/** A pause or a rewatch is never sent, and so never looked up. It goes where its show's plays go, unless a later one is there. */
const carryStatuses = ({ plays, marks }: Tables, identified: readonly Play[]): void => {
  const byId = new Map(identified.map((play) => [play.id, play.title]));
  for (const mark of [...marks.select({ list: "paused" }), ...marks.select({ list: "rewatch" })]) {
    if (isCatalogued(mark.title)) continue;
    const [title] = plays
      .select({ titles: [mark.title] })
      .flatMap(({ id }) => byId.get(id) ?? [])
      .filter(isCatalogued);
    if (title?.kind !== "show") continue;
    const isOutdated = marks
      .select({ list: mark.list, titles: [title] })
      .some(({ markedAt }) => markedAt > mark.markedAt);
    if (!isOutdated) marks.apply({ save: [{ ...mark, title }] });
  }
};

/** Two names may turn out to be one title, and their plays one watch. Gives how many did. */
const storePlays = (tables: Tables, revisited: readonly Revisited[]): number => {
  removeAbandoned(tables, revisited);
  const learned = revisited.map(({ play }) => play);
  const ids = learned.map(({ id }) => id);
  const plays = relabel(tables, () => tables.plays.select({ ids, deliveries: ["unsent"] }), learned);
  carryStatuses(tables, plays);
  tables.plays.apply({ update: plays });
  const settled = new Set(plays.flatMap(({ id, problem }) => (problem ? [] : id)));
  const ofTitles = tables.plays.select({ titles: distinctTitles(plays) });
  const changes = mergeViewings(ofTitles, tables.receipts.zoneOf, ({ id }) => settled.has(id));
  tables.plays.apply(changes, tables.account?.id);
  addOtherEpisodes(tables, revisited);
  return changes.update.filter(({ delivery }) => delivery === "duplicate").length;
};

const storeMarks = (tables: Tables, learned: readonly Mark[]): void =>
  tables.marks.apply({
    save: relabel(tables, () => tables.marks.select({ ids: learned.map(({ id }) => id) }), learned),
  });

/** Gives how many plays it reached, and how many of those proved to be duplicates. */
const lookUpPlays = Effect.fnUntraced(function* (plays: readonly Play[], how: Omit<Identifying, "isPlay">) {
  const learned = yield* revisitPlays(yield* identify(plays, { ...how, isPlay: true }));
  const duplicates = learned.length > 0 ? yield* writeDiary((tables) => storePlays(tables, learned)) : 0;
  return { reached: learned.length, duplicates };
});

/** The most watched titles first, since the rate limits may not let a call reach them all. */
const lookUpInBatches = Effect.fnUntraced(function* (filter: PlayFilter, how: Omit<Identifying, "isPlay">) {
  const caller = yield* Caller;
  const [titles, total] = yield* readDiary(
    ({ plays }) => [plays.mostWatched(filter, TITLES_A_CALL), plays.count(filter)] as const,
  );
  let [done, duplicates] = [0, 0];
  for (const batch of Arr.chunksOf(titles, TITLES_A_BATCH)) {
    if ((yield* Clock.currentTimeMillis) >= how.deadline) break;
    const plays = yield* readDiary((tables) => tables.plays.select({ ...filter, titles: batch }));
    const rank = new Map(batch.map((title, index) => [titleKey(title), index]));
    const rankOf = ({ title }: Play): number => rank.get(titleKey(title)) ?? 0;
    const progress: typeof caller.progress = (step, steps, activity) =>
      caller.progress(done + Math.floor((plays.length * step) / steps), total, activity);
    const result = yield* Effect.provideService(
      lookUpPlays(
        plays.toSorted((a, b) => rankOf(a) - rankOf(b)),
        how,
      ),
      Caller,
      { ...caller, progress },
    );
    done += plays.length;
    duplicates += result.duplicates;
    // Shows may go on while only the films' catalogue is out of reach, and the other way round.
    if (result.reached === 0 && new Set(titles.slice(titles.indexOf(batch[0])).map(({ kind }) => kind)).size === 1)
      break;
  }
  return duplicates;
});

/** The last entered first. */
const lookUpInRounds = Effect.fnUntraced(function* (filter: PlayFilter, how: Omit<Identifying, "isPlay">) {
  for (let duplicates = 0; ; ) {
    const round = yield* readDiary(({ plays }) =>
      plays.select(filter, { order: "last_entered", limit: PLAYS_A_ROUND }),
    );
    const result = yield* lookUpPlays(round.toReversed(), how);
    duplicates += result.duplicates;
    if (result.reached < PLAYS_A_ROUND) return duplicates;
  }
});

/** Finds in the catalogue what was entered without one. Gives how many plays proved to be duplicates. */
export const identifyBacklog: (options: BacklogOptions) => Work<number> = Effect.fn("identifyBacklog")(
  function* (options) {
    const { budgetMs = Number.POSITIVE_INFINITY, retryWaiting = false, titles, kind } = options;
    const catalogues = yield* cataloguesFor();
    const [catalogue] = catalogues;
    if (!catalogue) return 0;
    const deadline = Math.min((yield* Caller).deadline, (yield* Clock.currentTimeMillis) + budgetMs);
    const [how, filter] = [
      { deadline, waits: retryWaiting },
      { ...unknownTo(catalogue), titles, kind },
    ];

    const waiting = retryWaiting ? yield* readDiary(({ plays }) => plays.select({ ...filter, waiting: true })) : [];
    const lookUp = catalogue.isComplete ? lookUpInRounds : lookUpInBatches;
    const duplicates = yield* lookUp({ ...filter, waiting: false }, how);

    const marks = (yield* readDiary((tables) => tables.marks.select({ pending: true, titles }))).filter(
      (mark) => !isKnownTo(catalogues, mark, false) && (kind ?? mark.title.kind) === mark.title.kind,
    );
    const lookUpMarks = Effect.fnUntraced(function* (some: readonly Mark[], waits: boolean) {
      for (const batch of Arr.chunksOf(some, catalogue.isComplete ? some.length : TITLES_A_BATCH)) {
        const learned = [...(yield* identify(batch, { deadline, waits, isPlay: false })).values()];
        if (learned.length > 0) yield* writeDiary((tables) => storeMarks(tables, learned));
      }
    });
    yield* lookUpMarks(
      marks.filter(({ problem }) => !problem),
      retryWaiting,
    );
    if (!retryWaiting || (!catalogue.isComplete && catalogueOutage(yield* outagesSoFar))) return duplicates;

    // What the open catalogues lacked before is asked again only as far as their limits allow just now.
    const retry = Effect.zipRight(
      lookUpMarks(
        marks.filter(({ problem }) => problem),
        false,
      ),
      lookUpPlays(
        waiting.filter((play) => !asksFilmOrShow(play)),
        { deadline },
      ),
    );
    return duplicates + (yield* catalogue.isComplete ? retry : withOwnOutages(retry)).duplicates;
  },
);

/** How many plays, ratings and listings the open catalogues have yet to be asked about. */
export const uncheckedEntries: Work<number> = Effect.gen(function* () {
  const catalogues = yield* cataloguesFor();
  const [catalogue] = catalogues;
  if (!catalogue || catalogue.isComplete) return 0;
  return yield* readDiary(
    ({ plays, marks }) =>
      plays.count({ ...unknownTo(catalogue), waiting: false }) +
      marks.select({ pending: true }).filter((mark) => !mark.problem && !isKnownTo(catalogues, mark, false)).length,
  );
});

/** Says how much is left to check, and what stands in the way unless that is a rate limit, which the verdict gives. */
export const checkingNotes: Work<readonly Phrase[]> = Effect.gen(function* () {
  const [entries, outage] = [yield* uncheckedEntries, catalogueOutage(yield* outagesSoFar)];
  if (entries === 0) return [];
  if (!outage || outage.kind === "throttled") {
    return [
      phrase("notes.still_to_check", { entries }),
      ...((yield* lacksContact) ? [phrase("notes.set_contact")] : []),
    ];
  }
  return [
    phrase(`errors.${outage.failure.reason}.message`, outage.failure.params),
    phrase("notes.check_later", { entries }),
  ];
});

const titlesNamed = (names: readonly string[]): Work<readonly Title[]> =>
  readDiary(({ titles }) => names.flatMap((name) => titles.watched({ name })));

/** What a log looks up before it plans. The open catalogues have few requests to spare, so only the log's own titles. */
export const identifyBeforeLog = (names: readonly string[]): Work<unknown> =>
  Effect.gen(function* () {
    const titles = (yield* isLenient) ? yield* titlesNamed(names) : undefined;
    if (names.length > 0) yield* identifyBacklog({ budgetMs: BACKLOG_LOOKUP_MS, titles });
  });

/**
 * Settles what was entered under names that the catalogue has just answered for, even if it has failed since: those
 * answers are cached. Otherwise a call repeated during a patchy outage would not see its own first try.
 */
export const identifyNamed: (names: readonly string[]) => Work = Effect.fn("identifyNamed")(function* (names) {
  if (names.length === 0 || (yield* isLenient)) return;
  yield* withOwnOutages(identifyBacklog({ titles: yield* titlesNamed(names) }));
});

/** Gives what was entered without a catalogue a moment to be found in it, so that it counts as the title it is. */
export const identifyTyped: Work = Effect.gen(function* () {
  // Trakt is the catalogue too, and an outage is worth waiting for only once.
  const outage = accountOutage(yield* outagesSoFar);
  if (outage?.kind === "outage" && outage.failure._tag === "TraktError") {
    yield* tryCatalogue(undefined, () => Effect.fail(outage.failure));
  }
  // Wikidata's few requests are kept for what the call is about.
  yield* identifyBacklog({ budgetMs: BACKLOG_LOOKUP_MS, kind: (yield* isLenient) ? "show" : undefined });
});

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Mark } from "../../domain/diary/mark.js";
import type { Entry, Play } from "../../domain/diary/play.js";
import { mergeViewings } from "../../domain/diary/sources.js";
import { itemOf } from "../../domain/diary/watch.js";
import { accountOutage } from "../../domain/sync/outage.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import type { Title } from "../../domain/titles/title.js";
import { readDiary, type Work, writeDiary } from "../call/call.js";
import { cataloguesFor, tryCatalogue } from "../call/catalogue.js";
import { outagesSoFar, withOwnOutages } from "../call/outages.js";
import { Caller } from "../ports/caller.js";
import type { PlayPage, Tables } from "../ports/diary-store.js";
import { withKeptTitles } from "../sync/reconcile.js";
import { identify, isKnownTo, unknownTo } from "./mentions.js";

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
export const identifyBacklog: (options: BacklogOptions) => Work<number> = Effect.fn("identifyBacklog")(
  function* (options) {
    const { budgetMs = Number.POSITIVE_INFINITY, retryWaiting = false, titles } = options;
    const catalogues = yield* cataloguesFor();
    if (catalogues.length === 0) return 0;
    const deadline = Math.min((yield* Caller).deadline, (yield* Clock.currentTimeMillis) + budgetMs);
    let duplicates = 0;

    const unknownPlays = (waiting: boolean, page?: PlayPage): Work<readonly Play[]> =>
      readDiary(({ plays }) =>
        catalogues.flatMap((catalogue) => {
          const kind = catalogue.kinds.length === 1 ? catalogue.kinds[0] : undefined;
          return plays.select({ ...unknownTo(catalogue), kind, titles, waiting }, page);
        }),
      );
    /** Gives how many it reached. */
    const lookUp = Effect.fnUntraced(function* (plays: readonly Play[]) {
      const learned = [...(yield* identify(plays, { isPlay: true, deadline })).values()];
      if (learned.length > 0) duplicates += yield* writeDiary((tables) => storePlays(tables, learned));
      return learned.length;
    });

    const waiting = retryWaiting ? yield* unknownPlays(true) : [];
    const nextRound = unknownPlays(false, { order: "last_entered", limit: PLAYS_A_ROUND });
    while ((yield* lookUp((yield* nextRound).toReversed())) >= PLAYS_A_ROUND);

    const marks = (yield* readDiary((tables) => tables.marks.select({ pending: true, titles }))).filter(
      (mark) => !isKnownTo(catalogues, mark, false) && (retryWaiting || !mark.problem),
    );
    const learned = [...(yield* identify(marks, { isPlay: false, deadline })).values()];
    if (learned.length > 0) yield* writeDiary((tables) => storeMarks(tables, learned));
    yield* lookUp(waiting);
    return duplicates;
  },
);

/**
 * Settles what was entered under names that the catalogue has just answered for, even if it has failed since: those
 * answers are cached. Otherwise a call repeated during a patchy outage would not see its own first try.
 */
export const identifyNamed: (names: readonly string[]) => Work = Effect.fn("identifyNamed")(function* (names) {
  if (names.length === 0) return;
  const titles = yield* readDiary((tables) => names.flatMap((name) => tables.titles.watched({ name })));
  yield* withOwnOutages(identifyBacklog({ titles }));
});

/** Gives what was entered without a catalogue a moment to be found in it, so that it counts as the title it is. */
export const identifyTyped: Work = Effect.gen(function* () {
  // Trakt is the catalogue too, and an outage is worth waiting for only once.
  const outage = accountOutage(yield* outagesSoFar);
  if (outage?.kind === "outage" && outage.failure._tag === "TraktError") {
    yield* tryCatalogue(undefined, () => Effect.fail(outage.failure));
  }
  yield* identifyBacklog({ budgetMs: BACKLOG_LOOKUP_MS });
});

import * as Effect from "effect/Effect";
import { localDay } from "../../domain/dates/calendar-day.js";
import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import { TRAKT_LISTS } from "../../domain/diary/mark.js";
import { isVisible, type Play } from "../../domain/diary/play.js";
import type { Failure } from "../../domain/errors.js";
import { type Backup, toBackup } from "../../domain/exports/backup.js";
import { episodeCompleter } from "../../domain/identity/named-episodes.js";
import { planRestore, playsOf, type RestorePlan, titlesAmong } from "../../domain/imports/restore.js";
import { phrase } from "../../domain/phrase.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import { type Outcome, readDiary, type Work } from "../call/call.js";
import { currentSession, tryTrakt } from "../call/session.js";
import { DiaryStore, type Receipt, type Tables } from "../ports/diary-store.js";
import { Texts } from "../ports/texts.js";
import { pullList } from "../sync/lists.js";
import { BACKLOG_LOOKUP_MS, identifyBacklog } from "../titles/backlog.js";
import { writeChange } from "./change.js";
import { playsToCompare } from "./commit.js";
import { type ImportData, importReply, reportSkips } from "./import-reply.js";
import { completeEpisodes } from "./named-episodes.js";
import { viewPlay } from "./play-view.js";
import { record } from "./record.js";

const SAMPLES = 3;

const pullLists: Work = Effect.forEach(TRAKT_LISTS, (list) => tryTrakt(pullList(list, { distrust: true })), {
  discard: true,
});

/** The whole diary, with Trakt's lists as they are now. */
export const takeBackup: Work<Backup> = Effect.zipRight(
  pullLists,
  readDiary(({ plays, marks, receipts }) =>
    toBackup(plays.each({ withdrawn: false }), marks.select({}), (id) => {
      const receipt = receipts.get(id);
      if (receipt?.kind !== "log" && receipt?.kind !== "import") return undefined;
      const { kind, zone, format, about, added, createdAt } = receipt;
      return { id, kind, zone, format, about, added, createdAt };
    }),
  ),
);

const planOn = (tables: Tables, backup: Backup, zone: string, trustsNames: boolean): RestorePlan => {
  const own = distinctTitles([...tables.titles.watched({}).map((title) => ({ title })), ...tables.marks.select({})]);
  // An empty diary takes the titles as they are.
  const byName = trustsNames && own.length > 0;
  const titles = tables.titles.keepAll(titlesAmong(backup, own), { byName });
  const found = playsToCompare(tables, titles, backup.plays);
  const complete = episodeCompleter(byName ? [...found, ...playsOf(backup, titles)].filter(isVisible) : []);
  const plays = completeEpisodes(tables, found, complete) ? playsToCompare(tables, titles, backup.plays) : found;
  return planRestore(backup, { titles, plays, marks: tables.marks.select({}), zone, complete });
};

/** Each play comes back under its own log or import. Gives what is added to every id: 0 in a diary that is new. */
const store = ({ plays, marks, receipts }: Tables, backup: Backup, plan: RestorePlan): number => {
  const used = new Set(plan.plays.map(({ receiptId }) => receiptId));
  const receiptIds = new Map(
    backup.receipts.filter(({ id }) => used.has(id)).map(({ id, ...terms }) => [id, receipts.create(terms).id]),
  );
  const lastId = [...plan.plays, ...plan.marks].reduce((last, { id = 0 }) => Math.max(last, id), 0);
  const offset = plays.reserveIds(lastId) - 1;
  const renumbered = (play: Play): Play => ({
    ...play,
    id: play.id + offset,
    successorId: play.successorId && play.successorId + offset,
    receiptId: receiptIds.get(play.receiptId ?? 0),
  });
  plays.apply({ update: [...plan.plays.map(renumbered), ...plan.annotated] });
  marks.apply({ save: plan.marks.map((mark) => ({ ...mark, id: mark.id && mark.id + offset })) });
  return offset;
};

interface Stored {
  readonly result: RestorePlan & { readonly offset?: number };
  readonly receipt?: Receipt;
}

/** The backup's ids of the plays that proved to repeat another only once Trakt had been asked about their titles. */
const foldedSince = ({ plays }: Tables, { result: { plays: planned, offset } }: Stored): ReadonlySet<number> => {
  if (offset === undefined) return new Set();
  const ids = planned.filter(isVisible).map(({ id }) => id + offset);
  return new Set(plays.select({ ids, deliveries: ["duplicate"] }).map(({ id }) => id - offset));
};

/** Adds what a backup has and the diary lacks, and replies as any import does. */
export const restoreBackup: (
  backup: Backup,
  terms: { readonly format: string; readonly preview: boolean; readonly view: Viewpoint },
) => Work<Outcome<ImportData>, Failure, Texts> = Effect.fn("restoreBackup")(function* (
  backup,
  { format, preview, view: { zone } },
) {
  const [diary, texts, session] = [yield* DiaryStore, yield* Texts, yield* currentSession];
  yield* pullLists;
  const write = (trustsNames: boolean): Work<Stored> =>
    writeChange({ kind: "import", format, about: () => format, timezone: zone }, (tables) => {
      const plan = planOn(tables, backup, zone, trustsNames);
      return { ...plan, offset: store(tables, backup, plan) };
    });
  const rehearse = (trustsNames: boolean): Work<Stored> =>
    diary.rehearse((tables) => ({ result: planOn(tables, backup, zone, trustsNames) }));
  const {
    committed,
    receipt,
    sent,
    settled,
    stored: folded,
  } = yield* record({
    preview,
    titles: backup.titles,
    hasRatings: false,
    needsProfile: true,
    commit: (mode, trustsNames) => (mode === "write" ? write : rehearse)(trustsNames),
    // Titles that were kept as typed cannot go to Trakt until they are found there.
    afterCommit: session && identifyBacklog({ budgetMs: BACKLOG_LOOKUP_MS }),
    readBack: foldedSince,
  });

  const { marks } = committed.result;
  const plays = committed.result.plays.filter((play) => isVisible(play) && !folded.has(play.id));
  const repeated = [
    ...committed.result.repeated,
    ...backup.plays.flatMap(({ id }, place) => (folded.has(id) ? place : [])),
  ];
  const [ratings = 0, listed = 0] = ["ratings", "watchlist"].map(
    (name) => marks.filter(({ list }) => list === name).length,
  );
  const dated = plays.flatMap(({ watchedAt }) => watchedAt ?? []);
  const [firstDate, lastDate] = [dated[0], dated.at(-1)].map((at) => (at === undefined ? at : localDay(at, zone)));
  const counts = {
    format,
    rows: plays.length + ratings + repeated.length,
    plays: plays.length,
    ratings,
    newPlays: plays.length,
    ...reportSkips(
      repeated.map((place) => ({ line: place + 1, reason: "duplicate" })),
      texts,
    ),
    listed,
    samples: preview ? plays.slice(-SAMPLES).map(({ id: _, ...play }) => viewPlay(play, zone)) : undefined,
    undated: plays.length - dated.length,
    firstDate,
    lastDate,
    loggingDates: 0,
  };
  const shows = marks.length - ratings - listed;
  const notes = [...(shows > 0 ? [phrase("notes.backup_statuses", { shows })] : []), ...settled];
  const wouldWait = [...plays, ...marks].filter(({ problem }) => problem);
  return yield* importReply({ counts, notes, preview, wouldWait, sent, receipt });
});

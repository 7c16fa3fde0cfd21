import * as Effect from "effect/Effect";
import { localDay } from "../../domain/dates/calendar-day.js";
import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import { TRAKT_LISTS } from "../../domain/diary/mark.js";
import { isVisible, type Play } from "../../domain/diary/play.js";
import type { Failure } from "../../domain/errors.js";
import { type Backup, toBackup } from "../../domain/exports/backup.js";
import { planRestore, type RestorePlan } from "../../domain/imports/restore.js";
import { phrase } from "../../domain/phrase.js";
import { type Outcome, readDiary, type Work } from "../call/call.js";
import { currentSession, tryTrakt } from "../call/session.js";
import { DiaryStore, type Tables } from "../ports/diary-store.js";
import { Texts } from "../ports/texts.js";
import { pullList } from "../sync/lists.js";
import { BACKLOG_LOOKUP_MS, identifyBacklog } from "../titles/backlog.js";
import { writeChange } from "./change.js";
import { playsToCompare } from "./commit.js";
import { type ImportData, importReply, reportSkips } from "./import-reply.js";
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

const planOn = (tables: Tables, backup: Backup, zone: string): RestorePlan => {
  const titles = tables.titles.keepAll(backup.titles);
  const plays = playsToCompare(tables, titles, backup.plays);
  return planRestore(backup, { titles, plays, marks: tables.marks.select({}), zone });
};

/** Each play comes back under its own log or import. In a diary that has never had an entry, it keeps its id too. */
const store = ({ plays, marks, receipts }: Tables, backup: Backup, plan: RestorePlan): void => {
  const used = new Set(plan.plays.map(({ receiptId }) => receiptId));
  const receiptIds = new Map(
    backup.receipts.filter(({ id }) => used.has(id)).map(({ id, ...terms }) => [id, receipts.create(terms).id]),
  );
  const offset = plays.reserveIds(plan.plays.reduce((last, { id }) => Math.max(last, id), 0)) - 1;
  const renumbered = (play: Play): Play => ({
    ...play,
    id: play.id + offset,
    successorId: play.successorId && play.successorId + offset,
    receiptId: receiptIds.get(play.receiptId ?? 0),
  });
  plays.apply({ update: [...plan.plays.map(renumbered), ...plan.annotated] });
  marks.apply({ save: plan.marks });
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
  const writing = writeChange({ kind: "import", format, about: () => format, timezone: zone }, (tables) => {
    const plan = planOn(tables, backup, zone);
    store(tables, backup, plan);
    return plan;
  });
  const rehearsing = diary.rehearse((tables) => ({ result: planOn(tables, backup, zone), receipt: undefined }));
  const { committed, receipt, sent } = yield* record({
    preview,
    titles: backup.titles,
    hasRatings: false,
    needsProfile: true,
    commit: (): Work<Pick<Effect.Effect.Success<typeof writing>, "result" | "receipt">> =>
      preview ? rehearsing : writing,
    // Titles that were kept as typed cannot go to Trakt until they are found there.
    afterCommit: session && identifyBacklog({ budgetMs: BACKLOG_LOOKUP_MS }),
    readBack: () => undefined,
  });

  const { marks, repeated } = committed.result;
  const plays = committed.result.plays.filter(isVisible);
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
  const notes = shows > 0 ? [phrase("notes.backup_statuses", { shows })] : [];
  const wouldWait = [...plays, ...marks].filter(({ problem }) => problem);
  return yield* importReply({ counts, notes, preview, wouldWait, sent, receipt });
});

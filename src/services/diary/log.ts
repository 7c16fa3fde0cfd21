import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { readAnnotations } from "../../domain/diary/annotations.js";
import { asRetryOf, RETRY_WINDOW } from "../../domain/diary/drafts.js";
import {
  annotationNotes,
  asPlanned,
  type LogLists,
  logNotes,
  ratedNotes,
  unsentPlays,
  withAlreadyWatched,
  wouldRateNotes,
} from "../../domain/diary/log.js";
import type { Draft } from "../../domain/diary/plan.js";
import { isPending, isVisible, type NewPlay, type Play } from "../../domain/diary/play.js";
import { type Annotations, itemKey } from "../../domain/diary/watch.js";
import type { Failure } from "../../domain/errors.js";
import { phrase } from "../../domain/phrase.js";
import { refusalAmong } from "../../domain/sync/verdict.js";
import { distinctTitles, naming } from "../../domain/titles/lists.js";
import type { Title } from "../../domain/titles/title.js";
import { wholeNumber } from "../../domain/whole-number.js";
import { conclude, type Outcome, readDiary, type Work, writeDiary } from "../call/call.js";
import { whyUnchecked } from "../call/catalogue.js";
import { currentSession } from "../call/session.js";
import { DiaryStore, type Tables } from "../ports/diary-store.js";
import { Texts } from "../ports/texts.js";
import { SHORT_BACKLOG_MS } from "../sync/push.js";
import { identifyNamed } from "../titles/backlog.js";
import type { WatchRequest } from "../titles/resolve.js";
import { toUnresolved } from "../titles/title-view.js";
import { type Committed, commit, receiptName } from "./commit.js";
import { type LogData, logData } from "./log-reply.js";
import { prepareLog } from "./prepare.js";
import { ratingsOf } from "./ratings.js";
import { record } from "./record.js";
import { unsettledIn } from "./unsettled.js";

export interface LogOptions extends Annotations {
  readonly timezone?: string;
  /** Left out, only a whole show is previewed. */
  readonly preview?: boolean;
  readonly allowDuplicates?: boolean;
  readonly rating?: number;
}

/** What the diary holds after delivery, so that the reply reports facts and not intentions. */
const asStored = ({ plays }: Tables, { plan, ids }: Committed<Draft>): LogLists => {
  const all = plays.select({ titles: distinctTitles([...plan.plays, ...plan.skipped.map(({ kept }) => kept)]) });
  const byId = new Map(all.map((play) => [play.id, play]));
  const overwritten = new Map(
    all
      .filter(({ delivery }) => delivery === "overwritten" || delivery === "local")
      .map((play) => [play.successorId, play]),
  );
  const standingFor = (play: NewPlay): NewPlay =>
    all.find((other) => isVisible(other) && itemKey(other) === itemKey(play) && other.watchedAt === play.watchedAt) ??
    all.findLast((other) => isVisible(other) && itemKey(other) === itemKey(play)) ??
    play;
  const own: Play[] = ids.flatMap((id) => byId.get(id) ?? []);
  const lateDuplicates = own.filter(({ delivery }) => delivery === "duplicate");
  return {
    logged: own
      .filter(({ delivery }) => delivery !== "duplicate")
      .map((play) => ({ play, overwritten: overwritten.get(play.id) })),
    skipped: [...plan.skipped, ...lateDuplicates.map((kept) => ({ kept, reason: "duplicate" as const }))].map(
      ({ kept, reason }) => ({ kept: standingFor(kept), reason }),
    ),
  };
};

const asTheyAreNow = ({ plays }: Tables, earlier: readonly Play[]): readonly Play[] => {
  const byId = new Map(plays.select({ ids: earlier.map(({ id }) => id) }).map((play) => [play.id, play]));
  return earlier.map((play) => byId.get(play.id) ?? play);
};

const droppedAmong = ({ marks }: Tables, plays: readonly NewPlay[]): readonly Title[] =>
  marks
    .select({ list: "dropped", titles: distinctTitles(plays) })
    .flatMap(({ title, value }) => (value > 0 ? title : []));

/** A duplicate that the reply itself reports as skipped was never logged, so an undo must not stop at it. */
const forgetSkipped = ({ plays, receipts }: Tables, { ids, receipt }: Committed<Draft>): void => {
  if (receipt) receipts.save({ ...receipt, added: receipt.added - plays.count({ ids, deliveries: ["duplicate"] }) });
};

/** The plays of the newest log, if it is recent and has not reached Trakt. */
const failedTry = ({ plays, receipts }: Tables, now: number): readonly number[] => {
  const receipt = receipts.newestLog();
  if (!receipt || now - receipt.createdAt > RETRY_WINDOW) return [];
  const own = plays.select({ receiptId: receipt.id, visible: true }).filter(({ origin }) => origin === "log");
  return own.some(isPending) ? own.map(({ id }) => id) : [];
};

/** The work of the three logging tools: find the titles, record the watches, and report what is true afterwards. */
export const logWatches: (
  requests: readonly WatchRequest[],
  options: LogOptions,
) => Work<Outcome<LogData>, Failure, Texts> = Effect.fn("logWatches")(function* (
  requests,
  { timezone, allowDuplicates = false, ...options },
) {
  const given = { ...(yield* readAnnotations(options)), rating: yield* wholeNumber("rating", options.rating, 1, 10) };
  // Asked before history is read, which may show that the failed try arrived after all.
  const now = yield* Clock.currentTimeMillis;
  const tried = allowDuplicates && (yield* currentSession) ? yield* readDiary((tables) => failedTry(tables, now)) : [];
  const { view, ready, failed } = yield* prepareLog(requests, { timezone, allowDuplicates, given });
  if (failed[0] && requests.length === 1) return yield* failed[0].failure;
  const checked = ready.filter((watch) => watch.checked);
  yield* identifyNamed(checked.map(({ reading }) => reading.title));

  const preview = options.preview ?? ready.some(({ isWholeShow }) => isWholeShow);
  const [drafts, diary] = [ready.flatMap((watch) => watch.drafts), yield* DiaryStore];
  const ratings = ready.flatMap((watch) => watch.ratings);
  const watched = ready.flatMap(({ alreadyWatched }) => alreadyWatched);
  const { committed, stored, receipt, settled } = yield* record({
    preview: preview || ready.length === 0,
    titles: distinctTitles(ready),
    hasRatings: ratings.length > 0,
    needsProfile: preview,
    backlogMs: SHORT_BACKLOG_MS,
    commit: (mode, trustsNames) =>
      diary[mode]((tables) =>
        commit(tables, {
          origin: "log",
          drafts: asRetryOf(drafts, tables.plays.select({ ids: tried, visible: true })),
          ratings,
          remarks: ready.flatMap(({ remarks }) => remarks),
          checkedTitles: checked.map(({ title }) => title),
          trustsNames,
          ...view,
        }),
      ),
    readBack: (tables, committed, receipt) => ({
      ratingOf: ratingsOf(tables, [...drafts, ...watched]),
      lists: preview ? asPlanned(committed.plan) : asStored(tables, committed),
      watched: asTheyAreNow(tables, watched),
      dropped: receipt ? droppedAmong(tables, committed.plan.plays) : [],
      unsentMarks: receipt ? tables.marks.select({ receiptId: receipt.id, pending: true }) : [],
    }),
  });
  if (receipt && stored.lists.logged.length < committed.ids.length) {
    yield* writeDiary((tables) => forgetSkipped(tables, committed));
  }

  const unsent = preview ? [] : [...unsentPlays(stored.lists), ...stored.unsentMarks];
  const verdict = yield* conclude({ work: "entry", isPending: unsent.length > 0, refusal: refusalAmong(unsent) });
  const result = { ...withAlreadyWatched(stored.lists, stored.watched), preview, zone: view.zone };
  const texts = yield* Texts;
  const { question, notes: doubts } = unsettledIn(ready, result, texts);
  const isUnchecked = ready.some((watch) => !(watch.checked || watch.unsettled || watch.overruled || watch.heldBack));
  const held = ready.flatMap(({ reading, heldBack }) => (heldBack ? { name: reading.title, failure: heldBack } : []));
  return {
    data: {
      ...logData(result, stored.ratingOf),
      question,
      unresolved: [...failed, ...held].map(({ name, failure }) => toUnresolved(name, failure, texts)),
      receipt: receipt && receiptName(receipt),
    },
    failure: failed[0]?.failure ?? verdict.failure,
    notes: [
      ...logNotes(result, allowDuplicates),
      ...(preview ? wouldRateNotes(ratings) : [...ratedNotes(ratings, drafts), ...annotationNotes(committed.plan)]),
      ...naming("notes.still_dropped", stored.dropped),
      ...(committed.replacedMarks > 0 ? [phrase("notes.marks_replaced", { marks: committed.replacedMarks })] : []),
      ...ready.flatMap(({ notes }) => notes),
      ...doubts,
      ...settled,
      ...(isUnchecked ? [yield* whyUnchecked] : []),
      ...verdict.notes,
    ],
  };
});

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { asRetryOf, RETRY_WINDOW } from "../../domain/diary/drafts.js";
import type { Draft } from "../../domain/diary/plan.js";
import { isOnTrakt, isVisible, type NewPlay, type Play } from "../../domain/diary/play.js";
import { itemKey } from "../../domain/diary/watch.js";
import type { Failure } from "../../domain/errors.js";
import { phrase } from "../../domain/phrase.js";
import type { Outcome } from "../outcome.js";
import { DiaryStore, type Tables } from "../ports/diary-store.js";
import { Texts } from "../ports/texts.js";
import type { Services } from "../services.js";
import { deliver, SHORT_BACKLOG_MS } from "../sync/deliver.js";
import { attempt, openLink, refreshProfile } from "../sync/link.js";
import { refreshList } from "../sync/lists.js";
import { pendingNote, unsentFailure } from "../sync/setbacks.js";
import { identifyNamed } from "../titles/backlog.js";
import { openCatalogue, uncheckedNote } from "../titles/catalogue.js";
import { distinctTitles } from "../titles/item-titles.js";
import { toUnresolved } from "../titles/unresolved.js";
import type { Subject } from "./choose-reading.js";
import { type Committed, commit, receiptName } from "./commit.js";
import { type LogData, type LogResult, logData, logNotes } from "./log-reply.js";
import { prepareLog } from "./prepare.js";

export interface LogOptions {
  readonly timezone?: string;
  /** Left out, only a whole show is previewed. */
  readonly preview?: boolean;
  readonly allowDuplicates?: boolean;
  readonly rating?: number;
}

type Lists = Pick<LogResult, "logged" | "skipped">;

const asPlanned = ({ plan }: Committed<Draft>): Lists => ({
  logged: plan.plays.map((play) => ({ play, overwritten: plan.overwrites.get(play) })),
  skipped: plan.skipped,
});

/** What the diary holds after delivery, so that the reply reports facts and not intentions. */
const asStored = ({ plays }: Tables, { plan, ids }: Committed<Draft>): Lists => {
  const all = plays.select({ titles: distinctTitles([...plan.plays, ...plan.skipped.map(({ kept }) => kept)]) });
  const byId = new Map(all.map((play) => [play.id, play]));
  const overwritten = new Map(
    all.filter((play) => play.delivery === "overwritten").map((play) => [play.successorId, play]),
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

/** A duplicate that the reply itself reports as skipped was never logged, so an undo must not stop at it. */
const forgetSkipped = ({ plays, receipts }: Tables, { ids, receipt }: Committed<Draft>): void => {
  if (receipt) receipts.save({ ...receipt, added: receipt.added - plays.count({ ids, deliveries: ["duplicate"] }) });
};

/** The plays of the newest log, if it is recent and has not reached Trakt. */
const failedTry = ({ plays, receipts }: Tables, now: number): readonly number[] => {
  const receipt = receipts.newestLog();
  if (!receipt || now - receipt.createdAt > RETRY_WINDOW) return [];
  const own = plays.select({ receiptId: receipt.id, visible: true }).filter(({ origin }) => origin === "log");
  return own.every(isOnTrakt) ? [] : own.map(({ id }) => id);
};

/** The write path of the three logging tools: find the titles, plan, commit, send, and report what is true afterwards. */
export const logSubjects = (
  subjects: readonly Subject[],
  options: LogOptions,
): Effect.Effect<Outcome<LogData>, Failure, Services> =>
  Effect.gen(function* () {
    const [diary, texts] = [yield* DiaryStore, yield* Texts];
    const [catalogue, link] = [yield* openCatalogue, yield* openLink];
    const { timezone, rating, allowDuplicates = false } = options;
    // Asked before history is read, which may show that the failed try arrived after all.
    const now = yield* Clock.currentTimeMillis;
    const tried = link && allowDuplicates ? yield* diary.read((tables) => failedTry(tables, now)) : [];
    const { view, results } = yield* prepareLog(subjects, { catalogue, link, timezone, allowDuplicates });
    const ready = results.flatMap((result) => (Either.isRight(result) ? [result.right] : []));
    const failures = results.flatMap((result, index) =>
      Either.isLeft(result) ? [{ name: subjects[index]?.readings[0].title ?? "", failure: result.left }] : [],
    );
    const [firstFailure] = failures;
    if (firstFailure && subjects.length === 1) return yield* firstFailure.failure;

    const preview = options.preview ?? ready.some(({ isWholeShow }) => isWholeShow);
    if (preview) yield* attempt(link, refreshProfile);
    if (rating !== undefined) yield* attempt(link, (open) => refreshList(open, "ratings", { distrust: true }));
    const checked = ready.filter((subject) => subject.checked);
    yield* identifyNamed(
      catalogue,
      checked.map(({ reading }) => reading.title),
    );
    const drafts = ready.flatMap((subject) => subject.drafts);
    const committed = yield* (preview ? diary.rehearse : diary.write)((tables) =>
      commit(tables, {
        origin: "log",
        drafts: asRetryOf(drafts, tables.plays.select({ ids: tried, visible: true })),
        ratings: rating === undefined ? [] : drafts.map((draft) => ({ ...draft, value: rating })),
        checkedTitles: checked.map(({ title }) => title),
        trustsNames: !catalogue.source,
        ...view,
      }),
    );
    const receipt = preview ? undefined : committed.receipt;
    if (!preview && ready.length > 0) yield* deliver(link, { receiptId: receipt?.id, backlogMs: SHORT_BACKLOG_MS });

    const lists = preview ? asPlanned(committed) : yield* diary.read((tables) => asStored(tables, committed));
    if (receipt && lists.logged.length < committed.ids.length) {
      yield* diary.write((tables) => forgetSkipped(tables, committed));
    }
    const watched = ready.flatMap(({ alreadyWatched }) => alreadyWatched);
    const skipped = [...lists.skipped, ...watched.map((kept) => ({ kept, reason: "already_watched" as const }))];
    const result = { logged: lists.logged, skipped, preview, zone: view.zone };
    const touched = preview ? [] : [...lists.logged.map(({ play }) => play), ...lists.skipped.map(({ kept }) => kept)];
    const unsent = [
      ...touched.filter((play) => isVisible(play) && !isOnTrakt(play)),
      ...(receipt ? yield* diary.read(({ marks }) => marks.select({ receiptId: receipt.id, pending: true })) : []),
    ];
    const isRefused = unsent.some(({ problem }) => problem?.refused);
    return {
      data: {
        ...logData(result),
        unresolved: failures.map(({ name, failure }) => toUnresolved(name, failure, texts)),
        receipt: receipt && receiptName(receipt),
      },
      failure: firstFailure?.failure ?? unsentFailure(unsent, link, catalogue),
      notes: [
        // With allowDuplicates, only another try at a failed log is skipped, and a third would be a second play.
        ...logNotes(result).filter(({ key }) => !(allowDuplicates && key === "notes.try_allow_duplicates")),
        ...(rating !== undefined && !preview ? [phrase("notes.rated", { rating })] : []),
        ...(committed.replacedMarks > 0 ? [phrase("notes.marks_replaced", { marks: committed.replacedMarks })] : []),
        ...ready.flatMap(({ notes }) => notes),
        ...(checked.length < ready.length ? [uncheckedNote(catalogue)] : []),
        ...(unsent.length > 0 ? [yield* pendingNote(link, isRefused)] : []),
      ],
    };
  });

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { ConfigError } from "../../../domain/errors.js";
import { phrase } from "../../../domain/phrase.js";
import { catalogueOutage } from "../../../domain/sync/outage.js";
import { hasAnyId, titleLabel } from "../../../domain/titles/title.js";
import { wholeNumber } from "../../../domain/whole-number.js";
import { conclude, readDiary, writeDiary } from "../../call/call.js";
import { catalogueFor } from "../../call/catalogue.js";
import { outagesSoFar } from "../../call/outages.js";
import { currentSession, tryTrakt } from "../../call/session.js";
import { Caller } from "../../ports/caller.js";
import type { Catalogue } from "../../ports/catalogues.js";
import type { Tables } from "../../ports/diary-store.js";
import { Texts } from "../../ports/texts.js";
import { pullProfile } from "../../sync/copy.js";
import { pullHistory } from "../../sync/pull.js";
import { backlogSize, push } from "../../sync/push.js";
import { checkingNotes, identifyBacklog, uncheckedEntries } from "../../titles/backlog.js";
import { answerWaiting, listWaiting, Waiting, waitingEntries } from "../../titles/waiting.js";
import { ID_ARGUMENTS, missing, optionalFlag, optionalNumber, optionalText, readIds } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  full: optionalFlag,
  playId: optionalNumber,
  traktId: optionalNumber,
  tmdbId: optionalNumber,
  id: optionalText,
});
type Input = typeof input.Type;

const output = Schema.Struct({
  sent: Schema.Number,
  removed: Schema.Number,
  /** Pending plays that Trakt turned out to have already. */
  duplicates: Schema.Number,
  /** Ratings and watchlist changes sent. */
  listChanges: Schema.Number,
  /** Changes that another call will send or, with the open catalogues, check. */
  remaining: Schema.Number,
  waiting: Schema.Array(Waiting),
  waitingTotal: Schema.Number,
  /** The copy of Trakt's history is whole and current or, with the open catalogues, everything has been checked. */
  complete: Schema.Boolean,
});

const answer = Effect.fnUntraced(function* ({ scheme }: Catalogue, args: Input) {
  const [playId, ids] = [yield* wholeNumber("playId", args.playId, 1), yield* readIds(args)];
  if (playId === undefined) return hasAnyId(ids) ? yield* missing("playId") : [];
  if (!hasAnyId(ids)) return yield* missing(ID_ARGUMENTS.find((name) => name === `${scheme}Id`) ?? "id");
  return [phrase("notes.answered", { title: titleLabel(yield* answerWaiting(playId, ids)) })];
});

const retryRefused = ({ plays, marks }: Tables): void => {
  const refused = plays.select({ deliveries: ["unsent"], waiting: true }).filter(({ problem }) => problem?.refused);
  plays.apply({ update: refused.map((play) => ({ ...play, problem: undefined })) });
  const refusedMarks = marks.select({ pending: true }).filter(({ problem }) => problem?.refused);
  marks.apply({ save: refusedMarks.map((mark) => ({ ...mark, problem: undefined })) });
};

/** Looks the backlog up, sends it and reads Trakt's history. `full` retries what was refused and reads everything. */
const syncBothWays = Effect.fn("syncBothWays")(function* (full: boolean | undefined) {
  if (full) yield* Effect.zipRight(writeDiary(retryRefused), tryTrakt(pullProfile));
  // Half the time at most, so that every call also sends some of what it has found.
  const timeLeft = (yield* Caller).deadline - (yield* Clock.currentTimeMillis);
  const budgetMs = (yield* currentSession) ? timeLeft / 2 : undefined;
  const merged = yield* identifyBacklog({ retryWaiting: true, budgetMs });
  const before = yield* push({});
  const history = yield* tryTrakt(pullHistory({ full }));
  // Reading history can bring more to do, such as the late copy of a write that was given up for lost.
  const after = yield* push({});
  return {
    sent: before.sent + after.sent,
    removed: before.removed + after.removed,
    duplicates: merged + before.duplicates + after.duplicates,
    listChanges: before.marks + after.marks,
    complete: history === "whole",
  };
});

export const syncDiary: Tool<"sync_diary", Input, typeof output.Type> = {
  name: "sync_diary",
  toolset: "diary",
  access: "write",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const [catalogue, texts] = [yield* catalogueFor(), yield* Texts];
      if (!catalogue) return yield* new ConfigError({ reason: "trakt_not_configured" });
      const answered = yield* answer(catalogue, args);
      const { complete, ...counts } = yield* syncBothWays(args.full);
      const { sent, removed, listChanges } = counts;

      const { stuck, remaining } = yield* readDiary((tables) => ({
        stuck: waitingEntries(tables),
        remaining: catalogue.isTracker ? backlogSize(tables) : 0,
      }));
      const unchecked = yield* uncheckedEntries;
      const open = stuck.filter(({ problem }) => !problem?.refused);
      const [questions, refused] = [listWaiting(open, texts).waitingTotal, stuck.length - open.length];
      const { notes, failure } = yield* conclude({ work: "sync" });
      const isCutShort = catalogue.isComplete && catalogueOutage(yield* outagesSoFar);
      const hasMore = remaining > 0 || (!complete && (yield* currentSession)) || isCutShort;
      const checked = phrase(catalogue.isComplete ? "notes.checked_against_tmdb" : "notes.checked_against_open");
      return {
        data: {
          ...counts,
          remaining: remaining + unchecked,
          ...listWaiting(stuck, texts),
          complete: catalogue.isComplete ? complete : unchecked === 0,
        },
        failure,
        notes: [
          ...answered,
          ...(unchecked > 0
            ? yield* checkingNotes
            : [catalogue.isTracker ? phrase("notes.synced", { sent, removed }) : checked]),
          ...(listChanges > 0 ? [phrase("notes.list_changes_sent", { changes: listChanges })] : []),
          ...(hasMore && !failure ? [phrase("notes.sync_again", { remaining })] : []),
          ...notes,
          ...(questions > 0 ? [phrase("notes.questions_waiting", { titles: questions })] : []),
          ...(refused > 0 ? [phrase("notes.refusals_waiting", { entries: refused })] : []),
        ],
      };
    }),
};

import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { ConfigError, type Failure, TraktError } from "../../../domain/errors.js";
import { type Phrase, phrase } from "../../../domain/phrase.js";
import { titleLabel } from "../../../domain/titles/title.js";
import { wholeNumber } from "../../../domain/whole-number.js";
import type { TitleSource } from "../../ports/catalogues.js";
import { DiaryStore } from "../../ports/diary-store.js";
import { Texts } from "../../ports/texts.js";
import { backlogSize } from "../../sync/backlog-size.js";
import { syncBothWays } from "../../sync/both-ways.js";
import { openLink } from "../../sync/link.js";
import { isPause, pauseNotes, saved } from "../../sync/setbacks.js";
import { openCatalogue } from "../../titles/catalogue.js";
import { hasIds } from "../../titles/find.js";
import { answerWaiting, listWaiting, Waiting, waitingEntries } from "../../titles/waiting.js";
import { missing, optionalFlag, optionalNumber, readIds } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  full: optionalFlag,
  playId: optionalNumber,
  traktId: optionalNumber,
  tmdbId: optionalNumber,
});
type Input = typeof input.Type;

const output = Schema.Struct({
  sent: Schema.Number,
  removed: Schema.Number,
  /** Pending plays that Trakt turned out to have already. */
  duplicates: Schema.Number,
  /** Ratings and watchlist changes sent. */
  listChanges: Schema.Number,
  /** Changes that another call will send. */
  remaining: Schema.Number,
  waiting: Schema.Array(Waiting),
  waitingTotal: Schema.Number,
  /** The copy of Trakt's history is whole and current. */
  complete: Schema.Boolean,
});

const answer = (source: TitleSource, args: Input): Effect.Effect<readonly Phrase[], Failure, DiaryStore> =>
  Effect.gen(function* () {
    const [playId, ids] = [yield* wholeNumber("playId", args.playId, 1), yield* readIds(args)];
    if (playId === undefined) return hasIds(ids) ? yield* missing("playId") : [];
    if (!hasIds(ids)) return yield* missing(source.name === "trakt" ? "traktId" : "tmdbId");
    return [phrase("notes.answered", { title: titleLabel(yield* answerWaiting(source, playId, ids)) })];
  });

export const syncDiary: Tool<"sync_diary", Input, typeof output.Type> = {
  name: "sync_diary",
  toolset: "diary",
  access: "write",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const [diary, texts] = [yield* DiaryStore, yield* Texts];
      const [catalogue, link] = [yield* openCatalogue, yield* openLink];
      if (!catalogue.source) return yield* new ConfigError({ reason: "trakt_not_configured" });
      const answered = yield* answer(catalogue.source, args);
      const { sent, removed, duplicates, marks, complete } = yield* syncBothWays(catalogue, link, args.full);

      const { stuck, backlog } = yield* diary.read((tables) => ({
        stuck: waitingEntries(tables),
        backlog: backlogSize(tables),
      }));
      const usesTrakt = catalogue.source.name === "trakt";
      const data = {
        sent,
        removed,
        duplicates,
        listChanges: marks,
        remaining: usesTrakt ? backlog : 0,
        ...listWaiting(stuck, texts),
        complete,
      };
      const open = stuck.filter(({ problem }) => !problem?.refused);
      const [questions, refused] = [listWaiting(open, texts).waitingTotal, stuck.length - open.length];
      const causes = [link?.failure, catalogue.failure].flatMap((cause) => (cause && !isPause(cause) ? [cause] : []));
      const [cause] = usesTrakt && !link ? [new TraktError({ reason: "not_logged_in" })] : causes;
      const hasMore = data.remaining > 0 || (link !== undefined && !data.complete) || catalogue.failure !== undefined;
      return {
        data,
        failure: cause?._tag === "TraktError" ? saved(cause) : cause,
        notes: [
          ...answered,
          usesTrakt ? phrase("notes.synced", { sent, removed }) : phrase("notes.checked_against_tmdb"),
          ...(data.listChanges > 0 ? [phrase("notes.list_changes_sent", { changes: data.listChanges })] : []),
          ...(hasMore && !cause ? [phrase("notes.sync_again", { remaining: data.remaining })] : []),
          ...pauseNotes(link?.failure, catalogue.failure),
          ...(questions > 0 ? [phrase("notes.questions_waiting", { titles: questions })] : []),
          ...(refused > 0 ? [phrase("notes.refusals_waiting", { entries: refused })] : []),
        ],
      };
    }),
};

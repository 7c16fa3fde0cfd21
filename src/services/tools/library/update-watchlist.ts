import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { mayBeShow } from "../../../domain/diary/mark.js";
import { titleKey } from "../../../domain/diary/watch.js";
import { type Failure, ValidationError } from "../../../domain/errors.js";
import { LIMITS, withinCount } from "../../../domain/limits.js";
import { distinctTitles, naming } from "../../../domain/titles/lists.js";
import { readTitleQuery, type TitleRequest } from "../../../domain/titles/query.js";
import { NamedTitle, nameTitle, titleLabel } from "../../../domain/titles/title.js";
import { readDiary } from "../../call/call.js";
import { currentSession } from "../../call/session.js";
import { receiptName } from "../../diary/commit.js";
import { firstQuestion, Question } from "../../diary/unsettled.js";
import { Texts } from "../../ports/texts.js";
import { toUnresolved, Unresolved } from "../../titles/title-view.js";
import { concludeMarks, refreshList } from "../../watch-next/marks.js";
import { titleToAdd, titleToRemove, watchlistOf } from "../../watch-next/watchlist.js";
import { addToWatchlist, removeFromWatchlist } from "../../watch-next/watchlist-changes.js";
import { emptyList, firstGiven, ID_ARGUMENTS, readIds, whichTitle } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  action: Schema.Literal("add", "remove"),
  titles: Schema.Array(Schema.String),
  type: Schema.optional(Schema.Literal("movie", "show")),
  ...whichTitle,
});
type Input = typeof input.Type;

const Changed = Schema.extend(NamedTitle, Schema.Struct({ status: Schema.Literal("synced", "pending") }));

const output = Schema.Struct({
  added: Schema.Array(Changed),
  removed: Schema.Array(Changed),
  /** Already on the watchlist, or already off it. */
  skipped: Schema.Array(NamedTitle),
  unresolved: Schema.Array(Unresolved),
  question: Schema.optional(Question),
  /** The watchlist's length afterwards. */
  total: Schema.Number,
  /** For `undo_log`. Missing when nothing changed. */
  receipt: Schema.optional(Schema.String),
});

const ACTIONS = {
  add: { find: titleToAdd, change: addToWatchlist, done: "notes.listed", needless: "notes.already_listed" },
  remove: {
    find: titleToRemove,
    change: removeFromWatchlist,
    done: "notes.unlisted",
    needless: "notes.was_not_listed",
  },
} as const;

const CONCURRENT_TITLES = 4;

const readTitles = (args: Input): Either.Either<readonly TitleRequest[], Failure> =>
  Either.gen(function* () {
    const { titles, type: kind, year } = args;
    if (titles.length === 0) return yield* Either.left(emptyList("titles"));
    yield* withinCount("titles", titles.length, LIMITS.moviesPerCall);
    const name = firstGiven(args, "year", ...ID_ARGUMENTS);
    if (name && titles.length > 1)
      return yield* Either.left(new ValidationError({ reason: "id_for_many_titles", params: { name } }));
    const ids = yield* readIds(args);
    const queries = yield* Either.all(titles.map((title) => readTitleQuery("titles", title, { kind, year })));
    return queries.map((query) => ({ query, ids }));
  });

export const updateWatchlist: Tool<"update_watchlist", Input, typeof output.Type> = {
  name: "update_watchlist",
  toolset: "library",
  access: "write",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const [named, action] = [yield* readTitles(args), ACTIONS[args.action]];
      yield* refreshList("watchlist");
      const [texts, session] = [yield* Texts, yield* currentSession];
      const listed = yield* readDiary(watchlistOf);
      const context = { listed: distinctTitles(listed), unsure: distinctTitles(listed.filter(mayBeShow)) };
      const [unfound, settled] = yield* Effect.partition(
        named,
        (title) => Effect.mapError(action.find(title, context), (failure) => ({ title: title.query, failure })),
        { concurrency: CONCURRENT_TITLES },
      );
      if (unfound[0] && named.length === 1) return yield* unfound[0].failure;

      const { changed, skipped, refused, marks, receipt } = yield* action.change(settled);
      const unsent = yield* concludeMarks(marks);
      const pending = new Set(marks.filter((mark) => mark.pending).map(({ title }) => titleKey(title)));
      const views = changed.map((title): typeof Changed.Type => ({
        ...nameTitle(title),
        status: pending.has(titleKey(title)) || !session ? "pending" : "synced",
      }));
      const failures = [...unfound, ...refused];
      const ambiguous = settled.flatMap(({ unsettled }) =>
        unsettled && marks.some(({ problem }) => problem?.params?.name === unsettled.params?.name) ? unsettled : [],
      );
      const { question, notes: asking } = firstQuestion(ambiguous, marks, texts);
      return {
        data: {
          added: args.action === "add" ? views : [],
          removed: args.action === "remove" ? views : [],
          skipped: skipped.map(nameTitle),
          unresolved: failures.map(({ title, failure }) => toUnresolved(titleLabel(title), failure, texts)),
          question,
          total: (yield* readDiary(watchlistOf)).length,
          receipt: receipt && receiptName(receipt),
        },
        notes: [
          ...naming(action.done, changed),
          ...naming(action.needless, skipped),
          ...settled.flatMap(({ notes }) => notes),
          ...asking,
          ...naming(
            "notes.kind_unsure",
            distinctTitles(marks.filter((mark) => mayBeShow(mark) && !mark.problem?.options)),
          ),
          ...unsent.notes,
        ],
        failure: failures[0]?.failure ?? unsent.failure,
      };
    }),
};

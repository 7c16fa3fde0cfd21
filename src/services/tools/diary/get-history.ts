import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { Covered } from "../../../domain/dates/covered.js";
import { searchFor } from "../../../domain/diary/search.js";
import type { Annotations } from "../../../domain/diary/watch.js";
import { type Failure, InvalidInput } from "../../../domain/errors.js";
import { LIMITS, withinLength } from "../../../domain/limits.js";
import { phrase } from "../../../domain/phrase.js";
import { Completeness } from "../../../domain/sync/verdict.js";
import { readTitleQuery } from "../../../domain/titles/query.js";
import type { TitleKind } from "../../../domain/titles/title.js";
import { pastLastPage, readPaging } from "../../../domain/watch-next/paging.js";
import { readDiary } from "../../call/call.js";
import { openHistory } from "../../diary/history.js";
import { meantBy } from "../../diary/named.js";
import { MOST_PLAYS_LISTED, noteShortener, PlayView } from "../../diary/play-view.js";
import { viewRated } from "../../diary/ratings.js";
import { pullList } from "../../sync/lists.js";
import { optionalFlag, optionalNumber, optionalText, whichDays } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  ...whichDays,
  type: Schema.optional(Schema.Literal("movie", "episode")),
  title: optionalText,
  search: optionalText,
  limit: optionalNumber,
  page: optionalNumber,
});

const output = Schema.extend(
  Schema.Struct({
    plays: Schema.Array(PlayView),
    total: Schema.Number,
    hasMore: Schema.Boolean,
    partial: optionalFlag,
  }),
  Schema.extend(Covered, Completeness),
);

const readSearch = (text: string): Either.Either<(annotations: Annotations) => boolean, Failure> =>
  Either.flatMap(withinLength("search", text, LIMITS.labelLength), () =>
    Either.fromNullable(searchFor(text), () => new InvalidInput({ reason: "search_without_words" })),
  );

export const getHistory: Tool<"get_history", typeof input.Type, typeof output.Type> = {
  name: "get_history",
  toolset: "diary",
  access: "read",
  input,
  output,
  fit: (data) => ({ ...data, plays: noteShortener()(data.plays) }),
  run: (args) =>
    Effect.gen(function* () {
      const paging = yield* readPaging(args, { usual: 50, most: MOST_PLAYS_LISTED });
      const [limit, offset] = [paging.limit, (paging.page - 1) * paging.limit];
      const kind: TitleKind | undefined = args.type === "episode" ? "show" : args.type;
      const query = args.title === undefined ? undefined : yield* readTitleQuery("title", args.title, { kind });
      const search = args.search === undefined ? undefined : yield* readSearch(args.search);
      const { filter, view, covered, completeness, notes, failure } = yield* openHistory(args, pullList("ratings"));
      const meant = query && (yield* meantBy(query, yield* readDiary(({ titles }) => titles.watched({ kind }))));

      const data = yield* readDiary((tables) => {
        const { plays } = tables;
        const among = { ...filter, kind, titles: meant?.titles };
        const ids = search && plays.annotated(among, search);
        const page = plays.select(ids ? { ids } : among, { order: "last_watched", limit, offset });
        const total = ids?.length ?? plays.count(among);
        const views = viewRated(tables, page, view.zone);
        return { plays: views, total, hasMore: offset + limit < total, partial: meant?.partial };
      });
      const said = [
        ...(meant?.notes ?? []),
        ...(search && !query && data.total === 0 ? [phrase("notes.search_is_not_title")] : []),
        ...pastLastPage(data.total, paging),
      ];
      return { data: { ...data, ...covered, ...completeness }, notes: [...said, ...notes], failure };
    }),
};

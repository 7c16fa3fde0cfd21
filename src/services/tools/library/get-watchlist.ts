import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Mark, mayBeShow } from "../../../domain/diary/mark.js";
import { minutesOf } from "../../../domain/diary/watch.js";
import { phrase } from "../../../domain/phrase.js";
import { Completeness } from "../../../domain/sync/verdict.js";
import { distinctTitles, naming } from "../../../domain/titles/lists.js";
import { NamedTitle, nameTitle } from "../../../domain/titles/title.js";
import { judge, readFilter } from "../../../domain/watch-next/filter.js";
import { pageOf, readPaging } from "../../../domain/watch-next/paging.js";
import { conclude, readDiary } from "../../call/call.js";
import { Texts, type Translator } from "../../ports/texts.js";
import { refreshList } from "../../watch-next/marks.js";
import { watchlistOf } from "../../watch-next/watchlist.js";
import { optionalNumber, optionalText } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  type: Schema.optional(Schema.Literal("movie", "show")),
  genre: optionalText,
  maxMinutes: optionalNumber,
  limit: optionalNumber,
  page: optionalNumber,
});

const ItemView = Schema.extend(
  NamedTitle,
  Schema.Struct({
    season: optionalNumber,
    episode: optionalNumber,
    runtime: optionalNumber,
    genres: Schema.optional(Schema.Array(Schema.String)),
    released: optionalText,
    listedAt: Schema.String,
    status: Schema.Literal("synced", "pending"),
    /** Why it stays pending until a person acts. */
    problem: optionalText,
  }),
);

const output = Schema.extend(
  Schema.Struct({ items: Schema.Array(ItemView), total: Schema.Number, hasMore: Schema.Boolean }),
  Completeness,
);

const viewItem = (mark: Mark, texts: Translator): typeof ItemView.Type => ({
  ...nameTitle(mark.title),
  season: mark.season,
  episode: mark.episode,
  runtime: minutesOf(mark),
  genres: mark.title.genres?.length ? mark.title.genres : undefined,
  released: mark.title.released,
  listedAt: new Date(mark.markedAt).toISOString(),
  status: mark.pending ? "pending" : "synced",
  problem: mark.problem && texts.say(phrase(`errors.${mark.problem.reason}.message`, mark.problem.params)),
});

export const getWatchlist: Tool<"get_watchlist", typeof input.Type, typeof output.Type> = {
  name: "get_watchlist",
  toolset: "library",
  access: "read",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const [filter, paging] = [yield* readFilter(args), yield* readPaging(args, { usual: 50, most: 250 })];
      yield* refreshList("watchlist");
      const [listed, texts] = [yield* readDiary(watchlistOf), yield* Texts];

      const ofType = listed.filter((mark) => (args.type ?? mark.title.kind) === mark.title.kind || mayBeShow(mark));
      const fitting = ofType.filter((mark) => judge(mark, filter) === "fits");
      const unknown = ofType.filter((mark) => judge(mark, filter) === "unknown").length;
      const newestFirst = fitting.sort((a, b) => b.markedAt - a.markedAt || b.id - a.id);
      const { rows, total, hasMore, notes } = pageOf(newestFirst, paging);
      const verdict = yield* conclude({ work: "answer" });
      const items = rows.map((mark) => viewItem(mark, texts));
      return {
        data: { items, total, hasMore, ...verdict.completeness },
        notes: [
          ...(listed.length === 0 && verdict.completeness.complete ? [phrase("notes.watchlist_empty")] : []),
          ...notes,
          ...naming("notes.kind_unsure", distinctTitles(rows.filter(mayBeShow))),
          ...(unknown > 0 ? [phrase("notes.facts_unknown", { titles: unknown })] : []),
          ...verdict.notes,
        ],
        failure: verdict.failure,
      };
    }),
};

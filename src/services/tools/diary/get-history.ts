import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { nameKey } from "../../../domain/titles/name-key.js";
import { readTitleQuery, type TitleQuery } from "../../../domain/titles/query.js";
import type { Title, TitleKind } from "../../../domain/titles/title.js";
import { wholeNumber } from "../../../domain/whole-number.js";
import { DiaryStore } from "../../diary-store.js";
import { Completeness, openHistory } from "../../history/open-history.js";
import { MOST_PLAYS_LISTED, PlayView, viewPlay } from "../../history/play-view.js";
import { optionalNumber, optionalText, whichDays } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  ...whichDays,
  type: Schema.optional(Schema.Literal("movie", "episode")),
  title: optionalText,
  limit: optionalNumber,
  page: optionalNumber,
});

const output = Schema.extend(
  Schema.Struct({ plays: Schema.Array(PlayView), total: Schema.Number, hasMore: Schema.Boolean }),
  Completeness,
);

const DEFAULT_LIMIT = 50;
const MAX_PAGE = 1_000_000;

/** The titles of that very name or, if there are none, those whose name holds it. */
const named = ({ name, year }: TitleQuery, titles: readonly Title[]): readonly Title[] => {
  const key = nameKey(name);
  const ofYear = titles.filter((title) => year === undefined || title.year === year);
  const exact = ofYear.filter((title) => nameKey(title.name) === key);
  return exact.length > 0 ? exact : ofYear.filter((title) => nameKey(title.name).includes(key));
};

export const getHistory: Tool<"get_history", typeof input.Type, typeof output.Type> = {
  name: "get_history",
  toolset: "diary",
  access: "read",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const limit = yield* wholeNumber("limit", args.limit ?? DEFAULT_LIMIT, 1, MOST_PLAYS_LISTED);
      const offset = ((yield* wholeNumber("page", args.page ?? 1, 1, MAX_PAGE)) - 1) * limit;
      const kind: TitleKind | undefined = args.type === "episode" ? "show" : args.type;
      const query = args.title === undefined ? undefined : yield* readTitleQuery("title", args.title);
      const { filter, view, completeness, notes, failure } = yield* openHistory(args);

      const data = yield* (yield* DiaryStore).read(({ plays, titles }) => {
        const wanted = { ...filter, kind, titles: query && named(query, titles.watched({ kind })) };
        const page = plays.select(wanted, { order: "last_watched", limit, offset });
        const total = plays.count(wanted);
        return { plays: page.map((play) => viewPlay(play, view.zone)), total, hasMore: offset + limit < total };
      });
      return { data: { ...data, ...completeness }, notes, failure };
    }),
};

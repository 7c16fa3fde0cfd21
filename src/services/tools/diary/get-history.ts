import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Covered } from "../../../domain/dates/covered.js";
import { titleKey } from "../../../domain/diary/watch.js";
import { type Phrase, phrase } from "../../../domain/phrase.js";
import { Completeness } from "../../../domain/sync/verdict.js";
import { nameKey } from "../../../domain/titles/name-key.js";
import { nearTitles } from "../../../domain/titles/near.js";
import { readTitleQuery, type TitleQuery } from "../../../domain/titles/query.js";
import { type Title, type TitleKind, titleLabel } from "../../../domain/titles/title.js";
import { wholeNumber } from "../../../domain/whole-number.js";
import { tryCatalogue } from "../../call/catalogue.js";
import { openHistory } from "../../diary/history.js";
import { MOST_PLAYS_LISTED, PlayView, viewPlay } from "../../diary/play-view.js";
import { DiaryStore } from "../../ports/diary-store.js";
import { matchContext, searchFor } from "../../titles/search.js";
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
  Schema.extend(Covered, Completeness),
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

/** The diary's titles that the name means, if only as an alias or a translation that the catalogue knows. */
const meantBy = Effect.fnUntraced(function* (query: TitleQuery, watched: readonly Title[]) {
  const own = named(query, watched);
  if (own.length > 0 || watched.length === 0) return own;
  const context = yield* matchContext;
  const match = yield* tryCatalogue(query.kind, (catalogue) => searchFor(catalogue, query, context));
  if (match === undefined || match.kind === "none") return [];
  const keys = (match.kind === "found" ? [match.title] : match.titles).map(titleKey);
  return watched.filter((title) => keys.includes(titleKey(title)));
});

/** An empty list for a misspelt name would read as "never watched". */
const nearNotes = ({ name }: TitleQuery, watched: readonly Title[]): readonly Phrase[] => {
  const titles = nearTitles(name, watched).map(titleLabel).join(", ");
  return titles === "" ? [] : [phrase("notes.diary_near_titles", { name, titles })];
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
      const query = args.title === undefined ? undefined : yield* readTitleQuery("title", args.title, { kind });
      const { filter, view, covered, completeness, notes, failure } = yield* openHistory(args);

      const diary = yield* DiaryStore;
      const watched = query ? yield* diary.read(({ titles }) => titles.watched({ kind })) : [];
      const titles = query && (yield* meantBy(query, watched));
      const hints = query && titles?.length === 0 ? nearNotes(query, watched) : [];

      const data = yield* diary.read(({ plays }) => {
        const wanted = { ...filter, kind, titles };
        const page = plays.select(wanted, { order: "last_watched", limit, offset });
        const total = plays.count(wanted);
        return { plays: page.map((play) => viewPlay(play, view.zone)), total, hasMore: offset + limit < total };
      });
      return { data: { ...data, ...covered, ...completeness }, notes: [...hints, ...notes], failure };
    }),
};

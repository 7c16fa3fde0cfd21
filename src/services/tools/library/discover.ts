import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { ConfigError } from "../../../domain/errors.js";
import { type Phrase, phrase } from "../../../domain/phrase.js";
import { Completeness } from "../../../domain/sync/verdict.js";
import { isAmong } from "../../../domain/titles/lists.js";
import { readTitleQuery } from "../../../domain/titles/query.js";
import { kindsOf, type Title, type TitleKind, titleLabel } from "../../../domain/titles/title.js";
import { judge, readFilter, type TitleFilter } from "../../../domain/watch-next/filter.js";
import { pageOf, readPaging } from "../../../domain/watch-next/paging.js";
import { conclude, readDiary, type Work } from "../../call/call.js";
import { requireCatalogue } from "../../call/catalogue.js";
import { askTrakt, Session, tryTrakt } from "../../call/session.js";
import { pullWholeHistory } from "../../diary/history.js";
import type { Tables } from "../../ports/diary-store.js";
import { Trakt } from "../../ports/trakt.js";
import { pullList } from "../../sync/lists.js";
import { identifyTyped } from "../../titles/backlog.js";
import { resolveTitle } from "../../titles/resolve.js";
import { TitleView, viewTitle } from "../../titles/title-view.js";
import { conflict, firstGiven, missing, optionalNumber, optionalText, readIds } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  source: Schema.optional(Schema.Literal("trending", "popular", "recommended", "related")),
  type: Schema.optional(Schema.Literal("movie", "show")),
  title: optionalText,
  genre: optionalText,
  maxMinutes: optionalNumber,
  limit: optionalNumber,
  page: optionalNumber,
  year: optionalNumber,
  traktId: optionalNumber,
  id: optionalText,
});
type Input = typeof input.Type;

const output = Schema.extend(
  Schema.Struct({ results: Schema.Array(TitleView), total: Schema.Number, hasMore: Schema.Boolean }),
  Completeness,
);

interface Candidates {
  readonly titles: readonly Title[];
  readonly notes: readonly Phrase[];
}

/** Takes from each list in turn, so that neither kind crowds out the other. */
const interleaved = (lists: readonly (readonly Title[])[]): readonly Title[] =>
  lists
    .flatMap((titles) => titles.map((title, rank) => ({ title, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ title }) => title);

const candidatesFor = (args: Input, filter: TitleFilter): Work<Candidates> =>
  Effect.gen(function* () {
    const trakt = yield* Trakt;
    if (!trakt.titles) return yield* new ConfigError({ reason: "trakt_not_configured" });
    const source = args.source ?? (args.title === undefined ? "trending" : "related");
    if (source === "related") {
      if (args.title === undefined) return yield* missing("title");
      const query = yield* readTitleQuery("title", args.title, { kind: args.type, year: args.year });
      const { title, notes } = yield* resolveTitle(yield* requireCatalogue(), { query, ids: yield* readIds(args) });
      const about = phrase("notes.related_to", { title: titleLabel(title) });
      return { titles: yield* trakt.related(title), notes: [about, ...notes] };
    }

    const stray = firstGiven(args, "title", "year", "traktId", "id");
    if (stray) return yield* conflict(stray, `source "${source}"`);
    const listOf = (kind: TitleKind): Work<readonly Title[]> =>
      source === "recommended"
        ? askTrakt(Effect.flatMap(Session, ({ api }) => api.recommended(kind)))
        : trakt.chart(source, kind, filter);
    return { titles: interleaved(yield* Effect.forEach(kindsOf(args.type), listOf, { concurrency: 2 })), notes: [] };
  });

/** A rating counts too: people who bring theirs from elsewhere often have no play to go with it. */
const seenTitles = ({ titles, marks }: Tables): readonly Title[] => [
  ...titles.watched({}),
  ...marks.select({ list: "ratings" }).flatMap(({ title, value }) => (value > 0 ? title : [])),
];

export const discover: Tool<"discover", Input, typeof output.Type> = {
  name: "discover",
  toolset: "library",
  access: "read",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const [filter, paging] = [yield* readFilter(args), yield* readPaging(args, { usual: 10, most: 50 })];
      const candidates = yield* candidatesFor(args, filter);
      const history = yield* pullWholeHistory;
      yield* tryTrakt(pullList("ratings"));
      yield* identifyTyped;
      const isSeen = isAmong(yield* readDiary(seenTitles));

      // Trakt filters only two of the four sources.
      const unseen = candidates.titles.filter((title) => judge({ title }, filter) === "fits" && !isSeen(title));
      const { rows, total, hasMore, notes: pageNotes } = pageOf(unseen, paging);
      const { completeness, notes, failure } = yield* conclude({ work: "answer", history });
      return {
        data: { results: rows.map(viewTitle), total, hasMore, ...completeness },
        notes: [
          ...candidates.notes,
          ...(total === 0 ? [phrase("notes.nothing_discovered")] : []),
          ...pageNotes,
          ...notes,
        ],
        failure,
      };
    }),
};

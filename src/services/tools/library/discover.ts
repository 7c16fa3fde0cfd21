import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { ConfigError, type Failure, TraktError } from "../../../domain/errors.js";
import { type Phrase, phrase } from "../../../domain/phrase.js";
import { readTitleQuery } from "../../../domain/titles/query.js";
import { type Title, type TitleKind, titleLabel } from "../../../domain/titles/title.js";
import { judge, readFilter, type TitleFilter } from "../../../domain/watch-next/filter.js";
import { pageOf, readPaging } from "../../../domain/watch-next/paging.js";
import { isAmong } from "../../../domain/watch-next/seen.js";
import { Completeness } from "../../diary/open-history.js";
import { DiaryStore, type Tables } from "../../ports/diary-store.js";
import { Trakt } from "../../ports/trakt.js";
import { attempt, openLink } from "../../sync/link.js";
import { refreshList } from "../../sync/lists.js";
import { lastingFailure } from "../../sync/setbacks.js";
import { openCatalogue } from "../../titles/catalogue.js";
import { findTitle } from "../../titles/find.js";
import { TitleView, viewTitle } from "../../titles/title-view.js";
import { identifyTyped, openWholeHistory } from "../../watch-next/open-library.js";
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

const candidatesFor = (args: Input, filter: TitleFilter): Effect.Effect<Candidates, Failure, DiaryStore | Trakt> =>
  Effect.gen(function* () {
    const [trakt, link] = [yield* Trakt, yield* openLink];
    if (!trakt.titles) return yield* new ConfigError({ reason: "trakt_not_configured" });
    const source = args.source ?? (args.title === undefined ? "trending" : "related");
    if (source === "related") {
      if (args.title === undefined) return yield* missing("title");
      const query = yield* readTitleQuery("title", args.title, { kind: args.type, year: args.year });
      const { title, notes } = yield* findTitle(trakt.titles, query, yield* readIds(args), link);
      const about = phrase("notes.related_to", { title: titleLabel(title) });
      return { titles: yield* trakt.related(title), notes: [about, ...notes] };
    }

    const stray = firstGiven(args, "title", "year", "traktId");
    if (stray) return yield* conflict(stray, `source "${source}"`);
    const listOf = (kind: TitleKind): Effect.Effect<readonly Title[], Failure> => {
      if (source !== "recommended") return trakt.chart(source, kind, filter);
      return link ? link.api.recommended(kind) : new TraktError({ reason: "not_logged_in" });
    };
    const kinds: readonly TitleKind[] = args.type ? [args.type] : ["movie", "show"];
    return { titles: interleaved(yield* Effect.forEach(kinds, listOf, { concurrency: 2 })), notes: [] };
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
      const { link, completeness, notes } = yield* openWholeHistory;
      const isHistoryHeard = !link?.failure;
      yield* attempt(link, (open) => refreshList(open, "ratings"));
      yield* identifyTyped(yield* openCatalogue, link);
      const isSeen = isAmong(yield* (yield* DiaryStore).read(seenTitles));

      // Trakt filters only two of the four sources.
      const unseen = candidates.titles.filter((title) => judge({ title }, filter) === "fits" && !isSeen(title));
      const { rows, total, hasMore, notes: pageNotes } = pageOf(unseen, paging);
      const incompleteReason = completeness.incompleteReason ?? link?.failure?.reason;
      return {
        data: {
          results: rows.map(viewTitle),
          total,
          hasMore,
          ...completeness,
          complete: !incompleteReason,
          incompleteReason,
        },
        notes: [
          ...candidates.notes,
          ...(total === 0 ? [phrase("notes.nothing_discovered")] : []),
          ...pageNotes,
          ...notes,
          ...(isHistoryHeard && link?.failure ? [phrase("notes.from_local_copy")] : []),
        ],
        failure: lastingFailure(link),
      };
    }),
};

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { titleKey } from "../../domain/diary/watch.js";
import type { NotFound, StorageError } from "../../domain/errors.js";
import { onlyWatchedShow } from "../../domain/titles/as-typed.js";
import { titleNotFound } from "../../domain/titles/failures.js";
import { type MatchContext, matchTitle, type TitleMatch } from "../../domain/titles/match.js";
import { looseSearchTerm, searchTerms, type TitleQuery } from "../../domain/titles/query.js";
import { isCatalogued, kindsOf, type Title } from "../../domain/titles/title.js";
import { readDiary, type Work } from "../call/call.js";
import type { Catalogue } from "../ports/catalogues.js";
import { Trakt } from "../ports/trakt.js";

export const matchContext: Work<MatchContext, StorageError> = Effect.all({
  watchedShows: readDiary(({ titles }) => titles.watched({ kind: "show" })),
  now: Clock.currentTimeMillis,
});

type Search = (catalogue: Catalogue, query: TitleQuery, context: MatchContext) => Work<TitleMatch>;

/** For a name that is only an outside chance. */
export const searchOnce: Search = (catalogue, query, context) =>
  Effect.map(catalogue.search(query.name, query.kind), (candidates) => matchTitle(query, candidates, context));

/** Tries each spelling of the name, and the other names of the likeliest results, until something fits. */
export const searchFor: Search = Effect.fnUntraced(function* (catalogue, query, context) {
  // A show that is being watched needs no request, and so is found offline too.
  const own = catalogue.isComplete ? undefined : onlyWatchedShow(query, context.watchedShows);
  if (own?.ids[catalogue.scheme] !== undefined) return { kind: "found", title: own, notes: [] };
  const candidates: Title[] = [];
  const otherNames = new Map<string, readonly string[]>();
  const rematch = (): TitleMatch => matchTitle(query, candidates, { ...context, otherNames });
  const learnNames = (title: Title): Work<unknown> =>
    Effect.map(catalogue.otherNames(title), (names) => otherNames.set(titleKey(title), names));
  let match = rematch();
  for (const term of searchTerms(query.name)) {
    candidates.push(...(yield* catalogue.search(term, query.kind)));
    match = rematch();
    if (match.kind === "none" && otherNames.size === 0) {
      yield* Effect.forEach(match.mayHaveOtherName, learnNames, { concurrency: "unbounded" });
      match = rematch();
    }
    if (match.kind !== "none") break;
  }
  return match;
});

const likeliest = (query: TitleQuery, titles: readonly Title[], context: MatchContext): readonly Title[] => {
  const match = matchTitle(query, titles, context);
  if (match.kind === "none") return match.near;
  return match.kind === "found" ? [match.title] : match.titles;
};

/** What most people watch. Only Trakt has such a list. */
const popularTitles = Effect.fnUntraced(function* ({ kind }: TitleQuery) {
  const trakt = yield* Trakt;
  const kinds = trakt.titles ? kindsOf(kind) : [];
  return (yield* Effect.forEach(kinds, (each) => trakt.chart("popular", each, {}), { concurrency: 2 })).flat();
});

/**
 * Titles to suggest for a name that found nothing. A search may forgive no typo, so part of the name is searched.
 * If no whole word survived, the diary and the popular titles are all there is to compare with.
 */
const suggestionsFor = Effect.fn("suggestionsFor")(function* (catalogue: Catalogue, query: TitleQuery) {
  const context = yield* matchContext;
  // An incomplete catalogue has few requests to spare, and the first search has been made already.
  const terms = [searchTerms(query.name)[0], catalogue.isComplete && looseSearchTerm(query.name)].flatMap(
    (term) => term || [],
  );
  const found = yield* Effect.forEach(terms, (term) => catalogue.search(term, query.kind));
  const searched = likeliest(query, found.flat(), context);
  if (searched.length > 0) return searched;
  const watched = yield* readDiary(({ titles }) => titles.watched({ kind: query.kind }));
  const popular = yield* Effect.orElseSucceed(popularTitles(query), () => []);
  return likeliest(query, [...popular, ...watched.filter(isCatalogued)], context);
});

/** Fails for a name that found nothing, with whatever suggestions can be had. */
export const notFound = (catalogue: Catalogue, query: TitleQuery): Work<never, NotFound> =>
  Effect.flatMap(
    Effect.orElseSucceed(suggestionsFor(catalogue, query), () => []),
    (near) => titleNotFound(query, near),
  );

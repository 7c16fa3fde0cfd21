import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import { titleKey } from "../../domain/diary/watch.js";
import type { StorageError } from "../../domain/errors.js";
import { type MatchContext, matchTitle, type TitleMatch } from "../../domain/titles/match.js";
import { looseSearchTerm, searchTerms, type TitleQuery } from "../../domain/titles/query.js";
import type { Title, TitleKind } from "../../domain/titles/title.js";
import type { SourceError, TitleSource } from "../ports/catalogues.js";
import { DiaryStore } from "../ports/diary-store.js";
import { Trakt, type TraktFailure } from "../ports/trakt.js";

export const matchContext: Effect.Effect<MatchContext, StorageError, DiaryStore> = Effect.gen(function* () {
  const watchedShows = yield* (yield* DiaryStore).read(({ titles }) => titles.watched({ kind: "show" }));
  return { now: yield* Clock.currentTimeMillis, watchedShows };
});

/** One search, for a name that is only an outside chance. */
export const glanceAt = (
  source: TitleSource,
  query: TitleQuery,
  context: MatchContext,
): Effect.Effect<TitleMatch, SourceError> =>
  Effect.map(source.search(query.name, query.kind), (candidates) => matchTitle(query, candidates, context));

/** Tries each spelling of the name, and the other names of the likeliest results, until something fits. */
export const searchFor = (
  source: TitleSource,
  query: TitleQuery,
  context: MatchContext,
): Effect.Effect<TitleMatch, SourceError> =>
  Effect.gen(function* () {
    const candidates: Title[] = [];
    const otherNames = new Map<string, readonly string[]>();
    const rematch = (): TitleMatch => matchTitle(query, candidates, { ...context, otherNames });
    let match = rematch();
    for (const term of searchTerms(query.name)) {
      candidates.push(...(yield* source.search(term, query.kind)));
      match = rematch();
      if (match.kind === "none" && otherNames.size === 0) {
        const learnNames = (title: Title): Effect.Effect<unknown, SourceError> =>
          Effect.map(source.otherNames(title), (names) => otherNames.set(titleKey(title), names));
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
const popularTitles = ({ kind }: TitleQuery): Effect.Effect<readonly Title[], TraktFailure> =>
  Effect.gen(function* () {
    const trakt = Option.getOrUndefined(yield* Effect.serviceOption(Trakt));
    if (!trakt?.titles) return [];
    const kinds: readonly TitleKind[] = kind ? [kind] : ["movie", "show"];
    return (yield* Effect.forEach(kinds, (each) => trakt.chart("popular", each, {}), { concurrency: 2 })).flat();
  });

/**
 * Titles to suggest for a name that found nothing. A search may forgive no typo, so part of the name is searched.
 * If no whole word survived, the diary and the popular titles are all there is to compare with.
 */
export const nearTitlesFor = (
  source: TitleSource,
  query: TitleQuery,
  context: MatchContext,
): Effect.Effect<readonly Title[], never, DiaryStore> =>
  Effect.gen(function* () {
    const terms = [...searchTerms(query.name).slice(0, 1), looseSearchTerm(query.name)];
    const found = yield* Effect.forEach(terms, (term) => (term ? source.search(term, query.kind) : Effect.succeed([])));
    const searched = likeliest(query, found.flat(), context);
    if (searched.length > 0) return searched;
    const watched = yield* (yield* DiaryStore).read(({ titles }) => titles.watched({ kind: query.kind }));
    const popular = yield* Effect.orElseSucceed(popularTitles(query), () => []);
    const known = watched.filter(({ ids }) => ids.trakt !== undefined || ids.tmdb !== undefined);
    return likeliest(query, [...popular, ...known], context);
  }).pipe(Effect.orElseSucceed(() => []));

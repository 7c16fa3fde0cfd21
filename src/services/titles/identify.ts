import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { type Entry, isSendable, PROBLEM_REASONS, type Problem } from "../../domain/diary/play.js";
import { type Item, titleKey, toItem } from "../../domain/diary/watch.js";
import { type Episode, episodeCode } from "../../domain/episodes/episode.js";
import type { Failure, StorageError } from "../../domain/errors.js";
import { groupBy } from "../../domain/group-by.js";
import { matchEpisode } from "../../domain/imports/episode-match.js";
import { kindOf, mentionOf, namesAnEpisode } from "../../domain/imports/mention.js";
import type { Mention } from "../../domain/imports/row.js";
import { phrase } from "../../domain/phrase.js";
import { titleNotFound } from "../../domain/titles/failures.js";
import type { MatchContext } from "../../domain/titles/match.js";
import { hasAnyId, type Title, titleLabel, toOption } from "../../domain/titles/title.js";
import { Caller } from "../ports/caller.js";
import type { SourceError, TitleSource } from "../ports/catalogues.js";
import type { DiaryStore } from "../ports/diary-store.js";
import { type Catalogue, consult } from "./catalogue.js";
import { glanceAt, matchContext, searchFor } from "./search.js";

type Answer<A> = Effect.Effect<Either.Either<A, Problem>, SourceError>;

const CONCURRENT_TITLES = 4;
const SEASONS_TRANSLATED = 8;

export const isKnownTo = (source: TitleSource, item: Item, isPlay: boolean): boolean =>
  source.name === "trakt"
    ? isSendable(item, isPlay)
    : (item.title.ids.tmdb ?? item.title.ids.trakt) !== undefined &&
      (item.title.kind === "movie" || item.episode !== undefined || (!isPlay && item.episodeTitle === undefined));

const toProblem = (failure: Failure, titles: readonly Title[]): Problem => ({
  reason: PROBLEM_REASONS.find((reason) => reason === failure.reason) ?? "title_not_found",
  params: failure.params,
  options: titles.length > 0 ? titles.map(toOption) : undefined,
});

const episodesNotNamed = (show: Title): Problem => ({
  reason: "episodes_not_named",
  params: { title: titleLabel(show) },
});

/** Finds items for mentions, looking each distinct title up once. */
const identifier = (
  source: TitleSource,
  context: MatchContext,
  isPlay: boolean,
): ((mention: Mention, isOnlyReading: boolean) => Answer<Item>) => {
  const titles = new Map<string, Either.Either<Title, Problem>>();
  const translations = new Map<string, Map<string, readonly string[]>>();

  const lookUpTitle = (mention: Mention, isOnlyReading: boolean): Answer<Title> =>
    Effect.gen(function* () {
      const query = { name: mention.name, year: mention.year, kind: kindOf(mention, isPlay) };
      const byId = hasAnyId(mention.ids) ? yield* source.find(query.kind ?? "movie", mention.ids) : undefined;
      if (byId) return Either.right(byId.title);
      const match = yield* searchFor(source, query, context);
      if (match.kind === "found") return Either.right(yield* source.details(match.title));
      if (match.kind === "ambiguous")
        return Either.left({
          reason: "which_title",
          params: { name: query.name },
          options: match.titles.map(toOption),
        });
      const problem = toProblem(titleNotFound(query, match.near), match.near);
      if (!isPlay || query.kind !== "movie" || !isOnlyReading) return Either.left(problem);
      // Letterboxd lists a limited series as a film, and a spreadsheet may name a show with no episode.
      const show = yield* glanceAt(source, { ...query, kind: "show" }, context);
      return Either.left(show.kind === "found" ? { ...problem, ...episodesNotNamed(show.title) } : problem);
    });

  const titleOf = (mention: Mention, isOnlyReading: boolean): Answer<Title> => {
    const key = JSON.stringify([kindOf(mention, isPlay), mention.name, mention.year, mention.ids]);
    const known = titles.get(key);
    return known
      ? Effect.succeed(known)
      : Effect.tap(lookUpTitle(mention, isOnlyReading), (answer) => titles.set(key, answer));
  };

  const byTranslation = (
    show: Title,
    mention: Mention,
    episodes: readonly Episode[],
  ): Effect.Effect<Episode | undefined, SourceError> =>
    Effect.gen(function* () {
      const names = translations.get(titleKey(show)) ?? new Map<string, readonly string[]>();
      translations.set(titleKey(show), names);
      const isFirm = mention.season !== undefined && !mention.looseSeason;
      const seasons = [...new Set(episodes.map(({ season }) => season))].filter((season) =>
        isFirm ? season === mention.season : season > 0,
      );
      for (const season of seasons.slice(0, SEASONS_TRANSLATED)) {
        for (const [number, list] of yield* source.episodeNames(show, season))
          names.set(episodeCode({ season, number }), list);
      }
      return matchEpisode(mention, episodes, names);
    });

  return (mention, isOnlyReading) =>
    Effect.gen(function* () {
      // One episode list serves a whole show, so an episode's own id is used only when the show has none.
      const ownIds = mention.episodeIds ?? (mention.kind === undefined && mention.ids?.imdb ? mention.ids : undefined);
      const direct =
        ownIds && !(mention.episodeIds && hasAnyId(mention.ids)) ? yield* source.find("episode", ownIds) : undefined;
      if (direct?.episode) return Either.right(toItem(direct.title, direct.episode));
      if (mention.episodeIds && !hasAnyId(mention.ids) && mention.episode === undefined) {
        return Either.left({ reason: "episode_id_unmatched", params: { name: mention.name } });
      }

      const found = yield* titleOf(mention, isOnlyReading);
      if (Either.isLeft(found)) return Either.left(found.left);
      const title = found.right;
      if (title.kind === "movie") return Either.right(toItem(title));
      if (!namesAnEpisode(mention)) {
        return isPlay
          ? Either.left(episodesNotNamed(title))
          : Either.right({ ...toItem(title), season: mention.season });
      }
      const episodes = yield* source.episodes(title);
      const episode =
        matchEpisode(mention, episodes) ??
        (mention.episodeName ? yield* byTranslation(title, mention, episodes) : undefined);
      if (episode) return Either.right(toItem(title, episode));
      const named = mention.episodeName ?? `S${mention.season ?? "?"}E${mention.episode ?? "?"}`;
      return Either.left({ reason: "episode_unmatched", params: { title: titleLabel(title), episode: named } });
    });
};

/**
 * Looks entries up in the catalogue until the deadline. Gives each entry that it reached, with its item settled or with
 * the problem that a person must solve. A failure of the service is left on the catalogue.
 */
export const identify = <E extends Entry>(
  catalogue: Catalogue,
  entries: readonly E[],
  { isPlay, deadline }: { readonly isPlay: boolean; readonly deadline: number },
): Effect.Effect<ReadonlyMap<E, E>, StorageError, DiaryStore> =>
  Effect.gen(function* () {
    const reached = new Map<E, E>();
    if (!catalogue.source || entries.length === 0) return reached;
    const find = identifier(catalogue.source, yield* matchContext, isPlay);
    const { progress } = yield* Caller;

    const settle = (entry: E): Effect.Effect<unknown, SourceError> =>
      Effect.gen(function* () {
        const problems: Problem[] = [];
        const mentions = entry.mentions ?? [mentionOf(entry)];
        for (const mention of mentions) {
          const answer = yield* find(mention, mentions.length === 1);
          if (Either.isRight(answer))
            return reached.set(entry, { ...entry, ...answer.right, mentions: undefined, problem: undefined });
          problems.push(answer.left);
        }
        return reached.set(entry, {
          ...entry,
          problem: problems.find(({ reason }) => reason === "which_title") ?? problems[0],
        });
      });

    const groups = [...groupBy(entries, ({ title }) => titleKey(title)).values()];
    let done = 0;
    const settleGroup = (group: readonly E[]): Effect.Effect<void, SourceError> =>
      Effect.gen(function* () {
        if ((yield* Clock.currentTimeMillis) >= deadline) return;
        yield* Effect.forEach(group, settle, { discard: true });
        yield* progress(++done, groups.length, phrase("progress.finding_titles"));
      });
    yield* consult(catalogue, () =>
      Effect.forEach(groups, settleGroup, { concurrency: CONCURRENT_TITLES, discard: true }),
    );
    return reached;
  });

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { type Entry, isSendable, type Problem } from "../../domain/diary/play.js";
import { type Item, titleKey, toItem } from "../../domain/diary/watch.js";
import { type Episode, episodeCode } from "../../domain/episodes/episode.js";
import { groupBy } from "../../domain/group-by.js";
import { matchEpisode } from "../../domain/imports/episode-match.js";
import { kindOf, mentionOf, namesAnEpisode } from "../../domain/imports/mention.js";
import type { Mention } from "../../domain/imports/row.js";
import { phrase } from "../../domain/phrase.js";
import type { MatchContext } from "../../domain/titles/match.js";
import type { TitleRequest } from "../../domain/titles/query.js";
import { hasAnyId, type Title, type TitleKind, titleLabel } from "../../domain/titles/title.js";
import type { Work } from "../call/call.js";
import { tryCatalogue } from "../call/catalogue.js";
import { Caller } from "../ports/caller.js";
import type { Catalogue } from "../ports/catalogues.js";
import type { PlayFilter } from "../ports/diary-store.js";
import { resolveOrKeep } from "./resolve.js";
import { matchContext, searchOnce } from "./search.js";

type Answer<A> = Work<Either.Either<A, Problem>>;

const CONCURRENT_TITLES = 4;
const SEASONS_TRANSLATED = 8;

/** Whether there is nothing left to look up. What Trakt has identified stands for the other catalogues too. */
export const isKnownTo = (catalogues: readonly Catalogue[], item: Item, isPlay: boolean): boolean => {
  const { kind, ids } = item.title;
  const catalogue = catalogues.find(({ kinds }) => kinds.includes(kind));
  if (!catalogue) return true;
  if (catalogue.isTracker) return isSendable(item, isPlay);
  const isWhole = kind === "movie" || item.episode !== undefined || (!isPlay && item.episodeTitle === undefined);
  return isWhole && (ids[catalogue.scheme] ?? ids.trakt) !== undefined;
};

/** Selects the plays that the catalogue may have yet to identify. */
export const unknownTo = ({ scheme }: Catalogue): PlayFilter => ({
  deliveries: ["unsent"],
  unknownTo: scheme,
});

const episodesNotNamed = (show: Title): Problem => ({
  reason: "episodes_not_named",
  params: { title: titleLabel(show) },
});

const byTranslation = Effect.fnUntraced(function* (
  catalogue: Catalogue,
  show: Title,
  mention: Mention,
  episodes: readonly Episode[],
) {
  const isFirm = mention.season !== undefined && !mention.looseSeason;
  const seasons = [...new Set(episodes.map(({ season }) => season))].filter((season) =>
    isFirm ? season === mention.season : season > 0,
  );

  const names = new Map<string, readonly string[]>();
  for (const season of seasons.slice(0, SEASONS_TRANSLATED)) {
    for (const [number, list] of yield* catalogue.episodeNames(show, season)) {
      names.set(episodeCode({ season, number }), list);
    }
  }
  return matchEpisode(mention, episodes, names);
});

const itemIn: (catalogue: Catalogue, title: Title, mention: Mention, isPlay: boolean) => Answer<Item> =
  Effect.fnUntraced(function* (catalogue, title, mention, isPlay) {
    if (title.kind === "movie") return Either.right(toItem(title));
    if (!namesAnEpisode(mention)) {
      return isPlay ? Either.left(episodesNotNamed(title)) : Either.right({ ...toItem(title), season: mention.season });
    }
    const episodes = yield* catalogue.episodes(title);
    const episode =
      matchEpisode(mention, episodes) ??
      (mention.episodeName ? yield* byTranslation(catalogue, title, mention, episodes) : undefined);
    if (episode) return Either.right(toItem(title, episode));
    const named = mention.episodeName ?? `S${mention.season ?? "?"}E${mention.episode ?? "?"}`;
    return Either.left<Problem>({ reason: "episode_unmatched", params: { title: titleLabel(title), episode: named } });
  });

type FindItem = (catalogue: Catalogue, mention: Mention, isOnlyReading: boolean) => Answer<Item>;

/** Finds items for mentions, looking each distinct title up once. */
const itemFinder = (context: MatchContext, isPlay: boolean): FindItem => {
  const titles = new Map<string, Either.Either<Title, Problem>>();

  const lookUp = Effect.fnUntraced(function* (catalogue: Catalogue, request: TitleRequest, isOnlyReading: boolean) {
    const answer = yield* resolveOrKeep(catalogue, request, context);
    if (Either.isRight(answer) || answer.left.reason !== "movie_not_found" || !isPlay || !isOnlyReading) return answer;
    // Letterboxd lists a limited series as a film, and a spreadsheet may name a show with no episode.
    const show = yield* searchOnce(catalogue, { ...request.query, kind: "show" }, context);
    return show.kind === "found" ? Either.left({ ...answer.left, ...episodesNotNamed(show.title) }) : answer;
  });

  return Effect.fnUntraced(function* (catalogue, mention, isOnlyReading) {
    const { name, year, ids = {}, episodeIds } = mention;
    // One episode list serves a whole show, so an episode's own id is used only when the show has none.
    const ownIds = episodeIds ?? (mention.kind === undefined && ids.imdb ? ids : undefined);
    const direct = ownIds && !(episodeIds && hasAnyId(ids)) ? yield* catalogue.find("episode", ownIds) : undefined;
    if (direct?.episode) return Either.right(toItem(direct.title, direct.episode));
    if (episodeIds && !hasAnyId(ids) && mention.episode === undefined) {
      return Either.left<Problem>({ reason: "episode_id_unmatched", params: { name } });
    }

    const request = { query: { name, year, kind: kindOf(mention, isPlay) }, ids };
    const key = JSON.stringify(request);
    const title = titles.get(key) ?? (yield* lookUp(catalogue, request, isOnlyReading));
    titles.set(key, title);
    return Either.isLeft(title) ? Either.left(title.left) : yield* itemIn(catalogue, title.right, mention, isPlay);
  });
};

/** The entry with its item or its question. What an incomplete catalogue lacks is no question, and stays as it is. */
const identifyOne = Effect.fnUntraced(function* <E extends Entry>(catalogue: Catalogue, entry: E, find: FindItem) {
  const problems: Problem[] = [];
  const mentions = entry.mentions ?? [mentionOf(entry)];
  for (const mention of mentions) {
    const answer = yield* find(catalogue, mention, mentions.length === 1);
    if (Either.isRight(answer)) return { ...entry, ...answer.right, mentions: undefined, problem: undefined };
    problems.push(answer.left);
  }
  const question = problems.find(({ reason }) => reason === "which_title");
  return question || catalogue.isComplete ? { ...entry, problem: question ?? problems[0] } : undefined;
});

/**
 * Looks entries up until the deadline, keeping any question. Gives each entry that it reached, with its item settled or
 * with the problem that a person must solve.
 */
export const identify = <E extends Entry>(
  entries: readonly E[],
  { isPlay, deadline }: { readonly isPlay: boolean; readonly deadline: number },
): Work<ReadonlyMap<E, E>> =>
  Effect.gen(function* () {
    const reached = new Map<E, E>();
    if (entries.length === 0) return reached;
    const [find, { progress }] = [itemFinder(yield* matchContext, isPlay), yield* Caller];
    const groups = [...groupBy(entries, ({ title }) => titleKey(title)).values()];
    let done = 0;

    const identifyGroup = Effect.fnUntraced(function* (catalogue: Catalogue, group: readonly E[]) {
      if ((yield* Clock.currentTimeMillis) >= deadline) return;
      for (const entry of group) {
        const settled = yield* identifyOne(catalogue, entry, find);
        if (settled) reached.set(entry, settled);
      }
      yield* progress(++done, groups.length, phrase("progress.finding_titles"));
    });
    const kindIn = (group: readonly E[]): TitleKind | undefined =>
      group.some(({ mentions }) => mentions) ? undefined : group[0]?.title.kind;
    yield* Effect.forEach(groups, (group) => tryCatalogue(kindIn(group), (found) => identifyGroup(found, group)), {
      concurrency: CONCURRENT_TITLES,
      discard: true,
    });
    return reached;
  });

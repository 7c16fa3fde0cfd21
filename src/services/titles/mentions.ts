import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { type Entry, isSendable, type Problem } from "../../domain/diary/play.js";
import { type Item, titleKey, toItem } from "../../domain/diary/watch.js";
import { type Episode, episodeCode } from "../../domain/episodes/episode.js";
import { groupBy } from "../../domain/group-by.js";
import { sameEpisode } from "../../domain/identity/same-episode.js";
import { matchEpisode } from "../../domain/imports/episode-match.js";
import { kindOf, mayStandForShow, mentionOf, namesAnEpisode, outshines } from "../../domain/imports/mention.js";
import type { Mention } from "../../domain/imports/row.js";
import { phrase } from "../../domain/phrase.js";
import { questionOn } from "../../domain/titles/failures.js";
import { NOT_LISTED, passedForFilm } from "../../domain/titles/kept-question.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import type { MatchContext } from "../../domain/titles/match.js";
import type { TitleRequest } from "../../domain/titles/query.js";
import { hasAnyId, type Title, titleLabel } from "../../domain/titles/title.js";
import type { Work } from "../call/call.js";
import { isLenient, tryCatalogue } from "../call/catalogue.js";
import { Caller } from "../ports/caller.js";
import type { Catalogue } from "../ports/catalogues.js";
import type { PlayFilter } from "../ports/diary-store.js";
import { resolveOrKeep } from "./resolve.js";
import { matchContext, searchOnce } from "./search.js";

/** Why a mention is not settled. `show` is set where only its episode was not found. */
type Miss = Problem & { readonly show?: Title };
type Answer<A> = Work<Either.Either<A, Miss>>;

const CONCURRENT_TITLES = 4;
const SEASONS_TRANSLATED = 8;

/** Whether there is nothing left to look up. What Trakt or TMDB has identified stands for the other catalogues too. */
export const isKnownTo = (catalogues: readonly Catalogue[], item: Item, isPlay: boolean): boolean => {
  const { kind, ids } = item.title;
  const catalogue = catalogues.find(({ kinds }) => kinds.includes(kind));
  if (!catalogue) return true;
  if (catalogue.isTracker) return isSendable(item, isPlay);
  const isWhole = kind === "movie" || item.episode !== undefined || (!isPlay && item.episodeTitle === undefined);
  const isKnownElsewhere = isWhole && (ids.trakt ?? ids.tmdb) !== undefined;
  if (catalogue.isComplete) return isKnownElsewhere;
  if (kind === "movie") return ids.wikidata !== undefined || (isKnownElsewhere && item.title.runtime !== undefined);
  const isWholeShow = !isPlay && item.episode === undefined && item.episodeTitle === undefined;
  return isKnownElsewhere || item.numbering !== undefined || (isWholeShow && ids.tvmaze !== undefined);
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

const hasFirmSeason = ({ season, looseSeason }: Mention): boolean => season !== undefined && !looseSeason;

const byTranslation = Effect.fnUntraced(function* (
  catalogue: Catalogue,
  show: Title,
  mention: Mention,
  episodes: readonly Episode[],
) {
  const seasons = [...new Set(episodes.map(({ season }) => season))].filter((season) =>
    hasFirmSeason(mention) ? season === mention.season : season > 0,
  );

  const names = new Map<string, readonly string[]>();
  for (const season of seasons.slice(0, SEASONS_TRANSLATED)) {
    for (const [number, list] of yield* catalogue.episodeNames(show, season)) {
      names.set(episodeCode({ season, number }), list);
    }
  }
  return matchEpisode(mention, episodes, names);
});

/** An episode that another catalogue numbered goes by its name and date, and waits if they do not settle it. */
const crossedTo = (show: Title, item: Item, episodes: readonly Episode[]): Either.Either<Item, Problem> => {
  const episode = sameEpisode(item, episodes);
  const named = [`S${item.season}E${item.episode}`, item.episodeTitle].join(" ").trim();
  const params = { title: titleLabel(show), episode: named };
  return episode ? Either.right(toItem(show, episode)) : Either.left({ reason: "episode_not_crossed", params });
};

const itemIn: (catalogue: Catalogue, title: Title, mention: Mention, entry: Entry, isPlay: boolean) => Answer<Item> =
  Effect.fnUntraced(function* (catalogue, title, mention, entry, isPlay) {
    if (title.kind === "movie") return Either.right(toItem(title));
    if (!namesAnEpisode(mention)) {
      return isPlay ? Either.left(episodesNotNamed(title)) : Either.right({ ...toItem(title), season: mention.season });
    }
    const episodes = yield* catalogue.episodes(title);
    if (entry.numbering === "tvmaze" && catalogue.scheme !== "tvmaze") return crossedTo(title, entry, episodes);
    const episode =
      matchEpisode(mention, episodes) ??
      (mention.episodeName ? yield* byTranslation(catalogue, title, mention, episodes) : undefined);
    if (episode) return Either.right(toItem(title, episode));
    const named = mention.episodeName ?? `S${mention.season ?? "?"}E${mention.episode ?? "?"}`;
    const params = { title: titleLabel(title), episode: named };
    return Either.left<Miss>({ reason: "episode_unmatched", params, show: hasFirmSeason(mention) ? title : undefined });
  });

/** Asks, where a film that few have seen shares its name and year with a famous show. */
const filmOrQuestion: (
  catalogue: Catalogue,
  request: TitleRequest,
  film: Title,
  context: MatchContext,
) => Answer<Title> = Effect.fnUntraced(function* (catalogue, { query, ids }, film, context) {
  if (!mayStandForShow(film, { year: query.year, ids })) return Either.right(film);
  const show = yield* searchOnce(catalogue, { ...query, kind: "show" }, context);
  return show.kind === "found" && outshines(show.title, film)
    ? Either.left(questionOn(query, { kind: "ambiguous", titles: [show.title, film] }))
    : Either.right(film);
});

type FindItem = (catalogue: Catalogue, mention: Mention, entry: Entry) => Answer<Item>;

/** Finds items for mentions, looking each distinct title up once. */
const itemFinder = (context: MatchContext, isPlay: boolean): FindItem => {
  const titles = new Map<string, Either.Either<Title, Problem>>();

  const lookUp = Effect.fnUntraced(function* (catalogue: Catalogue, request: TitleRequest, isOnlyReading: boolean) {
    const answer = yield* resolveOrKeep(catalogue, request, context);
    if (!isPlay || !isOnlyReading) return answer;
    if (Either.isRight(answer)) return yield* filmOrQuestion(catalogue, request, answer.right, context);
    if (answer.left.reason !== "movie_not_found") return answer;
    // Letterboxd lists a limited series as a film, and a spreadsheet may name a show with no episode.
    const show = yield* searchOnce(catalogue, { ...request.query, kind: "show" }, context);
    return show.kind === "found" ? Either.left({ ...answer.left, ...episodesNotNamed(show.title) }) : answer;
  });

  return Effect.fnUntraced(function* (catalogue, mention, entry) {
    const { name, year, ids: all = {}, episodeIds } = mention;
    // Anyone can edit Wikidata, so a film reaches an account by its IMDb id, the most closely watched there.
    const ids = catalogue.isTracker && all.wikidata && all.imdb && all.trakt === undefined ? { imdb: all.imdb } : all;
    const isOnlyReading = (entry.mentions?.length ?? 1) === 1;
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
    return Either.isLeft(title)
      ? Either.left(title.left)
      : yield* itemIn(catalogue, title.right, mention, entry, isPlay);
  });
};

export interface Identifying {
  readonly isPlay: boolean;
  readonly deadline: number;
  /** Waits on an incomplete catalogue's rate limit until the deadline. Otherwise it stops there. */
  readonly waits?: boolean;
}

const settled = <E extends Entry>(entry: E, item: Item): E => ({
  ...entry,
  ...item,
  mentions: undefined,
  problem: undefined,
});

/** The entry with its item or its problem. Nothing if a catalogue that it needs is out of reach. */
const identifyOne = Effect.fnUntraced(function* <E extends Entry>(
  entry: E,
  find: FindItem,
  { isPlay, deadline, waits }: Identifying,
) {
  const until = waits ? deadline : undefined;
  const misses: Miss[] = [];
  for (const mention of entry.mentions ?? [mentionOf(entry)]) {
    const answer = yield* tryCatalogue(kindOf(mention, isPlay), (catalogue) => find(catalogue, mention, entry), until);
    if (!answer) return undefined;
    if (Either.isRight(answer)) return settled(entry, answer.right);
    misses.push(answer.left);
  }
  const problems = misses.map(({ show, ...problem }): Problem => problem);
  const question = problems.find(({ reason }) => reason === "which_title");
  if (question || !(yield* isLenient)) return { ...entry, problem: question ?? problems[0] };
  if (passedForFilm(entry)) {
    const query = { name: entry.title.name, year: entry.title.year, kind: "show" } as const;
    const context = yield* matchContext;
    const show = yield* tryCatalogue("show", (catalogue) => searchOnce(catalogue, query, context), until);
    return show && { ...entry, problem: show.kind === "found" ? episodesNotNamed(show.title) : NOT_LISTED };
  }
  // The show's runtime and genres count even where its episode is named in a language that the catalogue lacks.
  const show = entry.title.kind === "show" ? misses[0]?.show : undefined;
  return { ...entry, title: show ?? entry.title, problem: NOT_LISTED };
});

/** The film that an entry names, if it can be read in no other way. */
const filmOf = (entry: Entry, isPlay: boolean): Title | undefined => {
  const [mention, other] = entry.mentions ?? [mentionOf(entry)];
  if (!mention || other || kindOf(mention, isPlay || hasAnyId(mention.ids)) !== "movie") return undefined;
  return { kind: "movie", name: mention.name, year: mention.year, ids: mention.ids ?? {} };
};

/** The entries whose films the catalogue finds in a few requests for all of them, where it can do that. */
const filmsAtOnce = <E extends Entry>(
  entries: readonly E[],
  how: Identifying,
): Work<readonly (readonly [E, E])[] | undefined> =>
  tryCatalogue(
    "movie",
    Effect.fnUntraced(function* ({ findFilms }) {
      if (!findFilms) return [];
      const named = entries.flatMap((entry) => {
        const title = filmOf(entry, how.isPlay);
        return title ? { entry, title } : [];
      });
      const wanted = distinctTitles(named);
      if (wanted.length < 2) return [];
      const answers = yield* findFilms(wanted);
      const found = new Map(wanted.map((film, index) => [titleKey(film), answers[index]]));
      return named.flatMap(({ entry, title }) => {
        const film = found.get(titleKey(title));
        return film ? [[entry, settled(entry, toItem(film))] as const] : [];
      });
    }),
    how.waits ? how.deadline : undefined,
  );

/**
 * Looks entries up until the deadline, keeping any question. Gives each entry that it reached, with its item settled or
 * with the problem that a person must solve.
 */
export const identify = <E extends Entry>(entries: readonly E[], how: Identifying): Work<ReadonlyMap<E, E>> =>
  Effect.gen(function* () {
    const hasTime = Effect.map(Clock.currentTimeMillis, (now) => now < how.deadline);
    if (entries.length === 0 || !(yield* hasTime)) return new Map<E, E>();
    const [find, { progress }] = [itemFinder(yield* matchContext, how.isPlay), yield* Caller];
    const groups = [...groupBy(entries, ({ title }) => titleKey(title)).values()];
    const reached = new Map(yield* filmsAtOnce(entries, how));
    let done = 0;

    const identifyGroup = Effect.fnUntraced(function* (group: readonly E[]) {
      if (!(yield* hasTime)) return;
      for (const entry of group) {
        const known = reached.get(entry) ?? (yield* identifyOne(entry, find, how));
        if (!known) return;
        reached.set(entry, known);
      }
      yield* progress(++done, groups.length, phrase("progress.finding_titles"));
    });
    yield* Effect.forEach(groups, identifyGroup, { concurrency: CONCURRENT_TITLES, discard: true });
    return reached;
  });

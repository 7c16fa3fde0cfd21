import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import { type Drafts, draftsOf, type Situation } from "../../domain/diary/drafts.js";
import { needsHistory, outageInTheWay } from "../../domain/diary/log.js";
import { checkWhen, type When } from "../../domain/diary/spread.js";
import type { EpisodeSelection } from "../../domain/episodes/selection.js";
import type { Failure } from "../../domain/errors.js";
import { NOTHING_TO_LOG, withQuestion } from "../../domain/titles/kept-question.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import type { TitleRequest } from "../../domain/titles/query.js";
import type { Title } from "../../domain/titles/title.js";
import { userViewpoint } from "../account/viewpoint.js";
import { readDiary, type Work } from "../call/call.js";
import { isLenient, tryCatalogue } from "../call/catalogue.js";
import { outagesSoFar } from "../call/outages.js";
import { currentSession, hasReadPlaysOf, tryTrakt } from "../call/session.js";
import { ManySearches } from "../ports/trakt.js";
import { checkStamps } from "../sync/copy.js";
import { pullList } from "../sync/lists.js";
import { pullPlaysOf } from "../sync/pull.js";
import { pullResets } from "../sync/shows.js";
import { identifyBeforeLog } from "../titles/backlog.js";
import { readEpisodeList } from "../titles/episode-lists.js";
import { type ResolvedWatch, resolveWatch, type WatchRequest, watchAsTyped } from "../titles/resolve.js";
import { followingIn } from "./following.js";

export interface Ready extends ResolvedWatch, Drafts {
  /** A catalogue has seen the title and, for a show, its episodes. */
  readonly checked: boolean;
  /** What an incomplete catalogue had against it. */
  readonly overruled?: Failure;
  /** Why nothing is logged: with no catalogue it would pass for a film, and an incomplete one knows it as a show. */
  readonly heldBack?: Failure;
}

export interface Prepared {
  readonly view: Viewpoint;
  readonly ready: readonly Ready[];
  /** The requests that cannot be logged, and why. */
  readonly failed: readonly { readonly name: string; readonly failure: Failure }[];
}

interface LogTerms {
  readonly timezone?: string;
  readonly allowDuplicates: boolean;
  readonly given: Situation["given"];
}

const CONCURRENT_TITLES = 4;

/** A request that was given in arguments, and so has one reading. */
export const watchRequest = (
  { query: { name, year, kind }, ids }: TitleRequest,
  days: When,
  episodes?: EpisodeSelection,
): WatchRequest => ({ readings: [{ title: name, year, kind, episodes, ...days, finished: false }], ids });

/** Refuses a bad date or zone before any request is spent on the title. */
export const checkWatchTime = (args: {
  readonly watchedAt?: string;
  readonly watchedUntil?: string;
  readonly timezone?: string;
}): Work<unknown> =>
  Effect.flatMap(userViewpoint(args.timezone), (view) =>
    checkWhen({ when: args.watchedAt, until: args.watchedUntil }, view),
  );

/** An incomplete catalogue's list is kept in the diary, so that a show that is being watched needs no request. */
const episodeListOf = Effect.fnUntraced(function* (watch: ResolvedWatch | undefined) {
  if (watch?.title.kind !== "show") return undefined;
  if (yield* isLenient) {
    const { episodes } = yield* readEpisodeList({ show: watch.title, watched: new Set() }, "if_quick");
    return episodes.length > 0 ? episodes : undefined;
  }
  return watch.catalogue && (yield* tryCatalogue("show", (catalogue) => catalogue.episodes(watch.title)));
});

/** What Trakt holds of the titles. A title that is new to the diary may have just been put on the watchlist. */
const observe = Effect.fnUntraced(function* (titles: readonly Title[]) {
  if (titles.length === 0) return;
  const isNew = yield* readDiary(({ plays }) => titles.some((title) => plays.count({ titles: [title] }) === 0));
  yield* tryTrakt(Effect.zipRight(pullPlaysOf(titles), pullList("watchlist", { distrust: isNew })));
});

type DraftTerms = Pick<Situation, "view" | "allowDuplicates" | "given" | "episodes">;

const draft = Effect.fnUntraced(function* (watch: ResolvedWatch, terms: DraftTerms) {
  const { title, catalogue, unsettled } = watch;
  const plays = yield* readDiary((tables) => tables.plays.select({ titles: [title], visible: true }));
  const { reading } = watch;
  const followsProgress =
    plays.length > 0 && title.kind === "show" && (!reading.episodes || needsHistory(reading.episodes, false));
  if (followsProgress) yield* tryTrakt(pullResets);
  const rewatch = followsProgress ? yield* readDiary((tables) => followingIn(tables, title).rewatch) : undefined;
  const [situation, session] = [{ ...terms, title, plays, rewatch }, yield* currentSession];
  const hasHistory = !session || hasReadPlaysOf(session, title);
  const outage = outageInTheWay(reading, situation, {
    outages: yield* outagesSoFar,
    hasHistory,
    isLenient: yield* isLenient,
  });
  const drafts = yield* outage ? Either.left(outage) : draftsOf(reading, situation);
  const checked = title.kind === "movie" ? catalogue !== undefined : terms.episodes !== undefined;
  return { ...watch, ...withQuestion(drafts, reading, unsettled), checked, notes: [...watch.notes, ...drafts.notes] };
});

/** An incomplete catalogue's objection fails only a request that would fail with no catalogue too. */
const draftLeniently = (request: WatchRequest, watch: ResolvedWatch, terms: DraftTerms): Work<Ready> =>
  Effect.catchAll(
    draft(watch, terms),
    Effect.fnUntraced(function* (failure) {
      if (!(yield* isLenient) || watch.unsettled) return yield* watch.unsettled ?? failure;
      const namesEpisodes = watch.reading.episodes !== undefined;
      const unchecked = yield* (namesEpisodes ? Effect.succeed(watch) : watchAsTyped(request, terms.view)).pipe(
        Effect.flatMap((typed) => draft(typed, { ...terms, episodes: undefined })),
        Effect.mapError(() => failure),
      );
      return watch.title.kind === unchecked.title.kind
        ? { ...unchecked, overruled: failure }
        : { ...unchecked, ...NOTHING_TO_LOG, heldBack: failure };
    }),
  );

/** Everything that a log must read before it can plan: titles, episode lists and what Trakt holds of them. */
export const prepareLog: (requests: readonly WatchRequest[], terms: LogTerms) => Work<Prepared> = Effect.fn(
  "prepareLog",
)(function* (requests, { timezone, ...asked }) {
  const before = yield* userViewpoint(timezone);
  // A question may interrupt its request. The others run on, so that the caller gets all the questions at once.
  const resolving = Effect.forEach(requests, (request) => Effect.exit(Effect.either(resolveWatch(request, before))), {
    concurrency: CONCURRENT_TITLES,
  }).pipe(
    Effect.provideService(ManySearches, requests.length > 1),
    Effect.flatMap((exits) => Effect.all(exits)),
  );
  const [results] = yield* Effect.all([resolving, tryTrakt(checkStamps)], { concurrency: "unbounded" });
  const resolved = results.flatMap((result) => Either.getOrUndefined(result) ?? []);
  yield* identifyBeforeLog(resolved.flatMap(({ reading, title }) => [reading.title, title.name]));

  const listing = Effect.forEach(results, (result) => episodeListOf(Either.getOrUndefined(result)));
  const [episodeLists] = yield* Effect.all([listing, observe(distinctTitles(resolved))], { concurrency: "unbounded" });

  // Read again, since asking what changed may have brought a new account zone.
  const terms = { view: yield* userViewpoint(timezone), ...asked };
  const [failed, ready] = yield* Effect.partition(requests, (request, index) =>
    (results[index] ?? resolveWatch(request, before)).pipe(
      Effect.flatMap((watch) => draftLeniently(request, watch, { ...terms, episodes: episodeLists[index] })),
      Effect.mapError((failure) => ({ name: request.readings[0].title, failure })),
    ),
  );
  return { view: terms.view, ready, failed };
});

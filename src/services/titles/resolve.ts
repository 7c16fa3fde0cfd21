import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { localDay } from "../../domain/dates/calendar-day.js";
import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import { readWatchTime } from "../../domain/dates/watch-time.js";
import type { Problem } from "../../domain/diary/play.js";
import { checkWhen } from "../../domain/diary/spread.js";
import { titleKey } from "../../domain/diary/watch.js";
import { type AmbiguousTitle, type NotFound, type StorageError, ValidationError } from "../../domain/errors.js";
import type { Scheme } from "../../domain/identity/ids.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { filmOrShow } from "../../domain/sentence/failures.js";
import type { Reading } from "../../domain/sentence/reading.js";
import { splitOffNotes } from "../../domain/sentence/split-off.js";
import { onlyWatchedNamesake, titleAsTyped } from "../../domain/titles/as-typed.js";
import { answersTo, idNotFound, idsOfOption, matchFoundById, toOption } from "../../domain/titles/by-id.js";
import { ambiguousTitle, questionOn } from "../../domain/titles/failures.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import type { MatchContext, TitleMatch } from "../../domain/titles/match.js";
import type { TitleQuery, TitleRequest } from "../../domain/titles/query.js";
import {
  bestReading,
  breakTie,
  commonKind,
  type MatchedReading,
  mayBeWholeShow,
  queryOf,
  type Readings,
  readingOf,
  rivalReadings,
} from "../../domain/titles/readings.js";
import { hasAnyId, kindsOf, type Title, type TitleIds, titleLabel } from "../../domain/titles/title.js";
import { readDiary, type Work } from "../call/call.js";
import { tryCatalogue } from "../call/catalogue.js";
import { currentSession, tryTrakt } from "../call/session.js";
import { Caller } from "../ports/caller.js";
import type { Catalogue } from "../ports/catalogues.js";
import { pullPlaysOf } from "../sync/pull.js";
import { rationed } from "./ration.js";
import { matchContext, notFound, searchFor, searchOnce } from "./search.js";

// From a name or an id to a title. Where it is not clear which is meant, the policy is to ask now or to keep the question.

/** Questions are kept for many titles at once, which share one reading of the diary. */
type Policy = "ask_now" | { readonly keepQuestion: MatchContext };

export interface FoundTitle {
  readonly title: Title;
  readonly notes: readonly Phrase[];
}

/** One film, or some episodes of one show, in each way that the request can be read. */
export interface WatchRequest {
  readonly readings: Readings;
  readonly ids: TitleIds;
  /** A year given for a whole list. It settles a name that several titles share, and narrows no other. */
  readonly tieYear?: number;
  /** A sentence has many readings, and may not spend a search on each spelling of each. */
  readonly mostSearches?: number;
}

export interface ResolvedWatch extends FoundTitle {
  readonly reading: Reading;
  /** The catalogue that found the title. Missing for one taken as typed. */
  readonly catalogue?: Catalogue;
  /** Why an incomplete catalogue did not settle it: it lacks the title, or has several that nobody chose between. */
  readonly unsettled?: NotFound | AmbiguousTitle;
}

const RIVALS_CHECKED = 4;

const schemeFor = ({ findsBy }: Catalogue, ids: TitleIds): Scheme | undefined =>
  findsBy.find((scheme) => ids[scheme] !== undefined);

/** Gives nothing where the ids cannot decide, and the name must. */
const matchByIds = Effect.fnUntraced(function* (
  catalogue: Catalogue,
  { query: { name, kind }, ids: given }: TitleRequest,
  policy: Policy,
  names: readonly string[] = [name],
) {
  if (!hasAnyId(given)) return undefined;
  if (policy !== "ask_now") {
    // A file's ids are trusted over its kinds, and one that has gone stale gives way to the name.
    const found = yield* catalogue.find(kind ?? "movie", given);
    return found && matchFoundById([found.title], []);
  }
  // The diary may know a title by both an id that the catalogue cannot look up and one that it can.
  const known = schemeFor(catalogue, given) ? [] : yield* readDiary(({ titles }) => titles.watched({ kind, name }));
  const ids = known.find((title) => answersTo(title.ids, given))?.ids ?? given;
  const scheme = schemeFor(catalogue, ids);
  if (!scheme) {
    return ids.trakt === undefined ? undefined : yield* new ValidationError({ reason: "trakt_id_without_trakt" });
  }
  const found = yield* Effect.forEach(kindsOf(kind), (each) => catalogue.find(each, ids), { concurrency: 2 });
  const titles = distinctTitles(found.flatMap((item) => item ?? [])).filter((title) => !kind || title.kind === kind);
  return matchFoundById(titles, names) ?? (yield* idNotFound(ids, scheme));
});

const matchByName = Effect.fnUntraced(function* (catalogue: Catalogue, query: TitleQuery, policy: Policy) {
  if (policy !== "ask_now") return yield* searchFor(catalogue, query, policy.keepQuestion);
  const match = yield* searchFor(catalogue, query, yield* matchContext);
  const shows = match.kind === "ambiguous" ? match.titles.filter(({ kind }) => kind === "show") : [];
  if (shows.length === 0 || !(yield* currentSession)) return match;
  // Before a question is put, Trakt is asked which of the shows this person watches, in case the copy is behind.
  yield* tryTrakt(pullPlaysOf(shows.slice(0, RIVALS_CHECKED)));
  return yield* searchFor(catalogue, query, yield* matchContext);
});

export const matchRequest = (catalogue: Catalogue, request: TitleRequest, policy: Policy): Work<TitleMatch> =>
  Effect.flatMap(matchByIds(catalogue, request, policy), (match) =>
    match ? Effect.succeed(match) : matchByName(catalogue, request.query, policy),
  );

const ask = Effect.fnUntraced(function* (query: TitleQuery, titles: readonly Title[]) {
  const answer = yield* (yield* Caller).choose(query.name, titles.map(toOption));
  const chosen = answer && titles.find(({ kind, ids }) => kind === answer.type && answersTo(ids, idsOfOption(answer)));
  return { title: chosen ?? (yield* ambiguousTitle(query, titles)), notes: [] };
});

/** Turns a match into a title, asking the person where the caller can. */
export const settleMatch: (catalogue: Catalogue, request: TitleRequest, match: TitleMatch) => Work<FoundTitle> =
  Effect.fn("settleMatch")(function* (catalogue, { query, ids }, match) {
    if (match.kind === "none") return yield* notFound(catalogue, query);
    const { title: found, notes } = match.kind === "found" ? match : yield* ask(query, match.titles);
    const title = yield* catalogue.details(found);
    // An id that the catalogue has no way to check is taken on the caller's word.
    return { title: schemeFor(catalogue, ids) ? title : { ...title, ids: { ...ids, ...title.ids } }, notes };
  });

/** The title, for a caller who can be asked now or told why not. */
export const resolveTitle = (catalogue: Catalogue, request: TitleRequest): Work<FoundTitle> =>
  Effect.flatMap(matchRequest(catalogue, request, "ask_now"), (match) => settleMatch(catalogue, request, match));

/** The title, or the question to keep with the entry until a person answers it. */
export const resolveOrKeep = (
  catalogue: Catalogue,
  request: TitleRequest,
  context: MatchContext,
): Work<Either.Either<Title, Problem>> =>
  Effect.flatMap(matchRequest(catalogue, request, { keepQuestion: context }), (match) =>
    match.kind === "found"
      ? Effect.map(catalogue.details(match.title), (title): Either.Either<Title, Problem> => Either.right(title))
      : Effect.succeed(Either.left(questionOn(request.query, match))),
  );

/** The title when no catalogue can check it. */
export const resolveAsTyped = (
  { query, ids }: TitleRequest,
  isMeant?: (film: Title) => boolean,
): Work<Title, StorageError> => readDiary(({ titles }) => titleAsTyped(query, ids, titles.watched(query), isMeant));

const matchReadings = Effect.fnUntraced(function* (catalogue: Catalogue, { readings, ids, tieYear }: WatchRequest) {
  const [first] = readings;
  const names = readings.map(({ title }) => title);
  const query = { name: first.title, kind: commonKind(readings) };
  const byId = yield* matchByIds(catalogue, { query, ids }, "ask_now", names);
  if (byId) return yield* readingOf(readings, byId);

  const match = breakTie(yield* matchByName(catalogue, queryOf(first), "ask_now"), tieYear);
  const matchRival = (reading: Reading): Work<TitleMatch> =>
    match.kind === "none"
      ? matchByName(catalogue, queryOf(reading), "ask_now")
      : Effect.flatMap(matchContext, (context) => searchOnce(catalogue, queryOf(reading), context));
  const rivals = yield* Effect.forEach(
    rivalReadings(readings, match),
    (reading) => Effect.map(matchRival(reading), (rival) => ({ reading, match: rival })),
    { concurrency: "unbounded" },
  );
  return yield* bestReading({ reading: first, match }, rivals);
});

type ResolveWatch = (request: WatchRequest, view: Viewpoint) => Work<ResolvedWatch>;

/** Takes a request's first reading, unchecked. */
export const watchAsTyped: ResolveWatch = Effect.fnUntraced(function* ({ readings, ids }, view) {
  const [reading] = readings;
  if (reading.doubt) return yield* reading.doubt;
  const time = reading.until === undefined ? yield* readWatchTime(reading.when, view) : undefined;
  const day = time?.kind === "at" ? localDay(time.instant, view.zone) : undefined;
  // A film of this name on this day is this film, so repeating a call while Trakt is down adds nothing.
  const sameDay = yield* readDiary(({ plays, titles }) =>
    plays
      .select({ titles: titles.watched({ kind: "movie", name: reading.title }), visible: true })
      .filter(({ watchedAt }) => (watchedAt === undefined ? undefined : localDay(watchedAt, view.zone)) === day)
      .map(({ title }) => titleKey(title)),
  );

  const title = yield* resolveAsTyped({ query: queryOf(reading), ids }, (film) => sameDay.includes(titleKey(film)));
  if (title.kind === "movie" && mayBeWholeShow(reading)) {
    const films = yield* readDiary(({ titles }) => titles.watched({ kind: "movie", name: reading.title }));
    if (films.length === 0) return yield* filmOrShow(reading.title);
  }
  return { reading, title, notes: splitOffNotes(reading, readings) };
});

/** A name with no year is the diary's only title of that name, which the reply then says. */
const unsettledWatch = Effect.fnUntraced(function* (
  request: WatchRequest,
  { reading, match }: MatchedReading,
  unsettled: NotFound | AmbiguousTitle,
  view: Viewpoint,
) {
  if (match.kind !== "ambiguous") return { ...(yield* watchAsTyped(request, view)), unsettled };
  // The question about the namesakes also settles whether a film or a show was finished.
  const typed = yield* watchAsTyped(
    { ...request, readings: [{ ...reading, finished: false, until: undefined, doubt: undefined }] },
    view,
  );
  const watched = yield* readDiary(({ titles }) => titles.watched({ name: reading.title, kind: typed.title.kind }));
  const own = onlyWatchedNamesake(reading.title, match.titles, watched);
  if (!own) return { ...typed, reading: { ...reading, doubt: undefined }, unsettled };
  return {
    reading,
    title: own,
    notes: [phrase("notes.title_only_in_diary", { name: reading.title, title: titleLabel(own) })],
  };
});

/** Lets the catalogue decide which reading of a request is meant, and which title. */
export const resolveWatch: ResolveWatch = Effect.fn("resolveWatch")(function* (request, view) {
  const found = yield* tryCatalogue(
    commonKind(request.readings),
    (catalogue): Work<ResolvedWatch> =>
      Effect.gen(function* () {
        const names = request.readings.slice(0, 2).map(({ title }) => title);
        const searched = request.mostSearches ? rationed(catalogue, request.mostSearches, names) : catalogue;
        const matched = yield* matchReadings(searched, request);
        const { reading, match } = matched;
        // Nobody should answer a question about the title only to hear that the date is bad.
        if (match.kind === "ambiguous") yield* checkWhen(reading, view);
        const settled = yield* Effect.either(
          settleMatch(searched, { query: queryOf(reading), ids: request.ids }, match),
        );
        if (Either.isRight(settled)) return { reading, catalogue, ...settled.right };
        const failure = settled.left;
        if (catalogue.isComplete || (failure._tag !== "NotFound" && failure._tag !== "AmbiguousTitle"))
          return yield* failure;
        const watch = yield* unsettledWatch(request, matched, failure, view);
        return "unsettled" in watch ? watch : { ...watch, catalogue };
      }),
  );
  return found ?? (yield* watchAsTyped(request, view));
});

import * as Effect from "effect/Effect";
import { localDay } from "../../domain/dates/calendar-day.js";
import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import { readWatchTime } from "../../domain/dates/watch-time.js";
import { titleKey } from "../../domain/diary/watch.js";
import type { Failure } from "../../domain/errors.js";
import type { Phrase } from "../../domain/phrase.js";
import type { Reading } from "../../domain/sentence/reading.js";
import type { TitleMatch } from "../../domain/titles/match.js";
import { nameKey } from "../../domain/titles/name-key.js";
import type { TitleQuery } from "../../domain/titles/query.js";
import type { Title } from "../../domain/titles/title.js";
import type { TitleSource } from "../ports/catalogues.js";
import { DiaryStore } from "../ports/diary-store.js";
import type { Link } from "../sync/link.js";
import { type Catalogue, consult } from "../titles/catalogue.js";
import { type GivenIds, hasIds, matchByIds, matchByName, settleMatch, titleAsTyped } from "../titles/find.js";
import { glanceAt, matchContext } from "../titles/search.js";

/** One film, or some episodes of one show, in each way that the request can be read. */
export interface Subject extends GivenIds {
  readonly readings: readonly [Reading, ...Reading[]];
  /** A year given for a whole list. It settles a name that several titles share, and narrows no other. */
  readonly tieYear?: number;
}

export interface Chosen {
  readonly reading: Reading;
  readonly title: Title;
  /** False when no catalogue has seen the title. */
  readonly checked: boolean;
  readonly notes: readonly Phrase[];
}

type Choosing<A> = Effect.Effect<A, Failure, DiaryStore>;
type Attempt = readonly [Reading, TitleMatch];

const queryOf = ({ title, year, kind }: Reading): TitleQuery => ({ name: title, year, kind });

const longestFirst = <A>(values: readonly A[], readingOf: (value: A) => Reading): readonly A[] =>
  values.toSorted((a, b) => readingOf(b).title.length - readingOf(a).title.length);

const byIds = (source: TitleSource, subject: Subject): Choosing<Attempt> =>
  Effect.gen(function* () {
    const [first] = subject.readings;
    const names = subject.readings.map(({ title }) => title);
    const kinds = new Set(subject.readings.map(({ kind }) => kind));
    const match = yield* matchByIds(source, subject, names, kinds.size === 1 ? first.kind : undefined);
    if (match.kind !== "found") return [first, match];
    const possible = subject.readings.filter(({ kind }) => (kind ?? match.title.kind) === match.title.kind);
    const named = longestFirst(possible, (reading) => reading).find(
      ({ title }) => nameKey(title) === nameKey(match.title.name),
    );
    if (!named && first.doubt) return yield* first.doubt;
    return [named ?? possible[0] ?? first, match];
  });

const breakTie = (match: TitleMatch, year: number | undefined): TitleMatch => {
  if (match.kind !== "ambiguous" || year === undefined) return match;
  const [title, rival] = match.titles.filter((candidate) => candidate.year === year);
  return title && !rival ? { kind: "found", title, notes: [] } : match;
};

const ONLY_A_DATE = / ago$|\d{4}-\d\d-\d\d$/;

/** Whether a reading is worth a search although the catalogue knows the first one's title. */
const mayOutdo = (rival: Reading, first: Reading): boolean => {
  if (rival.title.length <= first.title.length || ONLY_A_DATE.test(rival.title)) return false;
  if (first.episodes === undefined) return true;
  const isCounted = first.episodes.kind === "counted";
  // No title ends in "S1E3", though a film's may end in "Episode 4".
  if (rival.episodes === undefined) return isCounted && rival.kind !== "show";
  if (!rival.title.startsWith(first.title)) return isCounted;
  // Case sets the date apart in "5 episodes of Lost last night", and not in "5 episodes of Happy Friday".
  return !/\p{Lu}/u.test(first.title) || /\p{Lu}/u.test(rival.title.slice(first.title.length));
};

/** The reading with the longest title that the catalogue knows: "Black Friday" rather than "Black" on Friday. */
const byName = (source: TitleSource, subject: Subject, link: Link | undefined): Choosing<Attempt> =>
  Effect.gen(function* () {
    const [first, ...others] = subject.readings;
    const match = breakTie(yield* matchByName(source, queryOf(first), link), subject.tieYear);
    const context = yield* matchContext;
    const rivals = others.filter((other) => match.kind === "none" || mayOutdo(other, first));
    const tried = yield* Effect.forEach(
      rivals,
      (reading) =>
        Effect.map(
          match.kind === "none"
            ? matchByName(source, queryOf(reading), link)
            : glanceAt(source, queryOf(reading), context),
          (rival): Attempt => [reading, rival],
        ),
      { concurrency: "unbounded" },
    );
    const known = [[first, match] as const, ...tried].filter(([, { kind }]) => kind !== "none");
    const [best] = longestFirst(known, ([reading]) => reading);
    return best ?? (first.doubt ? yield* first.doubt : [first, match]);
  });

const unchecked = (subject: Subject, view: Viewpoint): Choosing<Chosen> =>
  Effect.gen(function* () {
    const [reading] = subject.readings;
    if (reading.doubt) return yield* reading.doubt;
    const time = yield* readWatchTime(reading.when, view);
    const day = time.kind === "at" ? localDay(time.instant, view.zone) : undefined;
    // A film of this name on this day is this film, so repeating a call while Trakt is down adds nothing.
    const sameDay = yield* (yield* DiaryStore).read(({ plays, titles }) =>
      plays
        .select({ titles: titles.watched({ kind: "movie", name: reading.title }), visible: true })
        .filter(({ watchedAt }) => (watchedAt === undefined ? undefined : localDay(watchedAt, view.zone)) === day)
        .map(({ title }) => titleKey(title)),
    );
    const title = yield* titleAsTyped(queryOf(reading), subject, (film) => sameDay.includes(titleKey(film)));
    return { reading, title, checked: false, notes: [] };
  });

/** Lets the catalogue decide what a request means, or takes its first reading when there is none to ask. */
export const chooseReading = (
  subject: Subject,
  {
    catalogue,
    link,
    view,
  }: { readonly catalogue: Catalogue; readonly link: Link | undefined; readonly view: Viewpoint },
): Choosing<Chosen> =>
  Effect.gen(function* () {
    const chosen = yield* consult(catalogue, (source) =>
      Effect.gen(function* () {
        const [reading, match] = yield* hasIds(subject) ? byIds(source, subject) : byName(source, subject, link);
        // Nobody should answer a question about the title only to hear that the date is bad.
        if (match.kind === "ambiguous") yield* readWatchTime(reading.when, view);
        return { reading, checked: true, ...(yield* settleMatch(source, queryOf(reading), match)) };
      }),
    );
    return chosen ?? (yield* unchecked(subject, view));
  });

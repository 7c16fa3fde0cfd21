import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Entry } from "../../domain/diary/play.js";
import { type Failure, NotFound } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { ambiguousTitle } from "../../domain/titles/failures.js";
import type { TitleMatch } from "../../domain/titles/match.js";
import { nearTitles } from "../../domain/titles/near.js";
import type { TitleQuery } from "../../domain/titles/query.js";
import { type Title, titleLabel } from "../../domain/titles/title.js";
import { matchListed } from "../../domain/watch-next/listed.js";
import { isAmong } from "../../domain/watch-next/seen.js";
import type { DiaryStore } from "../ports/diary-store.js";
import { consult, uncheckedNote } from "../titles/catalogue.js";
import {
  findTitle,
  type GivenIds,
  hasIds,
  matchByIds,
  matchByName,
  settleMatch,
  titleAsTyped,
} from "../titles/find.js";
import { typedEntry } from "./mark-outcome.js";
import type { OpenWatchlist } from "./watchlist.js";

export interface NamedTitle {
  readonly query: TitleQuery;
  readonly ids: GivenIds;
}

export interface SettledTitle {
  readonly entry: Entry;
  /** Its facts come from the catalogue, and replace the diary's. */
  readonly checked: boolean;
  /** The listing of no known kind that this show takes the place of. */
  readonly replaces?: Title;
  readonly notes: readonly Phrase[];
}

/** `listed` are the titles on the watchlist, and `unsure` those of them that may be films or shows. */
export type TitleFinder = (
  named: NamedTitle,
  context: OpenWatchlist & { readonly listed: readonly Title[]; readonly unsure: readonly Title[] },
) => Effect.Effect<SettledTitle, Failure, DiaryStore>;

const onList = ({ query, ids }: NamedTitle, listed: readonly Title[]): Effect.Effect<TitleMatch> =>
  Effect.map(Clock.currentTimeMillis, (now) => matchListed(query, ids, listed, now));

/** The listing of no known kind that a call for a show names. Another year may mean a film of that name. */
const unsureNamesake = (named: NamedTitle, unsure: readonly Title[]): Effect.Effect<Title | undefined> =>
  Effect.map(onList({ ...named, query: { ...named.query, kind: undefined } }, unsure), (match) =>
    named.query.kind === "show" && match.kind === "found" && match.title.year === named.query.year
      ? match.title
      : undefined,
  );

export const titleToAdd: TitleFinder = (named, { catalogue, link, listed, unsure }) =>
  Effect.gen(function* () {
    const { query, ids } = named;
    const found = yield* consult(catalogue, (source) => findTitle(source, query, ids, link));
    if (found) return { entry: { title: found.title }, checked: true, notes: found.notes };
    const match = yield* onList(named, listed);
    if (match.kind === "found") return { entry: { title: match.title }, checked: false, notes: match.notes };
    const entry = typedEntry(query, yield* titleAsTyped(query, ids));
    const replaces = yield* unsureNamesake(named, unsure);
    const notes = replaces ? [phrase("notes.now_listed_as_show", { title: titleLabel(replaces) })] : [];
    return { entry, checked: false, replaces, notes: [...notes, uncheckedNote(catalogue)] };
  });

/** The watchlist itself is asked first, so that "Dune" needs no year when only one Dune is on it. */
export const titleToRemove: TitleFinder = (named, { catalogue, link, listed, unsure }) =>
  Effect.gen(function* () {
    const { query, ids } = named;
    const own = yield* onList(named, listed);
    if (own.kind === "found") return { entry: { title: own.title }, checked: false, notes: own.notes };
    const namesake = own.kind === "none" ? yield* unsureNamesake(named, unsure) : undefined;
    if (namesake) return { entry: { title: namesake }, checked: false, notes: [] };

    const found = yield* consult(catalogue, (source) =>
      Effect.gen(function* () {
        if (own.kind === "ambiguous") return yield* settleMatch(source, query, own);
        const match = yield* hasIds(ids)
          ? matchByIds(source, ids, [query.name], query.kind)
          : matchByName(source, query, link);
        if (match.kind === "found") return match;
        const titles = match.kind === "ambiguous" ? match.titles.filter(isAmong(listed)) : [];
        return titles.length > 0 ? yield* settleMatch(source, query, { kind: "ambiguous", titles }) : undefined;
      }),
    );
    if (found) return { entry: { title: found.title }, checked: false, notes: found.notes };
    if (own.kind === "ambiguous") return yield* ambiguousTitle(query, own.titles);
    const offers = nearTitles(query.name, listed).map(titleLabel);
    return yield* link?.failure ??
      new NotFound({ reason: "not_on_watchlist", params: { name: titleLabel(query) }, offers });
  });

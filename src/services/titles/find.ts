import * as Effect from "effect/Effect";
import { type Failure, NotFound, ValidationError } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { titleAsTyped as asTyped } from "../../domain/titles/as-typed.js";
import { ambiguousTitle, titleNotFound } from "../../domain/titles/failures.js";
import type { TitleMatch } from "../../domain/titles/match.js";
import { nameKey } from "../../domain/titles/name-key.js";
import type { TitleQuery } from "../../domain/titles/query.js";
import { type Title, type TitleKind, titleLabel, toOption } from "../../domain/titles/title.js";
import { Caller } from "../ports/caller.js";
import type { TitleSource } from "../ports/catalogues.js";
import { DiaryStore } from "../ports/diary-store.js";
import { observeTitles } from "../sync/copy.js";
import { attempt, type Link } from "../sync/link.js";
import { matchContext, nearTitlesFor, searchFor } from "./search.js";

export interface GivenIds {
  readonly traktId?: number;
  readonly tmdbId?: number;
}

export interface FoundTitle {
  readonly title: Title;
  readonly notes: readonly Phrase[];
}

type Finding<A> = Effect.Effect<A, Failure, DiaryStore>;

const RIVALS_CHECKED = 4;

export const hasIds = ({ traktId, tmdbId }: GivenIds): boolean => traktId !== undefined || tmdbId !== undefined;

/** An id is unique only within its kind, so with no kind it can name a film and a show. The name decides between them. */
export const matchByIds = (
  source: TitleSource,
  { traktId, tmdbId }: GivenIds,
  names: readonly string[],
  kind?: TitleKind,
): Finding<TitleMatch> =>
  Effect.gen(function* () {
    if (source.name === "tmdb" && tmdbId === undefined)
      return yield* new ValidationError({ reason: "trakt_id_without_trakt" });
    const kinds: readonly TitleKind[] = kind ? [kind] : ["movie", "show"];
    const ids = traktId !== undefined && source.name === "trakt" ? { trakt: traktId } : { tmdb: tmdbId };
    const found = yield* Effect.forEach(kinds, (each) => source.find(each, ids), { concurrency: "unbounded" });
    const titles = found.flatMap((item) => item?.title ?? []);
    const named = titles.filter((title) => names.some((name) => nameKey(title.name).startsWith(nameKey(name))));
    const [title, rival] = named.length > 0 ? named : titles;
    if (!title) {
      const params = { name: ids.trakt === undefined ? "tmdbId" : "traktId", id: ids.trakt ?? ids.tmdb ?? "" };
      return yield* new NotFound({ reason: "id_not_found", params });
    }
    if (rival) return { kind: "ambiguous", titles: [title, rival] };
    const [name] = names;
    const isSurprising = name !== undefined && named.length === 0;
    return {
      kind: "found",
      title,
      notes: isSurprising ? [phrase("notes.title_by_id", { name, title: titleLabel(title) })] : [],
    };
  });

/** Before a question is put, Trakt is asked which of the shows this person watches, in case the copy is behind. */
export const matchByName = (source: TitleSource, query: TitleQuery, link: Link | undefined): Finding<TitleMatch> =>
  Effect.gen(function* () {
    const match = yield* searchFor(source, query, yield* matchContext);
    const shows = match.kind === "ambiguous" ? match.titles.filter(({ kind }) => kind === "show") : [];
    if (!link || shows.length === 0) return match;
    yield* attempt(link, (open) => observeTitles(open, shows.slice(0, RIVALS_CHECKED)));
    return yield* searchFor(source, query, yield* matchContext);
  });

/** Turns a match into a title, asking the person where the caller can. */
export const settleMatch = (source: TitleSource, query: TitleQuery, match: TitleMatch): Finding<FoundTitle> =>
  Effect.gen(function* () {
    if (match.kind === "none")
      return yield* titleNotFound(query, yield* nearTitlesFor(source, query, yield* matchContext));
    if (match.kind === "found") return { title: yield* source.details(match.title), notes: match.notes };
    const options = match.titles.map(toOption);
    const answer = yield* (yield* Caller).choose(query.name, options);
    const chosen = match.titles.find((_, index) => {
      const option = options[index];
      return option?.type === answer?.type && option?.traktId === answer?.traktId && option?.tmdbId === answer?.tmdbId;
    });
    return chosen ? { title: yield* source.details(chosen), notes: [] } : yield* ambiguousTitle(query, match.titles);
  });

export const findTitle = (
  source: TitleSource,
  query: TitleQuery,
  ids: GivenIds,
  link: Link | undefined,
): Finding<FoundTitle> =>
  Effect.flatMap(
    hasIds(ids) ? matchByIds(source, ids, [query.name], query.kind) : matchByName(source, query, link),
    (match) => settleMatch(source, query, match),
  );

export const titleAsTyped = (
  query: TitleQuery,
  { traktId, tmdbId }: GivenIds,
  isMeant?: (film: Title) => boolean,
): Finding<Title> =>
  Effect.flatMap(DiaryStore, (diary) =>
    diary.read(({ titles }) => asTyped(query, { trakt: traktId, tmdb: tmdbId }, titles.watched(query), isMeant)),
  );

import * as Effect from "effect/Effect";
import { ConfigError, type Failure } from "../../domain/errors.js";
import { kindsOf, type Title, type TitleKind } from "../../domain/titles/title.js";
import { type Catalogue, OpenCatalogues } from "../ports/catalogues.js";
import { TMDB_CATALOGUE, Tmdb } from "../ports/tmdb.js";
import { TRAKT_CATALOGUE, Trakt } from "../ports/trakt.js";
import type { Work } from "./call.js";
import { carryOn, type OwnFailure } from "./outages.js";

/** The catalogues in use for a kind of title or, with none given, for both. */
export const cataloguesFor: (kind?: TitleKind) => Work<readonly Catalogue[], never> = Effect.fnUntraced(
  function* (kind) {
    const [trakt, tmdb] = [(yield* Trakt).titles, (yield* Tmdb).titles];
    const all = [
      trakt && { ...trakt, ...TRAKT_CATALOGUE },
      tmdb && { ...tmdb, ...TMDB_CATALOGUE },
      ...(yield* OpenCatalogues),
    ];
    return [...new Set(kindsOf(kind).flatMap((each) => all.find((one) => one?.kinds.includes(each)) ?? []))];
  },
);

/** Catalogues of different kinds as one. Each is asked only about the kinds that it serves. */
const combine = (members: readonly Catalogue[]): Catalogue | undefined => {
  const of = (kind: TitleKind | "episode"): Catalogue | undefined =>
    members.find(({ kinds }) => kinds.includes(kind === "episode" ? "show" : kind));
  const main = of("show") ?? of("movie");
  if (!main || of("show") === of("movie")) return main;
  return {
    ...main,
    isComplete: members.every(({ isComplete }) => isComplete),
    findsBy: members.flatMap(({ findsBy }) => findsBy),
    search: (query, kind) =>
      Effect.forEach(kindsOf(kind), (each) => of(each)?.search(query, each) ?? Effect.succeed([]), {
        concurrency: "unbounded",
      }).pipe(Effect.map((lists) => lists.flat())),
    find: (kind, ids) => of(kind)?.find(kind, ids) ?? Effect.succeed(undefined),
    details: (title) => of(title.kind)?.details(title) ?? Effect.succeed(title),
    otherNames: (title) => of(title.kind)?.otherNames(title) ?? Effect.succeed([]),
  };
};

export const catalogueFor = (kind?: TitleKind): Work<Catalogue | undefined, never> =>
  Effect.map(cataloguesFor(kind), combine);

/** For work that cannot be done without a catalogue. */
export const requireCatalogue = (kind?: TitleKind): Work<Catalogue, ConfigError> =>
  Effect.flatMap(catalogueFor(kind), (catalogue) =>
    catalogue ? Effect.succeed(catalogue) : new ConfigError({ reason: "no_catalogue" }),
  );

/**
 * Does the work if a catalogue serves the kind and answers. Otherwise gives nothing, and the caller carries on
 * unchecked. So does any work that fails with an incomplete catalogue, which may simply lack the title.
 */
export const tryCatalogue = <A, E extends Failure>(
  kind: TitleKind | undefined,
  work: (catalogue: Catalogue) => Work<A, E>,
): Work<A | undefined, OwnFailure<E>> =>
  Effect.flatMap(cataloguesFor(kind), (members) => {
    const catalogue = combine(members);
    if (!catalogue) return Effect.succeed(undefined);
    return Effect.catchAll(carryOn(members, work(catalogue)), (failure) =>
      catalogue.isComplete || failure._tag === "StorageError" ? Effect.fail(failure) : Effect.succeed(undefined),
    );
  });

export const canRead = (catalogue: Catalogue | undefined, { ids }: Title): boolean =>
  catalogue?.readsBy.some((scheme) => ids[scheme] !== undefined) ?? false;

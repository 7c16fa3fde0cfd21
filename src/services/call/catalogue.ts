import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { ConfigError, type Failure } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { catalogueOutage } from "../../domain/sync/outage.js";
import { kindsOf, type Title, type TitleKind } from "../../domain/titles/title.js";
import { Caller } from "../ports/caller.js";
import { type Catalogue, OpenCatalogues } from "../ports/catalogues.js";
import { Configuration } from "../ports/configuration.js";
import { TMDB_CATALOGUE, Tmdb } from "../ports/tmdb.js";
import { TRAKT_CATALOGUE, Trakt } from "../ports/trakt.js";
import type { Work } from "./call.js";
import { carryOn, type OwnFailure, outagesSoFar } from "./outages.js";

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

/** The catalogues in force may lack a title, or there are none. Either way, no call fails for want of them. */
export const isLenient: Work<boolean, never> = Effect.map(catalogueFor(), (catalogue) => !catalogue?.isComplete);

/** Does the work for a caller with that deadline or, given none, with no time to spare. */
export const waitingUntil = <A, E, R>(
  deadline: number | undefined,
  work: Effect.Effect<A, E, R>,
): Effect.Effect<A, E, R> =>
  Effect.gen(function* () {
    const caller = { ...(yield* Caller), deadline: deadline ?? (yield* Clock.currentTimeMillis) };
    return yield* Effect.provideService(work, Caller, caller);
  });

type Ask = <A, E extends Failure>(
  kind: TitleKind | undefined,
  work: (catalogue: Catalogue) => Work<A, E>,
  waitUntil?: number,
) => Work<A | undefined, OwnFailure<E>>;

/**
 * Does the work if a catalogue serves the kind and answers. Otherwise gives nothing, and the caller carries on
 * unchecked. An incomplete catalogue is waited for only a moment, unless `waitUntil` allows more.
 */
export const askCatalogue: Ask = Effect.fnUntraced(function* (kind, work, waitUntil) {
  const members = yield* cataloguesFor(kind);
  const catalogue = combine(members);
  if (!catalogue) return undefined;
  const asking = carryOn(members, work(catalogue));
  return yield* catalogue.isComplete ? asking : waitingUntil(waitUntil, asking);
});

/** As `askCatalogue`. Work that fails with an incomplete catalogue gives nothing too, as it may simply lack the title. */
export const tryCatalogue: Ask = (kind, work, waitUntil) =>
  Effect.catchAll(askCatalogue(kind, work, waitUntil), (failure) =>
    Effect.flatMap(isLenient, (lenient) =>
      lenient && failure._tag !== "StorageError" ? Effect.succeed(undefined) : Effect.fail(failure),
    ),
  );

/** The call has run into Wikidata's limit for callers who give no contact. */
export const lacksContact: Work<boolean, never> = Effect.zipWith(outagesSoFar, Configuration, (outages, settings) => {
  const failure = catalogueOutage(outages)?.failure;
  const isAtLimit = failure?.reason === "read_budget_spent" && failure.params?.service === "Wikidata";
  return isAtLimit && !settings.openCatalogues?.contact;
});

/** Says that a title was taken as typed, and why. */
export const whyUnchecked: Work<Phrase, never> = Effect.gen(function* () {
  const outage = catalogueOutage(yield* outagesSoFar);
  if (outage?.failure.reason === "read_budget_spent") {
    return phrase(
      (yield* lacksContact) ? "notes.unchecked_no_contact" : "notes.unchecked_budget",
      outage.failure.params,
    );
  }
  if (outage) return phrase("notes.unchecked_outage");
  return phrase((yield* catalogueFor())?.isComplete === false ? "notes.unchecked_open" : "notes.unchecked");
});

/** What the licence of the shows' catalogue asks to have said where its data is listed. */
export const showCredit: Work<readonly Phrase[], never> = Effect.map(catalogueFor("show"), (catalogue) =>
  catalogue?.credit ? [phrase(catalogue.credit)] : [],
);

export const canRead = (catalogue: Catalogue | undefined, { ids }: Title): boolean =>
  catalogue?.readsBy.some((scheme) => ids[scheme] !== undefined) ?? false;

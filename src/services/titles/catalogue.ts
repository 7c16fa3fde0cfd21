import * as Effect from "effect/Effect";
import { ConfigError, type Failure } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import type { SourceError, TitleSource } from "../ports/catalogues.js";
import { Tmdb } from "../ports/tmdb.js";
import { Trakt } from "../ports/trakt.js";

/** One call's use of the catalogue: Trakt's if there is a Trakt app, else TMDB's, else none. */
export interface Catalogue {
  readonly source: TitleSource | undefined;
  /** Set once the service has failed. The rest of the call goes on without it. */
  failure?: SourceError;
}

export const openCatalogue: Effect.Effect<Catalogue, never, Trakt | Tmdb> = Effect.map(
  Effect.all([Trakt, Tmdb]),
  ([trakt, tmdb]) => ({ source: trakt.titles ?? tmdb.titles }),
);

/** For work that cannot be done without a catalogue. */
export const requireSource: Effect.Effect<TitleSource, ConfigError, Trakt | Tmdb> = Effect.flatMap(
  openCatalogue,
  ({ source }) => (source ? Effect.succeed(source) : new ConfigError({ reason: "no_catalogue" })),
);

const SOURCE_ERRORS: readonly string[] = ["TraktError", "TmdbError", "ConfigError"];
const isSourceError = <E extends Failure>(error: E): error is Extract<E, SourceError> =>
  SOURCE_ERRORS.includes(error._tag);

/** Does the work if there is a catalogue and it answers. Otherwise gives nothing, and the caller carries on unchecked. */
export const consult = <A, E extends Failure, R>(
  catalogue: Catalogue,
  work: (source: TitleSource) => Effect.Effect<A, E, R>,
): Effect.Effect<A | undefined, Exclude<E, Extract<E, SourceError>>, R> =>
  Effect.suspend(() =>
    !catalogue.source || catalogue.failure
      ? Effect.succeed(undefined)
      : Effect.catchIf(work(catalogue.source), isSourceError, (error) => {
          catalogue.failure ??= error;
          return Effect.succeed(undefined);
        }),
  );

/** Says that a title was taken as typed, and why. */
export const uncheckedNote = ({ failure }: Catalogue): Phrase =>
  phrase(failure ? "notes.unchecked_outage" : "notes.unchecked");

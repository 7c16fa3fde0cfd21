import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import type { Episode } from "../../domain/episodes/episode.js";
import type { ConfigError, Failure, TmdbError, TraktError } from "../../domain/errors.js";
import type { Scheme } from "../../domain/identity/ids.js";
import type { TextKey } from "../../domain/phrase.js";
import type { Provider } from "../../domain/sync/outage.js";
import type { Title, TitleIds, TitleKind } from "../../domain/titles/title.js";

export interface FoundItem {
  readonly title: Title;
  readonly episode?: Episode;
}

/** What a catalogue can be asked. Answers are cached, and equal questions in flight are shared. */
export interface Lookups<E> {
  /** Candidates in no trusted order. With no kind, both kinds. */
  readonly search: (query: string, kind?: TitleKind) => Effect.Effect<readonly Title[], E>;
  /** What the ids name. An IMDb id is unique across kinds, so it may give another kind than the one asked for. */
  readonly find: (kind: TitleKind | "episode", ids: TitleIds) => Effect.Effect<FoundItem | undefined, E>;
  /** The title with what a search result lacks, such as its runtime. */
  readonly details: (title: Title) => Effect.Effect<Title, E>;
  /** Its aliases and translated names. */
  readonly otherNames: (title: Title) => Effect.Effect<readonly string[], E>;
  /** Every episode in airing order, specials and unaired ones included. */
  readonly episodes: (show: Title) => Effect.Effect<readonly Episode[], E>;
  /** The translated names of a season's episodes, by episode number. */
  readonly episodeNames: (show: Title, season: number) => Effect.Effect<ReadonlyMap<number, readonly string[]>, E>;
}

/** What the Trakt and Tmdb services offer as `titles`. */
export interface ServiceTitles extends Lookups<TraktError | TmdbError | ConfigError> {
  readonly name: "trakt" | "tmdb";
}

/** What a catalogue declares of itself. Workflows go by these, and never by its name. */
export interface CatalogueTraits extends Provider {
  readonly kinds: readonly TitleKind[];
  /** The scheme of its own ids. */
  readonly scheme: Scheme;
  /** The ids that `find` takes. */
  readonly findsBy: readonly Scheme[];
  /** A title needs one of these ids for its episodes or details to be read. */
  readonly readsBy: readonly Scheme[];
  /** If not, it knows only the day, and puts an episode on that day in the zone of the settings. */
  readonly hasAirTimes: boolean;
  /** What its licence asks to have said where its data is listed. */
  readonly credit?: TextKey;
}

export interface Catalogue extends CatalogueTraits, Lookups<Failure> {
  /** Many films at once, by id or by name and year. A film that it gives nothing for may yet be found by a search. */
  readonly findFilms?: (films: readonly Title[]) => Effect.Effect<readonly (Title | undefined)[], Failure>;
  /** A small request that no remembered answer spares, by which `doctor` learns whether the service can be reached. */
  readonly ping?: Effect.Effect<unknown, Failure>;
}

/** The catalogues that follow Trakt and TMDB. Each kind of title is served by the first that has it. */
export class OpenCatalogues extends Context.Reference<OpenCatalogues>()("reeltime/OpenCatalogues", {
  defaultValue: (): readonly Catalogue[] => [],
}) {}

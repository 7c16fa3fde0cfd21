import * as Schema from "effect/Schema";

export type TitleKind = "movie" | "show";

export interface TitleIds {
  readonly trakt?: number;
  readonly tmdb?: number;
  readonly imdb?: string;
  readonly tvdb?: number;
  readonly tvmaze?: number;
  readonly wikidata?: string;
}

/** A film or a show. One that was only typed, and never found in a catalogue, has no ids. */
export interface Title {
  readonly kind: TitleKind;
  readonly name: string;
  /** The further names under which it has come to the diary. */
  readonly otherNames?: readonly string[];
  readonly year?: number;
  /** Further years in which it came out somewhere, any of which finds it. Only a fresh look-up has them. */
  readonly laterYears?: readonly number[];
  readonly ids: TitleIds;
  /** Its name in its own language or, from the open catalogues, the other name by which it was found. */
  readonly originalName?: string;
  /** Where it was made, as two letters. Only a fresh look-up has it. */
  readonly country?: string;
  readonly overview?: string;
  /** Minutes: of the film, or of a usual episode. */
  readonly runtime?: number;
  /** Lower-case slugs such as `science-fiction`. */
  readonly genres?: readonly string[];
  /** The release or premiere, as YYYY-MM-DD. */
  readonly released?: string;
  readonly votes?: number;
  /** The community's score, from 0 to 10. */
  readonly score?: number;
  readonly status?: string;
  readonly airedEpisodes?: number;
}

/** A title as a reply names it. */
export const NamedTitle = Schema.Struct({
  title: Schema.String,
  year: Schema.optional(Schema.Number),
  traktId: Schema.optional(Schema.Number),
  tmdbId: Schema.optional(Schema.Number),
  type: Schema.Literal("movie", "show"),
});
export type NamedTitle = typeof NamedTitle.Type;

/** A title to choose. `id` is its most trusted one, as `scheme:value`. */
export const TitleOption = Schema.Struct({ ...NamedTitle.fields, id: Schema.optional(Schema.String) });
export type TitleOption = typeof TitleOption.Type;

export const nameTitle = (title: Title): NamedTitle => ({
  title: title.name,
  year: title.year,
  traktId: title.ids.trakt,
  tmdbId: title.ids.tmdb,
  type: title.kind,
});

export const kindsOf = (kind: TitleKind | undefined): readonly TitleKind[] => (kind ? [kind] : ["movie", "show"]);

export const titleLabel = ({ name, year }: Pick<Title, "name" | "year">): string =>
  year === undefined ? name : `${name} (${year})`;

export const ownNames = ({ name, otherNames = [] }: Title): readonly string[] => [name, ...otherNames];

/** Every name by which a person may ask for it. */
export const allNames = (title: Title): readonly string[] => ownNames(title).concat(title.originalName ?? []);

export const yearsOf = ({ year, laterYears = [] }: Title): readonly number[] =>
  year === undefined ? [] : [year, ...laterYears];

export const hasAnyId = (ids: TitleIds | undefined): boolean => Object.values(ids ?? {}).some((id) => id !== undefined);

/** A catalogue has identified it. IMDb's and TheTVDB's ids do not show that, as files carry them too. */
export const isCatalogued = ({ ids: { imdb, tvdb, ...others } }: Title): boolean => hasAnyId(others);

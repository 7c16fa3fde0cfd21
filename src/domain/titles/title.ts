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
  readonly year?: number;
  readonly ids: TitleIds;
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
export interface TitleOption {
  readonly title: string;
  readonly year?: number;
  readonly traktId?: number;
  readonly tmdbId?: number;
  readonly type: TitleKind;
}

export const toOption = (title: Title): TitleOption => ({
  title: title.name,
  year: title.year,
  traktId: title.ids.trakt,
  tmdbId: title.ids.tmdb,
  type: title.kind,
});

export const titleLabel = ({ name, year }: Pick<Title, "name" | "year">): string =>
  year === undefined ? name : `${name} (${year})`;

export const hasAnyId = (ids: TitleIds | undefined): ids is TitleIds =>
  Object.values(ids ?? {}).some((id) => id !== undefined);

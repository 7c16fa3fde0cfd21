/** Texts by two-letter language code, such as `{ de: "Geheimnisse" }`. */
export type Translations = Readonly<Record<string, string>>;

export interface SampleIds {
  readonly trakt: number;
  readonly tmdb: number;
  readonly imdb: string;
  readonly tvdb: number;
}

/** What films and shows have in common. */
export interface SampleTitle {
  readonly title: string;
  readonly originalTitle: string;
  readonly year: number | null;
  readonly ids: SampleIds & { readonly slug: string };
  readonly overview: string;
  readonly aliases: readonly string[];
  readonly translations: Translations;
  readonly votes: number;
  /** From 0 to 10. */
  readonly rating: number;
  /** Lower-case slugs such as `science-fiction`. */
  readonly genres: readonly string[];
  /** In Trakt's words: `released`, `returning series`, `ended` and so on. */
  readonly status: string;
  /** Minutes: of the film, or of a usual episode. */
  readonly runtime: number | null;
  /** Two lower-case letters each. */
  readonly country: string;
  readonly language: string;
}

export interface SampleMovie extends SampleTitle {
  readonly type: "movie";
  /** YYYY-MM-DD. */
  readonly released: string | null;
}

export interface SampleEpisode {
  readonly season: number;
  readonly number: number;
  readonly title: string;
  readonly ids: SampleIds;
  readonly overview: string;
  readonly translations: Translations;
  /** A UTC instant in ISO form. */
  readonly firstAired: string | null;
  /** When it could first be watched, if that was before it aired. */
  readonly releasedEarly?: string;
  readonly runtime: number | null;
}

export interface SampleSeason {
  /** 0 holds the specials. */
  readonly number: number;
  readonly title: string;
  readonly ids: SampleIds;
  readonly episodes: readonly SampleEpisode[];
}

export interface SampleShow extends SampleTitle {
  readonly type: "show";
  /** A UTC instant in ISO form. */
  readonly firstAired: string | null;
  /** In order of number, so specials come first. */
  readonly seasons: readonly SampleSeason[];
}

export interface SampleCatalogue {
  readonly movies: readonly SampleMovie[];
  readonly shows: readonly SampleShow[];
}

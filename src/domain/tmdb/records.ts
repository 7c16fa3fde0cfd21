import * as Schema from "effect/Schema";

// What the TMDB tools return. Fields keep TMDB's names, and one that TMDB leaves null or blank is left out.
// `year` and each `_url` are worked out from the date and the `_path` beside them.

const text = Schema.optional(Schema.String);
const number = Schema.optional(Schema.Number);
const listOf = <Item>(item: Schema.Schema<Item>) => Schema.optional(Schema.Array(item));
const named = listOf(Schema.Struct({ id: Schema.Number, name: text }));

const common = {
  id: Schema.Number,
  year: number,
  overview: text,
  original_language: text,
  origin_country: listOf(Schema.String),
  popularity: number,
  vote_average: number,
  vote_count: number,
  poster_path: text,
  poster_url: text,
  backdrop_path: text,
  backdrop_url: text,
};
const movieNames = { title: text, original_title: text, release_date: text };
const showNames = { name: text, original_name: text, first_air_date: text };

const listing = Schema.Struct({ ...movieNames, ...showNames, ...common, genre_ids: listOf(Schema.Number) });
/** A search result. A film has the `title` fields and a show the `name` fields. */
export type Listing = typeof listing.Type;
export const Listing: Schema.Schema<Listing> = listing;

/** TMDB serves no page past this one, though it may report more. */
export const MAX_PAGE: number = 500;

const searchPage = Schema.Struct({
  results: Schema.Array(listing),
  page: Schema.Number,
  total_pages: Schema.Number,
  total_results: Schema.Number,
});
export type SearchPage = typeof searchPage.Type;
export const SearchPage: Schema.Schema<SearchPage> = searchPage;

const providers = listOf(Schema.Struct({ provider_id: number, provider_name: text, logo_path: text, logo_url: text }));
const offers = Schema.Struct({
  link: text,
  flatrate: providers,
  free: providers,
  ads: providers,
  rent: providers,
  buy: providers,
});
/** The ways to watch a title in one country. */
export type Offers = typeof offers.Type;
export const Offers: Schema.Schema<Offers> = offers;

const watchProviders = Schema.Struct({ region: Schema.String, ...offers.fields, source: Schema.Literal("JustWatch") });
export type WatchProviders = typeof watchProviders.Type;

const details = {
  ...common,
  tagline: text,
  status: text,
  homepage: text,
  imdb_id: text,
  genres: named,
  production_companies: named,
  watch_providers: Schema.optional(watchProviders),
};

const actor = Schema.Struct({ id: Schema.Number, name: text, character: text, profile_path: text, profile_url: text });
export type Actor = typeof actor.Type;
export const Actor: Schema.Schema<Actor> = actor;

const movie = Schema.Struct({
  ...movieNames,
  ...details,
  runtime: number,
  budget: number,
  revenue: number,
  belongs_to_collection: Schema.optional(Schema.Struct({ id: Schema.Number, name: text })),
  /** Several directors are joined by commas. */
  director: text,
  cast: listOf(actor),
});
export type Movie = typeof movie.Type;
export const Movie: Schema.Schema<Movie> = movie;

const tvEpisode = Schema.Struct({
  id: number,
  season_number: number,
  episode_number: Schema.Number,
  name: text,
  overview: text,
  air_date: text,
  runtime: number,
  vote_average: number,
  still_url: text,
});
export type TvEpisode = typeof tvEpisode.Type;
export const TvEpisode: Schema.Schema<TvEpisode> = tvEpisode;

const tvSeason = Schema.Struct({
  id: number,
  season_number: Schema.Number,
  name: text,
  overview: text,
  air_date: text,
  episode_count: number,
  poster_path: text,
  poster_url: text,
  episodes: listOf(tvEpisode),
  /** How many episodes at its end a size-limited reply had no room for. */
  omitted_episodes: number,
});
export type TvSeason = typeof tvSeason.Type;

const tvShow = Schema.Struct({
  ...showNames,
  ...details,
  tvdb_id: number,
  type: text,
  in_production: Schema.optional(Schema.Boolean),
  last_air_date: text,
  number_of_seasons: number,
  number_of_episodes: number,
  episode_run_time: listOf(Schema.Number),
  created_by: named,
  networks: named,
  next_episode_to_air: Schema.optional(tvEpisode),
  seasons: listOf(tvSeason),
  /** What a size-limited reply had no room for. */
  omitted_episode_fields: listOf(Schema.String),
  omitted_seasons: listOf(Schema.Number),
});
export type TvShow = typeof tvShow.Type;
export const TvShow: Schema.Schema<TvShow> = tvShow;

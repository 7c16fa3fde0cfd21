import * as Schema from "effect/Schema";
import { Actor, Listing, Movie, Offers, TvEpisode, TvShow } from "../../domain/tmdb/records.js";

const text = Schema.optional(Schema.String);
const listOf = <Item>(item: Schema.Schema<Item>) => Schema.optional(Schema.Array(item));

const offersByCountry = Schema.optional(
  Schema.Struct({ results: Schema.optional(Schema.Record({ key: Schema.String, value: Offers })) }),
);

const credits = Schema.Struct({ cast: listOf(Actor), crew: listOf(Schema.Struct({ name: text, job: text })) });
const movieReply = Schema.extend(
  Movie,
  Schema.Struct({ credits: Schema.optional(credits), "watch/providers": offersByCountry }),
);
export type MovieReply = typeof movieReply.Type;
export const MovieReply: Schema.Schema<MovieReply> = movieReply;

const externalIds = Schema.Struct({ imdb_id: text, tvdb_id: Schema.optional(Schema.Number) });
const showReply = Schema.extend(
  TvShow,
  Schema.Struct({ external_ids: Schema.optional(externalIds), "watch/providers": offersByCountry }),
);
export type ShowReply = typeof showReply.Type;
export const ShowReply: Schema.Schema<ShowReply> = showReply;

const seasonReply = Schema.Struct({ episodes: listOf(Schema.extend(TvEpisode, Schema.Struct({ still_path: text }))) });
export type SeasonReply = typeof seasonReply.Type;
export const SeasonReply: Schema.Schema<SeasonReply> = seasonReply;

const appendedSeasons = Schema.Struct(
  {},
  Schema.Record({ key: Schema.TemplateLiteral("season/", Schema.Number), value: seasonReply }),
);
/** A show with seasons appended, of which only the `season/N` keys are read. */
export type AppendedSeasons = typeof appendedSeasons.Type;
export const AppendedSeasons: Schema.Schema<AppendedSeasons> = appendedSeasons;

const findReply = Schema.Struct({
  movie_results: Schema.Array(Listing),
  tv_results: Schema.Array(Listing),
  tv_episode_results: listOf(Schema.extend(TvEpisode, Schema.Struct({ show_id: Schema.Number }))),
});
export type FindReply = typeof findReply.Type;
export const FindReply: Schema.Schema<FindReply> = findReply;

const name = Schema.Struct({ title: text, name: text });
const namesReply = Schema.Struct({
  original_title: text,
  original_name: text,
  // A film's alternative titles are under `titles`, and a show's under `results`.
  alternative_titles: Schema.optional(Schema.Struct({ titles: listOf(name), results: listOf(name) })),
  translations: Schema.optional(
    Schema.Struct({ translations: listOf(Schema.Struct({ data: Schema.optional(name) })) }),
  ),
});
export type NamesReply = typeof namesReply.Type;
export const NamesReply: Schema.Schema<NamesReply> = namesReply;

const errorReply = Schema.Struct({ status_code: Schema.optional(Schema.Number), status_message: Schema.String });
export type ErrorReply = typeof errorReply.Type;
export const ErrorReply: Schema.Schema<ErrorReply> = errorReply;

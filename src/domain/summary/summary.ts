import * as Schema from "effect/Schema";

export const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"] as const;

export interface Tally {
  readonly plays: number;
  readonly minutes: number;
}

export interface NamedTitle {
  readonly title: string;
  readonly year?: number;
  readonly traktId?: number;
}

export interface RatedTitle extends NamedTitle {
  readonly rating: number;
}

/** Local days in a row, each with a play. Both ends are included. */
export interface Streak {
  readonly days: number;
  readonly from: string;
  readonly to: string;
}

/** Days are the user's own, as YYYY-MM-DD. A record that nothing has set is left out. */
export interface Summary {
  /** Plays: a rewatch counts again, here and in `total_episodes` and `total_movies`. */
  readonly total_watched: number;
  readonly total_episodes: number;
  readonly total_movies: number;
  readonly unique_shows: number;
  readonly unique_movies: number;
  readonly most_watched_show?: NamedTitle & { readonly episodes_watched: number };
  /** Plays in the last 24 hours, 7 days and 30 days. */
  readonly recent_activity: { readonly last_24h: number; readonly last_week: number; readonly last_month: number };
  readonly total_minutes: number;
  /** These add nothing to any count of minutes. */
  readonly plays_without_runtime: number;
  readonly top_shows: readonly (NamedTitle & { readonly episodes_watched: number; readonly minutes: number })[];
  readonly top_movies: readonly (NamedTitle & Tally)[];
  /** Of films, shows, seasons and episodes. Missing when none is rated. */
  readonly ratings?: {
    readonly total: number;
    readonly average: number;
    /** Always ten, from 1. */
    readonly spread: readonly { readonly rating: number; readonly count: number }[];
    readonly best_movies: readonly RatedTitle[];
    readonly best_shows: readonly RatedTitle[];
  };
  /** A play counts once for each of its title's genres. */
  readonly top_genres: readonly (Tally & { readonly genre: string })[];
  /** The latest 120 months that have a play, oldest first, as YYYY-MM. `by_year` has no such cap. */
  readonly by_month: readonly (Tally & { readonly month: string })[];
  readonly by_year: readonly (Tally & { readonly year: number })[];
  /** Always seven, Monday first. */
  readonly by_weekday: readonly (Tally & { readonly weekday: (typeof WEEKDAYS)[number] })[];
  readonly active_days: number;
  readonly longest_streak?: Streak;
  /** A streak that reached yesterday is still alive. */
  readonly current_streak?: Streak;
  /** The day with the most plays. */
  readonly biggest_day?: Tally & { readonly date: string };
  /** Plays of a film or an episode that had been seen already. */
  readonly rewatches: number;
  /** These count in the totals and the top lists, and in nothing that needs a date. */
  readonly undated: number;
  readonly first_day?: string;
  readonly last_day?: string;
}

const tally = { plays: Schema.Number, minutes: Schema.Number };
const named = { title: Schema.String, year: Schema.optional(Schema.Number), traktId: Schema.optional(Schema.Number) };
const bestRated = Schema.Array(Schema.Struct({ ...named, rating: Schema.Number }));
const streak = Schema.Struct({ days: Schema.Number, from: Schema.String, to: Schema.String });

export const SummarySchema: Schema.Schema<Summary> = Schema.Struct({
  total_watched: Schema.Number,
  total_episodes: Schema.Number,
  total_movies: Schema.Number,
  unique_shows: Schema.Number,
  unique_movies: Schema.Number,
  most_watched_show: Schema.optional(Schema.Struct({ ...named, episodes_watched: Schema.Number })),
  recent_activity: Schema.Struct({ last_24h: Schema.Number, last_week: Schema.Number, last_month: Schema.Number }),
  total_minutes: Schema.Number,
  plays_without_runtime: Schema.Number,
  top_shows: Schema.Array(Schema.Struct({ ...named, episodes_watched: Schema.Number, minutes: Schema.Number })),
  top_movies: Schema.Array(Schema.Struct({ ...named, ...tally })),
  ratings: Schema.optional(
    Schema.Struct({
      total: Schema.Number,
      average: Schema.Number,
      spread: Schema.Array(Schema.Struct({ rating: Schema.Number, count: Schema.Number })),
      best_movies: bestRated,
      best_shows: bestRated,
    }),
  ),
  top_genres: Schema.Array(Schema.Struct({ genre: Schema.String, ...tally })),
  by_month: Schema.Array(Schema.Struct({ month: Schema.String, ...tally })),
  by_year: Schema.Array(Schema.Struct({ year: Schema.Number, ...tally })),
  by_weekday: Schema.Array(Schema.Struct({ weekday: Schema.Literal(...WEEKDAYS), ...tally })),
  active_days: Schema.Number,
  longest_streak: Schema.optional(streak),
  current_streak: Schema.optional(streak),
  biggest_day: Schema.optional(Schema.Struct({ date: Schema.String, ...tally })),
  rewatches: Schema.Number,
  undated: Schema.Number,
  first_day: Schema.optional(Schema.String),
  last_day: Schema.optional(Schema.String),
});

import * as Schema from "effect/Schema";
import { localDay } from "../../domain/dates/calendar-day.js";
import { isOnTrakt, type NewPlay } from "../../domain/diary/play.js";
import type { Item } from "../../domain/diary/watch.js";

/** A play as replies show it. For an episode, `title`, `year` and the ids are the show's. */
export const PlayView = Schema.Struct({
  /** Missing in a preview. */
  playId: Schema.optional(Schema.Number),
  type: Schema.Literal("movie", "episode"),
  title: Schema.String,
  year: Schema.optional(Schema.Number),
  season: Schema.optional(Schema.Number),
  episode: Schema.optional(Schema.Number),
  episodeTitle: Schema.optional(Schema.String),
  traktId: Schema.optional(Schema.Number),
  tmdbId: Schema.optional(Schema.Number),
  /** An ISO instant, or `unknown`. */
  watchedAt: Schema.String,
  /** The day in the user's zone, or `unknown`. */
  localDate: Schema.String,
  status: Schema.Literal("synced", "pending", "local", "planned"),
  /** The film's or the episode's, whenever it was given. */
  rating: Schema.optional(Schema.Number),
  note: Schema.optional(Schema.String),
  /** Only over MCP: `note` is cut short here, and whole on the play with this id. */
  sameNoteAs: Schema.optional(Schema.Number),
  with: Schema.optional(Schema.Array(Schema.String)),
  where: Schema.optional(Schema.String),
  tags: Schema.optional(Schema.Array(Schema.String)),
});
export type PlayView = typeof PlayView.Type;

export const isoOrUnknown = (instant: number | undefined): string =>
  instant === undefined ? "unknown" : new Date(instant).toISOString();

const statusOf = (play: NewPlay & { readonly id?: number }): PlayView["status"] => {
  if (play.id === undefined) return "planned";
  if (play.delivery === "local") return "local";
  return isOnTrakt(play) ? "synced" : "pending";
};

export const viewPlay = (play: NewPlay & { readonly id?: number }, zone: string, rating?: number): PlayView => ({
  playId: play.id,
  type: play.title.kind === "movie" ? "movie" : "episode",
  title: play.title.name,
  year: play.title.year,
  season: play.season,
  episode: play.episode,
  episodeTitle: play.episodeTitle,
  traktId: play.title.ids.trakt,
  tmdbId: play.title.ids.trakt === undefined ? play.title.ids.tmdb : undefined,
  watchedAt: isoOrUnknown(play.watchedAt),
  localDate: play.watchedAt === undefined ? "unknown" : localDay(play.watchedAt, zone),
  status: statusOf(play),
  rating,
  note: play.note,
  with: play.with,
  where: play.where,
  tags: play.tags,
});

const START_OF_LONG_NOTE = /^.{100}(?=.)/su;

/** A binge has one note on every play. Used on each list of a reply, this leaves a long note whole only the first time. */
export const noteShortener = (): (<View extends PlayView>(plays: readonly View[]) => readonly View[]) => {
  const firstWith = new Map<string, PlayView>();
  return (plays) =>
    plays.map((play) => {
      const { note = "" } = play;
      const [first, start] = [firstWith.get(note), START_OF_LONG_NOTE.exec(note)?.[0]];
      if (!first) firstWith.set(note, play);
      return first && start ? { ...play, note: `${start}…`, sameNoteAs: first.playId } : play;
    });
};

export const KindCounts = Schema.Struct({ movies: Schema.Number, episodes: Schema.Number });
export type KindCounts = typeof KindCounts.Type;

export const countKinds = (items: readonly Item[]): KindCounts => {
  const movies = items.filter(({ title }) => title.kind === "movie").length;
  return { movies, episodes: items.length - movies };
};

/** The most plays that any reply lists. */
export const MOST_PLAYS_LISTED: number = 250;

import * as Schema from "effect/Schema";
import type { Item } from "../../domain/diary/watch.js";
import type { Episode } from "../../domain/episodes/episode.js";
import type { Title, TitleKind } from "../../domain/titles/title.js";

// Trakt's films, shows and episodes. Nearly any field may be null or missing, and unknown ones are ignored.

export type Maybe<A> = A | null | undefined;

export const maybe = <A, I>(schema: Schema.Schema<A, I>): Schema.optional<Schema.NullOr<Schema.Schema<A, I>>> =>
  Schema.optional(Schema.NullOr(schema));

const text = maybe(Schema.String);
const number = maybe(Schema.Number);

export interface WireTitle {
  readonly title?: Maybe<string>;
  /** The show beside an episode has come with its year as text. */
  readonly year?: Maybe<number | string>;
  readonly ids: {
    readonly trakt: number;
    readonly tmdb?: Maybe<number>;
    readonly tvdb?: Maybe<number>;
    readonly imdb?: Maybe<string>;
  };
  readonly original_title?: Maybe<string>;
  readonly country?: Maybe<string>;
  readonly overview?: Maybe<string>;
  readonly runtime?: Maybe<number>;
  readonly genres?: Maybe<readonly string[]>;
  readonly released?: Maybe<string>;
  readonly first_aired?: Maybe<string>;
  readonly votes?: Maybe<number>;
  readonly rating?: Maybe<number>;
  readonly status?: Maybe<string>;
  readonly aired_episodes?: Maybe<number>;
}

export const WireTitle: Schema.Schema<WireTitle> = Schema.Struct({
  title: text,
  year: maybe(Schema.Union(Schema.Number, Schema.String)),
  ids: Schema.Struct({ trakt: Schema.Int, tmdb: maybe(Schema.Int), tvdb: maybe(Schema.Int), imdb: text }),
  original_title: text,
  country: text,
  overview: text,
  runtime: number,
  genres: maybe(Schema.Array(Schema.String)),
  released: text,
  first_aired: text,
  votes: number,
  rating: number,
  status: text,
  aired_episodes: number,
});

export interface WireEpisode {
  readonly season: number;
  readonly number: number;
  readonly title?: Maybe<string>;
  readonly ids: { readonly trakt: number };
  readonly first_aired?: Maybe<string>;
  /** When it could first be watched, which a stream or a premiere can put before its airing. */
  readonly effective_release_date?: Maybe<string>;
  readonly runtime?: Maybe<number>;
  readonly translations?: Maybe<readonly { readonly title?: Maybe<string> }[]>;
}

export const WireEpisode: Schema.Schema<WireEpisode> = Schema.Struct({
  season: Schema.Int,
  number: Schema.Int,
  title: text,
  ids: Schema.Struct({ trakt: Schema.Int }),
  first_aired: text,
  effective_release_date: text,
  runtime: number,
  translations: maybe(Schema.Array(Schema.Struct({ title: text }))),
});

/** What a row of a search, a history, a list or a calendar says it is about. */
export interface Subject {
  readonly movie?: Maybe<WireTitle>;
  readonly show?: Maybe<WireTitle>;
  readonly season?: Maybe<{ readonly number: number }>;
  readonly episode?: Maybe<WireEpisode>;
}

export const Subject: Schema.Schema<Subject> = Schema.Struct({
  movie: maybe(WireTitle),
  show: maybe(WireTitle),
  season: maybe(Schema.Struct({ number: Schema.Int })),
  episode: maybe(WireEpisode),
});

export const toInstant = (iso: Maybe<string>): number | undefined => {
  const instant = Date.parse(iso ?? "");
  return Number.isNaN(instant) ? undefined : instant;
};

export const toTitle = (kind: TitleKind, wire: WireTitle): Title => ({
  kind,
  name: wire.title || `#${wire.ids.trakt}`,
  year: Number(wire.year) || undefined,
  ids: {
    trakt: wire.ids.trakt,
    tmdb: wire.ids.tmdb || undefined,
    imdb: wire.ids.imdb || undefined,
    tvdb: wire.ids.tvdb || undefined,
  },
  originalName: wire.original_title || undefined,
  country: wire.country || undefined,
  overview: wire.overview || undefined,
  runtime: wire.runtime || undefined,
  genres: wire.genres ?? undefined,
  released: (wire.released ?? wire.first_aired)?.slice(0, 10) || undefined,
  votes: wire.votes ?? undefined,
  score: wire.rating || undefined,
  status: wire.status || undefined,
  airedEpisodes: wire.aired_episodes ?? undefined,
});

export const toEpisode = (wire: WireEpisode): Episode => ({
  season: wire.season,
  number: wire.number,
  title: wire.title || undefined,
  traktId: wire.ids.trakt,
  airsAt: toInstant(wire.effective_release_date) ?? toInstant(wire.first_aired),
  runtime: wire.runtime || undefined,
});

/** Nothing for a row about something else, such as a person. */
export const subjectTitle = ({ movie, show }: Subject): Title | undefined => {
  if (movie) return toTitle("movie", movie);
  return show ? toTitle("show", show) : undefined;
};

export const subjectItem = (subject: Subject): Item | undefined => {
  const title = subjectTitle(subject);
  const { episode, season } = subject;
  if (!title || !episode) return title && { title, season: season?.number };
  return {
    title,
    season: episode.season,
    episode: episode.number,
    episodeTitle: episode.title || undefined,
    episodeTraktId: episode.ids.trakt,
    runtime: episode.runtime || undefined,
  };
};

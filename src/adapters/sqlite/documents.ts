import * as Schema from "effect/Schema";
import { LISTS, type Mark } from "../../domain/diary/mark.js";
import { DELIVERIES, ORIGINS, type Play, PROBLEM_REASONS, type Problem } from "../../domain/diary/play.js";
import { type Annotations, DATINGS } from "../../domain/diary/watch.js";
import type { Episode } from "../../domain/episodes/episode.js";
import { SCHEMES } from "../../domain/identity/ids.js";
import type { Mention } from "../../domain/imports/row.js";
import { type Account, PARTS } from "../../domain/sync/account.js";
import { type Title, TitleOption } from "../../domain/titles/title.js";

// The JSON values inside the diary's columns. They are part of the stored format: a change needs a migration.

const number = Schema.optional(Schema.Number);
const text = Schema.optional(Schema.String);
const flag = Schema.optional(Schema.Boolean);
const texts = Schema.optional(Schema.Array(Schema.String));
const Kind = Schema.Literal("movie", "show");
const Ids = Schema.Struct({ trakt: number, tmdb: number, imdb: text, tvdb: number, tvmaze: number, wikidata: text });

export const StoredTitle: Schema.Schema<Title> = Schema.Struct({
  kind: Kind,
  name: Schema.String,
  year: number,
  ids: Ids,
  runtime: number,
  genres: texts,
  released: text,
  status: text,
  airedEpisodes: number,
});

export const StoredEpisode: Schema.Schema<Episode> = Schema.Struct({
  season: Schema.Number,
  number: Schema.Number,
  title: text,
  traktId: number,
  airsAt: number,
  runtime: number,
  numbering: Schema.optional(Schema.Literal("tvmaze")),
});

export const StoredMention: Schema.Schema<Mention> = Schema.Struct({
  kind: Schema.optional(Kind),
  name: Schema.String,
  year: number,
  ids: Schema.optional(Ids),
  episodeIds: Schema.optional(Ids),
  season: number,
  looseSeason: flag,
  episode: number,
  episodeName: text,
  runtime: number,
  genres: texts,
});

export const StoredProblem: Schema.Schema<Problem> = Schema.Struct({
  reason: Schema.Literal(...PROBLEM_REASONS),
  params: Schema.optional(Schema.Record({ key: Schema.String, value: Schema.Union(Schema.String, Schema.Number) })),
  options: Schema.optional(Schema.Array(TitleOption)),
  refused: flag,
});

const annotationFields = { note: text, with: texts, where: text, tags: texts };
export const StoredAnnotations: Schema.Schema<Annotations> = Schema.Struct(annotationFields);

const entryFields = {
  id: Schema.Number,
  season: number,
  episode: number,
  episodeTitle: text,
  episodeTraktId: number,
  runtime: number,
  airsAt: number,
  numbering: Schema.optional(Schema.Literal(...SCHEMES)),
  receiptId: number,
  mentions: Schema.optional(Schema.Array(StoredMention)),
  problem: Schema.optional(StoredProblem),
};

/** A play as a revision keeps it. */
export const StoredPlay: Schema.Schema<Omit<Play, "title">> = Schema.Struct({
  ...entryFields,
  ...annotationFields,
  watchedAt: number,
  dating: Schema.optional(Schema.Literal(...DATINGS)),
  delivery: Schema.Literal(...DELIVERIES),
  origin: Schema.Literal(...ORIGINS),
  allowance: number,
  withdrawn: Schema.Boolean,
  sends: Schema.Number,
  successorId: number,
  sourceKey: text,
  predatesLogin: Schema.optional(Schema.Literal(true)),
});

export const StoredMark: Schema.Schema<Omit<Mark, "title">> = Schema.Struct({
  ...entryFields,
  list: Schema.Literal(...LISTS),
  value: Schema.Number,
  previous: number,
  pending: Schema.Boolean,
  markedAt: Schema.Number,
});

const Stamps = Schema.Struct({ history: number, watchlist: number, ratings: number, hidden: number, settings: number });
const Secret = Schema.Redacted(Schema.String);

type AccountState = Omit<Account, "id">;
type EncodedAccount = Omit<AccountState, "tokens"> & {
  readonly tokens?: { readonly access: string; readonly refresh: string; readonly expiresAt: number };
};

export const StoredAccount: Schema.Schema<AccountState, EncodedAccount> = Schema.Struct({
  profile: Schema.Struct({
    uuid: Schema.String,
    username: Schema.String,
    timezone: text,
    singlePlay: flag,
    watchlistLimit: number,
  }),
  tokens: Schema.optional(Schema.Struct({ access: Secret, refresh: Secret, expiresAt: Schema.Number })),
  loggedOut: Schema.Boolean,
  copy: Schema.Struct({
    stamps: Stamps,
    stale: Schema.Array(Schema.Literal(...PARTS)),
    ownWrites: Stamps,
    explained: Schema.Boolean,
    withheld: Schema.Number,
    reading: Schema.optional(
      Schema.Struct({
        nextPage: Schema.Number,
        itemCount: number,
        reached: number,
        tied: number,
        withheld: Schema.Number,
        followsChange: flag,
      }),
    ),
    readWholeAt: number,
    seenThrough: number,
    disputedSince: number,
    checkedAt: number,
    hiddenShows: Schema.Array(Schema.Number),
  }),
});

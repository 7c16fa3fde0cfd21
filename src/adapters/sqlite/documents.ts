import * as Schema from "effect/Schema";
import { LISTS, type Mark } from "../../domain/diary/mark.js";
import { DELIVERIES, ORIGINS, type Play } from "../../domain/diary/play.js";
import { annotationFields, itemFields } from "../../domain/diary/stored.js";
import { type Annotations, DATINGS } from "../../domain/diary/watch.js";
import type { Episode } from "../../domain/episodes/episode.js";
import { type Account, PARTS } from "../../domain/sync/account.js";

// The JSON values inside the diary's columns. They are part of the stored format: a change needs a migration.

const number = Schema.optional(Schema.Number);
const text = Schema.optional(Schema.String);
const flag = Schema.optional(Schema.Boolean);

export const StoredEpisode: Schema.Schema<Episode> = Schema.Struct({
  season: Schema.Number,
  number: Schema.Number,
  title: text,
  traktId: number,
  airsAt: number,
  runtime: number,
  numbering: Schema.optional(Schema.Literal("tvmaze")),
});

export const StoredAnnotations: Schema.Schema<Annotations> = Schema.Struct(annotationFields);

const entryFields = { id: Schema.Number, ...itemFields, receiptId: number };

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

const Stamps = Schema.Struct({
  history: number,
  watchlist: number,
  ratings: number,
  hidden: number,
  dropped: number,
  resets: number,
  settings: number,
});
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
    resets: Schema.optional(Schema.Array(Schema.Struct({ show: Schema.Number, at: Schema.Number }))),
  }),
});

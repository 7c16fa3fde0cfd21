import * as Schema from "effect/Schema";
import { SCHEMES } from "../identity/ids.js";
import { LISTED_RUNS, type Mention } from "../imports/row.js";
import { type Title, TitleOption } from "../titles/title.js";
import { PROBLEM_REASONS, type Problem } from "./play.js";

// The JSON that both the diary's file and a backup hold. A change needs a migration, and a new version of the backup.

const number = Schema.optional(Schema.Number);
const whole = Schema.optional(Schema.Int);
const text = Schema.optional(Schema.String);
const flag = Schema.optional(Schema.Boolean);
const texts = Schema.optional(Schema.Array(Schema.String));
const Kind = Schema.Literal("movie", "show");
const Ids = Schema.Struct({ trakt: number, tmdb: number, imdb: text, tvdb: number, tvmaze: number, wikidata: text });

export const StoredTitle: Schema.Schema<Title> = Schema.Struct({
  kind: Kind,
  name: Schema.String,
  otherNames: texts,
  year: number,
  ids: Ids,
  originalName: text,
  runtime: number,
  genres: texts,
  released: text,
  status: text,
  airedEpisodes: number,
});

const RowTime = Schema.Union(
  Schema.Struct({ kind: Schema.Literal("instant"), instant: Schema.Number }),
  Schema.Struct({ kind: Schema.Literal("day"), day: Schema.String }),
  Schema.Struct({ kind: Schema.Literal("unknown") }),
);

const Run = Schema.Union(
  Schema.Struct({ kind: Schema.Literal("range"), last: Schema.Int }),
  Schema.Struct({ kind: Schema.Literal(...LISTED_RUNS), watched: Schema.optional(RowTime) }),
);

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
  airsAt: number,
  run: Schema.optional(Run),
  viewed: Schema.optional(Schema.Struct({ minutes: Schema.Number, reached: Schema.Number })),
  runtime: number,
  genres: texts,
});

export const StoredProblem: Schema.Schema<Problem> = Schema.Struct({
  reason: Schema.Literal(...PROBLEM_REASONS),
  params: Schema.optional(Schema.Record({ key: Schema.String, value: Schema.Union(Schema.String, Schema.Number) })),
  options: Schema.optional(Schema.Array(TitleOption)),
  refused: flag,
});

export const annotationFields = { note: text, with: texts, where: text, tags: texts };

/** An entry's item, less its title. */
export const itemFields = {
  season: whole,
  episode: whole,
  episodeTitle: text,
  episodeTraktId: whole,
  runtime: number,
  airsAt: whole,
  numbering: Schema.optional(Schema.Literal(...SCHEMES)),
  mentions: Schema.optional(Schema.Array(StoredMention)),
  problem: Schema.optional(StoredProblem),
};

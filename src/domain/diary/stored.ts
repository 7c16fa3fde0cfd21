import * as Schema from "effect/Schema";
import { SCHEMES } from "../identity/ids.js";
import type { Mention } from "../imports/row.js";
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
  year: number,
  ids: Ids,
  runtime: number,
  genres: texts,
  released: text,
  status: text,
  airedEpisodes: number,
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
  airsAt: number,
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

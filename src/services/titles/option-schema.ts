import * as Schema from "effect/Schema";
import type { TitleOption } from "../../domain/titles/title.js";

export const OptionSchema: Schema.Schema<TitleOption> = Schema.Struct({
  title: Schema.String,
  year: Schema.optional(Schema.Number),
  traktId: Schema.optional(Schema.Number),
  tmdbId: Schema.optional(Schema.Number),
  type: Schema.Literal("movie", "show"),
});

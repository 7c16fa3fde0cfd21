import * as Schema from "effect/Schema";
import { type Title, type TitleOption, toOption } from "../../domain/titles/title.js";
import { OptionSchema } from "./option-schema.js";

/** A title with enough about it to choose by. */
export interface TitleView extends TitleOption {
  readonly overview?: string;
  readonly runtime?: number;
  readonly genres?: readonly string[];
  /** The community's, out of 10. */
  readonly score?: number;
  readonly status?: string;
  readonly airedEpisodes?: number;
}

export const TitleView: Schema.Schema<TitleView> = Schema.extend(
  OptionSchema,
  Schema.Struct({
    overview: Schema.optional(Schema.String),
    runtime: Schema.optional(Schema.Number),
    genres: Schema.optional(Schema.Array(Schema.String)),
    score: Schema.optional(Schema.Number),
    status: Schema.optional(Schema.String),
    airedEpisodes: Schema.optional(Schema.Number),
  }),
);

const OVERVIEW_LENGTH = 240;

const clipped = (text: string): string => {
  const letters = [...text];
  return letters.length > OVERVIEW_LENGTH ? `${letters.slice(0, OVERVIEW_LENGTH).join("").trimEnd()}…` : text;
};

export const viewTitle = (title: Title): TitleView => ({
  ...toOption(title),
  overview: title.overview && clipped(title.overview),
  runtime: title.runtime,
  genres: title.genres?.length ? title.genres : undefined,
  score: title.score && Math.round(title.score * 10) / 10,
  status: title.status,
  airedEpisodes: title.airedEpisodes,
});

import * as Schema from "effect/Schema";
import type { Failure } from "../../domain/errors.js";
import { toOption } from "../../domain/titles/by-id.js";
import { type Title, TitleOption } from "../../domain/titles/title.js";
import type { Translator } from "../ports/texts.js";

/** A title with enough about it to choose by. */
export const TitleView = Schema.Struct({
  ...TitleOption.fields,
  overview: Schema.optional(Schema.String),
  runtime: Schema.optional(Schema.Number),
  genres: Schema.optional(Schema.Array(Schema.String)),
  /** The community's, out of 10. */
  score: Schema.optional(Schema.Number),
  status: Schema.optional(Schema.String),
  airedEpisodes: Schema.optional(Schema.Number),
});
export type TitleView = typeof TitleView.Type;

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

/** A name in a list that could not be acted on, while the others were. */
export const Unresolved = Schema.Struct({
  title: Schema.String,
  reason: Schema.String,
  message: Schema.String,
  options: Schema.optional(Schema.Array(TitleOption)),
  suggestions: Schema.optional(Schema.Array(Schema.String)),
});

export type Unresolved = typeof Unresolved.Type;

export const toUnresolved = (title: string, failure: Failure, texts: Translator): Unresolved => ({
  title,
  reason: failure.reason,
  message: texts.report(failure).message,
  options: failure._tag === "AmbiguousTitle" ? failure.options : undefined,
  suggestions: failure.offers?.length ? failure.offers : undefined,
});

import * as Schema from "effect/Schema";
import type { Failure } from "../../domain/errors.js";
import type { TitleOption } from "../../domain/titles/title.js";
import type { Translator } from "../ports/texts.js";
import { OptionSchema } from "./option-schema.js";

/** A name in a list that could not be acted on, while the others were. */
export interface Unresolved {
  readonly title: string;
  readonly reason: string;
  readonly message: string;
  readonly options?: readonly TitleOption[];
  readonly suggestions?: readonly string[];
}

export const Unresolved: Schema.Schema<Unresolved> = Schema.Struct({
  title: Schema.String,
  reason: Schema.String,
  message: Schema.String,
  options: Schema.optional(Schema.Array(OptionSchema)),
  suggestions: Schema.optional(Schema.Array(Schema.String)),
});

export const toUnresolved = (title: string, failure: Failure, texts: Translator): Unresolved => ({
  title,
  reason: failure.reason,
  message: texts.report(failure).message,
  options: failure._tag === "AmbiguousTitle" ? failure.options : undefined,
  suggestions: failure.offers?.length ? failure.offers : undefined,
});

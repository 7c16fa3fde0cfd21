import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { InvalidInput } from "../../../domain/errors.js";
import { readLanguage, readRegion } from "../../../domain/tmdb/language.js";
import { wholeNumber } from "../../../domain/whole-number.js";
import { Configuration } from "../../ports/configuration.js";
import type { DetailsQuery, TmdbQuery } from "../../ports/tmdb.js";

const MAX_ID = 2 ** 31 - 1;

const common = { language: Schema.optional(Schema.String), baseURL: Schema.optional(Schema.String) };
/** The arguments that every TMDB tool takes. */
export const commonArguments: typeof common = common;

interface CommonInput {
  readonly language?: string;
  readonly baseURL?: string;
}

/** A form or a query string sends an empty text for "not given". */
export const given = (text: string | undefined): string | undefined => text?.trim() || undefined;

export const readCommon = (input: CommonInput): Effect.Effect<TmdbQuery, InvalidInput, Configuration> =>
  Effect.gen(function* () {
    const language = yield* readLanguage(given(input.language) ?? (yield* Configuration).language);
    return { language, baseUrl: given(input.baseURL) };
  });

export const readDetails = (
  input: CommonInput & { readonly id: number; readonly region?: string },
): Effect.Effect<DetailsQuery, InvalidInput, Configuration> =>
  Effect.gen(function* () {
    const id = yield* wholeNumber("id", input.id, 1, MAX_ID);
    const region = given(input.region);
    return { ...(yield* readCommon(input)), id, region: region && (yield* readRegion(region)) };
  });

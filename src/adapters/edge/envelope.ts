import type { Toolset } from "../../services/ports/configuration.js";
import type { JsonSchema } from "./json-schema.js";
import type { ReeltimeError } from "./reeltime-error.js";

/** How a toolset wraps its data and its errors. */
export interface Envelope {
  readonly success: (data: unknown, message: string | undefined) => unknown;
  readonly failure: (error: ReeltimeError, message: string | undefined) => unknown;
  readonly schema: (data: JsonSchema) => JsonSchema;
}

const suggestionsOf = ({ suggestions }: ReeltimeError): readonly string[] | undefined =>
  suggestions.length > 0 ? suggestions : undefined;

const flagged: Envelope = {
  success: (data, message) => ({ success: true, data, message }),
  failure: (error, message) => {
    const { code, details, options, data } = error;
    if (options) return { success: false, needs_disambiguation: true, options, message: error.message, data };
    return {
      success: false,
      error: { code, message: error.message, details, suggestions: suggestionsOf(error) },
      data,
      message,
    };
  },
  schema: (data) => ({
    type: "object",
    properties: { success: { type: "boolean" }, data, message: { type: "string" } },
    required: ["success", "data"],
  }),
};

const dataOrError: Envelope = {
  success: (data) => ({ data }),
  failure: (error) => ({
    data: null,
    error: error.message,
    code: error.code,
    details: error.details,
    suggestions: suggestionsOf(error),
  }),
  schema: (data) => ({ type: "object", properties: { data }, required: ["data"] }),
};

const bareResult: Envelope = { success: (data) => data, failure: flagged.failure, schema: (data) => data };

export const ENVELOPES: Readonly<Record<Toolset, Envelope>> = {
  diary: flagged,
  library: flagged,
  tmdb: dataOrError,
  time: bareResult,
};

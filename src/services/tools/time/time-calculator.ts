import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { OPERATIONS, type TimeRequest } from "../../../domain/calculator/request.js";
import { type BatchReply, calculate, type SingleReply } from "../../calculator/calculate.js";
import type { Tool } from "../tool.js";

/** Callers are told the items' type, but it is checked row by row, so that a bad item spoils no other. */
const listOf = (type: "string" | "number"): Schema.Schema<readonly unknown[]> =>
  Schema.declare((value): value is readonly unknown[] => Array.isArray(value), {
    jsonSchema: { type: "array", items: { type } },
  });

const texts = Schema.optional(Schema.Union(Schema.String, listOf("string")));
const amounts = Schema.optional(Schema.Union(Schema.Number, listOf("number")));

export const timeCalculator: Tool<"TIME_CALCULATOR", TimeRequest, SingleReply | BatchReply> = {
  name: "TIME_CALCULATOR",
  toolset: "time",
  access: "read",
  input: Schema.Struct({
    operation: Schema.Literal(...OPERATIONS),
    base_time: texts,
    target_time: texts,
    timezone: texts,
    target_time_timezone: texts,
    years: amounts,
    months: amounts,
    weeks: amounts,
    days: amounts,
    hours: amounts,
    minutes: amounts,
    seconds: amounts,
    combine: Schema.optional(Schema.Literal("cross", "zip")),
  }),
  run: (request) => Effect.map(calculate(request), (data) => ({ data })),
};

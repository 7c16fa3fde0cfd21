import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Covered } from "../../../domain/dates/covered.js";
import { SummarySchema } from "../../../domain/summary/summary.js";
import { Completeness } from "../../../domain/sync/verdict.js";
import { summarizeRange } from "../../diary/history.js";
import { whichDays } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct(whichDays);
const output = Schema.extend(SummarySchema, Schema.extend(Covered, Completeness));

export const summarizeHistory: Tool<"summarize_history", typeof input.Type, typeof output.Type> = {
  name: "summarize_history",
  toolset: "diary",
  access: "read",
  input,
  output,
  run: (args) =>
    Effect.map(summarizeRange(args), ({ summary, covered, completeness, notes, failure }) => ({
      data: { ...summary, ...covered, ...completeness },
      notes,
      failure,
    })),
};

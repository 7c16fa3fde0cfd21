import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { SummarySchema } from "../../../domain/summary/summary.js";
import { Completeness } from "../../../domain/sync/verdict.js";
import { summarizeRange } from "../../diary/history.js";
import { optionalText, whichDays } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct(whichDays);
const Asked = Schema.Struct({ startDate: optionalText, endDate: optionalText, timezone: Schema.String });
const output = Schema.extend(SummarySchema, Schema.extend(Asked, Completeness));

export const summarizeHistory: Tool<"summarize_history", typeof input.Type, typeof output.Type> = {
  name: "summarize_history",
  toolset: "diary",
  access: "read",
  input,
  output,
  run: (args) =>
    Effect.map(summarizeRange(args), ({ summary, range, view, completeness, notes, failure }) => ({
      data: { ...summary, startDate: range.firstDay, endDate: range.lastDay, timezone: view.zone, ...completeness },
      notes,
      failure,
    })),
};

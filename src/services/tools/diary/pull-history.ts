import * as Schema from "effect/Schema";
import { PullData, pullFromServer } from "../../diary/pull-history.js";
import { MEDIA_SOURCES } from "../../ports/configuration.js";
import { optionalFlag, optionalText } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  source: Schema.optional(Schema.Literal(...MEDIA_SOURCES)),
  startDate: optionalText,
  confirm: optionalFlag,
});

export const pullHistory: Tool<"pull_history", typeof input.Type, PullData> = {
  name: "pull_history",
  toolset: "diary",
  access: "write",
  input,
  output: PullData,
  run: pullFromServer,
};

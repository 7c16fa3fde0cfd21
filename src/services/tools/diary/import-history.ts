import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { validateNonEmpty } from "../../../domain/titles/query.js";
import { importFile } from "../../diary/import.js";
import { ImportData } from "../../diary/import-reply.js";
import { optionalFlag, optionalText } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  path: Schema.String,
  confirm: optionalFlag,
  dateOrder: Schema.optional(Schema.Literal("dmy", "mdy")),
  profile: optionalText,
  timezone: optionalText,
});

export const importHistory: Tool<"import_history", typeof input.Type, ImportData> = {
  name: "import_history",
  toolset: "diary",
  access: "write",
  usesPaths: true,
  input,
  output: ImportData,
  run: (args) => Effect.zipRight(validateNonEmpty("path", args.path), importFile(args)),
};

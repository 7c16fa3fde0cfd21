import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { DATE_ORDERS } from "../../../domain/imports/row.js";
import { validateNonEmpty } from "../../../domain/titles/query.js";
import { importRows } from "../../diary/import.js";
import { ImportData } from "../../diary/import-reply.js";
import { Files } from "../../ports/files.js";
import { optionalFlag, optionalText } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  path: Schema.String,
  confirm: optionalFlag,
  dateOrder: Schema.optional(Schema.Literal(...DATE_ORDERS)),
  profile: optionalText,
  columns: Schema.optional(Schema.Array(Schema.String)),
  encoding: optionalText,
  sheet: optionalText,
  watchlist: optionalFlag,
  timezone: optionalText,
  brief: optionalFlag,
});

export const importHistory: Tool<"import_history", typeof input.Type, ImportData> = {
  name: "import_history",
  toolset: "diary",
  access: "write",
  usesPaths: true,
  input,
  output: ImportData,
  run: ({ path, brief, ...args }) =>
    Effect.zipRight(
      validateNonEmpty("path", path),
      importRows(args, (view) => Effect.flatMap(Files, (files) => files.readHistory(path, { ...args, view }))),
    ).pipe(
      Effect.map((outcome) =>
        brief ? { ...outcome, data: { ...outcome.data, problems: [], samples: undefined } } : outcome,
      ),
    ),
};

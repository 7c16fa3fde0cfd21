import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { fitShow } from "../../../domain/tmdb/fit.js";
import { TvShow } from "../../../domain/tmdb/records.js";
import { readSeasonRange } from "../../../domain/tmdb/season-range.js";
import { Tmdb } from "../../ports/tmdb.js";
import type { Tool } from "../tool.js";
import { commonArguments, given, readDetails } from "./arguments.js";

const input = Schema.Struct({
  id: Schema.Number,
  // A list too, so that a reply's omitted_seasons can be sent back as it is.
  seasons: Schema.optional(Schema.Union(Schema.String, Schema.Array(Schema.Number))),
  region: Schema.optional(Schema.String),
  ...commonArguments,
});

export const tmdbGetTvShow: Tool<"tmdb-get-tv-show", typeof input.Type, TvShow> = {
  name: "tmdb-get-tv-show",
  toolset: "tmdb",
  access: "read",
  input,
  output: TvShow,
  fit: fitShow,
  run: (args) =>
    Effect.gen(function* () {
      const range = given(typeof args.seasons === "string" ? args.seasons : args.seasons?.join(","));
      const seasons = range === undefined ? undefined : yield* readSeasonRange(range);
      const query = { ...(yield* readDetails(args)), seasons };
      return { data: yield* (yield* Tmdb).show(query) };
    }),
};

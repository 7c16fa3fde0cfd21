import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Movie } from "../../../domain/tmdb/records.js";
import { Tmdb } from "../../ports/tmdb.js";
import type { Tool } from "../tool.js";
import { commonArguments, readDetails } from "./arguments.js";

const input = Schema.Struct({ id: Schema.Number, region: Schema.optional(Schema.String), ...commonArguments });

export const tmdbGetMovie: Tool<"tmdb-get-movie", typeof input.Type, Movie> = {
  name: "tmdb-get-movie",
  toolset: "tmdb",
  access: "read",
  input,
  output: Movie,
  run: (args) =>
    Effect.gen(function* () {
      const query = yield* readDetails(args);
      return { data: yield* (yield* Tmdb).movie(query) };
    }),
};

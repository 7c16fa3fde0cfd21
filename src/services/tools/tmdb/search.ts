import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { InvalidInput } from "../../../domain/errors.js";
import { LIMITS, withinLength } from "../../../domain/limits.js";
import { fitSearch } from "../../../domain/tmdb/fit.js";
import { MAX_PAGE, SearchPage } from "../../../domain/tmdb/records.js";
import { Tmdb } from "../../tmdb.js";
import type { Tool } from "../tool.js";
import { commonArguments, readCommon, wholeNumber } from "./arguments.js";

const input = Schema.Struct({
  keyword: Schema.String,
  type: Schema.Literal("movie", "tv"),
  year: Schema.optional(Schema.Number),
  page: Schema.optional(Schema.Number),
  ...commonArguments,
});

export const tmdbSearch: Tool<"tmdb-search", typeof input.Type, SearchPage> = {
  name: "tmdb-search",
  toolset: "tmdb",
  access: "read",
  input,
  output: SearchPage,
  fit: fitSearch,
  run: (args) =>
    Effect.gen(function* () {
      const keyword = yield* withinLength("keyword", args.keyword.trim(), LIMITS.titleLength);
      if (keyword === "") return yield* new InvalidInput({ reason: "empty_text", params: { name: "keyword" } });
      const year = args.year === undefined ? undefined : yield* wholeNumber("year", args.year, 1000, 9999);
      const page = yield* wholeNumber("page", args.page ?? 1, 1, MAX_PAGE);
      const query = { ...(yield* readCommon(args)), keyword, type: args.type, year, page };
      return { data: yield* (yield* Tmdb).search(query) };
    }),
};

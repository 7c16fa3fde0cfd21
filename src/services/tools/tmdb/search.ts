import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { LIMITS, withinLength } from "../../../domain/limits.js";
import { validateNonEmpty } from "../../../domain/titles/query.js";
import { fitSearch } from "../../../domain/tmdb/fit.js";
import { MAX_PAGE, SearchPage } from "../../../domain/tmdb/records.js";
import { wholeNumber } from "../../../domain/whole-number.js";
import { Tmdb } from "../../ports/tmdb.js";
import type { Tool } from "../tool.js";
import { commonArguments, readCommon } from "./arguments.js";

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
      const keyword = yield* withinLength(
        "keyword",
        yield* validateNonEmpty("keyword", args.keyword),
        LIMITS.titleLength,
      );
      const year = yield* wholeNumber("year", args.year, 1000, 9999);
      const page = yield* wholeNumber("page", args.page ?? 1, 1, MAX_PAGE);
      const query = { ...(yield* readCommon(args)), keyword, type: args.type, year, page };
      return { data: yield* (yield* Tmdb).search(query) };
    }),
};

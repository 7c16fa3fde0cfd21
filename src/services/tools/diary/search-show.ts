import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { nameKey } from "../../../domain/titles/name-key.js";
import { readTitleQuery, searchTerms, type TitleQuery } from "../../../domain/titles/query.js";
import type { Title } from "../../../domain/titles/title.js";
import { requireCatalogue, showCredit } from "../../call/catalogue.js";
import { notFound } from "../../titles/search.js";
import { TitleView, viewTitle } from "../../titles/title-view.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({ query: Schema.String, type: Schema.optional(Schema.Literal("show", "movie")) });
const output = Schema.Struct({ results: Schema.Array(TitleView), hasMore: Schema.Boolean });

const MOST_RESULTS = 10;

/** The services' own order is no guide, so results go by name, then year, then how well known they are. */
const ranked = ({ name, year }: TitleQuery, titles: readonly Title[]): readonly Title[] => {
  const fit = (title: Title): number =>
    2 * Number(nameKey(title.name) === nameKey(name)) + Number(year !== undefined && title.year === year);
  return titles.toSorted((a, b) => fit(b) - fit(a) || (b.votes ?? 0) - (a.votes ?? 0));
};

export const searchShow: Tool<"search_show", typeof input.Type, typeof output.Type> = {
  name: "search_show",
  toolset: "diary",
  access: "read",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const query = yield* readTitleQuery("query", args.query, { kind: args.type });
      const catalogue = yield* requireCatalogue(query.kind);
      for (const term of searchTerms(query.name)) {
        const titles = ranked(query, yield* catalogue.search(term, query.kind));
        if (titles.length === 0) continue;
        return {
          data: { results: titles.slice(0, MOST_RESULTS).map(viewTitle), hasMore: titles.length > MOST_RESULTS },
          notes: titles.some(({ kind }) => kind === "show") ? yield* showCredit : [],
        };
      }
      return yield* notFound(catalogue, query);
    }),
};

import * as Effect from "effect/Effect";
import { searchTerms } from "../../domain/titles/query.js";
import type { Title } from "../../domain/titles/title.js";
import type { Catalogue } from "../ports/catalogues.js";

/**
 * The catalogue, limited to so many searches. One is held back for each of `names`, so that other spellings of the
 * first cannot use up the second's. Past the limit, a search gives all that the others found.
 */
export const rationed = (catalogue: Catalogue, most: number, names: readonly string[]): Catalogue => {
  const held = new Set(names.slice(0, most).flatMap((name) => searchTerms(name).slice(0, 1)));
  const made = new Set<string>();
  const found: Title[] = [];
  return {
    ...catalogue,
    search: (term, kind) =>
      Effect.suspend(() => {
        const key = `${kind} ${term}`;
        const isAllowed = made.has(key) || held.delete(term) || made.size + held.size < most;
        if (!isAllowed)
          return Effect.succeed([...new Set(found)].filter((title) => (kind ?? title.kind) === title.kind));
        made.add(key);
        return Effect.tap(catalogue.search(term, kind), (titles) => found.push(...titles));
      }),
  };
};

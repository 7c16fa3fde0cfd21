import * as Effect from "effect/Effect";
import { type NamedTitles, titlesNamed } from "../../domain/diary/search.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { isAmong } from "../../domain/titles/lists.js";
import { nearTitles } from "../../domain/titles/near.js";
import type { TitleQuery } from "../../domain/titles/query.js";
import { type Title, titleLabel } from "../../domain/titles/title.js";
import type { Work } from "../call/call.js";
import { tryCatalogue } from "../call/catalogue.js";
import { matchContext, searchFor } from "../titles/search.js";

export interface Meant extends NamedTitles {
  readonly notes: readonly Phrase[];
}

/** Which of the diary's titles the name means, if only as an alias or a translation that the catalogue knows. */
export const meantBy: (query: TitleQuery, known: readonly Title[]) => Work<Meant> = Effect.fnUntraced(
  function* (query, known) {
    const name = titleLabel(query);
    const own = titlesNamed(query, known);
    if (own.partial) return { ...own, notes: [phrase("notes.partial_name", { name })] };
    if (own.titles.length > 0) return { ...own, notes: [] };
    const never = phrase("notes.not_in_diary", { name });
    if (known.length === 0) return { ...own, notes: [never] };

    const context = yield* matchContext;
    const match = yield* tryCatalogue(query.kind, (catalogue) => searchFor(catalogue, query, context));
    const found = match?.kind === "found" ? [match.title] : match?.kind === "ambiguous" ? match.titles : [];
    const titles = known.filter(isAmong(found));
    if (titles.length > 0) return { titles, notes: [] };
    // An empty list for a misspelt name would read as "never watched".
    const near = nearTitles(query.name, known).map(titleLabel).join(", ");
    return { titles, notes: [near === "" ? never : phrase("notes.diary_near_titles", { name, titles: near })] };
  },
);

import * as Effect from "effect/Effect";
import type { Mark, TraktList } from "../../domain/diary/mark.js";
import type { Entry } from "../../domain/diary/play.js";
import type { AmbiguousTitle, Failure } from "../../domain/errors.js";
import type { Phrase } from "../../domain/phrase.js";
import { refusalAmong, type Verdict } from "../../domain/sync/verdict.js";
import type { TitleQuery } from "../../domain/titles/query.js";
import { isCatalogued, type Title } from "../../domain/titles/title.js";
import { conclude, type DiaryServices, type PerCall, type Work } from "../call/call.js";
import { tryCatalogue, whyUnchecked } from "../call/catalogue.js";
import { currentSession, tryTrakt } from "../call/session.js";
import type { Catalogue } from "../ports/catalogues.js";
import { pullList } from "../sync/lists.js";
import { identifyTyped } from "../titles/backlog.js";

// What ratings and the watchlist share.

export interface SettledTitle {
  readonly entry: Entry;
  /** Its facts come from the catalogue, and replace the diary's. */
  readonly checked: boolean;
  /** The listing of no known kind that this show takes the place of. */
  readonly replaces?: Title;
  /** The namesakes that an incomplete catalogue has, and nobody chose between. */
  readonly unsettled?: AmbiguousTitle;
  readonly notes: readonly Phrase[];
}

/** An unchecked title. If nothing said whether it is a film or a show, that is left for the catalogue to settle. */
export const typedEntry = ({ name, year, kind }: TitleQuery, title: Title): Entry => {
  const isOpen = kind === undefined && title.kind === "movie" && !isCatalogued(title);
  return { title, mentions: isOpen ? [{ name, year }] : undefined };
};

/** The catalogue's title, or else the typed one. That carries the question, if the open catalogues have several. */
export const foundOrTyped = Effect.fnUntraced(function* (
  query: TitleQuery,
  find: (catalogue: Catalogue) => Work<SettledTitle>,
  asTyped: (whyUnchecked: readonly Phrase[]) => Work<SettledTitle>,
): Effect.fn.Return<SettledTitle, Failure, DiaryServices | PerCall> {
  const found = yield* tryCatalogue(query.kind, (catalogue) =>
    Effect.catchAll(find(catalogue), (failure) =>
      failure._tag === "AmbiguousTitle" && !catalogue.isComplete ? Effect.succeed(failure) : Effect.fail(failure),
    ),
  );
  if (found && "entry" in found) return found;
  const typed = yield* asTyped(found ? [] : [yield* whyUnchecked]);
  const { title } = typed.entry;
  // The diary's own title of that name is the one meant.
  if (!found || isCatalogued(title) || title.year !== query.year) return typed;
  const problem = { reason: "which_title", params: { name: query.name }, options: found.options } as const;
  return { ...typed, entry: { ...typed.entry, problem }, unsettled: found };
});

/** Brings the diary's copy of a list up to date, as far as Trakt and the catalogue allow. */
export const refreshList = (list: TraktList): Work =>
  Effect.zipRight(tryTrakt(pullList(list, { distrust: true })), identifyTyped);

/** Trakt may hold something else than the diary's copy of the list, as this call could not read it. */
export const isCopyInDoubt = (list: TraktList): Work<boolean> =>
  Effect.map(currentSession, (session) => session !== undefined && !session.partsRead.has(list));

/** What to tell a caller of those of its marks that have not reached Trakt. A refusal speaks for itself. */
export const concludeMarks = (marks: readonly Mark[]): Work<Verdict> => {
  const unsent = marks.filter(({ pending }) => pending);
  const refusal = refusalAmong(unsent);
  return Effect.map(conclude({ work: "entry", isPending: unsent.length > 0, refusal }), (verdict) =>
    refusal ? { ...verdict, notes: [] } : verdict,
  );
};

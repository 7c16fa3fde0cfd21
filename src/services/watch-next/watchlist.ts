import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Mark } from "../../domain/diary/mark.js";
import { NotFound } from "../../domain/errors.js";
import { phrase } from "../../domain/phrase.js";
import { accountOutage } from "../../domain/sync/outage.js";
import { ambiguousTitle } from "../../domain/titles/failures.js";
import { isAmong, matchListed } from "../../domain/titles/lists.js";
import { nearTitles } from "../../domain/titles/near.js";
import type { TitleRequest } from "../../domain/titles/query.js";
import { type Title, titleLabel } from "../../domain/titles/title.js";
import type { Work } from "../call/call.js";
import { tryCatalogue } from "../call/catalogue.js";
import { outagesSoFar } from "../call/outages.js";
import type { Tables } from "../ports/diary-store.js";
import { matchRequest, resolveAsTyped, resolveTitle, settleMatch } from "../titles/resolve.js";
import { foundOrTyped, type SettledTitle, typedEntry } from "./marks.js";

export const watchlistOf = ({ marks }: Tables): readonly Mark[] =>
  marks.select({ list: "watchlist" }).filter(({ value }) => value > 0);

/** `listed` are the titles on the watchlist, and `unsure` those of them that may be films or shows. */
export type TitleFinder = (
  request: TitleRequest,
  watchlist: { readonly listed: readonly Title[]; readonly unsure: readonly Title[] },
) => Work<SettledTitle>;

/** The listing of no known kind that a call for a show names. Another year may mean a film of that name. */
const unsureNamesake = ({ query, ids }: TitleRequest, unsure: readonly Title[], now: number): Title | undefined => {
  const match = matchListed({ query: { ...query, kind: undefined }, ids }, unsure, now);
  return query.kind === "show" && match.kind === "found" && match.title.year === query.year ? match.title : undefined;
};

export const titleToAdd: TitleFinder = Effect.fn("titleToAdd")((request, { listed, unsure }) =>
  foundOrTyped(
    request.query,
    (catalogue) =>
      Effect.map(resolveTitle(catalogue, request), ({ title, notes }) => ({ entry: { title }, checked: true, notes })),
    Effect.fnUntraced(function* (whyUnchecked) {
      const now = yield* Clock.currentTimeMillis;
      const match = matchListed(request, listed, now);
      const title = match.kind === "found" ? match.title : yield* resolveAsTyped(request);
      const entry = typedEntry(request.query, title);
      if (match.kind === "found") return { entry, checked: false, notes: match.notes };
      const replaces = unsureNamesake(request, unsure, now);
      const notes = replaces ? [phrase("notes.now_listed_as_show", { title: titleLabel(replaces) })] : [];
      return { entry, checked: false, replaces, notes: [...notes, ...whyUnchecked] };
    }),
  ),
);

/** The watchlist itself is asked first, so that "Dune" needs no year when only one Dune is on it. */
export const titleToRemove: TitleFinder = Effect.fn("titleToRemove")(function* (request, { listed, unsure }) {
  const [{ query }, now] = [request, yield* Clock.currentTimeMillis];
  const own = matchListed(request, listed, now);
  if (own.kind === "found") return { entry: { title: own.title }, checked: false, notes: own.notes };
  const namesake = own.kind === "none" ? unsureNamesake(request, unsure, now) : undefined;
  if (namesake) return { entry: { title: namesake }, checked: false, notes: [] };

  const found = yield* tryCatalogue(query.kind, (catalogue) =>
    Effect.gen(function* () {
      if (own.kind === "ambiguous") return yield* settleMatch(catalogue, request, own);
      const match = yield* matchRequest(catalogue, request, "ask_now");
      if (match.kind === "found") return match;
      const titles = match.kind === "ambiguous" ? match.titles.filter(isAmong(listed)) : [];
      return titles.length > 0 ? yield* settleMatch(catalogue, request, { kind: "ambiguous", titles }) : undefined;
    }),
  );
  if (found) return { entry: { title: found.title }, checked: false, notes: found.notes };
  if (own.kind === "ambiguous") return yield* ambiguousTitle(query, own.titles);
  const offers = nearTitles(query.name, listed).map(titleLabel);
  return yield* accountOutage(yield* outagesSoFar)?.failure ??
    new NotFound({ reason: "not_on_watchlist", params: { name: titleLabel(query) }, offers });
});

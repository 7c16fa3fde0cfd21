import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { describeItems } from "../../domain/diary/describe.js";
import type { Mark } from "../../domain/diary/mark.js";
import type { Entry } from "../../domain/diary/play.js";
import type { Revision } from "../../domain/diary/revision.js";
import { itemKey, toItem } from "../../domain/diary/watch.js";
import { seasonOf } from "../../domain/episodes/look-up.js";
import { pickEpisodes } from "../../domain/episodes/pick.js";
import { readEpisodeSelection } from "../../domain/episodes/selection.js";
import { type AmbiguousTitle, type Failure, ValidationError } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { ambiguousTitle } from "../../domain/titles/failures.js";
import { distinctTitles, matchListed } from "../../domain/titles/lists.js";
import type { TitleRequest } from "../../domain/titles/query.js";
import { hasAnyId, isCatalogued, titleLabel } from "../../domain/titles/title.js";
import { readDiary, type Work } from "../call/call.js";
import { isLenient } from "../call/catalogue.js";
import { currentSession } from "../call/session.js";
import { writeChange } from "../diary/change.js";
import type { Catalogue } from "../ports/catalogues.js";
import type { Receipt, Tables } from "../ports/diary-store.js";
import { push, SHORT_BACKLOG_MS } from "../sync/push.js";
import { resolveAsTyped, resolveTitle } from "../titles/resolve.js";
import { concludeMarks, foundOrTyped, isCopyInDoubt, refreshList, type SettledTitle, typedEntry } from "./marks.js";

export interface RatingTarget extends TitleRequest {
  readonly season?: number;
  readonly episode?: number;
}

export interface Rated {
  readonly entry: Entry;
  readonly previous?: number;
  /** False when a rating was to be removed and there was none. */
  readonly changed: boolean;
  /** The rating as it is stored, and the namesakes between which it waits for a choice. */
  readonly mark?: Mark;
  readonly unsettled?: AmbiguousTitle;
  readonly pending: boolean;
  readonly receipt?: Receipt;
  readonly notes: readonly Phrase[];
  readonly failure?: Failure;
}

const inCatalogue: (catalogue: Catalogue, target: RatingTarget) => Work<SettledTitle> = Effect.fnUntraced(function* (
  catalogue,
  { season, episode, ...request },
) {
  const { title, notes } = yield* resolveTitle(catalogue, request);
  if (episode === undefined) {
    if (season !== undefined) yield* seasonOf({ show: title, episodes: yield* catalogue.episodes(title) }, season);
    return { entry: { title, season }, checked: true, notes };
  }
  const selection = yield* readEpisodeSelection(String(episode), season);
  const state = { now: yield* Clock.currentTimeMillis, watched: new Set<string>(), allowDuplicates: true };
  const pick = yield* pickEpisodes(selection, title, yield* catalogue.episodes(title), state);
  return { entry: toItem(title, pick.picked[0]), checked: true, notes: [...notes, ...pick.notes] };
});

const asTyped: (target: RatingTarget, whyUnchecked: readonly Phrase[]) => Work<SettledTitle> = Effect.fnUntraced(
  function* ({ season, episode, ...request }, whyUnchecked) {
    const { query } = request;
    if (episode !== undefined && season === undefined)
      return yield* new ValidationError({ reason: "episode_list_needed" });
    const rated = yield* readDiary(({ marks }) => marks.select({ list: "ratings" }));
    const now = yield* Clock.currentTimeMillis;
    // A name typed alone is held as a film and with a season as a show, so the rating being replaced is asked first.
    const alike = rated.filter((mark) => mark.season === season && mark.episode === episode && mark.value > 0);
    const replaced = matchListed(request, distinctTitles(alike), now);
    const match =
      replaced.kind === "found" && replaced.title.year === undefined
        ? replaced
        : matchListed(request, distinctTitles(rated), now);
    if (match.kind === "ambiguous") return yield* ambiguousTitle(query, match.titles);
    // People rate what they have seen, so the diary's only film of that name is the one meant.
    const title = match.kind === "found" ? match.title : yield* resolveAsTyped(request, () => true);
    const isKnown = season === undefined && isCatalogued(title) && !hasAnyId(request.ids) && (yield* isLenient);
    const notes = isKnown
      ? [phrase("notes.title_by_other_name", { name: query.name, title: titleLabel(title) })]
      : whyUnchecked;
    return {
      entry: { ...typedEntry(query, title), season, episode },
      checked: false,
      notes: [...(match.kind === "found" ? match.notes : []), ...notes],
    };
  },
);

const ratingOf = ({ marks }: Tables, entry: Entry): Mark | undefined =>
  marks.select({ list: "ratings", titles: [entry.title] }).find((mark) => itemKey(mark) === itemKey(entry));

/** As in "Heat (1995) 9/10", or "Heat (1995) 7 → 9/10". A removed rating has only its title. */
const describeRating = ({ before, after }: Revision): string => {
  const [was, now] = [before.marks, after.marks].map(([mark]) => mark?.value);
  const what = describeItems([...after.marks, ...before.marks].slice(0, 1));
  return now ? `${what} ${was ? `${was} → ` : ""}${now}/10` : what;
};

/** Sets a rating, or removes it with 0, in the diary and then on Trakt. */
export const rateItem: (target: RatingTarget, value: number) => Work<Rated> = Effect.fn("rateItem")(
  function* (target, value) {
    yield* refreshList("ratings");
    const found = yield* foundOrTyped(
      target.query,
      (catalogue) => inCatalogue(catalogue, target),
      (notes) => asTyped(target, notes),
    );
    const [isInDoubt, markedAt] = [yield* isCopyInDoubt("ratings"), yield* Clock.currentTimeMillis];

    const format = value === 0 ? "remove" : "add";
    const { result, receipt } = yield* writeChange({ kind: "rating", format, about: describeRating }, (tables) => {
      const { titles, marks } = tables;
      const title = found.checked ? titles.refresh(found.entry.title) : titles.keep(found.entry.title);
      const entry = { ...found.entry, title, problem: value > 0 ? found.entry.problem : undefined };
      const before = ratingOf(tables, entry);
      const isSame = (before?.value ?? 0) === value && before?.problem?.reason === entry.problem?.reason && !isInDoubt;
      // With no Trakt id, Trakt cannot have been told of the rating, so it needs only to be forgotten.
      if (value === 0 && before && title.ids.trakt === undefined) marks.apply({ remove: [before.id] });
      else if (!isSame) {
        const episodeTraktId = entry.episodeTraktId ?? before?.episodeTraktId;
        marks.apply({ save: [{ ...entry, episodeTraktId, list: "ratings", value, pending: true, markedAt }] });
      }
      return { entry, previous: before?.value || undefined };
    });
    const { entry, previous } = result;
    yield* push({ backlogMs: SHORT_BACKLOG_MS });

    const mark = yield* readDiary((tables) => ratingOf(tables, entry));
    const { notes, failure } = yield* concludeMarks(mark ? [mark] : []);
    return {
      entry,
      previous,
      mark,
      unsettled: mark?.problem && found.unsettled,
      receipt,
      changed: value > 0 || previous !== undefined || isInDoubt,
      pending: mark?.pending ?? !(yield* currentSession),
      notes: [...found.notes, ...notes],
      failure,
    };
  },
);

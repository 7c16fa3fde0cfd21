import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Mark } from "../../domain/diary/mark.js";
import type { Entry } from "../../domain/diary/play.js";
import { itemKey, toItem } from "../../domain/diary/watch.js";
import { seasonOf } from "../../domain/episodes/look-up.js";
import { pickEpisodes } from "../../domain/episodes/pick.js";
import { readEpisodeSelection } from "../../domain/episodes/selection.js";
import { type Failure, ValidationError } from "../../domain/errors.js";
import type { Phrase } from "../../domain/phrase.js";
import { ambiguousTitle } from "../../domain/titles/failures.js";
import type { TitleQuery } from "../../domain/titles/query.js";
import { matchListed } from "../../domain/watch-next/listed.js";
import type { TitleSource } from "../ports/catalogues.js";
import { DiaryStore, type Tables } from "../ports/diary-store.js";
import type { Services } from "../services.js";
import { deliver, SHORT_BACKLOG_MS } from "../sync/deliver.js";
import { attempt, type Link, openLink } from "../sync/link.js";
import { refreshList } from "../sync/lists.js";
import { type Catalogue, consult, openCatalogue, uncheckedNote } from "../titles/catalogue.js";
import { findTitle, type GivenIds, titleAsTyped } from "../titles/find.js";
import { distinctTitles } from "../titles/item-titles.js";
import { typedEntry, unsentOutcome } from "./mark-outcome.js";
import { identifyTyped } from "./open-library.js";
import type { SettledTitle } from "./watchlist-titles.js";

export interface RatingTarget {
  readonly query: TitleQuery;
  readonly ids: GivenIds;
  readonly season?: number;
  readonly episode?: number;
}

export interface Rated {
  readonly entry: Entry;
  readonly previous?: number;
  /** False when a rating was to be removed and there was none. */
  readonly changed: boolean;
  readonly pending: boolean;
  readonly notes: readonly Phrase[];
  readonly failure?: Failure;
}

type Finding = Effect.Effect<SettledTitle, Failure, DiaryStore>;

const inCatalogue = (
  source: TitleSource,
  { query, ids, season, episode }: RatingTarget,
  link: Link | undefined,
): Finding =>
  Effect.gen(function* () {
    const { title, notes } = yield* findTitle(source, query, ids, link);
    if (episode === undefined) {
      if (season !== undefined) yield* seasonOf({ show: title, episodes: yield* source.episodes(title) }, season);
      return { entry: { title, season }, checked: true, notes };
    }
    const selection = yield* readEpisodeSelection(String(episode), season);
    const state = { now: yield* Clock.currentTimeMillis, watched: new Set<string>(), allowDuplicates: true };
    const pick = yield* pickEpisodes(selection, title, yield* source.episodes(title), state);
    return { entry: toItem(title, pick.picked[0]), checked: true, notes: [...notes, ...pick.notes] };
  });

const asTyped = ({ query, ids, season, episode }: RatingTarget, catalogue: Catalogue): Finding =>
  Effect.gen(function* () {
    if (episode !== undefined && season === undefined)
      return yield* new ValidationError({ reason: "episode_list_needed" });
    const rated = yield* (yield* DiaryStore).read(({ marks }) => marks.select({ list: "ratings" }));
    const now = yield* Clock.currentTimeMillis;
    // A name typed alone is held as a film and with a season as a show, so the rating being replaced is asked first.
    const alike = rated.filter((mark) => mark.season === season && mark.episode === episode && mark.value > 0);
    const replaced = matchListed(query, ids, distinctTitles(alike), now);
    const match =
      replaced.kind === "found" && replaced.title.year === undefined
        ? replaced
        : matchListed(query, ids, distinctTitles(rated), now);
    if (match.kind === "ambiguous") return yield* ambiguousTitle(query, match.titles);
    // People rate what they have seen, so the diary's only film of that name is the one meant.
    const title = match.kind === "found" ? match.title : yield* titleAsTyped(query, ids, () => true);
    return {
      entry: { ...typedEntry(query, title), season, episode },
      checked: false,
      notes: [...(match.kind === "found" ? match.notes : []), uncheckedNote(catalogue)],
    };
  });

const ratingOf = ({ marks }: Tables, entry: Entry): Mark | undefined =>
  marks.select({ list: "ratings", titles: [entry.title] }).find((mark) => itemKey(mark) === itemKey(entry));

/** Sets a rating, or removes it with 0, in the diary and then on Trakt. */
export const rateItem = (target: RatingTarget, value: number): Effect.Effect<Rated, Failure, Services> =>
  Effect.gen(function* () {
    const [diary, catalogue, link] = [yield* DiaryStore, yield* openCatalogue, yield* openLink];
    yield* attempt(link, (open) => refreshList(open, "ratings", { distrust: true }));
    yield* identifyTyped(catalogue, link);
    const found =
      (yield* consult(catalogue, (source) => inCatalogue(source, target, link))) ?? (yield* asTyped(target, catalogue));
    const isCopyInDoubt = link !== undefined && !link.seen.lists.has("ratings");
    const markedAt = yield* Clock.currentTimeMillis;

    const { entry, previous } = yield* diary.write((tables) => {
      const { titles, marks } = tables;
      const title = found.checked ? titles.refresh(found.entry.title) : titles.keep(found.entry.title);
      const entry = { ...found.entry, title };
      const before = ratingOf(tables, entry);
      const isSame = (before?.value ?? 0) === value && !before?.problem && !isCopyInDoubt;
      // With no Trakt id, Trakt cannot have been told of the rating, so it needs only to be forgotten.
      if (value === 0 && before && title.ids.trakt === undefined) marks.apply({ remove: [before.id] });
      else if (!isSame) {
        const episodeTraktId = entry.episodeTraktId ?? before?.episodeTraktId;
        marks.apply({ save: [{ ...entry, episodeTraktId, list: "ratings", value, pending: true, markedAt }] });
      }
      return { entry, previous: before?.value || undefined };
    });
    yield* deliver(link, { backlogMs: SHORT_BACKLOG_MS });

    const mark = yield* diary.read((tables) => ratingOf(tables, entry));
    const { notes, failure } = yield* unsentOutcome(mark ? [mark] : [], link, catalogue);
    return {
      entry,
      previous,
      changed: value > 0 || previous !== undefined || isCopyInDoubt,
      pending: mark?.pending ?? !link,
      notes: [...found.notes, ...notes],
      failure,
    };
  });

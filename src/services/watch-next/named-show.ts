import * as Effect from "effect/Effect";
import type { Episode } from "../../domain/episodes/episode.js";
import { isRegular } from "../../domain/episodes/look-up.js";
import { type Failure, NotFound } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import type { TitleQuery } from "../../domain/titles/query.js";
import { titleLabel } from "../../domain/titles/title.js";
import type { Completeness } from "../diary/open-history.js";
import type { TitleSource } from "../ports/catalogues.js";
import { DiaryStore } from "../ports/diary-store.js";
import type { Services } from "../services.js";
import { observeTitles } from "../sync/copy.js";
import { attempt, checkStamps, openLink } from "../sync/link.js";
import { lastingFailure, whyUnheard } from "../sync/setbacks.js";
import { type Catalogue, consult, requireSource } from "../titles/catalogue.js";
import { findTitle, type GivenIds, titleAsTyped } from "../titles/find.js";
import { gapsIn, readEpisodeList } from "./episode-lists.js";
import { lastWatchOf, type WatchedShow, watchedOf } from "./followed-shows.js";
import { identifyTyped } from "./open-library.js";

export interface NamedShow extends WatchedShow {
  readonly source: TitleSource;
  readonly episodes: readonly Episode[];
  readonly watched: ReadonlySet<string>;
  readonly completeness: Completeness;
  readonly notes: readonly Phrase[];
  readonly failure?: Failure;
}

/** One show with its episodes and what has been seen of it. In an outage, the diary's copies of all three serve. */
export const openShow = (query: TitleQuery, ids: GivenIds): Effect.Effect<NamedShow, Failure, Services> =>
  Effect.gen(function* () {
    const [diary, source, link] = [yield* DiaryStore, yield* requireSource, yield* openLink];
    const catalogue: Catalogue = { source };
    yield* attempt(link, checkStamps);
    yield* identifyTyped(catalogue, link);
    const found = yield* consult(catalogue, () => findTitle(source, query, ids, link));
    const show = found
      ? yield* diary.write(({ titles }) => titles.refresh(found.title))
      : yield* titleAsTyped(query, ids);
    yield* attempt(link, (open) => observeTitles(open, [show]));

    const { account, ...seen } = yield* diary.read((tables) => ({
      account: tables.account,
      watched: watchedOf(tables, show),
      lastWatchedAt: lastWatchOf(tables, show),
    }));
    const { episodes, state } = yield* readEpisodeList(catalogue, { show, watched: seen.watched }, "always");
    if (!episodes.some(isRegular)) {
      const params = { title: titleLabel(show) };
      return yield* catalogue.failure ?? new NotFound({ reason: "show_lists_no_episodes", params });
    }

    const gaps = gapsIn([{ show, state }], catalogue);
    const unheard = whyUnheard(link, account);
    const incompleteReason = unheard ?? gaps.reason;
    return {
      ...seen,
      source,
      show,
      episodes,
      completeness: { complete: incompleteReason === undefined, incompleteReason },
      notes: [
        ...(found?.notes ?? []),
        ...(link?.failure ? [phrase("notes.from_local_copy")] : []),
        ...(!link && source.name === "trakt" ? [phrase("notes.history_without_login")] : []),
        ...gaps.notes,
      ],
      failure: lastingFailure(link) ?? gaps.failure,
    };
  });

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Episode } from "../../domain/episodes/episode.js";
import type { Failure, StorageError } from "../../domain/errors.js";
import type { TextKey } from "../../domain/phrase.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import type { Title } from "../../domain/titles/title.js";
import { onSameDaysIn } from "../../domain/watch-next/calendar.js";
import { isCurrent, isUsable, LONGEST_USE_MS } from "../../domain/watch-next/kept-list.js";
import { naming } from "../../domain/watch-next/naming.js";
import type { SourceError, TitleSource } from "../ports/catalogues.js";
import { Configuration } from "../ports/configuration.js";
import { DiaryStore } from "../ports/diary-store.js";
import { isPause } from "../sync/setbacks.js";
import { type Catalogue, consult } from "../titles/catalogue.js";

export interface ListReading {
  readonly episodes: readonly Episode[];
  /**
   * - `outdated`: due to be read again, which could not be done.
   * - `unread`: there is none to go by.
   * - `unlisted`: the catalogue does not know the show, or lists no episodes of it.
   */
  readonly state: "current" | "outdated" | "unread" | "unlisted";
}

/** When to ask the catalogue. Otherwise the diary's copy serves. */
export type Asking = "always" | "when_due" | "never";

export const CONCURRENT_LISTS: number = 4;

export const canLookUp = (source: TitleSource | undefined, { ids }: Title): boolean =>
  (source?.name === "trakt" ? ids.trakt : (ids.tmdb ?? ids.imdb ?? ids.tvdb)) !== undefined;

/** A show that the catalogue has withdrawn must not stop the others from being read. */
const listedBy = (source: TitleSource, show: Title): Effect.Effect<readonly Episode[], SourceError> =>
  Effect.catchIf(
    source.episodes(show),
    ({ reason }) => reason === "tmdb_no_such_resource",
    () => Effect.succeed([]),
  );

const reading = (episodes: readonly Episode[], state: ListReading["state"]): ListReading => ({
  episodes,
  state: episodes.length === 0 ? "unlisted" : state,
});

interface WantedList {
  readonly show: Title;
  readonly watched: ReadonlySet<string>;
}

/** `fetched` is set when the catalogue was asked and answered. */
const lookUpList = (
  catalogue: Catalogue,
  { show, watched }: WantedList,
  asking: Asking,
): Effect.Effect<ListReading & { readonly fetched?: true }, StorageError, DiaryStore> =>
  Effect.gen(function* () {
    if (!canLookUp(catalogue.source, show)) return { episodes: [], state: catalogue.failure ? "unread" : "unlisted" };
    const [diary, now] = [yield* DiaryStore, yield* Clock.currentTimeMillis];
    const kept = yield* diary.read(({ titles }) => titles.episodeList(show));
    const current = kept && isCurrent(show, kept, watched, now) ? kept : undefined;
    const asks = asking === "always" || (asking === "when_due" && !current);
    const fetched = asks ? yield* consult(catalogue, (source) => listedBy(source, show)) : undefined;
    if (fetched) return { ...reading(fetched, "current"), fetched: true };
    if (!kept || !isUsable(kept, now)) return { episodes: [], state: "unread" };
    return reading(kept.episodes, current ? "current" : "outdated");
  });

/**
 * The episodes of a few shows at once, kept in the diary so that other calls and processes need not ask again.
 * They are saved in one write, since each write waits for the disk.
 */
export const readEpisodeLists = <Wanted extends WantedList>(
  catalogue: Catalogue,
  wanted: readonly Wanted[],
  asking: Asking,
): Effect.Effect<readonly (Wanted & ListReading)[], StorageError, DiaryStore> =>
  Effect.gen(function* () {
    const [diary, now] = [yield* DiaryStore, yield* Clock.currentTimeMillis];
    const lists = yield* Effect.forEach(
      wanted,
      (each) => Effect.map(lookUpList(catalogue, each, asking), (list) => ({ ...each, ...list })),
      { concurrency: CONCURRENT_LISTS },
    );
    const fresh = lists.filter(({ fetched }) => fetched);
    if (fresh.length === 0) return lists;
    yield* diary.write(({ titles }) => {
      titles.forgetEpisodeLists(now - LONGEST_USE_MS);
      for (const { show, episodes } of fresh) titles.saveEpisodeList(show, episodes, now);
    });
    return lists;
  });

export const readEpisodeList = (
  catalogue: Catalogue,
  wanted: WantedList,
  asking: Asking,
): Effect.Effect<ListReading, StorageError, DiaryStore> =>
  Effect.map(readEpisodeLists(catalogue, [wanted], asking), ([list]) => list ?? { episodes: [], state: "unread" });

/** TMDB's air dates have no time, and must stay on their days in whatever zone a call names. */
export const seenFrom = (
  zone: string,
  episodes: readonly Episode[],
  source: TitleSource | undefined,
): Effect.Effect<readonly Episode[], never, Configuration> =>
  Effect.map(Configuration, (settings) =>
    source?.name === "tmdb" ? onSameDaysIn(zone, episodes, settings.timezone ?? settings.hostTimezone) : episodes,
  );

export interface ListState {
  readonly show: Title;
  readonly state: ListReading["state"];
}

export interface ListGaps {
  /** Why the answer may lack something. */
  readonly reason?: string;
  readonly notes: readonly Phrase[];
  readonly failure?: Failure;
}

/** What an answer drawn from these lists must own up to. An outage is an error only when it left nothing to go by. */
export const gapsIn = (states: readonly ListState[], { failure }: Catalogue): ListGaps => {
  const those = (wanted: ListReading["state"]): readonly Title[] =>
    states.flatMap(({ show, state }) => (state === wanted ? show : []));
  const [unread, outdated, unlisted] = [those("unread").length, those("outdated").length, those("unlisted").length];
  const about = (key: TextKey, shows: number): Phrase[] => (shows > 0 ? [phrase(key, { shows })] : []);
  const notes = [
    ...about("notes.lists_unread", unread),
    ...about("notes.lists_outdated", outdated),
    ...naming("notes.lists_unlisted", those("unlisted")),
  ];
  if (unread + outdated === 0) return { reason: unlisted > 0 ? "shows_not_in_catalogue" : undefined, notes };
  if (!failure) return { reason: "out_of_time", notes: [...notes, phrase("notes.lists_out_of_time")] };
  if (isPause(failure)) {
    return { reason: failure.reason, notes: [...notes, phrase("notes.lists_rate_limited", failure.params)] };
  }
  const isError = !failure.retryable || unread + unlisted === states.length;
  return {
    reason: failure.reason,
    notes: [...notes, phrase("notes.lists_outage")],
    failure: isError ? failure : undefined,
  };
};

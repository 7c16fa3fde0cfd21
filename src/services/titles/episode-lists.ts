import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Episode } from "../../domain/episodes/episode.js";
import { catalogueOutage, outageKind } from "../../domain/sync/outage.js";
import type { ListState } from "../../domain/sync/verdict.js";
import type { Title } from "../../domain/titles/title.js";
import { onSameDaysIn } from "../../domain/watch-next/calendar.js";
import { isCurrent, isUsable, LONGEST_USE_MS } from "../../domain/watch-next/kept-list.js";
import { readDiary, type Work, writeDiary } from "../call/call.js";
import { canRead, catalogueFor, tryCatalogue } from "../call/catalogue.js";
import { outagesSoFar } from "../call/outages.js";
import { Caller } from "../ports/caller.js";
import type { Catalogue } from "../ports/catalogues.js";
import { Configuration } from "../ports/configuration.js";

export interface EpisodeList {
  readonly episodes: readonly Episode[];
  readonly state: ListState;
}

/** When to ask the catalogue. Otherwise the diary's copy serves. `if_quick` is `when_due` with no time to wait. */
export type Asking = "always" | "when_due" | "if_quick" | "never";

export const CONCURRENT_LISTS: number = 4;

/** A show that the catalogue has withdrawn must not stop the others from being read. */
const listedBy = (catalogue: Catalogue, show: Title): Work<readonly Episode[]> =>
  Effect.catchIf(
    catalogue.episodes(show),
    (failure) => outageKind(failure) === "missing",
    () => Effect.succeed([]),
  );

const listOf = (episodes: readonly Episode[], state: ListState): EpisodeList => ({
  episodes,
  state: episodes.length === 0 ? "unlisted" : state,
});

interface WantedList {
  readonly show: Title;
  readonly watched: ReadonlySet<string>;
}

/** `fetched` is set when the catalogue was asked and answered. */
const lookUpList: (wanted: WantedList, asking: Asking) => Work<EpisodeList & { readonly fetched?: true }> =
  Effect.fnUntraced(function* ({ show, watched }, asking) {
    const inForce = yield* catalogueFor("show");
    if (!canRead(inForce, show)) {
      return { episodes: [], state: catalogueOutage(yield* outagesSoFar) ? "unread" : "unlisted" };
    }
    const [stored, now] = [yield* readDiary(({ titles }) => titles.episodeList(show)), yield* Clock.currentTimeMillis];
    // TVmaze numbers episodes its own way, so its lists serve no other catalogue, nor theirs it.
    const kept = stored?.episodes.every(({ numbering }) => (numbering === "tvmaze") === (inForce?.scheme === "tvmaze"))
      ? stored
      : undefined;
    const isFresh = kept && isCurrent(show, kept, watched, now);
    const asks = asking === "always" || (asking !== "never" && !isFresh);
    const waitUntil = asking === "if_quick" ? undefined : (yield* Caller).deadline;
    const fetched = asks ? yield* tryCatalogue("show", (catalogue) => listedBy(catalogue, show), waitUntil) : undefined;
    if (fetched) return { ...listOf(fetched, "current"), fetched: true };
    if (!kept || !isUsable(kept, now)) return { episodes: [], state: "unread" };
    return listOf(kept.episodes, isFresh ? "current" : "outdated");
  });

/**
 * The episodes of a few shows at once, kept in the diary so that other calls and processes need not ask again.
 * They are saved in one write, since each write waits for the disk.
 */
export const readEpisodeLists = <Wanted extends WantedList>(
  wanted: readonly Wanted[],
  asking: Asking,
): Work<readonly (Wanted & EpisodeList)[]> =>
  Effect.gen(function* () {
    const now = yield* Clock.currentTimeMillis;
    const lists = yield* Effect.forEach(
      wanted,
      (each) => Effect.map(lookUpList(each, asking), (list) => ({ ...each, ...list })),
      { concurrency: CONCURRENT_LISTS },
    );
    const fresh = lists.filter(({ fetched }) => fetched);
    if (fresh.length === 0) return lists;
    yield* writeDiary(({ titles }) => {
      titles.forgetEpisodeLists(now - LONGEST_USE_MS);
      for (const { show, episodes } of fresh) titles.saveEpisodeList(show, episodes, now);
    });
    return lists;
  });

export const readEpisodeList = (wanted: WantedList, asking: Asking): Work<EpisodeList> =>
  Effect.map(readEpisodeLists([wanted], asking), ([list]) => list ?? { episodes: [], state: "unread" });

/** Air dates that have no time must stay on their days in whatever zone a call names. */
export const seenFrom = (zone: string, episodes: readonly Episode[]): Work<readonly Episode[], never> =>
  Effect.zipWith(catalogueFor("show"), Configuration, (catalogue, settings) =>
    catalogue?.hasAirTimes ? episodes : onSameDaysIn(zone, episodes, settings.timezone ?? settings.hostTimezone),
  );

import * as Either from "effect/Either";
import { pickUnchecked, pickWithoutList } from "../episodes/pick.js";
import { type EpisodeSelection, sweeps } from "../episodes/selection.js";
import { type Failure, TmdbError, TraktError } from "../errors.js";
import { groupBy } from "../group-by.js";
import { type Phrase, phrase } from "../phrase.js";
import type { Reading } from "../sentence/reading.js";
import { accountOutage, catalogueOutage, type Outage } from "../sync/outage.js";
import { describeItems, describeWatches } from "./describe.js";
import { codesOf, type Situation } from "./drafts.js";
import type { RatingDraft } from "./mark.js";
import type { Draft, Plan, SkipReason } from "./plan.js";
import { isPending, isVisible, type NewPlay, type Play } from "./play.js";
import { type Item, itemKey } from "./watch.js";

/** How a log ended, play by play. */
export interface LogLists {
  readonly logged: readonly { readonly play: NewPlay; readonly overwritten?: NewPlay }[];
  readonly skipped: readonly { readonly kept: NewPlay; readonly reason: SkipReason }[];
}

export interface LogResult extends LogLists {
  readonly preview: boolean;
  readonly zone: string;
}

export const asPlanned = (plan: Plan<Draft>): LogLists => ({
  logged: plan.plays.map((play) => ({ play, overwritten: plan.overwrites.get(play) })),
  skipped: plan.skipped,
});

export const withAlreadyWatched = ({ logged, skipped }: LogLists, watched: readonly Play[]): LogLists => ({
  logged,
  skipped: [...skipped, ...watched.map((kept) => ({ kept, reason: "already_watched" as const }))],
});

/** A log answers for the plays that it met as well as for those that it added. */
export const unsentPlays = ({ logged, skipped }: LogLists): readonly NewPlay[] =>
  [...logged.map(({ play }) => play), ...skipped.map(({ kept }) => kept)].filter(
    (play) => isVisible(play) && isPending(play),
  );

export const logNotes = (
  { logged, skipped, preview, zone }: LogResult,
  allowDuplicates: boolean,
): readonly Phrase[] => {
  const about = (
    key: "logged" | "would_log" | "already_logged" | "overwrote" | "would_overwrite",
    plays: readonly NewPlay[],
  ): Phrase[] => {
    if (plays.length === 0) return [];
    const params = describeWatches(plays, zone);
    return [phrase(params.when === "" ? `notes.${key}.undated` : `notes.${key}.dated`, params)];
  };
  const plays = logged.map(({ play }) => play);
  const overwritten = logged.flatMap((entry) => entry.overwritten ?? []);
  const kept = skipped.map((skip) => skip.kept);
  // With allowDuplicates, only another try at a failed log is skipped, and a third would be a second play.
  const couldRepeat = logged.length === 0 && skipped.length > 0 && !allowDuplicates;
  return [
    ...about(preview ? "would_log" : "logged", plays),
    ...about("already_logged", kept),
    ...(couldRepeat ? [phrase("notes.try_allow_duplicates")] : []),
    ...about(preview ? "would_overwrite" : "overwrote", overwritten),
    ...(preview && logged.length > 0 ? [phrase("notes.preview_only")] : []),
  ];
};

/** Names what was rated, unless one rating went to each film or episode that was logged. */
export const ratedNotes = (ratings: readonly RatingDraft[], logged: readonly Item[]): readonly Phrase[] => {
  const byValue = groupBy(ratings, ({ value }) => value);
  const rated = new Set(ratings.map(itemKey));
  const isOfEach = byValue.size === 1 && logged.length > 0 && logged.every((item) => rated.has(itemKey(item)));
  return [...byValue].map(([rating, items]) =>
    isOfEach ? phrase("notes.rated", { rating }) : phrase("notes.rated_title", { title: describeItems(items), rating }),
  );
};

export const wouldRateNotes = (ratings: readonly RatingDraft[]): readonly Phrase[] =>
  [...groupBy(ratings, ({ value }) => value)].map(([rating, items]) =>
    phrase("notes.would_rate", { title: describeItems(items), rating }),
  );

/** What became of the annotations that came with a viewing that the diary had already. */
export const annotationNotes = ({ annotated, overfull }: Plan<Draft>): readonly Phrase[] => [
  ...(annotated.length > 0 ? [phrase("notes.added_to_play")] : []),
  ...(overfull.length > 0 ? [phrase("notes.annotations_full", { what: describeItems(overfull) })] : []),
];

export const needsHistory = (selection: EpisodeSelection, keepsWatched: boolean): boolean =>
  selection.kind === "next" ||
  (selection.kind === "last" && selection.of === "current season") ||
  (!keepsWatched && sweeps(selection));

/** A failure that will not pass has better advice of its own. */
const episodesUnknown = ({ failure }: Outage): Failure => {
  if (!failure.retryable) return failure;
  const details = { ...failure.details, cause: failure.reason, saved: false };
  const fault = { reason: "episodes_unknown_in_outage", details, retryable: true } as const;
  if (failure._tag === "TmdbError") return new TmdbError({ ...fault, params: { service: "TMDB" } });
  return failure._tag === "TraktError" ? new TraktError({ ...fault, params: { service: "Trakt" } }) : failure;
};

interface Reach {
  readonly outages: readonly Outage[];
  readonly hasHistory: boolean;
  /** The catalogues in use never turn a call that succeeds without them into a failure. */
  readonly isLenient: boolean;
}

/** Why "next 3" or "all" would be a guess just now: the episode list or the show's history could not be read. */
export const outageInTheWay = (
  reading: Reading,
  { title, episodes, plays, allowDuplicates }: Situation,
  { outages, hasHistory, isLenient }: Reach,
): Failure | undefined => {
  const selection = reading.episodes ?? (reading.finished ? { kind: "show" } : undefined);
  if (title.kind === "movie" || !selection) return undefined;
  const isGuess = episodes
    ? !hasHistory && needsHistory(selection, allowDuplicates || reading.rewatch === true)
    : Either.isLeft<unknown, unknown>(
        isLenient ? pickWithoutList(selection, { watched: codesOf(plays), allowDuplicates }) : pickUnchecked(selection),
      );
  const outage = episodes ? accountOutage(outages) : catalogueOutage(outages);
  return isGuess && outage ? episodesUnknown(outage) : undefined;
};

import * as Either from "effect/Either";
import { localDay, watchInstantOn } from "../dates/calendar-day.js";
import type { Viewpoint } from "../dates/viewpoint.js";
import type { WatchTime } from "../dates/watch-time.js";
import { type Episode, episodeCode } from "../episodes/episode.js";
import { type EpisodePick, episodesMissing, nextEpisodes, pickEpisodes, pickWithoutList } from "../episodes/pick.js";
import { type EpisodeSelection, isWholeShow } from "../episodes/selection.js";
import { type Failure, InvalidInput } from "../errors.js";
import { MINUTE_MS } from "../milliseconds.js";
import { type Phrase, phrase } from "../phrase.js";
import type { Reading } from "../sentence/reading.js";
import { type Title, titleLabel } from "../titles/title.js";
import { playsIn, type Rewatch } from "../watch-next/rewatch.js";
import { readAnnotations } from "./annotations.js";
import type { RatingDraft } from "./mark.js";
import type { Draft, Remark } from "./plan.js";
import { isOnTrakt, type Play, toMinute, traktTime } from "./play.js";
import { checkWhen, onDaysSaid, watchTimes } from "./spread.js";
import { type Annotations, type Dating, type Item, itemKey, toItem } from "./watch.js";

export interface Situation {
  readonly title: Title;
  /** The show's episodes, when a catalogue gave them. */
  readonly episodes?: readonly Episode[];
  /** The title's plays in the diary. */
  readonly plays: readonly Play[];
  /** While one is under way, only its plays count as watched. */
  readonly rewatch?: Rewatch;
  readonly view: Viewpoint;
  readonly allowDuplicates: boolean;
  /** What the call's arguments say of the viewing, which goes before what its sentence does. */
  readonly given: Annotations & Pick<Reading, "rating">;
}

export interface Drafts {
  readonly drafts: readonly Draft[];
  /** The plays that kept episodes out of a whole season or show. */
  readonly alreadyWatched: readonly Play[];
  /** What is said of those plays, when no new one is there to carry it. */
  readonly remarks: readonly Remark[];
  /** What the rating is for. */
  readonly ratings: readonly RatingDraft[];
  readonly isWholeShow: boolean;
  readonly notes: readonly Phrase[];
}

export const datingOf = (time: WatchTime, zone: string): Dating | undefined => {
  if (time.kind !== "at") return "day";
  if (!time.span) return undefined;
  return localDay(time.span.to, zone) > localDay(time.instant, zone) ? "night" : "day";
};

/** When the item came out. For an episode that is the end of its first airing, as on Trakt. */
const releaseOf = (title: Title, episode: Episode | undefined, view: Viewpoint): number | undefined => {
  if (!episode) return title.released === undefined ? undefined : watchInstantOn(title.released, view);
  return episode.airsAt && episode.airsAt + (episode.runtime ?? title.runtime ?? 0) * MINUTE_MS;
};

const instantOf = (
  time: WatchTime,
  { title, view }: Situation,
  episode?: Episode,
): Either.Either<number | undefined, InvalidInput> => {
  if (time.kind !== "released") return Either.right(time.kind === "at" ? toMinute(time.instant) : undefined);
  const release = releaseOf(title, episode, view);
  if (release !== undefined && release <= view.now) return Either.right(toMinute(release));
  const name = episode ? `${titleLabel(title)} ${episodeCode(episode)}` : titleLabel(title);
  return Either.left(new InvalidInput({ reason: "no_release_date", params: { name } }));
};

/** How long after a failed log the same call is taken for another try at it. */
export const RETRY_WINDOW: number = 10 * MINUTE_MS;

/** A call with `allowDuplicates` that is repeated after a failure means the same watches, and not one more of each. */
export const asRetryOf = (drafts: readonly Draft[], failedTry: readonly Play[]): readonly Draft[] => {
  const tried = new Map(failedTry.map((play) => [itemKey(play), play]));
  const isRetry = drafts.every((draft) => {
    const play = tried.get(itemKey(draft));
    return play && play.allowance === undefined && Math.abs(traktTime(play) - traktTime(draft)) <= RETRY_WINDOW;
  });
  return isRetry ? drafts.map((draft) => ({ ...draft, allowance: 0 })) : drafts;
};

/** The plays, less those of a "next N" whose write has just failed. Repeating that call then means the same episodes. */
const withoutFailedTry = (plays: readonly Play[], amount: number, now: number): readonly Play[] => {
  const newest = plays.reduce((latest, { receiptId = 0 }) => Math.max(latest, receiptId), 0);
  const failed = plays.filter(
    (play) =>
      play.receiptId === newest && play.origin === "log" && !isOnTrakt(play) && now - (play.sentAt ?? 0) < RETRY_WINDOW,
  );
  return failed.length === amount ? plays.filter((play) => !failed.includes(play)) : plays;
};

export const codesOf = (plays: readonly Play[]): ReadonlySet<string> =>
  new Set(plays.map(({ season = 0, episode = 0 }) => episodeCode({ season, number: episode })));

const pick = (
  selection: EpisodeSelection | undefined,
  situation: Situation,
  rewatch = false,
): Either.Either<EpisodePick, Failure> => {
  const { title, episodes, view, allowDuplicates } = situation;
  const plays = situation.rewatch ? playsIn(situation.rewatch, situation.plays) : situation.plays;
  const counted =
    selection?.kind === "next" && !allowDuplicates ? withoutFailedTry(plays, selection.amount, view.now) : plays;
  const progress = { now: view.now, watched: codesOf(counted) };
  if (!selection) return Either.left(episodesMissing(title, episodes && nextEpisodes(episodes, progress)[0]));
  const state = { ...progress, allowDuplicates: allowDuplicates || rewatch };
  return episodes ? pickEpisodes(selection, title, episodes, state) : pickWithoutList(selection, state);
};

/** A rating said of a whole show or season is that show's or season's, and otherwise each episode's. */
const ratedItems = (
  title: Title,
  selection: EpisodeSelection | undefined,
  drafts: readonly Draft[],
): readonly Item[] => {
  if (selection?.kind === "show" || selection?.kind === "through") return [{ title }];
  if (selection?.kind !== "groups" || !selection.groups.every(({ kind }) => kind === "season")) return drafts;
  return selection.groups.flatMap((group) => (group.kind === "season" ? { title, season: group.season } : []));
};

/** What a reading asks to have logged, once its title is known. */
export const draftsOf = (reading: Reading, situation: Situation): Either.Either<Drafts, Failure> =>
  Either.gen(function* () {
    const { title, plays, view, allowDuplicates, given } = situation;
    const value = given.rating ?? reading.rating;
    yield* checkWhen(reading, view);
    const annotations = yield* readAnnotations({
      note: given.note ?? reading.note,
      with: given.with ?? reading.with,
      where: given.where ?? reading.where,
      tags: given.tags,
    });
    const isMovie = title.kind === "movie";
    const selection: EpisodeSelection | undefined = isMovie
      ? undefined
      : (reading.episodes ?? (reading.finished ? { kind: "show" } : undefined));
    const { picked, alreadyWatched, notes } = isMovie
      ? { picked: [undefined], alreadyWatched: [], notes: [] }
      : yield* pick(selection, situation, reading.rewatch);
    const times = yield* watchTimes(reading, picked.length, view);
    const drafts = yield* Either.all(
      times.map((time, index) =>
        Either.map(
          instantOf(time, situation, picked[index]),
          (watchedAt): Draft => ({
            ...toItem(title, picked[index]),
            ...annotations,
            watchedAt,
            dating: datingOf(time, view.zone),
            allowance: allowDuplicates ? undefined : 0,
          }),
        ),
      ),
    );
    const [firstDay, lastDay] = [drafts[0], drafts.at(-1)].map(
      (draft) => draft?.watchedAt && localDay(draft.watchedAt, view.zone),
    );
    const spread =
      reading.until && firstDay && lastDay && firstDay !== lastDay
        ? [phrase("notes.spread", { firstDay, lastDay })]
        : [];
    const watched = alreadyWatched.flatMap(
      ({ season, number }) => plays.findLast((play) => play.season === season && play.episode === number) ?? [],
    );
    const isOnlySaid = drafts.length === 0 && Object.values(annotations).some(Boolean);
    const meant = isOnlySaid ? onDaysSaid(watched, reading, view) : [];
    const unsaved = isOnlySaid && meant.length === 0 ? [phrase("notes.annotations_unsaved")] : [];
    return {
      drafts,
      alreadyWatched: watched,
      remarks: meant.map((play) => ({ play, annotations })),
      ratings: value === undefined ? [] : ratedItems(title, selection, drafts).map((item) => ({ ...item, value })),
      isWholeShow: selection !== undefined && isWholeShow(selection),
      notes: [...notes, ...spread, ...unsaved],
    };
  });

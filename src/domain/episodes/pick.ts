import * as Either from "effect/Either";
import { InvalidInput, type NotFound, ValidationError } from "../errors.js";
import { LIMITS, withinCount } from "../limits.js";
import { DAY_MS } from "../milliseconds.js";
import { type Phrase, phrase } from "../phrase.js";
import { type Title, titleLabel } from "../titles/title.js";
import { type Episode, type EpisodeNumber, episodeCode, hasAired, inAiringOrder } from "./episode.js";
import {
  calledSo,
  countedThrough,
  type EpisodeList,
  isRegular,
  numberedIn,
  regularInOrder,
  seasonOf,
  spanOf,
} from "./look-up.js";
import { formatEpisodeRange } from "./range.js";
import { numbersIn, sortedUnique } from "./runs.js";
import { type EpisodeGroup, type EpisodeSelection, numberedEpisodes } from "./selection.js";

export interface Progress {
  readonly now: number;
  /** The `episodeCode` of each episode in the diary. */
  readonly watched: ReadonlySet<string>;
}

export interface PickState extends Progress {
  readonly allowDuplicates: boolean;
}

export interface EpisodePick {
  readonly picked: readonly Episode[];
  /** What a whole season or show left out. An episode named by number is always picked, as it may be a rewatch. */
  readonly alreadyWatched: readonly Episode[];
  readonly notes: readonly Phrase[];
}

type Picked = Either.Either<EpisodePick, NotFound | InvalidInput | ValidationError>;

/** Air dates are rough and zones differ, so a named episode may be this far ahead. */
const AIRING_GRACE = DAY_MS;

/** Such as `S1E1-3,5, S2E1`. */
export const describeEpisodes = (episodes: readonly EpisodeNumber[]): string =>
  sortedUnique(episodes.map(({ season }) => season))
    .map((season) => {
      const numbers = episodes.filter((episode) => episode.season === season).map(({ number }) => number);
      return `S${season}E${formatEpisodeRange(numbers)}`;
    })
    .join(", ");

/** Those after the furthest watched one, whether or not they have aired. */
export const afterFurthest = (inOrder: readonly Episode[], watched: ReadonlySet<string>): readonly Episode[] =>
  inOrder.slice(inOrder.findLastIndex((episode) => watched.has(episodeCode(episode))) + 1);

const airedAfterFurthest = (inOrder: readonly Episode[], { now, watched }: Progress): readonly Episode[] =>
  afterFurthest(inOrder, watched).filter((episode) => hasAired(episode, now));

/** The aired regular episodes after the furthest watched one, in order. */
export const nextEpisodes = (episodes: readonly Episode[], progress: Progress): readonly Episode[] =>
  airedAfterFurthest(regularInOrder(episodes), progress);

const pickNext = (list: EpisodeList, amount: number, season: number | undefined, state: PickState): Picked =>
  Either.gen(function* () {
    const left =
      season === undefined
        ? nextEpisodes(list.episodes, state)
        : airedAfterFurthest(yield* seasonOf(list, season), state);
    if (left.length === 0) {
      const title = season === undefined ? titleLabel(list.show) : `${titleLabel(list.show)} S${season}`;
      return yield* Either.left(new InvalidInput({ reason: "no_next_episode", params: { title } }));
    }
    const picked = left.slice(0, amount);
    const short = phrase("notes.fewer_episodes_left", { amount, episodes: describeEpisodes(picked) });
    return { picked, alreadyWatched: [], notes: picked.length < amount ? [short] : [] };
  });

/** `named` were asked for one by one, and `swept` as part of a whole season or show. */
const pickAmong = (
  list: EpisodeList,
  named: readonly Episode[],
  swept: readonly Episode[],
  state: PickState,
): Picked => {
  const title = titleLabel(list.show);
  const early = named.find(({ airsAt }) => airsAt !== undefined && airsAt > state.now + AIRING_GRACE);
  if (early?.airsAt !== undefined) {
    const params = { title, episode: episodeCode(early), date: new Date(early.airsAt).toISOString().slice(0, 10) };
    return Either.left(new InvalidInput({ reason: "episode_not_aired", params }));
  }
  const chosen = new Set(named);
  const rest = [...new Set(swept)].filter((episode) => !chosen.has(episode)).sort(inAiringOrder);
  const aired = rest.filter((episode) => hasAired(episode, state.now));
  const unaired = rest.filter((episode) => !hasAired(episode, state.now));
  if (named.length + aired.length === 0) {
    return Either.left(new InvalidInput({ reason: "no_aired_episodes", params: { title } }));
  }
  const isSkipped = (episode: Episode) => !state.allowDuplicates && state.watched.has(episodeCode(episode));
  const picked = [...chosen, ...aired.filter((episode) => !isSkipped(episode))].sort(inAiringOrder);
  return Either.map(withinCount("episodes", picked.length, LIMITS.episodesPerCall), () => ({
    picked,
    alreadyWatched: aired.filter(isSkipped),
    notes: unaired.length === 0 ? [] : [phrase("notes.unaired_left_out", { episodes: describeEpisodes(unaired) })],
  }));
};

const pickCounted = (list: EpisodeList, numbers: readonly number[], state: PickState): Picked =>
  Either.gen(function* () {
    const pick = yield* pickAmong(list, yield* countedThrough(list, numbers), [], state);
    const params = { numbers: formatEpisodeRange(numbers), episodes: describeEpisodes(pick.picked) };
    return { ...pick, notes: [phrase("notes.episodes_counted_through", params)] };
  });

const pickGroups = (list: EpisodeList, groups: readonly EpisodeGroup[], state: PickState): Picked =>
  Either.gen(function* () {
    const named: Episode[] = [];
    const swept: Episode[] = [];
    for (const group of groups) {
      if (group.kind === "season") swept.push(...(yield* seasonOf(list, group.season)));
      else if (group.kind === "span") named.push(...(yield* spanOf(list, group.from, group.to)));
      else named.push(...(yield* numberedIn(list, group.season, group.numbers)));
    }
    return yield* pickAmong(list, named, swept, state);
  });

type Of<Kind> = Extract<EpisodeSelection, { readonly kind: Kind }>;

/** The season that "the season finale" means: the show's only one, or the one that the diary has got to. */
const currentSeason = (list: EpisodeList, state: PickState): Either.Either<number, ValidationError> => {
  const aired = list.episodes.filter((episode) => isRegular(episode) && hasAired(episode, state.now));
  const furthest = aired.findLast((episode) => state.watched.has(episodeCode(episode)));
  const season = furthest?.season ?? (aired[0]?.season === aired.at(-1)?.season ? aired[0]?.season : undefined);
  return season === undefined
    ? Either.left(new ValidationError({ reason: "season_not_named", params: { title: titleLabel(list.show) } }))
    : Either.right(season);
};

const pickLast = (list: EpisodeList, { amount, season, of, skip = 0 }: Of<"last">, state: PickState): Picked =>
  Either.gen(function* () {
    const meant = season ?? (of === "current season" ? yield* currentSeason(list, state) : undefined);
    const listed = meant === undefined ? list.episodes.filter(isRegular) : yield* seasonOf(list, meant);
    // A season that is only announced holds no finale that anyone has seen.
    const begun = listed.findLast((episode) => hasAired(episode, state.now))?.season;
    const among = listed.filter((episode) =>
      of === "aired" ? hasAired(episode, state.now) : episode.season <= (begun ?? episode.season),
    );
    return yield* pickAmong(list, among.slice(-amount - skip, among.length - skip), [], state);
  });

const pickOnward = (list: EpisodeList, { number, season }: Of<"onward">, state: PickState): Picked =>
  Either.gen(function* () {
    const regular = list.episodes.filter(isRegular);
    const meant = season === "last" ? regular.findLast((episode) => hasAired(episode, state.now))?.season : season;
    const listed = meant === undefined ? regular : yield* seasonOf(list, meant);
    if (season === "last") return yield* pickAmong(list, [], listed, state);
    const [first] = yield* season === undefined ? countedThrough(list, [number]) : numberedIn(list, season, [number]);
    return yield* pickAmong(list, [], first ? listed.slice(listed.indexOf(first)) : [], state);
  });

const pickThrough = (list: EpisodeList, { season, number, firstSeason = 1 }: Of<"through">, state: PickState): Picked =>
  Either.gen(function* () {
    const ends =
      season === undefined
        ? countedThrough(list, [number ?? 1])
        : number === undefined
          ? seasonOf(list, season)
          : numberedIn(list, season, [number]);
    const last = (yield* ends).at(-1);
    const swept = list.episodes.filter(
      (episode) => last && episode.season >= firstSeason && inAiringOrder(episode, last) <= 0,
    );
    return yield* pickAmong(list, [], swept, state);
  });

/** Checks a selection against the show's real episodes. If any named one is missing or unaired, none is picked. */
export const pickEpisodes = (
  selection: EpisodeSelection,
  show: Title,
  episodes: readonly Episode[],
  state: PickState,
): Picked => {
  const list = { show, episodes: episodes.toSorted(inAiringOrder) };
  switch (selection.kind) {
    case "groups":
      return pickGroups(list, selection.groups, state);
    case "counted":
      return pickCounted(list, selection.numbers, state);
    case "next":
      return pickNext(list, selection.amount, selection.season, state);
    case "show":
      return pickAmong(list, [], list.episodes.filter(isRegular), state);
    case "last":
      return pickLast(list, selection, state);
    case "onward":
      return pickOnward(list, selection, state);
    case "through":
      return pickThrough(list, selection, state);
    case "named":
      return Either.flatMap(calledSo(list, selection.name, selection.season), (named) =>
        pickAmong(list, named, [], state),
      );
  }
};

/** With no catalogue, only episodes named by season and number can be logged. */
export const pickUnchecked = (
  selection: EpisodeSelection,
): Either.Either<readonly EpisodeNumber[], ValidationError> => {
  const groups = selection.kind === "groups" ? selection.groups : [];
  const numbered = groups.filter((group) => group.kind === "numbers");
  if (numbered.length === 0 || numbered.length < groups.length) {
    return Either.left(new ValidationError({ reason: "episode_list_needed" }));
  }
  return Either.right(
    numbered.flatMap(({ season, numbers }) => numbers.map((number) => ({ season, number }))).sort(inAiringOrder),
  );
};

/** As `pickUnchecked`, with what can be worked out besides: progress within one season, and a bare number in the first. */
export const pickWithoutList = (
  selection: EpisodeSelection,
  { watched, allowDuplicates }: Omit<PickState, "now">,
): Picked => {
  const isInFirstSeason = watched.size > 0 && [...watched].every((code) => code.startsWith("S1E"));
  if (selection.kind === "through" && selection.number !== undefined) {
    const season = selection.season ?? (isInFirstSeason ? 1 : undefined);
    if (season !== undefined && season === (selection.firstSeason ?? 1) && selection.number <= LIMITS.episodesPerCall) {
      const all = numbersIn({ first: 1, last: selection.number }).map((number) => ({ season, number }));
      const alreadyWatched = all.filter((episode) => !allowDuplicates && watched.has(episodeCode(episode)));
      return Either.right({
        picked: all.filter((episode) => !alreadyWatched.includes(episode)),
        alreadyWatched,
        notes: [],
      });
    }
  }
  const isFirst = selection.kind === "counted" && (isInFirstSeason || selection.numbers.join() === "1");
  return Either.map(pickUnchecked(isFirst ? numberedEpisodes(1, selection.numbers) : selection), (picked) => ({
    picked,
    alreadyWatched: [],
    notes: [],
  }));
};

/** For a show that was named with no episodes. */
export const episodesMissing = (show: Title, next?: Episode): ValidationError => {
  const title = titleLabel(show);
  if (next === undefined) return new ValidationError({ reason: "episodes_not_named", params: { title } });
  return new ValidationError({
    reason: "episodes_not_named_next_known",
    params: { title, next: episodeCode(next) },
    details: { next: { season: next.season, episode: next.number } },
  });
};

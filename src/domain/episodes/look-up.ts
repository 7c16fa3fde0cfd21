import * as Either from "effect/Either";
import { InvalidInput, NotFound } from "../errors.js";
import { bareName } from "../imports/episode-names.js";
import { nameKey } from "../titles/name-key.js";
import { type Title, titleLabel } from "../titles/title.js";
import { type Episode, type EpisodeNumber, episodeCode, inAiringOrder } from "./episode.js";
import { formatEpisodeRange } from "./range.js";

/** A show and all its episodes, in airing order. */
export interface EpisodeList {
  readonly show: Title;
  readonly episodes: readonly Episode[];
}

type Found = Either.Either<readonly Episode[], NotFound>;

export const isRegular = ({ season }: EpisodeNumber): boolean => season > 0;

export const regularInOrder = (episodes: readonly Episode[]): readonly Episode[] =>
  episodes.filter(isRegular).sort(inAiringOrder);

export const seasonOf = ({ show, episodes }: EpisodeList, season: number): Found => {
  const title = titleLabel(show);
  if (episodes.length === 0) return Either.left(new NotFound({ reason: "show_lists_no_episodes", params: { title } }));
  const inSeason = episodes.filter((episode) => episode.season === season);
  if (inSeason.length > 0) return Either.right(inSeason);
  const seasons = formatEpisodeRange(episodes.map((episode) => episode.season));
  return Either.left(new NotFound({ reason: "season_not_in_show", params: { title, season, seasons } }));
};

export const numberedIn = (list: EpisodeList, season: number, numbers: readonly number[]): Found =>
  Either.flatMap(seasonOf(list, season), (inSeason) => {
    const byNumber = new Map(inSeason.map((episode) => [episode.number, episode]));
    const missing = numbers.filter((number) => !byNumber.has(number));
    if (missing.length === 0) return Either.right(numbers.flatMap((number) => byNumber.get(number) ?? []));
    const params = {
      title: titleLabel(list.show),
      missing: `S${season}E${formatEpisodeRange(missing)}`,
      season,
      length: inSeason.length,
      numbers: formatEpisodeRange([...byNumber.keys()]),
    };
    return Either.left(
      new NotFound({ reason: "episode_not_in_season", params, details: { seasonLength: inSeason.length } }),
    );
  });

export const spanOf = (list: EpisodeList, from: EpisodeNumber, to: EpisodeNumber): Found =>
  Either.map(Either.all([from, to].map((end) => numberedIn(list, end.season, [end.number]))), () => {
    const codes = list.episodes.map(episodeCode);
    return list.episodes.slice(codes.indexOf(episodeCode(from)), codes.indexOf(episodeCode(to)) + 1);
  });

/** Counts through the regular seasons. A show whose numbers never start again has done the counting itself. */
export const countedThrough = ({ show, episodes }: EpisodeList, numbers: readonly number[]): Found => {
  const title = titleLabel(show);
  const regular = episodes.filter(isRegular);
  if (regular.length === 0) return Either.left(new NotFound({ reason: "show_lists_no_episodes", params: { title } }));
  const countsItself = regular.every((episode, index) => episode.number > (regular[index - 1]?.number ?? 0));
  const byCount = new Map(regular.map((episode, index) => [countsItself ? episode.number : index + 1, episode]));
  const missing = numbers.filter((number) => !byCount.has(number));
  if (missing.length === 0) return Either.right(numbers.flatMap((number) => byCount.get(number) ?? []));
  const params = { title, missing: formatEpisodeRange(missing), numbers: formatEpisodeRange([...byCount.keys()]) };
  return Either.left(new NotFound({ reason: "episode_not_in_show", params }));
};

/** The episode of that name, or all the parts of a story told in several. */
export const calledSo = (
  list: EpisodeList,
  name: string,
  season?: number,
): Either.Either<readonly Episode[], NotFound | InvalidInput> =>
  Either.gen(function* () {
    const among = season === undefined ? list.episodes : yield* seasonOf(list, season);
    const exact = among.filter(({ title }) => title !== undefined && nameKey(title) === nameKey(name));
    const found =
      exact.length > 0 ? exact : among.filter(({ title }) => title && bareName(title).key === nameKey(name));
    const params = { title: titleLabel(list.show), name, episodes: found.map(episodeCode).join(", ") };
    if (found.length === 0) return yield* Either.left(new NotFound({ reason: "episode_name_not_in_show", params }));
    const isOneStory = exact.length === 0 && found.every((episode) => episode.season === found[0]?.season);
    if (found.length === 1 || isOneStory) return found;
    return yield* Either.left(new InvalidInput({ reason: "episode_name_shared", params }));
  });

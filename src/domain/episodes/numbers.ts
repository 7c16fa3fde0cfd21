import * as Either from "effect/Either";
import { InvalidInput } from "../errors.js";

export const validateEpisode = (episode: number): Either.Either<number, InvalidInput> =>
  Number.isSafeInteger(episode) && episode >= 1
    ? Either.right(episode)
    : Either.left(new InvalidInput({ reason: "bad_episode_number", params: { episode } }));

/** Season 0 holds the specials. */
export const validateSeason = (season: number): Either.Either<number, InvalidInput> =>
  Number.isSafeInteger(season) && season >= 0
    ? Either.right(season)
    : Either.left(new InvalidInput({ reason: "bad_season_number", params: { season } }));

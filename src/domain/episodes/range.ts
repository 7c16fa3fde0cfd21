import * as Either from "effect/Either";
import { ValidationError } from "../errors.js";
import { sortedUnique } from "./runs.js";
import { readNotation } from "./selection.js";

/** Reads `1-3,5`, `E1-E5`, `episodes 1 through 5` or `S1E1-3` as sorted, unique episode numbers. */
export const readEpisodeRange = (text: string): Either.Either<readonly number[], ValidationError> =>
  Either.flatMap(readNotation(text), (selection) => {
    if (selection.kind === "counted") return Either.right(selection.numbers);
    const [only, another] = selection.kind === "groups" ? selection.groups : [];
    return only?.kind === "numbers" && another === undefined
      ? Either.right(only.numbers)
      : Either.left(new ValidationError({ reason: "episode_range_not_plain", params: { text } }));
  });

/** The shortest way to write the numbers, such as `1-3,5`. */
export const formatEpisodeRange = (numbers: readonly number[]): string =>
  sortedUnique(numbers)
    .map((number, index, all) => {
      const continues = all[index - 1] === number - 1;
      if (!continues) return index === 0 ? `${number}` : `,${number}`;
      return all[index + 1] === number + 1 ? "" : `-${number}`;
    })
    .join("");

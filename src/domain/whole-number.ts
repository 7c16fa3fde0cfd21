import * as Either from "effect/Either";
import { InvalidInput } from "./errors.js";

/** Checks an argument that may have been left out. */
export const wholeNumber = <Given extends number | undefined>(
  name: string,
  value: Given,
  min: number,
  max: number = Number.MAX_SAFE_INTEGER,
): Either.Either<Given, InvalidInput> =>
  value === undefined || (Number.isInteger(value) && value >= min && value <= max)
    ? Either.right(value)
    : Either.left(new InvalidInput({ reason: "number_out_of_range", params: { name, min, max, value } }));

import { ValidationError } from "../../domain/errors.js";
import { LIMITS } from "../../domain/limits.js";

/** Counts the rows of a file, or of all the members of a ZIP, and throws at the first one past the limit. */
export interface RowBudget {
  readonly spend: () => void;
  /** Rows of bare separators are no rows, but they take time, so they have a limit of their own. */
  readonly spendBlank: () => void;
}

/** `spare` is for the rows that are counted before the header has been found. */
export const rowBudget = (file: string, spare = 0): RowBudget => {
  const limit = LIMITS.importRows;
  const countdown = (): (() => void) => {
    let left = limit + spare;
    return () => {
      if (--left < 0)
        throw new ValidationError({ reason: "too_many_rows", params: { file, limit }, details: { limit } });
    };
  };
  return { spend: countdown(), spendBlank: countdown() };
};

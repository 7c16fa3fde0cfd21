import { ValidationError } from "../../domain/errors.js";
import { LIMITS } from "../../domain/limits.js";

/** Counts the rows of a file, or of all the members of a ZIP, and throws at the first one past the limit. */
export interface RowBudget {
  readonly spend: () => void;
  readonly spendBlank: () => void;
}

/** A spreadsheet may save every one of its rows as bare separators, and has no more than this. */
const MOST_BLANK_ROWS = 1 << 20;

export const rowBudget = (file: string): RowBudget => {
  const limit = LIMITS.importRows;
  const countdown = (allowed: number): (() => void) => {
    let left = allowed;
    return () => {
      if (--left < 0)
        throw new ValidationError({ reason: "too_many_rows", params: { file, limit }, details: { limit } });
    };
  };
  return { spend: countdown(limit), spendBlank: countdown(MOST_BLANK_ROWS) };
};

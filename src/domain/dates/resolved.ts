import type * as Either from "effect/Either";
import type { Span } from "./calendar-units.js";
import type { Days } from "./expression.js";
import type { DateFailure } from "./failure.js";
import type { Utterance } from "./utterance.js";

/** "Last month" is the whole of it as a period, and 30 days ago as a date, so a phrase resolves to both. */
export interface Resolved extends Span {
  /** Missing when the phrase cannot stand for one day, as with "2024". */
  readonly day?: string;
  /** Only when a time is stated. */
  readonly instant?: number;
  /** As in "until March". Only `lastDay` then has a meaning. */
  readonly hasNoStart?: true;
}

export type Resolution = Either.Either<Resolved, DateFailure>;

export type ResolveDays = (days: Days, said: Utterance) => Resolution;

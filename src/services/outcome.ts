import type { Failure } from "../domain/errors.js";
import type { Phrase } from "../domain/phrase.js";

/** What a workflow or a tool gives back, before the edge words it. */
export interface Outcome<Data> {
  readonly data: Data;
  /** Sentences for the reply's `message`. */
  readonly notes?: readonly Phrase[];
  /** Set when only part of the work was done: the reply is this failure, with `data` beside it. */
  readonly failure?: Failure;
}

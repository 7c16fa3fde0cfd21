import type { EpisodeSelection } from "../episodes/selection.js";
import type { Failure } from "../errors.js";
import type { TitleKind } from "../titles/title.js";

/** One way to understand what a sentence says of one watch. */
export interface Reading {
  readonly title: string;
  readonly year?: number;
  readonly kind?: TitleKind;
  readonly episodes?: EpisodeSelection;
  /** The date phrase, as typed. */
  readonly when?: string;
  /** The last of the days that the episodes are spread over. For a period, such as "the last 3 days", it equals `when`. */
  readonly until?: string;
  /** If the title is a show and no episodes are named, the whole show was watched. */
  readonly finished: boolean;
  /** A season or a show was watched again, so episodes seen before are not left out. */
  readonly rewatch?: boolean;
  /** From 1 to 10. */
  readonly rating?: number;
  readonly with?: readonly string[];
  /** A place or a platform. */
  readonly where?: string;
  /** The teller's remark. */
  readonly note?: string;
  readonly tags?: readonly string[];
  /** What is wrong with the sentence, unless a catalogue knows this whole title. */
  readonly doubt?: Failure;
}

/** The readings of one watch. The first is the one to take with no catalogue. */
export type Readings = readonly [Reading, ...Reading[]];

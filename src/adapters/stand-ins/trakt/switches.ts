/** Ways in which Trakt differs between accounts or over time, or is not known for sure. Change them at any moment. */
export interface TraktSwitches {
  /** Off, a rewatch overwrites the date of the latest play. Default true. */
  multiplePlays: boolean;
  /** Whether an overwritten play keeps its id. Default true. */
  overwriteKeepsId: boolean;
  /** Whether the account's settings reveal `multiplePlays`. Default true. */
  reportsMultiplePlays: boolean;
  /** A second play of an item in the same minute is dropped, and counted nowhere in the reply. */
  mergesSameMinute: boolean;
  /** Whether a play exactly on `start_at` or `end_at` is listed. Default true. */
  inclusiveBounds: boolean;
  /** At 50, a text search has a single page. Default 250. */
  searchCap: 50 | 250;
  /** A search finds nothing if it has one of `+ - ! ( ) { } [ ] ^ " ~ * ? : /` with no backslash before it. */
  searchSyntax: boolean;
  /** Up next answers 403. */
  upNextRefused: boolean;
  /** Stats answer 204. */
  statsEmpty: boolean;
  /** Whether 420 and 429 come with their headers, Retry-After among them. Default true. */
  limitHeaders: boolean;
  /** Ratings are paged even when no page is asked for. */
  ratingsPaged: boolean;
  /** Progress and up next miss the plays posted in the last 30 seconds. */
  staleProgress: boolean;
  /** Seasons read with `extended=full,episodes` have empty episode lists. */
  emptyEpisodeLists: boolean;
  /** A device code is approved for the default account at its first poll. */
  autoApprove: boolean;
  /** Seconds between polls of a new device code. Default 1. */
  pollInterval: number;
  /** Seconds that a new access token lasts. Default 7 days. */
  tokenLifetime: number;
  /** Default 250. */
  watchlistLimit: number;
  /** Every connection is cut. */
  down: boolean;
  /** Milliseconds of real time that each reply takes, so that requests sent together are seen to overlap. */
  latency: number;
}

export const DEFAULT_SWITCHES: Readonly<TraktSwitches> = {
  multiplePlays: true,
  overwriteKeepsId: true,
  reportsMultiplePlays: true,
  mergesSameMinute: false,
  inclusiveBounds: true,
  searchCap: 250,
  searchSyntax: false,
  upNextRefused: false,
  statsEmpty: false,
  limitHeaders: true,
  ratingsPaged: false,
  staleProgress: false,
  emptyEpisodeLists: false,
  autoApprove: false,
  pollInterval: 1,
  tokenLifetime: 604_800,
  watchlistLimit: 250,
  down: false,
  latency: 0,
};
